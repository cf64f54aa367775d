"""The `game refit` procedure."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ftsheet.battle.state import BattleState
from ftsheet.battle.status import game_status
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath, Several, Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.gamefile.play import open_game
from ftsheet.gamefile.refit import refit_game
from ftsheet.messages.problems import bad_request
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GAME_FILE, NoSetup
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import RulesChoice
from ftsheet.structs import Struct


class RefitRequest(Struct):
    """Change ships to variants, and keep their damage.

    The survivors of FILE are written to NEW-FILE, with each SHIP rebuilt to the DESIGN after it, which must have the
    same mass. FILE is left as the record of its battle.

    Example:
      ftsheet game refit battle.game port.game steadfast resolute-b.yaml
    """

    file: Annotated[str, GAME_FILE]
    new_file: Annotated[str, Field(FilePath(), placeholder="NEW-FILE", is_argument=True)]
    refits: Annotated[Sequence[str], Field(Several(FilePath()), placeholder="SHIP DESIGN...", is_argument=True)]
    force: Annotated[bool, Field(Switch(), "Allow a design that breaks a rule.")] = False
    rules: Annotated[RulesChoice, Includes(without=("rules",))] = RulesChoice()


class RefitPlan(Plan):
    """Writes the new game, and reports its ships as `game status` does."""

    def __init__(self, request: RefitRequest, context: Context) -> None:
        if not request.refits or len(request.refits) % 2:
            raise bad_request("bad-count", "a refit needs a ship and a design; give a DESIGN after each SHIP")
        self._request = request

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        request, path = self._request, Path(self._request.new_file)
        pairs = list(zip(request.refits[::2], request.refits[1::2], strict=True))
        rules = request.rules
        notes = refit_game(Path(request.file), path, pairs, rules.options, rules.includes, request.force)
        return Report(game_status(open_game(path)), [[*notes, f"Wrote {path}."]])


PROCEDURE = Procedure(RefitRequest, RefitPlan, NoSetup)
