"""The `game assign` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle import orders
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.plans.change_by_hand import ChangeByHand
from ftsheet.procedures.shared_fields import REPAIR_ORDERS, SHIP
from ftsheet.structs import Struct


class AssignRequest(Struct):
    """Assign damage control parties for the end of this turn.

    These orders replace any earlier ones.

    Example:
      ftsheet game assign battle.game steadfast firecon=2 void
    """

    ship: Annotated[str, SHIP]
    jobs: Annotated[Sequence[str], REPAIR_ORDERS] = ()


def plan_assign(request: AssignRequest, context: Context) -> Plan:
    """Plan the orders as one step."""
    return ChangeByHand(lambda battle: orders.assign_parties(battle, request.ship, request.jobs))


PROCEDURE = Procedure(AssignRequest, plan_assign, GameSetup)
