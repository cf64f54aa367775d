"""The `hardpoint restore` procedure."""

from typing import Annotated

from ftsheet.fields.requests import Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, ONE_SHIP
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import repairs
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class RestoreRequest(Struct):
    """Restart a collapsed screen, or restore a disabled system.

    Examples:
      ftsheet resolve hardpoint restore screen --from hardpoint/kestrel --overload 3
      ftsheet resolve hardpoint restore engines --from hardpoint/kestrel --offline engines --successes 1
    """

    system: Annotated[str, ARGUMENT]
    ship: Annotated[str, ONE_SHIP]
    rolled: Annotated[RollResult, Includes()] = RollResult()
    condition: Annotated[ShipCondition, Includes(only=("overload", "damaged", "offline", "off"))] = ShipCondition()


def plan_restore(request: RestoreRequest, context: Context) -> Plan:
    """Plan an attempt to bring one system back into use."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    roll = request.rolled.read_roll()
    outcome = repairs.restore(own.ship, own.state, request.system, roll)
    title = f"{own.key} restores {own.ship.part(request.system).name}"
    return OutcomePlan(title, outcome, context, own, roll=roll)


PROCEDURE = Procedure(RestoreRequest, plan_restore, OptionalGameSetup)
