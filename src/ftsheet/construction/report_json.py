"""What `check` finds, as the JSON that scripts rely on."""

from ftsheet.construction.costs.bill import BillLine, Points
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.report import Checked
from ftsheet.construction.savings import Saving
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.construction.vessels import Vessel
from ftsheet.messages.problems import Problem, has_errors
from ftsheet.rules.ground import ATMOSPHERES

JsonObject = dict[str, object]

_PRICES = ("npv", "cpv", "total_npv", "total_cpv")


def as_json(checked: Checked) -> JsonObject:
    """Return one report of `check`. Every kind of document has the first fields, even if they are null."""
    report: JsonObject = {
        "file": "",
        "kind": None,
        "class": None,
        "name": None,
        "valid": not has_errors(checked.problems),
        **dict.fromkeys(("mass", "mass_used", *_PRICES)),
        "lines": [],
    }
    if isinstance(checked, Ship):
        report |= _ship_json(checked)
    elif isinstance(checked, BuiltFleet):
        report |= _fleet_json(checked)
        if checked.fleet.scenario:
            report |= _scenario_json(checked)
    else:
        report |= {"file": checked.origin.file, "kind": checked.kind}
    return report | {"problems": [problem_json(problem) for problem in checked.problems]}


def problem_json(problem: Problem) -> JsonObject:
    """Return a problem as JSON. Its file, line and column are null if it has no place."""
    file, line, column = problem.place or (None, None, None)
    return {
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
        "file": file,
        "line": line,
        "column": column,
    }


def _ship_json(ship: Ship) -> JsonObject:
    design = ship.design
    # Small craft have slots in place of mass.
    mass = 0 if design.kind == "small-craft" else design.mass
    report: JsonObject = {
        "file": design.origin.file,
        "kind": design.kind,
        "class": design.class_name or None,
        "name": design.name or None,
        "type": design.type or None,
        "mass": mass or None,
        "mass_used": ship.mass_used if ship.lines and not ship.boats else None,
        **_prices_json(ship),
        "lines": [_line_json(line) for line in ship.lines],
        "craft": [_line_json(line) for line in ship.craft_lines],
        "house_rules": house_rules_used(ship),
    }
    if design.open_key:
        chosen = {"mass": design.mass, "hull": design.hull.boxes, "armour": sum(design.armour)}
        report["chosen"] = {design.open_key: chosen[design.open_key]}
    if ship.built:
        report |= _small_craft_json(ship) if ship.boats else _ground_json(ship)
    if design.plugin:
        report.update(construction_hooks(design.plugin).report_json(design))
    return report


def _prices_json(ship: Ship) -> JsonObject:
    if not ship.lines:
        return dict.fromkeys(_PRICES)
    # A mixed group has no price for one craft.
    is_mixed = bool(ship.design.members)
    return {
        "npv": None if is_mixed else ship.npv,
        "cpv": None if is_mixed else ship.cpv,
        "total_npv": ship.total_npv,
        "total_cpv": ship.total_cpv,
    }


def _small_craft_json(ship: Ship) -> JsonObject:
    return {
        "slots": ship.design.mass or None,
        "slots_used": None if ship.design.members else ship.mass_used,
        "group": len(ship.boats),
        "endurance": ship.endurance,
    }


def _ground_json(ship: Ship) -> JsonObject:
    """Return the further fields of a base or a settlement, or none for a ship."""
    ground = ship.design.ground
    if ground is None:
        return {}
    air: JsonObject = {"atmosphere": list(ATMOSPHERES)[ground.air]}
    if ship.design.kind == "base":
        return air | {"gravity_thrust": ground.gravity, "structure": sum(ship.rows), "hardening": ship.hardening}
    return air | {"population": ship.population, "strength": ship.rows[0]}


def _line_json(line: BillLine) -> JsonObject:
    return {
        "type": line.type,
        "label": line.label,
        "count": line.number,
        "mass": line.mass,
        "points": line.points,
        "cpv": line.cpv,
        "arcs": line.arcs or None,
    }


def _fleet_json(built: BuiltFleet) -> JsonObject:
    report: JsonObject = {"file": built.fleet.origin.file, "kind": "fleet", "name": built.fleet.name}
    if built.costed:
        ships = [vessel.ship for vessel in built.vessels]
        report |= {
            "mass": built.mass,
            "mass_used": tidy_mass(sum(ship.mass_used for ship in ships if ship.mass)),
            "npv": sum(ship.npv for ship in ships),
            "cpv": sum(ship.cpv for ship in ships),
            "total_npv": built.total_price.npv,
            "total_cpv": built.total_price.cpv,
        }
    if built.savings:
        report["savings"] = [_saving_json(saving) for saving in built.savings]
    return report | {"limit": dict(built.fleet.limits) or None, "ships": [_vessel_json(each) for each in built.vessels]}


def _saving_json(saving: Saving) -> JsonObject:
    return {
        "change": saving.change,
        "ships": [ship.id for ship in saving.ships],
        "description": saving.description,
        "npv": saving.points.npv,
        "cpv": saving.points.cpv,
    }


def _scenario_json(built: BuiltFleet) -> JsonObject:
    """Return the fields that a scenario has besides a fleet's. Its ships include the designs that are carried."""
    from ftsheet.construction.scenario import as_scenario

    def totals_json(price: Points) -> JsonObject:
        return {"total_npv": price.npv if built.costed else None, "total_cpv": price.cpv if built.costed else None}

    scenario = as_scenario(built)
    sides = [
        {
            "name": each.side.name,
            "colour": each.side.colour,
            "limit": dict(each.side.limits) or None,
            **totals_json(each.price),
            "players": [{"name": own.player.name, **totals_json(own.price)} for own in each.players],
        }
        for each in scenario.sides
    ]
    ships = [
        {**_vessel_json(vessel), "side": side.name, "player": player.name, "aboard": vessel.aboard}
        for side, player, vessel in scenario.list_ships()
    ]
    return {"kind": "scenario", "turns": scenario.turns, "units": scenario.units, "sides": sides, "ships": ships}


def _vessel_json(vessel: Vessel) -> JsonObject:
    return {
        "id": vessel.id,
        "name": vessel.name or None,
        "class": vessel.ship.design.class_name or None,
        "squadron": vessel.squadron or None,
        **_prices_json(vessel.ship),
    }
