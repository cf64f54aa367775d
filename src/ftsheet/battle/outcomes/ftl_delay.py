"""The turns that a ship must wait to use its faster-than-light (FTL) drive, after its Globular Shield goes down."""

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.hazards import DICE_FOR_TABLE, ONE_DIE_TABLES
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import shield_types
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted

_TABLE = "ftl-delay"


def order_shield(ship: ShipState, kind: str) -> None:
    """Change the type of shield that a ship has ordered, and note whether it now owes a roll for an FTL delay."""
    if kind == ship.ordered_shield:
        return
    if _delays_ftl(ship, kind):
        # The delay runs from the last time that the shield was up.
        ship.ftl_delay, ship.owes_ftl_delay = 0, False
    elif _delays_ftl(ship, ship.ordered_shield):
        ship.owes_ftl_delay = any(system.type == "ftl" for system in ship.built.systems)
    ship.ordered_shield = kind


def roll_ftl_delay(battle: BattleState, ship: ShipState, dice: Dice) -> None:
    """Roll and note the delay, if the ship owes that roll."""
    if not ship.owes_ftl_delay:
        return
    die = ONE_DIE_TABLES[_TABLE]._replace(purpose=f"{ship.id} FTL delay")
    ship.ftl_delay = sum(dice.roll_all([die] * DICE_FOR_TABLE[_TABLE]))
    ship.owes_ftl_delay = False
    battle.events.append(f"{ship.title} cannot use FTL for {counted(ship.ftl_delay, 'turn')}.")


def count_down_ftl_delay(battle: BattleState, ship: ShipState) -> None:
    """Take the turn that is ending off a ship's delay."""
    if ship.ftl_delay:
        ship.ftl_delay -= 1
        if not ship.ftl_delay:
            battle.events.append(f"{ship.title} may use FTL again.")


def _delays_ftl(ship: ShipState, kind: str) -> bool:
    """Say whether one of a ship's types of shield delays FTL, even if its generators are now lost."""
    generators = shield_types(ship.built.systems).get(kind)
    return make_shield(generators, ShieldContext()).delays_ftl if generators else False
