"""The `game recover` procedure."""

from pathlib import Path
from typing import Annotated

from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath
from ftsheet.fields.requests import Field
from ftsheet.gamefile.disk import recover_game
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GAME_FILE, NoSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class RecoverRequest(Struct):
    """Copy all that is good in a damaged game to a new file.

    Example:
      ftsheet game recover battle.game battle-2.game
    """

    file: Annotated[str, GAME_FILE]
    new_file: Annotated[str, Field(FilePath(), placeholder="NEW-FILE", is_argument=True)]


class RecoverPlan(Plan):
    """Writes the copy, and says how much of the game it holds."""

    def __init__(self, request: RecoverRequest, context: Context) -> None:
        self._damaged, self._copy = Path(request.file), Path(request.new_file)

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        kept = recover_game(self._damaged, self._copy)
        line = f"Wrote {self._copy}: {kept}. {self._damaged} is unchanged."
        return Report({"file": str(self._copy), "kept": kept}, [[line]])


PROCEDURE = Procedure(RecoverRequest, RecoverPlan, NoSetup)
