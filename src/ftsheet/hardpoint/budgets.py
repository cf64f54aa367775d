"""What a design uses of its hardpoints, module slots and power."""

from ftsheet.hardpoint.model import HardpointShip
from ftsheet.hardpoint.readiness import power_load
from ftsheet.hardpoint.state import State


def hardpoints_used(ship: HardpointShip) -> int:
    return sum(weapon.hardpoints for weapon in ship.weapons)


def slots_used(ship: HardpointShip) -> int:
    return sum(module.slots for module in ship.modules) + (ship.screen.slots if ship.screen else 0)


def standing_load(ship: HardpointShip) -> int:
    """With the screen and the modules that are usually on, and nothing firing."""
    return power_load(ship, State())


def full_load(ship: HardpointShip) -> int:
    parts = sum(weapon.power for weapon in ship.weapons) + sum(module.power for module in ship.modules)
    return ship.base_load + parts + (ship.screen.power if ship.screen else 0)
