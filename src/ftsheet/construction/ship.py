"""A design, costed and checked."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.construction import hull
from ftsheet.construction.bill import Line, ship_lines, system_line
from ftsheet.construction.legality import rule_faults, stated_differences
from ftsheet.construction.mounts import mounted
from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.rules.fitting import Fitting, Request, fit
from ftsheet.rules.formula import evaluate_whole
from ftsheet.source.problems import InputError, Problem, has_errors, in_order, refuse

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
    mass: int
    parts: tuple[str, ...]
    """The ids of its icons, each of which rolls at a threshold."""
    tracks: tuple[Track, ...] = ()
    load: Fitting | None = None
    """The fighters in a bay."""


class Ship(NamedTuple):
    design: Design
    problems: tuple[Problem, ...]
    lines: tuple[Line, ...] = ()
    """Empty if the design could not be costed."""
    craft_lines: tuple[Line, ...] = ()
    units: tuple[Unit, ...] = ()
    rows: tuple[int, ...] = ()
    stars: tuple[int, ...] = ()
    void: tuple[int, ...] = ()
    """Void-shield boxes by layer, innermost first."""
    generators: tuple[int, ...] = ()

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)

    @property
    def mass_used(self) -> int:
        return sum(line.mass for line in self.lines)

    @property
    def npv(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def cpv(self) -> int:
        return sum(line.cpv for line in self.lines)

    @property
    def total_npv(self) -> int:
        return self.npv + sum(line.points for line in self.craft_lines)

    @property
    def total_cpv(self) -> int:
        return self.cpv + sum(line.cpv for line in self.craft_lines)

    @property
    def living(self) -> bool:
        return _is_living(self.design)

    def in_panel(self, panel: str) -> list[Unit]:
        return [unit for unit in self.units if unit.fitting.spec.panel == panel]

    def tagged(self, tag: str) -> list[Unit]:
        return [unit for unit in self.units if unit.fitting.tagged(tag)]


def build(design: Design) -> Ship:
    """Never raises: whatever is wrong is in the ship's `problems`."""
    problems = list(design.problems)
    if not design.mass:
        return Ship(design, in_order(problems))
    try:
        design = mounted(design, problems)
        problems += rule_faults(design)
        carried = [(entry.number, build(entry.design)) for entry in design.carried]
        problems += [problem for _, ship in carried for problem in ship.problems if problem.severity == "error"]
        if not design.whole or not all(ship.lines for _, ship in carried):
            return Ship(design, in_order(problems))
        ship = _assemble(design, carried)
    except InputError as failure:
        return Ship(design, in_order([*problems, *failure.at(design.origin.place)]))
    figures = {name: getattr(ship, name) for name in design.stated}
    return ship._replace(problems=in_order([*problems, *stated_differences(design, figures)]))


def require_costed(ship: Ship) -> Ship:
    """For uses that can bear a broken rule, but not a design that cannot be read."""
    if not ship.lines:
        raise InputError(*(problem for problem in ship.problems if problem.severity == "error"))
    return ship


def house_rules_used(ship: Ship) -> list[str]:
    design, catalogue = ship.design, ship.design.catalogue
    used = [system.type for system in (*design.systems, *design.craft) if system.tagged("house")]
    for system in design.systems:
        used += ["fixed mounts"] * system.fixed + ["weak arcs"] * bool(system.weak_arcs)
        used += ["resizing"] * bool(system.size) + ["broadside arcs"] * system.is_broadside
    used += [f"{design.hull.rows} hull rows"] * (design.hull.rows != 4)
    used += [name for name, option in catalogue.options.items() if name in catalogue.chosen and option.get("house")]
    return list(dict.fromkeys(used))


def _assemble(design: Design, carried: list[tuple[int, Ship]]) -> Ship:
    # Craft weigh nothing beyond their bay.
    craft_lines = [system_line(craft, design)._replace(mass=0) for craft in design.craft]
    craft_lines += [
        Line("design", ship.design.class_name, number, 0, number * ship.total_npv, number * ship.total_cpv)
        for number, ship in carried
    ]
    boxes = design.hull.boxes_at(design.mass)
    rows = hull.split_evenly(boxes, design.hull.rows)
    crew = design.catalogue.figure("merchant_crew" if design.merchant else "crew", ship_mass=design.mass)
    void: Counter[int] = Counter()
    for system in design.systems:
        if system.spec.panel == "void":
            void[system.settings.get("layer", 1)] += system.number * system.rating
    power = sum(system.number * system.rating for system in design.systems if system.spec.panel == "power")
    return Ship(
        design=design,
        problems=(),
        lines=tuple(ship_lines(design)),
        craft_lines=tuple(craft_lines),
        units=tuple(_units(design)),
        rows=rows,
        stars=() if _is_living(design) else hull.crew_stars(boxes, min(crew, MAX_MARKS)),
        void=tuple(void[layer] for layer in range(1, max(void, default=0) + 1)),
        generators=hull.generators(power, rows),
    )


def _is_living(design: Design) -> bool:
    return any(system.tagged("living") for system in design.systems)


def _units(design: Design) -> Iterator[Unit]:
    numbered: Counter[str] = Counter()
    groups = (craft for craft in design.craft if craft.spec.stowed == "fighters" for _ in range(craft.number))
    for system in (*design.systems, *_core_systems(design)):
        mass = price(system, design.mass, design.catalogue).mass
        parts = evaluate_whole(system.spec.parts, system.values)
        for _ in range(system.number):
            load = next(groups, None) if system.spec.holds == "fighters" else None
            tracks = _tracks(load or system)
            if parts + sum(track.length for track in tracks) > MAX_MARKS:
                raise refuse("too-large", f"`{system.type}` has over {MAX_MARKS:,} marks; use fewer", system.place)
            first = numbered[system.type] + 1
            numbered[system.type] += max(parts, 1)
            ids = tuple(f"{system.type}.{first + part}" for part in range(parts))
            yield Unit(f"{system.type}.{first}", system, mass, ids, tracks, load)


def _tracks(system: Fitting) -> tuple[Track, ...]:
    tracks = [
        Track(track["mark"], evaluate_whole(track["count"], system.values), track.get("icon", ""))
        for track in system.spec.tracks
    ]
    if system.tagged("one-shot") or system.tagged("one-shot-craft"):
        tracks.append(Track("ammo", 1, "salvo"))
    return tuple(track for track in tracks if track.length)


def _core_systems(design: Design) -> Iterator[Fitting]:
    catalogue = design.catalogue
    if not _is_living(design) and "no-core-systems" not in catalogue.chosen:
        for name in catalogue.core_systems:
            yield fit(Request(name), catalogue)
