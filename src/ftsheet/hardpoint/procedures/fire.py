"""The `hardpoint fire` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.terms import Arc, RangeBand
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship, require_different, require_in_action
from ftsheet.hardpoint.requests.attack import Declaration, HitFields, TargetCondition
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, ATTACKER, FIRING_ARC, RANGE_BAND, TARGET
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import firing, locks
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class FireRequest(Struct):
    """Fire one weapon: arc, range, power, dice, Heat and damage.

    WEAPON is its name, or enough of it. Without {arc} or {range}, the target is taken to be in arc and in range.

    Examples:
      ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion
      ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion \\
        --range long --successes 3 --extra-damage 1 --extra-system engines
      ftsheet resolve hardpoint fire ion --from hardpoint/wraith --target hardpoint/kestrel \\
        --successes 3 --system railgun --disable engines
      ftsheet resolve hardpoint fire plasma --from hardpoint/ember --target hardpoint/kestrel \\
        --range engaged --heat 8 --successes 1 --boons 1
    """

    weapon: Annotated[str, ARGUMENT]
    attacker: Annotated[str, ATTACKER]
    target: Annotated[str, TARGET]
    band: Annotated[RangeBand | None, RANGE_BAND] = None
    arc: Annotated[Arc | None, FIRING_ARC] = None
    declaration: Annotated[Declaration, Includes()] = Declaration()
    rolled: Annotated[RollResult, Includes()] = RollResult()
    hit_fields: Annotated[HitFields, Includes()] = HitFields()
    locked: Annotated[bool, Field(Switch(), "The attacker already holds a lock.")] = False
    fired_last_round: Annotated[
        bool, Field(Switch(), "This weapon fired last round, which matters if it has Cooldown.")
    ] = False
    condition: Annotated[
        ShipCondition, Includes(only=("heat", "spent", "offline", "on", "off", "evading", "drifting", "load"))
    ] = ShipCondition()
    target_condition: TargetCondition = ShipCondition()


def plan_fire(request: FireRequest, context: Context) -> Plan:
    """Plan one shot. Before the roll, it only says which Trial is due."""
    roll = request.rolled.read_roll(request.hit_fields.needing_a_roll)
    attacker = request.condition.apply_to(find_ship(context, request.attacker))
    target = request.target_condition.apply_to(find_ship(context, request.target))
    require_different(context, attacker, target)
    require_in_action(context, attacker, target)
    weapon = attacker.ship.weapon(request.weapon)
    if request.locked:
        target = target._replace(state=locks.with_lock(target.state, attacker.key, request.band))
    if request.fired_last_round:
        state = attacker.state._replace(fired_before=attacker.state.fired_before | {weapon.id})
        attacker = attacker._replace(state=state)
    shot = request.declaration.make_shot(weapon, request.band, request.arc)
    outcome = firing.fire(attacker, target, shot, roll, request.hit_fields.choices)
    return OutcomePlan(
        f"{attacker.key} fires {weapon.name} at {target.key}", outcome, context, attacker, target, roll=roll
    )


PROCEDURE = Procedure(FireRequest, plan_fire, OptionalGameSetup)
