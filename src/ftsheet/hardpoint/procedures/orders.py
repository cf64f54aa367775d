"""The `hardpoint orders` procedure."""

from typing import Annotated

from ftsheet.fields.requests import Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ONE_SHIP
from ftsheet.hardpoint.rules.orders import give_orders
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class OrdersRequest(Struct):
    """Set evasion, screens and modules, and see the power budget.

    Examples:
      ftsheet resolve hardpoint orders --from hardpoint/kestrel
      ftsheet resolve hardpoint orders --from hardpoint/ember --evading --on overburn --off screen
    """

    ship: Annotated[str, ONE_SHIP]
    condition: Annotated[
        ShipCondition,
        Includes(only=("overload", "offline", "on", "off", "evading", "drifting", "ghosts", "facing", "pulse", "load")),
    ] = ShipCondition()


def plan_orders(request: OrdersRequest, context: Context) -> Plan:
    """Plan new orders. Here the settings in the request are what is to change, not how the ship already stands."""
    own = find_ship(context, request.ship)
    state = request.condition.apply_damage(own.ship, own.state)
    outcome = give_orders(own.ship, state, request.condition.orders)
    return OutcomePlan(f"Orders for {own.key}", outcome, context, own)


PROCEDURE = Procedure(OrdersRequest, plan_orders, OptionalGameSetup)
