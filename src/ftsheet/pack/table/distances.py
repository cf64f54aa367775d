"""Works out which templates, and how long a ruler, some ships' weapons call for. Distances are in mu."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.combat.fire.firepower import ready_forms
from ftsheet.combat.movement.craft import find_group_move
from ftsheet.combat.weapons.areas import BOLT_RADIUS, list_blast_radii, list_sweeps
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.combat.weapons.ranges import reach
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.pack.table.markers import list_markers
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

_SHORTEST_RULER, _LONGEST_RULER = 12, 48
_LEAST_LOCK_ON_RING = 3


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
    sweeps = dict.fromkeys(sweep for ship in classes for unit in ship.units for sweep in _label_sweeps(unit.fitting))
    for width in sorted({width for _, width in sweeps}, reverse=True):
        templates.append(Template(f"{width:g} mu wide", width / 2, tuple(use for use, each in sweeps if each == width)))
    return templates


def measure_longest_range(classes: Sequence[Ship]) -> float:
    """Return the furthest that any of these ships fires, or moves its fighters, within what a paper ruler can be."""
    ranges: list[float] = [_SHORTEST_RULER]
    for ship in classes:
        for unit in ship.units:
            ranges += [float(each) for each in _list_ranges(unit, ship.design.catalogue)]
            if unit.load:
                ranges.append(find_group_move(unit.load, is_launching=False))
    return min(max(ranges), _LONGEST_RULER)


def _list_ranges(unit: Unit, catalogue: Catalogue) -> Iterator[Number]:
    """Yield how far a weapon fires in each of its settings, or how far a magazine's extended-range salvos go."""
    system = unit.fitting
    if system.spec.weapon:
        yield from (reach(form) or _LONGEST_RULER for form in ready_forms(system, 0, catalogue))
    if any(track.icon == "salvo-er" for track in unit.tracks):
        yield reach(read_in_play("sml er", catalogue.whole)) or 0


def _list_reaches(ship: Ship) -> Iterator[_Reach]:
    markers, play = list_markers(ship), ship.design.catalogue.play
    kinds = {marker.kind for marker in markers}
    if any(marker.icon == "fighter" for marker in markers):
        yield _Reach("Fighters attack", (play.lock_on_range,))
    # Rockets follow the ship that they were fired at.
    if any(marker.kind in ("salvo", "missile") and marker.icon != "rocket-pod" for marker in markers):
        # Stealth, ECM and vector movement each shorten the reach.
        yield _Reach("Missiles lock on", (play.lock_on_range, *range(_LEAST_LOCK_ON_RING, play.lock_on_range)))
    if "bolt" in kinds:
        yield _Reach("Plasma bolt bursts", (BOLT_RADIUS,))
    if "mine" in kinds:
        yield _Reach("Mine fires", (float(reach(read_in_play("mine", ship.design.catalogue.whole)) or 0),))
    for unit in ship.units:
        if radii := list_blast_radii(unit.fitting):
            yield _Reach("Antimatter blast", radii)
        elif unit.fitting.tagged(Tag.AREA_SCREEN):
            yield _Reach("Area screen covers", (play.area_screen_radius,))


def _label_sweeps(system: Fitting) -> Iterator[tuple[str, float]]:
    """Yield a label for each part of a weapon's path, with its width."""
    for width, span in list_sweeps(system):
        yield f"{system.short_name}, {span[0]} to {span[1]} mu" if span else system.short_name, width
