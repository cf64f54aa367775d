"""A player's orders for shields, stealth and repairs. Each changes the battle and returns a title for its step."""

from collections.abc import Sequence

from ftsheet.battle.outcomes import ftl_delay, repairs
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.stealth import can_go_active, find_stealth_level
from ftsheet.battle.state import BattleState
from ftsheet.combat.shields.choice import NO_SHIELD, find_shield_type
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option


def set_active_shield(
    battle: BattleState, typed: str, shield: str, projected: int = 0, dice: Dice | None = None
) -> str:
    """Choose a ship's active type of shield, or `none`, and how far a Ranged Damage Shield is projected.

    The dice are for the FTL delay of a Globular Shield that goes down.
    """
    ship = battle.in_action(typed)
    kind = find_shield_type(shield, ship.shields, ship.built.design.catalogue)
    if projected and (kind == NO_SHIELD or not ship.shields[kind][0].spec.can_be_projected):
        fix = advice("leave out ", option("projected"))
        raise refuse("not-a-shield", "only a Ranged Damage Shield is projected" + fix)
    if projected and projected > (points := max(unit.rating for unit in ship.shields[kind])):
        message = f"projecting takes a point for each mu, and {ship.title} has {points}; project {points} mu or less"
        raise refuse("bad-value", message)
    ftl_delay.order_shield(ship, kind)
    ftl_delay.roll_ftl_delay(battle, ship, dice or RandomDice())
    ship.projected = projected
    title = f"Active on {ship.title}: {'no shield' if kind == NO_SHIELD else ship.shields[kind][0].short_name}"
    return f"{title}, projected {projected} mu" if projected else title


def go_active(battle: BattleState, typed: str) -> str:
    """Have a ship at stealth 2 give up a level for this turn, so that it can target at any range."""
    ship = battle.in_action(typed)
    if not can_go_active(ship):
        level = find_stealth_level(ship)
        message = f"{ship.title} has stealth {level}, and so targets at any range; only a ship at stealth 2 goes active"
        raise refuse("not-fitted", message)
    ship.has_gone_active = True
    return f"{ship.title} goes active, and has stealth 1 for this turn"


def assign_parties(battle: BattleState, typed: str, texts: Sequence[str]) -> str:
    """Give a ship its repair orders for the end of this turn, in place of any earlier ones."""
    ship = battle.in_action(typed)
    orders = repairs.read_orders(ship, texts)
    dropped = [order for order in repairs.list_standing_orders(ship) if order not in orders]
    if dropped:
        battle.events.append(f"This replaces the order for {listing(repairs.describe_orders(ship, dropped))}.")
    ship.repair_orders = tuple(orders)
    return _describe_repairs(ship)


def change_parties(battle: BattleState, typed: str, job: str, more: int) -> str:
    """Put `more` parties on one job, or take some off, and leave the ship's other repair orders as they are."""
    ship = battle.in_action(typed)
    if job not in repairs.name_repairable(ship):
        raise refuse("not-fitted", f"{ship.title} no longer has that to repair")
    # A living ship's orders have no parties: it either regrows a system or does not.
    parties = {order.id: order.parties or 1 for order in repairs.list_standing_orders(ship)}
    parties[job] = parties.get(job, 0) + more
    orders = repairs.read_orders(ship, [f"{mark}={number}" for mark, number in parties.items() if number > 0])
    ship.repair_orders = tuple(orders)
    return _describe_repairs(ship)


def _describe_repairs(ship: ShipState) -> str:
    return f"Repairs on {ship.title}: {listing(repairs.describe_orders(ship, ship.repair_orders)) or 'none'}"
