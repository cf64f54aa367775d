"""The `game active` procedure."""

from typing import Annotated

from ftsheet.battle import orders
from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.fields.kinds import Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.paragraphs import Heading
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameAndDiceSetup
from ftsheet.procedures.plans.change_by_hand import step_report
from ftsheet.procedures.report import Report
from ftsheet.procedures.shared_fields import SHIP
from ftsheet.structs import Struct


class ActiveRequest(Struct):
    """Choose a ship's active shield, or `none`.

    The order stands until it is changed. Lowering a Globular Shield rolls two dice for its FTL delay, unless you give
    yours.

    Example:
      ftsheet game active battle.game steadfast damage-shield
    """

    ship: Annotated[str, SHIP]
    shield: Annotated[str, Field(Words(), placeholder="TYPE", is_argument=True)]
    projected: Annotated[int, Field(Whole(), "How far a Ranged Damage Shield is projected.", "MU")] = 0


class ShieldOrder(Plan):
    """The order, with any dice that it calls for, as one step."""

    def __init__(self, request: ActiveRequest, context: Context) -> None:
        self._request, self._battle = request, context.require_battle()
        self.heading = Heading(f"Shields of {self._battle.ship_state(request.ship).title}")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        dice, request = dice or RandomDice(), self._request
        title = orders.set_active_shield(self._battle, request.ship, request.shield, request.projected, dice)
        dice.finish()
        return step_report(self._battle.finish_step(title, dice))


PROCEDURE = Procedure(ActiveRequest, ShieldOrder, GameAndDiceSetup)
