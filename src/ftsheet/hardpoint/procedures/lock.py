"""The `hardpoint lock` procedure."""

from typing import Annotated

from ftsheet.fields.requests import Includes
from ftsheet.hardpoint.design.terms import Arc, RangeBand
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship, require_different, require_in_action
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, ATTACKER, FIRING_ARC, RANGE_BAND, TARGET
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import locks
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class LockRequest(Struct):
    """Lock a guided weapon on, which takes a Trial against ECM.

    If no record is kept of the battle, tell `fire` of the lock with {locked}.

    Example:
      ftsheet resolve hardpoint lock salvo --from hardpoint/bastion --target hardpoint/kestrel
    """

    weapon: Annotated[str, ARGUMENT]
    attacker: Annotated[str, ATTACKER]
    target: Annotated[str, TARGET]
    band: Annotated[RangeBand | None, RANGE_BAND] = None
    arc: Annotated[Arc | None, FIRING_ARC] = None
    rolled: Annotated[RollResult, Includes()] = RollResult()
    target_condition: Annotated[
        ShipCondition, Includes(only=("offline", "on", "off", "ghosts", "chaff"), prefix="target_")
    ] = ShipCondition()


def plan_lock(request: LockRequest, context: Context) -> Plan:
    """Plan an attempt to lock on."""
    attacker = find_ship(context, request.attacker)
    target = request.target_condition.apply_to(find_ship(context, request.target))
    require_different(context, attacker, target)
    require_in_action(context, attacker, target)
    weapon = attacker.ship.weapon(request.weapon)
    roll = request.rolled.read_roll()
    outcome = locks.seek_lock(attacker, target, weapon, request.band, request.arc, roll)
    return OutcomePlan(f"{attacker.key} seeks a lock on {target.key}", outcome, context, attacker, target, roll=roll)


PROCEDURE = Procedure(LockRequest, plan_lock, OptionalGameSetup)
