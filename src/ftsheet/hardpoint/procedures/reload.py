"""The `hardpoint reload` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.terms import Tag
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARGUMENT, COUNT, ONE_SHIP
from ftsheet.hardpoint.rules import reloading
from ftsheet.hardpoint.rules.state import with_count
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class ReloadRequest(Struct):
    """Load a mass driver or a torpedo launcher between shots.

    Example:
      ftsheet resolve hardpoint reload driver --from hardpoint/bastion --just-fired --boons 2
    """

    weapon: Annotated[str, ARGUMENT]
    ship: Annotated[str, ONE_SHIP]
    actions: Annotated[int, Field(COUNT, "Crew actions spent.")] = 0
    boons: Annotated[int, Field(COUNT, "Boons spent, for a mass driver.")] = 0
    just_fired: Annotated[bool, Field(Switch(), "It has fired, and no loading has been done.")] = False
    condition: Annotated[ShipCondition, Includes(only=("spent",))] = ShipCondition()


def plan_reload(request: ReloadRequest, context: Context) -> Plan:
    """Plan some or all of the loading of one weapon."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    weapon, state = own.ship.weapon(request.weapon), own.state
    if request.just_fired:
        state = state._replace(unloaded=with_count(state.unloaded, weapon.id, weapon.tags.get(Tag.RELOAD, 0)))
    outcome = reloading.reload(own.ship, state, weapon, actions=request.actions, boons=request.boons)
    title = f"{own.key} reloads {weapon.name}"
    if request.boons:
        title += f" ({request.boons} boons)"
    return OutcomePlan(title, outcome, context, own)


PROCEDURE = Procedure(ReloadRequest, plan_reload, OptionalGameSetup)
