"""The `hardpoint contain` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Choice
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ONE_SHIP
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import repairs
from ftsheet.hardpoint.rules.repairs import EMERGENCIES, Emergency
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class ContainRequest(Struct):
    """Use Damage Control against a cascade, a breach or a fire.

    EMERGENCY is cascade, breach or fire.

    Example:
      ftsheet resolve hardpoint contain fire --from hardpoint/kestrel --successes 1
    """

    emergency: Annotated[Emergency, Field(Choice(EMERGENCIES, any_case=True), is_argument=True)]
    ship: Annotated[str, ONE_SHIP]
    rolled: Annotated[RollResult, Includes()] = RollResult()
    condition: Annotated[ShipCondition, Includes(only=("offline",))] = ShipCondition()


def plan_contain(request: ContainRequest, context: Context) -> Plan:
    """Plan an attempt to contain one emergency."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    roll = request.rolled.read_roll()
    outcome = repairs.contain(own.ship, own.state, request.emergency, roll)
    return OutcomePlan(f"{own.key} fights a {request.emergency}", outcome, context, own, roll=roll)


PROCEDURE = Procedure(ContainRequest, plan_contain, OptionalGameSetup)
