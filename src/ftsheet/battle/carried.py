"""Which ship carries which. What is carried has a sheet of its own, and a battle lists it just after its carrier."""

from itertools import takewhile

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState


def list_aboard(battle: BattleState, carrier: ShipState) -> list[ShipEntry]:
    """Return the ships and small craft that came to the battle aboard a ship."""
    entries = list(battle.entries.values())
    return list(takewhile(lambda entry: entry.aboard, entries[entries.index(carrier.entry) + 1 :]))


def find_carrier(battle: BattleState, craft: ShipState) -> ShipState | None:
    """Return the ship that some craft came to the battle aboard, whether or not it is still in action."""
    earlier = takewhile(lambda entry: entry.id != craft.id, battle.entries.values())
    ships = [entry for entry in earlier if not entry.aboard]
    if not (craft.entry.aboard and ships):
        return None
    carrier = battle.ship_state(ships[-1].id)
    return carrier if carrier.built.design.carried else None
