"""A design's systems one by one, each with the ids and tracks that its sheet shows."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ftsheet.construction.costs.pricing import price
from ftsheet.construction.stowage.berths import assign_berths, count_boats, holds_one_group
from ftsheet.design.model import Design
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.formula import evaluate_whole
from ftsheet.rules.tags import Tag

MAX_MARKS = 5000
"""The most icons and marks that one system may have. Past this, a house rule's formula has surely gone wrong."""


class Track(NamedTuple):
    """A row of marks to cross off, such as a launcher's ammunition."""

    mark: str
    """What the marks count."""
    length: int
    icon: str


class Unit(NamedTuple):
    """One system. Its ids, such as `screen.2`, stay the same as long as the order within each type does."""

    id: str
    fitting: Fitting
    """The entry of the design that it comes from, which its like units share."""
    mass: float
    parts: tuple[str, ...]
    """The ids of its icons, each of which can be knocked out by itself."""
    tracks: tuple[Track, ...] = ()
    load: Fitting | None = None
    """The fighters or gunboats in a bay."""
    entry: int = 0
    """The place of its fitting in the design's list, which tells two equal entries apart."""

    @property
    def mark_count(self) -> int:
        """The number of things that a player can cross off."""
        return len(self.parts) + sum(track.length for track in self.tracks)

    def marks(self, kind: str) -> list[str]:
        """Return the ids of the marks along its tracks of one kind."""
        count = sum(track.length for track in self.tracks if track.mark == kind)
        return [f"{self.id}.{kind}.{number}" for number in range(1, count + 1)]


def group_like_units(units: Iterable[Unit]) -> list[list[Unit]]:
    """Group the units that come from one entry of a design, and still have equal fittings."""
    groups: dict[tuple[int, Fitting], list[Unit]] = {}
    for unit in units:
        groups.setdefault((unit.entry, unit.fitting), []).append(unit)
    return list(groups.values())


def is_living(design: Design) -> bool:
    """Return whether the ship is a living creature, which has no crew and no core systems."""
    return any(system.tagged(Tag.LIVING) for system in design.systems)


def units_of(design: Design, prefix: str = "") -> Iterator[Unit]:
    """Yield a unit for each of the design's systems, and those that every ship has. Each id starts with `prefix`."""
    ids_used: Counter[str] = Counter()
    berths = assign_berths(design)
    bay_loads = iter(berths.loads)
    # A squadron that needs no rack still needs its tracks.
    loose_squadrons = [group for group in berths.unberthed if group.spec.armament]
    core_systems = () if is_living(design) else _fit_core_systems(design.catalogue)
    for entry, system in enumerate((*design.systems, *loose_squadrons, *core_systems)):
        mass = price(system, design.mass, design.catalogue).mass
        part_count = 0 if system.spec.stowed else evaluate_whole(system.spec.parts, system.values)
        for _ in range(system.number):
            load = None
            if holds_one_group(system):
                load = next(bay_loads)
            elif system.spec.stowed:
                load = system
            tracks = _tracks_of(load or system)
            if part_count + sum(track.length for track in tracks) > MAX_MARKS:
                raise refuse("too-large", f"`{system.type}` has over {MAX_MARKS:,} marks; use fewer", system.place)
            first = ids_used[system.type] + 1
            ids_used[system.type] += max(part_count, 1)
            part_ids = tuple(f"{prefix}{system.type}.{first + part}" for part in range(part_count))
            yield Unit(f"{prefix}{system.type}.{first}", system, mass, part_ids, tracks, load, entry)


def _tracks_of(system: Fitting) -> tuple[Track, ...]:
    tracks = [Track("craft", count_boats(system), "gunboat")] if system.spec.armament else []
    tracks += [Track(each.mark, evaluate_whole(each.length, system.values), each.icon) for each in system.spec.tracks]
    if system.tagged(Tag.ONE_SHOT) or system.tagged(Tag.ONE_SHOT_CRAFT):
        tracks.append(Track("ammo", 1, "salvo"))
    return tuple(track for track in tracks if track.length)


@lru_cache(maxsize=16)
def _fit_core_systems(catalogue: Catalogue) -> tuple[Fitting, ...]:
    """Return the systems, such as the bridge, that a ship has without listing them."""
    if "no-core-systems" in catalogue.chosen:
        return ()
    return tuple(fit(SystemRequest(name), catalogue) for name in catalogue.core_systems)
