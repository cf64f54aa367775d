"""The `hardpoint intercept` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Wholes
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.terms import Arc
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARC_CHOICE, MISSILE_COUNT, ONE_SHIP, SYSTEMS
from ftsheet.hardpoint.rules import interception
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class InterceptRequest(Struct):
    """Fire point defence at incoming ordnance, as a free reaction.

    Give the number that it stops to `fire`, as {intercepted}.

    Examples:
      ftsheet resolve hardpoint intercept --target hardpoint/kestrel --missiles 4
      ftsheet resolve hardpoint intercept --target hardpoint/kestrel --torpedoes 1 --trials 0,2
    """

    ship: Annotated[str, ONE_SHIP]
    missiles: Annotated[int, Field(MISSILE_COUNT, "Incoming missiles, drones, pods or debris.")] = 0
    torpedoes: Annotated[int, Field(MISSILE_COUNT, "Incoming Heavy Payload or Reload ordnance.")] = 0
    arc: Annotated[Arc | None, Field(ARC_CHOICE, "The arc that they come from. Without it, every weapon bears.")] = None
    using: Annotated[tuple[str, ...], Field(SYSTEMS, "Use only these, in this order. Repeatable.", "SYSTEM")] = ()
    trials: Annotated[tuple[int, ...], Field(Wholes(0, 99), "Each Trial's Successes, in order.")] = ()
    condition: Annotated[ShipCondition, Includes(only=("heat", "spent", "offline", "off"))] = ShipCondition()


class InterceptionPlan(OutcomePlan):
    """An interception may call for several Trials, whose results are given together."""

    ask_again_with = option("trials") + ", a figure for each roll so far"


def plan_intercept(request: InterceptRequest, context: Context) -> Plan:
    """Plan the defence against one attack of missiles or of torpedoes."""
    if bool(request.missiles) == bool(request.torpedoes):
        either = option("missiles", "N") + " or " + option("torpedoes", "N")
        raise bad_request("conflict", "give " + either + ", one at a time")
    own = request.condition.apply_to(find_ship(context, request.ship))
    outcome = interception.intercept(
        own.ship,
        own.state,
        request.missiles or request.torpedoes,
        torpedoes=bool(request.torpedoes),
        arc=request.arc,
        using=request.using,
        trials=[successes > 0 for successes in request.trials],
    )
    return InterceptionPlan(f"{own.key} intercepts", outcome, context, own)


PROCEDURE = Procedure(InterceptRequest, plan_intercept, OptionalGameSetup)
