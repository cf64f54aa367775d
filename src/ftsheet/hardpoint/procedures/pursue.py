"""The `hardpoint pursue` procedure."""

from typing import Annotated

from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.terms import Tag
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship, require_different
from ftsheet.hardpoint.requests.attack import Declaration, HitFields, TargetCondition
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, ATTACKER, MISSILE_COUNT, TARGET
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules import firing
from ftsheet.hardpoint.rules.state import Missiles
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class PursueRequest(Struct):
    """Attack again with missiles that missed, for 1 less damage.

    Example:
      ftsheet resolve hardpoint pursue salvo --from hardpoint/bastion --target hardpoint/kestrel \\
        --missiles 2 --target-evading
    """

    weapon: Annotated[str, ARGUMENT]
    attacker: Annotated[str, ATTACKER]
    target: Annotated[str, TARGET]
    missiles: Annotated[int | None, Field(MISSILE_COUNT, "How many missed last round.")] = None
    declaration: Annotated[Declaration, Includes()] = Declaration()
    rolled: Annotated[RollResult, Includes()] = RollResult()
    hit_fields: Annotated[HitFields, Includes()] = HitFields()
    target_condition: TargetCondition = ShipCondition()


def plan_pursue(request: PursueRequest, context: Context) -> Plan:
    """Plan the attack of the missiles on record, or of the number given in their place."""
    roll = request.rolled.read_roll(request.hit_fields.needing_a_roll)
    attacker = find_ship(context, request.attacker)
    target = request.target_condition.apply_to(find_ship(context, request.target))
    require_different(context, attacker, target)
    weapon = attacker.ship.weapon(request.weapon)
    flying = target.state.missiles
    if request.missiles:
        others = [each for each in flying if not (each.due and each.is_from(attacker.key, weapon.id))]
        given = Missiles(attacker.key, weapon.id, request.missiles, due=True)
        target = target._replace(state=target.state._replace(missiles=(*others, given)))
    elif Tag.TRACKING in weapon.tags and not any(each.is_from(attacker.key, weapon.id) for each in flying):
        fix = advice("add ", option("missiles", "N"), ", the number that missed")
        raise bad_request("missing-value", f"no missile from {weapon.name} is on record" + fix)
    shot = request.declaration.make_shot(weapon)
    outcome = firing.pursue(attacker, target, shot, roll, request.hit_fields.choices)
    return OutcomePlan(
        f"{attacker.key}'s {weapon.name} pursues {target.key}", outcome, context, attacker, target, roll=roll
    )


PROCEDURE = Procedure(PursueRequest, plan_pursue, OptionalGameSetup)
