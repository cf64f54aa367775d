"""Damage control on what a ship of a battle has lost: the orders, their dice, and their results."""

from collections.abc import Sequence
from functools import lru_cache

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.lookup import find_boxes
from ftsheet.battle.ships.notes import RepairOrder, with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks import damage_control
from ftsheet.combat.checks.damage_control import RepairJob
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.messages.english import capitalised, counted, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.tags import Tag

_LEECH = "leech"
_REPAIRABLE_KINDS = ("system", "void", "power")


def name_repairable(ship: ShipState) -> dict[str, str]:
    """Return the name of each thing that a party could work on, by its id. Leeches are `leech.1` and so on."""
    if ship.built.design.kind not in ("ship", "base"):
        return {}
    lost = ship.marks.difference(ship.entry.plain_boxes, ship.lost_for_good)
    return dict(_name_repairs(ship.entry, lost, ship.burnt_out, len(ship.leeches)))


@lru_cache(maxsize=1024)
def _name_repairs(entry: ShipEntry, lost: frozenset[str], burnt_out: tuple[str, ...], leeches: int) -> dict[str, str]:
    names = {}
    for mark in sorted(entry.boxes.keys() & lost, key=entry.box_order.__getitem__):
        box = entry.boxes[mark]
        is_beyond_repair = box.fitting and box.fitting.tagged(Tag.NO_REPAIR)
        if (box.kind in _REPAIRABLE_KINDS or mark in burnt_out) and not is_beyond_repair:
            names[mark] = "Void box" if box.kind == "void" else capitalised(box.name)
    return names | {f"{_LEECH}.{number}": "Leech" for number in range(1, leeches + 1)}


def is_leech(job_id: str) -> bool:
    """Say whether the id of a party's job is that of a leech to kill, and not of something to repair."""
    return job_id.startswith(_LEECH)


def count_free_parties(ship: ShipState) -> int:
    """Return the damage control parties that are alive and unused this turn."""
    alive = [box for box in ship.entry.party_boxes if box not in ship.marks]
    return max(0, len(alive) - ship.parties_used)


def read_orders(ship: ShipState, texts: Sequence[str], parties: int = 1) -> list[RepairOrder]:
    """Return the orders that some texts give. Each is `SYSTEM=PARTIES`, or a system alone, which gets `parties`."""
    orders: list[RepairOrder] = []
    unassigned = name_repairable(ship)
    for text in texts:
        system, number = damage_control.split_order(text, parties)
        if squash(system).startswith(_LEECH):
            marks = [_find_leech(ship, system, list(unassigned))]
        else:
            marks = find_boxes(system, ship, unassigned, "that can be repaired", last=True)
            if ship.built.living:
                number = 0
        for mark in marks:
            del unassigned[mark]
            orders.append(RepairOrder(mark, number))
    wanted, free = sum(order.parties for order in orders), count_free_parties(ship)
    if not ship.built.living and wanted > free:
        message = f"that takes {counted(wanted, 'party', 'parties')}, and {ship.title} has {free} free"
        raise refuse("bad-parties", f"{message}; assign fewer")
    return orders


def list_standing_orders(ship: ShipState) -> list[RepairOrder]:
    """Return the ship's orders that can still be carried out. If crew has been lost since, the last go short."""
    if not ship.repair_orders:
        return []
    possible = name_repairable(ship)
    orders = [order for order in ship.repair_orders if order.id in possible]
    if ship.entry.is_living:
        return orders
    staffed, free = [], count_free_parties(ship)
    for order in orders:
        parties = min(order.parties, free)
        if parties:
            staffed.append(RepairOrder(order.id, parties))
            free -= parties
    return staffed


def list_repair_jobs(ship: ShipState, orders: Sequence[RepairOrder]) -> list[RepairJob]:
    """Return the roll that each order needs."""
    if not orders:
        return []
    names, jobs = name_repairable(ship), []
    for order in orders:
        name = names[order.id]
        if order.parties:
            jobs.append(damage_control.make_repair_job(name, order.parties, ship.built.design.catalogue))
        else:
            jobs.append(damage_control.make_regrowth_job(name, find_regrowth_cost(ship, order.id)))
    return jobs


def describe_orders(ship: ShipState, orders: Sequence[RepairOrder]) -> list[str]:
    """Name each order: `Fire control with 2 parties`."""
    names = [name_in_sentence(ship, order.id) for order in orders]
    return [
        f"{name} with {counted(order.parties, 'party', 'parties')}" if order.parties else name
        for name, order in zip(names, orders, strict=True)
    ]


def name_in_sentence(ship: ShipState, job_id: str) -> str:
    """Name what a party works on as the log's other sentences do: `Fire control`, but `half the main drive`."""
    box = ship.boxes.get(job_id)
    return box.name if box and box.kind == "system" else name_repairable(ship)[job_id]


def record_repairs(ship: ShipState, orders: Sequence[RepairOrder], results: Sequence[bool]) -> None:
    """Use up the parties of some orders, and restore what those that succeeded were working on."""
    ship.repair_orders = ()
    ship.parties_used += sum(order.parties for order in orders)
    for order, has_succeeded in zip(orders, results, strict=True):
        if not has_succeeded:
            continue
        if is_leech(order.id):
            ship.leeches = ship.leeches[1:]
            continue
        _restore(ship, order.id)
        if not order.parties:
            # A living ship regrows a system from its own biomass.
            ship.mark_next("hull", 1, from_end=True)


def _find_leech(ship: ShipState, typed: str, unassigned: Sequence[str]) -> str:
    for mark in unassigned:
        if is_leech(mark) and squash(typed) in (_LEECH, squash(mark)):
            return mark
    raise refuse("not-fitted", f"{ship.title} has no leech to kill; leave it out")


def find_regrowth_cost(ship: ShipState, mark: str) -> float:
    """Return the power that a living ship pays to regrow a system, which is its mass."""
    if ship.boxes[mark].kind == "power":
        return ship.built.generators[int(mark.partition(".")[2]) - 1]
    return next((unit.mass for unit in ship.built.units if mark.removesuffix(".hit") in unit.parts), 1)


def _restore(ship: ShipState, mark: str) -> None:
    """Rub out one repaired mark. A shield generator comes back with the points that its rule gives it."""
    # A drive gets back one half at a time, so its first hit is the last to go.
    whole = mark.removesuffix(".hit")
    ship.clear([whole if whole in ship.marks and whole not in ship.lost_for_good else mark])
    fitting, points = ship.boxes[mark].fitting, f"{mark}.shield-point"
    if fitting and fitting.spec.shield and ship.track(points):
        ship.clear(point for point in ship.track(points) if point not in ship.burnt_out)
        ship.mark_next(points, make_shield([fitting._replace(number=1)], ShieldContext()).marks_when_repaired())
        ship.shields_repaired = with_added(ship.shields_repaired, [mark])
