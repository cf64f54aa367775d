"""The `hardpoint break-lock` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship, require_different
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ENEMY, ONE_SHIP
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import locks
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class BreakLockRequest(Struct):
    """Try to break a missile lock, for an action at Sensors/Comms.

    Examples:
      ftsheet resolve hardpoint break-lock --from hardpoint/kestrel
      ftsheet resolve hardpoint break-lock --from hardpoint/wraith --ally hardpoint/ember --successes 1
    """

    ship: Annotated[str, ONE_SHIP]
    enemy: Annotated[str | None, ENEMY] = None
    ally: Annotated[str, Field(Words(), "Break a lock on this ship instead, with a warfare suite.", "SHIP")] = ""
    rolled: Annotated[RollResult, Includes()] = RollResult()
    condition: Annotated[ShipCondition, Includes(only=("heat", "offline", "off"))] = ShipCondition()


def plan_break_lock(request: BreakLockRequest, context: Context) -> Plan:
    """Plan an attempt to break a lock on the ship itself, or on an ally."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    ally = find_ship(context, request.ally) if request.ally else None
    if ally:
        require_different(context, own, ally, "the helper and the ally")
    enemy = find_ship(context, request.enemy).key if request.enemy else None
    roll = request.rolled.read_roll()
    outcome = locks.break_lock(own.ship, own.state, roll, enemy=enemy, ally=ally)
    return OutcomePlan(f"{own.key} tries to break a lock", outcome, context, own, ally, roll=roll)


PROCEDURE = Procedure(BreakLockRequest, plan_break_lock, OptionalGameSetup)
