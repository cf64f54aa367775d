"""Rearming and repairing ships between battles. Each thing costs what it cost in the design, in NPV."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ftsheet.battle.outcomes.checks import record_rows_restored
from ftsheet.battle.repair_priority import rank_urgency
from ftsheet.battle.ships.boxes import LOST_WITH_A_ROW, Box
from ftsheet.battle.ships.notes import KindState
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import is_survivor
from ftsheet.construction.costs.pricing import price
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.rules.fitting import Fitting

_PRIORITY = ("system", "ammo", "craft", "boat", "hull", "armour")
"""The kinds of box that cost points, in the order that a budget is spent on them."""


class Job(NamedTuple):
    """One mark to rub out."""

    ship: ShipState
    mark: str
    cost: int


class Overhaul(NamedTuple):
    """The jobs that were done, and those that the budget did not cover."""

    done: list[Job]
    left: list[Job]


def overhaul(ships: Sequence[ShipState], budget: int | None) -> Overhaul:
    """Rub out the survivors' marks, kind by kind across the fleet, passing over any that is too dear."""
    survivors = [ship for ship in ships if is_survivor(ship)]
    rows_lost = [ship.rows_lost for ship in survivors]
    result, spent = Overhaul([], []), 0
    for job in sorted((job for ship in survivors for job in _list_jobs(ship)), key=_rank):
        if _waits_for_craft(job) or (budget is not None and spent + job.cost > budget):
            result.left.append(job)
        else:
            job.ship.clear([job.mark])
            spent += job.cost
            result.done.append(job)
    for ship, rows_before in zip(survivors, rows_lost, strict=True):
        if ship.rows_lost < rows_before:
            record_rows_restored(ship, ship.rows_lost, rows_before)
        if not ship.marked("hull"):
            ship.clear(mark for mark, box in ship.boxes.items() if box.kind in LOST_WITH_A_ROW)
        ship.rows_checked, ship.leeches, ship.loads_spent, ship.shield_memory = (), (), {}, {}
        if not ship.marks:
            ship.checks_due, ship.is_slowed, ship.kind_state = (), False, KindState({})
    return result


def _list_jobs(ship: ShipState) -> Iterator[Job]:
    """Yield a job for each mark, the last to be marked first. Holds and generators come back with their hull row."""
    for mark, box in reversed(ship.boxes.items()):
        if mark in ship.marks and box.kind not in LOST_WITH_A_ROW:
            yield Job(ship, mark, ceil(_price_box(ship, mark, box)))


def _rank(job: Job) -> tuple[int, int]:
    """Order the jobs by their kind, and systems as damage control parties would take them."""
    kind = job.ship.boxes[job.mark].kind
    urgency = rank_urgency(job.ship, job.mark) if kind == "system" else 0
    return _PRIORITY.index(kind) if kind in _PRIORITY else len(_PRIORITY), urgency


def _waits_for_craft(job: Job) -> bool:
    """Say whether a job is a hit on a small craft that is lost, and that the budget has not replaced."""
    track = job.ship.boxes[job.mark].track
    return track.endswith(".hit") and track.removesuffix(".hit") in job.ship.marks


def _price_box(ship: ShipState, mark: str, box: Box) -> float:
    built = ship.built
    if built.design.plugin:
        return 0
    if box.kind == "boat":
        return built.own_price.npv / len(built.boats)
    if box.kind in ("hull", "armour"):
        lines = [line for line in built.lines if line.type == box.kind]
        boxes = sum(line.mass for line in lines)
        return sum(line.points for line in lines) / boxes if boxes else 0
    if box.kind == "system" and box.fitting and not built.boats:
        unit = next((unit for unit in built.units if mark.removesuffix(".hit") in unit.parts), None)
        # A drive is crossed off in two halves.
        marks = sum(2 if f"{part}.hit" in ship.boxes else 1 for part in unit.parts) if unit else 1
        return _price_fitting(built, box.fitting) / marks
    if box.kind in ("ammo", "craft") and not built.boats:
        unit = next(unit for unit in built.units if f"{unit.id}.{box.kind}" == box.track)
        return price_shot_or_craft(built, unit, box.kind)
    return 0


def price_shot_or_craft(ship: Ship, unit: Unit, kind: str) -> float:
    """Return the price of one of a system's shots, or of one of a bay's craft. Rearming the craft is free."""
    if kind != "craft" and unit.load:
        return 0
    paid_for = unit.load if kind == "craft" else unit.fitting
    return _price_fitting(ship, paid_for) / len(unit.marks(kind)) if paid_for else 0


def _price_fitting(ship: Ship, fitting: Fitting) -> int:
    return price(fitting, ship.design.mass, ship.design.catalogue).points
