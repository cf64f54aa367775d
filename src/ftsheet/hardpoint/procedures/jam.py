"""The `hardpoint jam` procedure."""

from typing import Annotated

from ftsheet.fields.requests import Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ONE_SHIP
from ftsheet.hardpoint.rules import locks
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class JamRequest(Struct):
    """Use a warfare suite offensively, which makes Heat.

    Example:
      ftsheet resolve hardpoint jam --from hardpoint/wraith --heat 4
    """

    ship: Annotated[str, ONE_SHIP]
    condition: Annotated[ShipCondition, Includes(only=("heat",))] = ShipCondition()


def plan_jam(request: JamRequest, context: Context) -> Plan:
    """Plan one round of jamming."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    outcome = locks.jam(own.ship, own.state)
    return OutcomePlan(f"{own.key} jams", outcome, context, own)


PROCEDURE = Procedure(JamRequest, plan_jam, OptionalGameSetup)
