"""The `meteors` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field, Includes
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.swarm import Passage, plan_passage, with_known_velocity
from ftsheet.structs import Struct


class MeteorsRequest(Struct):
    """Fly through a meteor swarm.

    Examples:
      ftsheet resolve meteors --density 4 --velocity 13 --target nac/furious
      ftsheet resolve meteors --density 4 --at-craft 6 --roll
    """

    density: Annotated[int, Field(Whole(1, 500), "The swarm's density. An ordinary one is 4.", "D")]
    passage: Annotated[Passage, Includes()] = Passage()


def plan_meteors(request: MeteorsRequest, context: Context) -> Plan:
    """Plan the passage of a ship or of craft."""
    return plan_passage(
        f"Meteors of density {request.density}", request.density, with_known_velocity(request.passage, context), context
    )


PROCEDURE = Procedure(MeteorsRequest, plan_meteors)
