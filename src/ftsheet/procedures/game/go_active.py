"""The `game go-active` procedure."""

from typing import Annotated

from ftsheet.battle import orders
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.plans.change_by_hand import ChangeByHand
from ftsheet.procedures.shared_fields import SHIP
from ftsheet.structs import Struct


class GoActiveRequest(Struct):
    """Drop from stealth 2 to stealth 1, to fire beyond 24 mu.

    The order lasts for this turn. A ship that fires beyond 24 mu without it goes active from that shot on.

    Example:
      ftsheet game go-active battle.game tern
    """

    ship: Annotated[str, SHIP]


def plan_go_active(request: GoActiveRequest, context: Context) -> Plan:
    """Plan the order as one step."""
    return ChangeByHand(lambda battle: orders.go_active(battle, request.ship))


PROCEDURE = Procedure(GoActiveRequest, plan_go_active, GameSetup)
