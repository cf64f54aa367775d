"""The `game undo` procedure."""

from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class UndoRequest(Struct):
    """Take back the last step. Repeat it to go further back.

    Example:
      ftsheet game undo battle.game
    """


class Undo(Plan):
    """Reports the step that it takes back."""

    def __init__(self, request: UndoRequest, context: Context) -> None:
        self._battle = context.require_battle()

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        step = self._battle.undo()
        return Report(step.as_json(), [[f"Undid step {step.number}: {step.title}"]])


PROCEDURE = Procedure(UndoRequest, Undo, GameSetup)
