"""Which repairs a ship's idle damage control parties take up when nobody gives them orders."""

from ftsheet.battle.outcomes import repairs
from ftsheet.battle.ships.notes import RepairOrder
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks.damage_control import MOST_PARTIES
from ftsheet.rules.tags import Tag

_URGENCY = (
    "explosion",
    "life support",
    "bridge",
    "leech",
    "last fire control",
    "drive",
    "shield",
    "weapon",
    "fire control",
    "point defence",
    "other",
)
"""The kinds of repair, the most urgent first."""


def choose_repairs(ship: ShipState) -> list[RepairOrder]:
    """Return a ship's standing orders with its idle parties added, and change nothing.

    Each party adds the same chance wherever it works, so the most urgent job is filled before the next gets any.
    Of like jobs the heavier system goes first. A living ship has no parties, and regrows only by order.
    """
    parties = {order.id: order.parties for order in repairs.list_standing_orders(ship)}
    jobs = _list_jobs(ship)
    if idle := _count_idle(ship, jobs):
        masses = ship.entry.part_masses
        for mark in sorted(jobs, key=lambda each: (rank_urgency(ship, each), -masses.get(each, 0))):
            if added := min(idle, MOST_PARTIES - parties.get(mark, 0)):
                parties[mark] = parties.get(mark, 0) + added
                idle -= added
    return [RepairOrder(*pair) for pair in parties.items()]


def rank_urgency(ship: ShipState, mark: str) -> int:
    """Return a repair's place among the kinds of repair, where 0 is the most urgent."""
    return _URGENCY.index(_classify(ship, mark))


def count_idle_parties(ship: ShipState) -> int:
    """Return how many of a ship's parties have no orders, although there is work that they could do."""
    return _count_idle(ship, _list_jobs(ship))


def _list_jobs(ship: ShipState) -> list[str]:
    """Return the ids of all that the ship's parties could work on."""
    if not (ship.marks or ship.leeches) or ship.built.design.plugin:
        return []
    if (ship.marks <= ship.entry.plain_boxes and not ship.leeches) or ship.fate or ship.entry.is_living:
        return []
    return list(repairs.name_repairable(ship))


def _count_idle(ship: ShipState, jobs: list[str]) -> int:
    room = MOST_PARTIES * len(jobs)
    if not room:
        return 0
    return min(room, repairs.count_free_parties(ship)) - sum(
        order.parties for order in repairs.list_standing_orders(ship)
    )


def _classify(ship: ShipState, mark: str) -> str:
    box = ship.boxes.get(mark)
    if box is None:
        return "leech"
    system = box.fitting
    if system is None or system.spec.shield:
        return "shield"
    if system.tagged(Tag.EXPLODES):
        return "explosion"
    if system.tagged(Tag.TIMER):
        return "bridge" if system.tagged(Tag.LASTING_ON_SIX) else "life support"
    if system.tagged(Tag.FIRECON):
        is_blind = all(unit.id in ship.marks for unit in ship.entry.tagged(Tag.FIRECON))
        repairable = [each for each in ship.lost(Tag.FIRECON) if each not in ship.lost_for_good]
        return "last fire control" if is_blind and mark in repairable[:1] else "fire control"
    if system.tagged(Tag.DRIVE):
        return "drive"
    if system.tagged(Tag.POINT_DEFENCE):
        return "point defence"
    return "weapon" if system.spec.weapon else "other"
