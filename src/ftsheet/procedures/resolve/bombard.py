"""The `bombard` procedure."""

from typing import Annotated

from ftsheet.combat.fire.questions import FIRER, FireQuestion, TargetQuestion
from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.shared_fields import RANGE, PassiveTarget
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct


class BombardRequest(Struct):
    """Fire ortillery at a base or a settlement. Each rolls two dice, whatever the air.

    Examples:
      ftsheet resolve bombard 2 --target ground/landfall --roll
      ftsheet resolve bombard --from ground/hammer --range 8 --target ground/bastion
    """

    systems: Annotated[int | None, Field(Whole(1, 100), is_argument=True)] = None
    distance: Annotated[
        Number | None, RANGE._replace(help="The range in mu. Without it, the target is taken to be within 9.")
    ] = None
    firer: Annotated[str | None, FIRER._replace(help="All of this ship's ortillery.")] = None
    target: PassiveTarget = TargetQuestion()


def plan_bombardment(request: BombardRequest, context: Context) -> Plan:
    """Plan it as fire by ortillery in its ground-attack form."""
    if request.target.target and not context.ships.ship(request.target.target).design.ground:
        message = "bombardment is for a base or a settlement" + advice("at anything else use `resolve ortillery`")
        raise bad_request("wrong-kind", message)
    ortillery = f"{request.systems}x ortillery ground" if request.systems else "ortillery ground"
    fire = FireQuestion([ortillery], request.firer, arc="F" if request.firer else None)
    return Aim(context, fire, request.target).plan_at_ship(request.distance)


PROCEDURE = Procedure(BombardRequest, plan_bombardment)
