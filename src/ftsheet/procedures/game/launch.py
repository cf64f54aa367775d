"""The `game launch` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle.launching import launch_or_recover
from ftsheet.fields.kinds import Several, Switch, Words
from ftsheet.fields.requests import Field
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.plans.change_by_hand import ChangeByHand
from ftsheet.structs import Struct


class LaunchRequest(Struct):
    """Launch or recover fighters, gunboats and small craft.

    Name a group as CV1:2, or a carrier for all its groups. Craft that fight are launched without this.

    Examples:
      ftsheet game launch battle.game CV1
      ftsheet game launch battle.game CV1:2 --recover
    """

    craft: Annotated[Sequence[str], Field(Several(Words()), placeholder="CRAFT...", is_argument=True)]
    recover: Annotated[bool, Field(Switch(), "Take the craft back aboard, instead of launching them.")] = False


def plan_launch(request: LaunchRequest, context: Context) -> Plan:
    """Plan all the launches as one step."""
    return ChangeByHand(lambda battle: launch_or_recover(battle, request.craft, is_launch=not request.recover))


PROCEDURE = Procedure(LaunchRequest, plan_launch, GameSetup)
