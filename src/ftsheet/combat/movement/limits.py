"""All about a ship that binds its order: its drive, its rules, and whatever else stops it from manoeuvring."""

from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.movement.drive import Drive, MovementRules
from ftsheet.combat.movement.orders import Action
from ftsheet.messages.problems import Reason, refuse
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship

_MOST_THRUST = 99


class MoveLimits(NamedTuple):
    """What an order is checked against."""

    drive: Drive
    rules: MovementRules = MovementRules()
    held: Reason | None = None
    """Why the ship must keep its course and velocity, if it must."""
    barred: tuple[tuple[Action, Reason], ...] = ()
    """The actions that it cannot take, each with the reason."""
    has_catapult: bool = False
    emergency_uses: int = 0
    """How often it has used emergency thrust in this battle."""
    is_cloaked: bool = False
    power_costs: tuple[int, ...] = ()
    """For a living ship: the power that each amount of thrust costs, from 0 up."""


def takes_orders(ship: "Ship") -> bool:
    """Say whether a ship has a course and a velocity. Craft, things on the ground and other games' ships have none."""
    return ship.design.kind == "ship" and not ship.boats


def find_move_limits(ship: "Ship", *, is_drive_damaged: bool = False) -> MoveLimits:
    """Return what a ship's systems allow its order. The damage to a drive matters only for a living ship."""
    if not takes_orders(ship):
        raise refuse("wrong-kind", f"{ship.title} has no course or velocity, and takes no orders; name a ship")
    fitting = next((unit.fitting for unit in ship.tagged(Tag.DRIVE)), None)
    drive = Drive(fitting.rating, "advanced" in fitting.variants) if fitting else Drive(0)
    barred = []
    costs: tuple[int, ...] = ()
    if fitting and fitting.tagged(Tag.LIVING):
        costs = _list_power_costs(ship, is_drive_damaged)
        drive = Drive(len(costs) - 1, is_advanced=True)
        barred.append((Action.EMERGENCY, Reason("not-fitted", "a living ship has no emergency thrust")))
    if not any("ftl" in unit.fitting.type for unit in ship.units):
        barred.append((Action.FTL, Reason("not-fitted", "the ship has no working FTL drive")))
    if not any(unit.fitting.type == "nova-cannon" for unit in ship.units):
        barred.append((Action.NOVA, Reason("not-fitted", "the ship has no working nova cannon")))
    rules = MovementRules.from_options(ship.design.catalogue.in_force)
    return MoveLimits(
        drive, rules, barred=tuple(barred), has_catapult=bool(ship.tagged(Tag.CATAPULT)), power_costs=costs
    )


def _list_power_costs(ship: "Ship", is_damaged: bool) -> tuple[int, ...]:
    """Return the cost of each amount of thrust that a living ship's generators can pay for."""
    formula = "damaged_node_thrust_power" if is_damaged else "node_thrust_power"
    costs = [0]
    for thrust in range(1, _MOST_THRUST + 1):
        cost = ship.design.catalogue.figure(formula, ship_mass=ship.design.mass, thrust=thrust)
        if cost > sum(ship.generators):
            break
        costs.append(int(cost))
    return tuple(costs)
