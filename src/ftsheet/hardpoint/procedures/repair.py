"""The `hardpoint repair` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Switch, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, ONE_SHIP
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import repairs
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class RepairRequest(Struct):
    """Make an Emergency Repair of 1 System Damage, or more with Boons.

    Examples:
      ftsheet resolve hardpoint repair engines --from hardpoint/bastion --damaged engines=3
      ftsheet resolve hardpoint repair screen --from hardpoint/kestrel --overload 2 --successes 1 --boons 2
    """

    system: Annotated[str, ARGUMENT]
    ship: Annotated[str, ONE_SHIP]
    adjacent: Annotated[str | None, Field(Words(), "The system that takes any repair left over.", "SYSTEM")] = None
    catastrophic: Annotated[bool, Field(Switch(), "The GM rates it catastrophic, so the Trial is Hard.")] = False
    rolled: Annotated[RollResult, Includes()] = RollResult()
    condition: Annotated[ShipCondition, Includes(only=("overload", "damaged", "offline", "off"))] = ShipCondition()


def plan_repair(request: RepairRequest, context: Context) -> Plan:
    """Plan an attempt to repair one system."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    roll = request.rolled.read_roll()
    outcome = repairs.repair(
        own.ship, own.state, request.system, roll, adjacent=request.adjacent, catastrophic=request.catastrophic
    )
    title = f"{own.key} repairs {own.ship.part(request.system).name}"
    return OutcomePlan(title, outcome, context, own, roll=roll)


PROCEDURE = Procedure(RepairRequest, plan_repair, OptionalGameSetup)
