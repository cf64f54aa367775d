"""Works out which templates, and how long a ruler, some ships' weapons call for. Distances are in mu."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.combat.movement.craft import find_group_move
from ftsheet.combat.weapons.ranges import reach
from ftsheet.construction.ship import Ship
from ftsheet.pack.table.launches import list_markers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_EXTENDED_RANGE = 36
_SHORTEST_RULER, _LONGEST_RULER = 12, 48
_FIGHTER_REACH, _BOLT_RADIUS, _MINE_RADIUS = 6, 6, 3
_LEAST_LOCK_ON = 3
_BLAST_RADII = (3, 2, 1)
_BLASTS = ("antimatter-missile", "suicide-charge")
_SWEEPS = {
    "nova-cannon": {"6 to 24 mu": 2, "24 to 48 mu": 4, "48 to 72 mu": 6},
    "wave-gun": {"0 to 12 mu": 2, "12 to 24 mu": 3, "24 to 36 mu": 4},
}
"""The width that each of these weapons sweeps, along each part of its path."""
_SPINAL_WIDTHS = (1, 1.5, 2)
"""For a short, a medium and a long mount."""


class Template(NamedTuple):
    """A circle to lay on the table."""

    title: str
    radius: float
    uses: tuple[str, ...]
    rings: tuple[float, ...] = ()
    """The radii of lesser circles that are drawn in it."""


class _Reach(NamedTuple):
    use: str
    radii: tuple[float, ...]
    """The full reach, and then any lesser ones that matter."""


def list_templates(classes: Sequence[Ship]) -> list[Template]:
    """List the templates that these ships need, the largest first.

    One has a ring for each thing that reaches out from a point. Each width that a weapon sweeps has its own.
    """
    templates = []
    if reaches := list(dict.fromkeys(each for ship in classes if ship.units for each in _list_reaches(ship))):
        reaches.sort(key=lambda each: -each.radii[0])
        *rings, radius = sorted({radius for each in reaches for radius in each.radii})
        uses = tuple(f"{each.use}: {each.radii[0]:g}" for each in reaches)
        templates.append(Template(f"Radius {radius:g} mu", radius, uses, tuple(rings)))
    sweeps = dict.fromkeys(sweep for ship in classes for unit in ship.units for sweep in _list_sweeps(unit.fitting))
    for width in sorted({width for _, width in sweeps}, reverse=True):
        templates.append(Template(f"{width:g} mu wide", width / 2, tuple(use for use, each in sweeps if each == width)))
    return templates


def measure_longest_range(classes: Sequence[Ship]) -> float:
    """The furthest that any of these ships fires, or moves its fighters, within what a paper ruler can be."""
    ranges: list[float] = [_SHORTEST_RULER]
    for ship in classes:
        for unit in ship.units:
            ranges.append(float(reach(unit.fitting) or 0))
            if unit.load:
                ranges.append(find_group_move(unit.load, is_launching=False))
            if unit.fitting.spec.weapon and (unit.fitting.as_weapon.choose or not reach(unit.fitting)):
                # Its range is settled only in play, as a pulser's is.
                ranges.append(_EXTENDED_RANGE)
            if any(track.icon == "salvo-er" for track in unit.tracks):
                ranges.append(_EXTENDED_RANGE)
    return min(max(ranges), _LONGEST_RULER)


def _list_reaches(ship: Ship) -> Iterator[_Reach]:
    markers, play = list_markers(ship), ship.design.catalogue.play
    kinds = {marker.kind for marker in markers}
    if any(marker.icon == "fighter" for marker in markers):
        yield _Reach("Fighters attack", (_FIGHTER_REACH,))
    # Rockets follow the ship that they were fired at.
    if any(marker.kind in ("salvo", "missile") and marker.icon != "rocket-pod" for marker in markers):
        # Stealth, ECM and vector movement each shorten the reach.
        yield _Reach("Missiles lock on", (play.lock_on_range, *range(_LEAST_LOCK_ON, play.lock_on_range)))
    if "bolt" in kinds:
        yield _Reach("Plasma bolt bursts", (_BOLT_RADIUS,))
    if "mine" in kinds:
        yield _Reach("Mine fires", (_MINE_RADIUS,))
    for unit in ship.units:
        if unit.fitting.type in _BLASTS:
            yield _Reach("Antimatter blast", _BLAST_RADII)
        elif unit.fitting.tagged(Tag.AREA_SCREEN):
            yield _Reach("Area screen covers", (play.area_screen_radius,))


def _list_sweeps(system: Fitting) -> Iterator[tuple[str, float]]:
    """Yield each part of the path of a weapon that strikes all along a line, with its width."""
    if system.type in _SWEEPS:
        for path, width in _SWEEPS[system.type].items():
            yield f"{system.short_name}, {path}", width
    elif system.tagged(Tag.SPINAL) and system.settings.get("reach") in range(len(_SPINAL_WIDTHS)):
        yield system.short_name, _SPINAL_WIDTHS[system.settings["reach"]]
