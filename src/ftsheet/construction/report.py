"""What `check` finds, as values and as the JSON that scripts rely on."""

from collections.abc import Iterable, Iterator
from typing import Any

from ftsheet.construction.bill import BillLine
from ftsheet.construction.fleet import BuiltFleet, build_fleet
from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.pricing import plain
from ftsheet.construction.ship import Ship, build, house_rules_used
from ftsheet.design.model import Design, Fleet, Loaded, Other
from ftsheet.messages.problems import Problem, has_errors
from ftsheet.rules.ground import ATMOSPHERES, SETTLEMENTS

Checked = Ship | BuiltFleet | Other

_FIGURES = ("mass_used", "npv", "cpv", "total_npv", "total_cpv")


def check_one(loaded: Loaded) -> Checked:
    if isinstance(loaded, Design):
        return build(loaded)
    return build_fleet(loaded) if isinstance(loaded, Fleet) else loaded


def check_all(documents: Iterable[Loaded]) -> Iterator[Checked]:
    """Each fleet is followed by its designs. A design that comes out the same is given only once."""
    seen = set()
    for checked in map(check_one, documents):
        parts: list[Checked] = [checked]
        parts += checked.classes if isinstance(checked, BuiltFleet) else ()
        for part in parts:
            key = (part.design.origin.place, part.lines, part.craft_lines) if isinstance(part, Ship) else None
            if key is None or (key, part.problems) not in seen:
                seen.add((key, part.problems))
                yield part


def as_json(checked: Checked) -> dict[str, Any]:
    report: dict[str, Any] = {"file": "", "kind": None, "class": None, "name": None}
    report |= {"valid": not has_errors(checked.problems), "mass": None, **dict.fromkeys(_FIGURES), "lines": []}
    if isinstance(checked, Ship):
        report |= _ship_json(checked)
    elif isinstance(checked, BuiltFleet):
        report |= _fleet_json(checked)
    else:
        report |= {"file": checked.origin.file, "kind": checked.kind}
    return report | {"problems": [problem_json(problem) for problem in checked.problems]}


def problem_json(problem: Problem) -> dict[str, Any]:
    file, line, column = problem.place or (None, None, None)
    fields = {"severity": problem.severity, "code": problem.code, "message": problem.message}
    return fields | {"file": file, "line": line, "column": column}


def _ship_json(ship: Ship) -> dict[str, Any]:
    design = ship.design
    return {
        "file": design.origin.file,
        "kind": design.kind,
        "class": design.class_name or None,
        "name": design.name or None,
        "type": design.type or None,
        "mass": None if design.kind == "small-craft" else design.mass or None,
        **_figures(ship),
        "lines": [_line_json(line) for line in ship.lines],
        "craft": [_line_json(line) for line in ship.craft_lines],
        "house_rules": house_rules_used(ship),
        **(_of_its_kind(ship) if ship.built else {}),
        **(construction_hooks(design.plugin).report_json(design) if design.plugin else {}),
    }


def _figures(ship: Ship) -> dict[str, Any]:
    """A mixed group has no price for one craft, and small craft have slots in place of mass."""
    absent = ("mass_used", *("npv", "cpv") * bool(ship.design.members)) if ship.boats else ()
    return {figure: getattr(ship, figure) if ship.lines and figure not in absent else None for figure in _FIGURES}


def _of_its_kind(ship: Ship) -> dict[str, Any]:
    design, ground = ship.design, ship.design.ground
    if ship.boats:
        slots = {"slots": design.mass or None, "slots_used": None if design.members else ship.mass_used}
        return slots | {"group": len(ship.boats), "endurance": ship.endurance}
    if ground is None:
        return {}
    air = {"atmosphere": list(ATMOSPHERES)[ground.air]}
    if design.kind == "base":
        return air | {"gravity_thrust": ground.gravity, "structure": sum(ship.rows), "hardening": ship.hardening}
    return air | {"population": ground.population or SETTLEMENTS[design.type][0], "strength": ship.rows[0]}


def _line_json(line: BillLine) -> dict[str, Any]:
    figures = {"count": line.number, "mass": line.mass, "points": line.points, "cpv": line.cpv}
    return {"type": line.type, "label": line.label, **figures, "arcs": line.arcs or None}


def _fleet_json(built: BuiltFleet) -> dict[str, Any]:
    totals: dict[str, float] = {figure: built.total(figure) for figure in _FIGURES}
    totals["mass"] = sum(vessel.ship.mass for vessel in built.vessels)
    totals["mass_used"] = plain(sum(vessel.ship.mass_used for vessel in built.vessels if vessel.ship.mass))
    ships = [
        {"id": vessel.id, "name": vessel.name or None, "class": vessel.ship.design.class_name or None}
        | {"squadron": vessel.squadron or None}
        | {figure: value for figure, value in _figures(vessel.ship).items() if figure != "mass_used"}
        for vessel in built.vessels
    ]
    about = {"file": built.fleet.origin.file, "kind": "fleet", "name": built.fleet.name}
    return about | (totals if built.costed else {}) | {"limit": dict(built.fleet.limits) or None, "ships": ships}
