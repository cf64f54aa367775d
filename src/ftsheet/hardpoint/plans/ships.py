"""Finds the ships that a request names, in a battle or in design files."""

from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.record.battle_ships import read_from_battle
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.procedures.base import Context


def find_ship(context: Context, typed: str) -> ShipInPlay:
    """Return a battle's ship as it stands; or, with no battle, the undamaged one that a path or a stock id names."""
    if context.battle:
        return read_from_battle(context.battle.ship_state(typed))._replace(as_typed=typed)
    design = context.ships.any_ship(typed).design
    if not isinstance(design.plugin_ship, HardpointShip):
        message = f"{quote(typed)} is not for the hardpoint rules; name a `kind: hardpoint-ship` file"
        raise refuse("wrong-kind", message, design.origin.place)
    return ShipInPlay(design.plugin_ship, State(), key=typed, as_typed=typed)


def require_in_action(context: Context, *ships: ShipInPlay) -> None:
    """Refuse a battle's ship that has been destroyed, or has left the fight in any other way."""
    if context.battle:
        for ship in ships:
            context.battle.in_action(ship.key)


def require_different(
    context: Context, own: ShipInPlay, other: ShipInPlay, roles: str = "the firer and the target"
) -> None:
    """Refuse one ship of a battle in both roles. With no battle, one design may stand for two ships."""
    if context.battle and own.key == other.key:
        raise refuse("conflict", f"{own.ship.title} is both {roles}; correct one of them")
