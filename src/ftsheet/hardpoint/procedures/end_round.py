"""The `hardpoint end-round` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.equipment import OVERBURN_ROUNDS
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ONE_SHIP
from ftsheet.hardpoint.rules import round_end
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class EndRoundRequest(Struct):
    """End a ship's round: Heat, charging and automatic repairs.

    Example:
      ftsheet resolve hardpoint end-round --from hardpoint/ember --heat 9 --on overburn --overburn-rounds 2
    """

    ship: Annotated[str, ONE_SHIP]
    overburn_rounds: Annotated[
        int | None, Field(Whole(0, OVERBURN_ROUNDS - 1), "Rounds of overburn just before this one.")
    ] = None
    condition: Annotated[
        ShipCondition, Includes(only=("heat", "overload", "damaged", "offline", "on", "off", "pulse"))
    ] = ShipCondition()


def plan_end_round(request: EndRoundRequest, context: Context) -> Plan:
    """Plan the end of one ship's round."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    state = own.state
    if request.overburn_rounds is not None:
        state = state._replace(overburn_rounds=request.overburn_rounds)
    outcome = round_end.end_round(own.ship, state)
    return OutcomePlan(f"{own.key} ends the round", outcome, context, own)


PROCEDURE = Procedure(EndRoundRequest, plan_end_round, OptionalGameSetup)
