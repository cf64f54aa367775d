"""Which repairs a living ship spends its power on. Other ships' parties follow `battle/repair_priority.py`."""

from ftsheet.battle.outcomes.repairs import find_regrowth_cost, is_leech, name_repairable
from ftsheet.battle.ships.notes import RepairOrder
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks.damage_control import MOST_PARTIES
from ftsheet.rules.tags import Tag

_VITAL = (Tag.FIRECON, Tag.POWERED, Tag.DRIVE)
"""The tags of the systems that are worth a box of biomass, when the ship has no other of the kind."""


def order_regrowth(ship: ShipState) -> None:
    """Order a living ship to kill its leeches and regrow what it cannot fight without, and pay for that in power."""
    if not (ship.marks or ship.leeches):
        return
    power, orders = sum(ship.as_it_stands.generators), []
    jobs = name_repairable(ship)
    # Each order is paired with its cost. Against a leech, a point of power does the work of a party.
    wanted = [(RepairOrder(mark, MOST_PARTIES), MOST_PARTIES) for mark in jobs if is_leech(mark)]
    for tag in _VITAL:
        lost = [mark for mark in ship.lost(tag) if mark in jobs]
        if lost and not ship.as_it_stands.tagged(tag) and ship.hull_left > len(_VITAL):
            wanted.append((RepairOrder(lost[0], 0), round(find_regrowth_cost(ship, lost[0]))))
    for order, cost in wanted:
        if ship.power_spent + cost <= power:
            ship.power_spent += cost
            orders.append(order)
    ship.repair_orders = tuple(orders)
