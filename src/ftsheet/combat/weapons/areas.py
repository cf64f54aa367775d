"""The areas of the table that bursts, blasts and sweeping weapons strike. Distances are in mu."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.combat.weapons import ranges
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

BOLT_RADIUS = 6
"""A plasma bolt strikes every ship within this distance of its marker."""

_BLASTS = ("antimatter-missile", "suicide-charge")
_BLAST_RADII = (3, 2, 1)
_WIDTHS_BY_BAND = {"nova-cannon": (2, 4, 6), "wave-gun": (2, 3, 4)}
_SPINAL_WIDTHS = (1, 1.5, 2)
"""For a short, a medium and a long mount."""


class Sweep(NamedTuple):
    """A strip of the table, straight ahead of a weapon, in which it strikes everything."""

    width: float
    span: tuple[Number, Number] | None = None
    """The ranges at which it starts and ends, or None if the weapon's whole path has this width."""


def list_blast_radii(system: Fitting) -> tuple[int, ...]:
    """Return the radii at which the damage of a system's blast changes, the largest first; or none."""
    return _BLAST_RADII if system.type in _BLASTS else ()


def list_sweeps(system: Fitting) -> Iterator[Sweep]:
    """Yield each part of the path of a weapon that strikes all along a line, the nearest first."""
    if system.type in _WIDTHS_BY_BAND:
        edges = [ranges.least_range(system), *sorted(ranges.band_edges(system))]
        for width, start, end in zip(_WIDTHS_BY_BAND[system.type], edges, edges[1:], strict=False):
            yield Sweep(width, (start, end))
    elif system.tagged(Tag.SPINAL) and system.settings.get("reach") in range(len(_SPINAL_WIDTHS)):
        yield Sweep(_SPINAL_WIDTHS[system.settings["reach"]])
