"""A ship's stealth as it stands. At level 2 it targets only so far, unless it goes active and has level 1."""

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.fire.fitted_systems import fitted_systems


def find_stealth_level(ship: ShipState) -> int:
    """Return the level of stealth that a ship has left."""
    systems = fitted_systems(tuple(ship.as_it_stands.systems))
    return systems.stealth(ship.rows_lost, has_gone_active=ship.has_gone_active)


def can_go_active(ship: ShipState) -> bool:
    """Say whether a ship is at the level of stealth that limits its targeting, and so has a level to give up."""
    return ship.entry.has_stealth and find_stealth_level(ship) >= 2
