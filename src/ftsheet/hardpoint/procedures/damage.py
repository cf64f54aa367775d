"""The `hardpoint damage` procedure."""

from collections import Counter
from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import COUNT, ONE_SHIP, SYSTEM_COUNTS, SystemCounts
from ftsheet.hardpoint.rules.damage import take_damage
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class DamageRequest(Struct):
    """Apply known damage as one hit, such as a collision's.

    Armour reduces POINTS; screens do not.

    Examples:
      ftsheet resolve hardpoint damage 8 --target hardpoint/ember
      ftsheet resolve hardpoint damage --target hardpoint/kestrel --system screen=1 --overload 2
    """

    ship: Annotated[str, ONE_SHIP]
    points: Annotated[int, Field(COUNT, is_argument=True)] = 0
    internal: Annotated[bool, Field(Switch(), "The damage is internal, so Armour does not reduce it.")] = False
    systems: Annotated[SystemCounts, Field(SYSTEM_COUNTS, "System Damage dealt now. Repeatable.", name="system")] = ()
    extra_heat: Annotated[int, Field(COUNT, "Heat gained now.")] = 0
    condition: Annotated[
        ShipCondition, Includes(only=("hull_damage", "heat", "overload", "damaged", "spent", "offline"))
    ] = ShipCondition()


def plan_damage(request: DamageRequest, context: Context) -> Plan:
    """Plan one hit of Hull Damage, System Damage and Heat."""
    if not (request.points or request.systems or request.extra_heat):
        ways = "POINTS, " + option("system", "SYSTEM=N") + " or " + option("extra_heat", "N")
        raise bad_request("missing-value", "there is nothing to apply; give " + ways)
    own = request.condition.apply_to(find_ship(context, request.ship))
    system_damage: Counter[str] = Counter()
    for typed, points in request.systems:
        if points:
            system_damage[own.ship.part(typed).id] += points
    outcome = take_damage(
        own.ship, own.state, request.points, internal=request.internal, systems=system_damage, heat=request.extra_heat
    )
    return OutcomePlan(f"Damage to {own.key}", outcome, context, own)


PROCEDURE = Procedure(DamageRequest, plan_damage, OptionalGameSetup)
