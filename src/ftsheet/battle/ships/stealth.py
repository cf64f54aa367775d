"""A ship's stealth as it stands. At level 2 it targets only so far, unless it goes active and has level 1."""

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.damage import rows_completed
from ftsheet.combat.fire.fitted_systems import fitted_systems


def stealth_level(ship: ShipState) -> int:
    """Return the level of stealth that a ship has left."""
    systems = fitted_systems(tuple(ship.as_it_stands.systems))
    rows_lost = rows_completed(ship.built.rows, ship.damage.hull_lost)
    return systems.stealth(rows_lost, has_gone_active=ship.has_gone_active)
