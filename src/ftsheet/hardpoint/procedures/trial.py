"""The `hardpoint trial` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Choice
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, COUNT, ONE_SHIP
from ftsheet.hardpoint.requests.rolled import RollResult
from ftsheet.hardpoint.rules.hazard_trials import Hazard
from ftsheet.hardpoint.rules.hazards import resolve_hazard
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.procedures.shared_fields import labels_of_given
from ftsheet.structs import Struct


class TrialRequest(Struct):
    """Make a Craft Trial that firing, damage or overburn calls for.

    HAZARD is overheat, volatile, unstable, magazine, targeting or jury-rig, each with its WEAPON; or overburn.

    Examples:
      ftsheet resolve hardpoint trial overheat plasma --from hardpoint/ember --heat 12 --successes 0
      ftsheet resolve hardpoint trial magazine railgun --from hardpoint/kestrel --successes 0 --calamity
    """

    hazard: Annotated[str, Field(Choice(Hazard, any_case=True), is_argument=True)]
    ship: Annotated[str, ONE_SHIP]
    weapon: Annotated[str | None, ARGUMENT] = None
    rolled: Annotated[RollResult, Includes()] = RollResult()
    extra_heat: Annotated[int | None, Field(COUNT, "The GM's figure for the Heat of a failure.")] = None
    blast: Annotated[int | None, Field(COUNT, "It detonates, for the GM's figure of Hull Damage.")] = None
    condition: Annotated[ShipCondition, Includes(only=("hull_damage", "heat", "damaged"))] = ShipCondition()


def plan_trial(request: TrialRequest, context: Context) -> Plan:
    """Plan the Trial against one hazard."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    roll = request.rolled.read_roll(labels_of_given(request, ("extra_heat", "blast")))
    weapon = own.ship.weapon(request.weapon) if request.weapon else None
    hazard = Hazard(request.hazard)
    outcome = resolve_hazard(own.ship, own.state, hazard, weapon, roll, heat=request.extra_heat, blast=request.blast)
    return OutcomePlan(f"{own.key}'s {hazard} Trial", outcome, context, own, roll=roll)


PROCEDURE = Procedure(TrialRequest, plan_trial, OptionalGameSetup)
