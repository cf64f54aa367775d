"""A design's systems one by one, each with the ids and tracks that its sheet shows."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.construction.berths import berthed, boats_in
from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.formula import evaluate_whole
from ftsheet.rules.tags import Tag

MAX_MARKS = 5000
"""Icons and marks on the tracks of one system: past this, a house rule's formula has surely gone wrong."""


class Track(NamedTuple):
    """A row of marks that belongs to a system."""

    mark: str
    length: int
    icon: str


class Unit(NamedTuple):
    """One system. Its ids, such as `screen.2`, stay the same as long as the order within each type does."""

    id: str
    fitting: Fitting
    mass: float
    parts: tuple[str, ...]
    """The ids of its icons, each of which rolls at a threshold."""
    tracks: tuple[Track, ...] = ()
    load: Fitting | None = None
    """The fighters or gunboats in a bay."""

    @property
    def mark_count(self) -> int:
        return len(self.parts) + sum(track.length for track in self.tracks)

    def marks(self, kind: str) -> list[str]:
        """The ids along its tracks of one kind."""
        return [f"{self.id}.{kind}.{n + 1}" for n in range(sum(t.length for t in self.tracks if t.mark == kind))]


def is_living(design: Design) -> bool:
    return any(system.tagged(Tag.LIVING) for system in design.systems)


def units_of(design: Design, prefix: str = "") -> Iterator[Unit]:
    numbered: Counter[str] = Counter()
    berths, unberthed = berthed(design)
    loads = iter(berths)
    # A squadron that needs no rack still needs its tracks.
    loose = [group for group in unberthed if group.spec.armament]
    for system in (*design.systems, *loose, *_core_systems(design)):
        mass = price(system, design.mass, design.catalogue).mass
        parts = 0 if system.spec.stowed else evaluate_whole(system.spec.parts, system.values)
        for _ in range(system.number):
            load = (
                next(loads) if system.spec.holds in ("fighters", "gunboats") else system if system.spec.stowed else None
            )
            tracks = _tracks(load or system)
            if parts + sum(track.length for track in tracks) > MAX_MARKS:
                raise refuse("too-large", f"`{system.type}` has over {MAX_MARKS:,} marks; use fewer", system.place)
            first = numbered[system.type] + 1
            numbered[system.type] += max(parts, 1)
            ids = tuple(f"{prefix}{system.type}.{first + part}" for part in range(parts))
            yield Unit(f"{prefix}{system.type}.{first}", system, mass, ids, tracks, load)


def _tracks(system: Fitting) -> tuple[Track, ...]:
    tracks = [Track("craft", boats_in(system), "gunboat")] + [
        Track(track.mark, evaluate_whole(track.length, system.values), track.icon) for track in system.spec.tracks
    ]
    if system.tagged(Tag.ONE_SHOT) or system.tagged(Tag.ONE_SHOT_CRAFT):
        tracks.append(Track("ammo", 1, "salvo"))
    return tuple(track for track in tracks if track.length)


def _core_systems(design: Design) -> Iterator[Fitting]:
    catalogue = design.catalogue
    if not is_living(design) and "no-core-systems" not in catalogue.chosen:
        for name in catalogue.core_systems:
            yield fit(SystemRequest(name), catalogue)
