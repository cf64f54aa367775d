"""The `game end-turn` procedure."""

from typing import NamedTuple

from ftsheet.battle.state import BattleState
from ftsheet.battle.turn_end import end_turn
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.phrases.heading import Heading
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.order import step_report
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import GameAndDiceSetup


class EndTurnRequest(NamedTuple):
    """Repairs, regeneration and core systems; then the next turn.

    It rolls the dice unless you give yours. They go ship by ship: repairs, then regeneration, then the power core,
    then the FTL delay of a Globular Shield that was lost.

    Examples:
      ftsheet game end-turn battle.game
      ftsheet game end-turn battle.game --dice 5,2,6
    """


class EndOfTurn(Plan):
    """It has no odds, since what each die is for depends on those before it."""

    def __init__(self, request: EndTurnRequest, context: Context) -> None:
        self._battle = context.require_battle()
        self.heading = Heading(f"End of turn {self._battle.turn}")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        dice = dice or RandomDice()
        return step_report(self._battle.finish_step(end_turn(self._battle, dice), dice, ends_turn=True))


PROCEDURE = Procedure(EndTurnRequest, EndOfTurn, GameAndDiceSetup)
