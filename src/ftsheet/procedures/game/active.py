"""The `game active` procedure."""

from typing import Annotated, NamedTuple

from ftsheet.battle import orders
from ftsheet.fields.kinds import Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.order import Order
from ftsheet.procedures.setup import GameSetup
from ftsheet.procedures.shared_fields import SHIP


class ActiveRequest(NamedTuple):
    """Choose a ship's active shield, or `none`.

    The order stands until it is changed.

    Example:
      ftsheet game active battle.game steadfast damage-shield
    """

    ship: Annotated[str, SHIP]
    shield: Annotated[str, Field(Words(), placeholder="TYPE", is_argument=True)]
    projected: Annotated[int, Field(Whole(), "How far a Ranged Damage Shield is projected.", "MU")] = 0


def plan_active(request: ActiveRequest, context: Context) -> Plan:
    """Plan the order as one step."""
    return Order(lambda battle: orders.set_active(battle, request.ship, request.shield, request.projected))


PROCEDURE = Procedure(ActiveRequest, plan_active, GameSetup)
