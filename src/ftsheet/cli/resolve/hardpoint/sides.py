"""Where a procedure's ships come from, and where its results go."""

from collections.abc import Mapping
from typing import Any

from ftsheet.cli.resolve.hardpoint.plumbing import battle_from
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.record.battle_ships import read_from_battle, write_to_battle
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse


def side(given: Mapping[str, Any], typed: str) -> ShipInPlay:
    """A ship of the game as it stands, or the undamaged one that a path or a stock id names."""
    if battle := battle_from(given):
        return read_from_battle(battle.ship_state(typed))
    design = ShipSource().any_ship(typed).design
    if not isinstance(design.plugin_ship, HardpointShip):
        message = f"{quote(typed)} is not for the hardpoint rules; name a `kind: hardpoint-ship` file"
        raise refuse("wrong-kind", message, design.origin.place)
    return ShipInPlay(design.plugin_ship, State(), typed)


def require_in_action(given: Mapping[str, Any], *sides: ShipInPlay) -> None:
    if battle := battle_from(given):
        for each in sides:
            battle.in_action(each.key)


def require_two(given: Mapping[str, Any], own: ShipInPlay, other: ShipInPlay, roles: str) -> None:
    """A record can take only one of the two states. Without a game, one design may stand for two ships."""
    if battle_from(given) and own.key == other.key:
        raise refuse("conflict", f"{own.ship.title} is both {roles}; correct one of them")


def keep(given: Mapping[str, Any], changed: dict[str, State]) -> None:
    """Ships that come from design files keep no damage."""
    if battle := battle_from(given):
        for key, state in changed.items():
            write_to_battle(battle.ship_state(key), state)
