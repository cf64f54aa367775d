"""The `game clear` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle.corrections import clear_by_hand
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.plans.change_by_hand import ChangeByHand
from ftsheet.procedures.shared_fields import SHIP, THINGS_ON_A_SHEET
from ftsheet.structs import Struct


class ClearRequest(Struct):
    """Rub out marks by hand.

    A THING is as for `game mark`; `check`, for a threshold check that was made on paper; `loads`, to re-arm its
    gunboats; or `all`, for a ship as good as new.

    Example:
      ftsheet game clear battle.game steadfast 2xarmour "B2 AP FP F"
    """

    ship: Annotated[str, SHIP]
    things: Annotated[Sequence[str], THINGS_ON_A_SHEET]


def plan_clear(request: ClearRequest, context: Context) -> Plan:
    """Plan all the corrections as one step."""
    return ChangeByHand(lambda battle: clear_by_hand(battle, request.ship, request.things))


PROCEDURE = Procedure(ClearRequest, plan_clear, GameSetup)
