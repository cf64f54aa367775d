"""The `hardpoint resupply` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ONE_SHIP, SYSTEMS
from ftsheet.hardpoint.rules import reloading
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class ResupplyRequest(Struct):
    """Fill magazines: those named, or those that refill unaided.

    Between encounters, guns other than mass drivers reload themselves, and a capacitor recharges.

    Example:
      ftsheet resolve hardpoint resupply --from hardpoint/kestrel --spent railgun=5 --spent chaff=2
    """

    ship: Annotated[str, ONE_SHIP]
    systems: Annotated[tuple[str, ...], Field(SYSTEMS, placeholder="[SYSTEM]...", is_argument=True)] = ()
    in_port: Annotated[bool, Field(Switch(), "Fill every magazine.")] = False
    condition: Annotated[ShipCondition, Includes(only=("spent",))] = ShipCondition()


def plan_resupply(request: ResupplyRequest, context: Context) -> Plan:
    """Plan the filling of a ship's magazines."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    outcome = reloading.resupply(own.ship, own.state, request.systems, in_port=request.in_port)
    return OutcomePlan(f"{own.key} resupplies", outcome, context, own)


PROCEDURE = Procedure(ResupplyRequest, plan_resupply, OptionalGameSetup)
