"""The `game redo` procedure."""

from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class RedoRequest(Struct):
    """Put back the step that was last undone, with the same dice.

    Example:
      ftsheet game redo battle.game
    """


class Redo(Plan):
    """Reports the step that it puts back."""

    def __init__(self, request: RedoRequest, context: Context) -> None:
        self._battle = context.require_battle()

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        step = self._battle.redo()
        return Report(step.as_json(), [[f"Redid step {step.redoes}: {step.title}"]])


PROCEDURE = Procedure(RedoRequest, Redo, GameSetup)
