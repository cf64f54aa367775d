"""What a battle needs from a game that plugs in. Its ships keep their state in their marks and their `kind_state`."""

from typing import Protocol, cast

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.kinds import Plugin


class BattleHooks(Protocol):
    """Plays and describes a ship of another game."""

    def end_turn(self, ship: ShipState) -> list[str]:
        """Apply all that happens to the ship as a turn ends, and return a line for each event."""

    def alerts(self, ship: ShipState) -> list[str]:
        """Return what a player should know of the ship that its marks do not show."""


def battle_hooks(plugin: Plugin) -> BattleHooks:
    """Load a game's rules for the ships of a battle."""
    return cast(BattleHooks, plugin.load_hooks("battle"))
