"""What a design uses of its hardpoints, module slots and power."""

from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.rules.readiness import power_load
from ftsheet.hardpoint.rules.state import State


def hardpoints_used(ship: HardpointShip) -> int:
    """Return the hardpoints that its weapons take."""
    return sum(weapon.hardpoints for weapon in ship.weapons)


def slots_used(ship: HardpointShip) -> int:
    """Return the module slots that its modules and screen take."""
    return sum(module.slots for module in ship.modules) + (ship.screen.slots if ship.screen else 0)


def standing_load(ship: HardpointShip) -> int:
    """Return the power drawn with the screen and the modules that are usually on, and nothing firing."""
    return power_load(ship, State())


def full_load(ship: HardpointShip) -> int:
    """Return the power drawn with everything on and every weapon firing."""
    parts = sum(weapon.power for weapon in ship.weapons) + sum(module.power for module in ship.modules)
    return ship.base_load + parts + (ship.screen.power if ship.screen else 0)
