"""A design's figures and budgets, for title bars, bills and the JSON of `check`."""

from typing import NamedTuple

from ftsheet.hardpoint.construction import budgets
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import ModuleType


class BudgetLine(NamedTuple):
    """What one system uses. The names of the fields are those of the JSON."""

    label: str
    hardpoints: int = 0
    slots: int = 0
    power: int = 0


def headline_figures(ship: HardpointShip) -> list[tuple[str, object]]:
    """Return the labelled figures for the title bar."""
    figures: list[tuple[str, object]] = [
        ("Scale", ship.scale),
        ("Hardpoints", f"{budgets.hardpoints_used(ship)}/{ship.hardpoints}"),
    ]
    if ship.handling is not None:
        bonus = 1 if ship.modules_of(ModuleType.VECTOR_THRUSTERS) else 0
        figures.append(("Handling", ship.handling + bonus))
    return figures


def report_json(ship: HardpointShip) -> dict[str, object]:
    """Return the design's limits and what it uses of them. What could not be read, or added up, is null."""
    limits = {"scale": ship.scale, "hull": ship.hull, "hardpoints": ship.hardpoints, "power": ship.power}
    sums = {
        "hardpoints_used": budgets.hardpoints_used(ship),
        "module_slots": ship.module_slots,
        "module_slots_used": budgets.slots_used(ship),
        "standing_load": budgets.standing_load(ship),
        "power_left": ship.power - budgets.standing_load(ship),
        "full_load": budgets.full_load(ship),
    }
    return {
        **{key: figure if key in ship.places else None for key, figure in limits.items()},
        **(sums if ship.whole else dict.fromkeys(sums)),
        "lines": [line._asdict() for line in budget_lines(ship)],
    }


def budget_table(ship: HardpointShip) -> list[list[str]]:
    """Return rows of cells: the headings, each of `budget_lines`, their total, and what the hull can take."""
    return [
        ["System", "Hardpoints", "Slots", "Power"],
        *([label, *(str(cost or "") for cost in costs)] for label, *costs in budget_lines(ship)),
        ["Total", str(budgets.hardpoints_used(ship)), str(budgets.slots_used(ship)), str(budgets.full_load(ship))],
        ["Capacity", str(ship.hardpoints), str(ship.module_slots), str(ship.power)],
        ["Power left with defences on", "", "", str(ship.power - budgets.standing_load(ship))],
    ]


def budget_lines(ship: HardpointShip) -> list[BudgetLine]:
    """Return a line for the base load, and for each weapon, screen and module."""
    lines = [BudgetLine("Base load", power=ship.base_load)] if ship.base_load else []
    lines += [BudgetLine(weapon.name, hardpoints=weapon.hardpoints, power=weapon.power) for weapon in ship.weapons]
    if ship.screen:
        lines.append(BudgetLine(ship.screen.name, slots=ship.screen.slots, power=ship.screen.power))
    return lines + [BudgetLine(module.name, slots=module.slots, power=module.power) for module in ship.modules]
