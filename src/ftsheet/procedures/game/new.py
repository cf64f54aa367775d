"""The `game new` procedure."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from ftsheet.battle.state import BattleState
from ftsheet.battle.status import game_status
from ftsheet.design.loader import Loader
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath, Several, Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.gamefile.play import open_game
from ftsheet.gamefile.start import new_game
from ftsheet.phrases.status import overview
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import GAME_FILE, NoSetup, RulesChoice


class NewGameRequest(NamedTuple):
    """Start a battle.

    A FLEET is a fleet, a design, a folder or a stock id; or an earlier game, whose survivors come with their damage.
    The designs are copied into FILE, which must not exist.

    Examples:
      ftsheet game new battle.game ours.yaml theirs.yaml
      ftsheet game new rematch.game battle.game nac/victoria
    """

    file: Annotated[str, GAME_FILE]
    fleets: Annotated[
        Sequence[str], Field(Several(FilePath()), placeholder="FLEET...", is_argument=True, suggests="designs")
    ]
    force: Annotated[bool, Field(Switch(), "Admit designs that break a rule, and fleets over their limit.")] = False
    rules: Annotated[RulesChoice, Includes(without=("rules",))] = RulesChoice()


class NewGame(Plan):
    """Writes the game's file, and reports its ships as `game status` does."""

    def __init__(self, request: NewGameRequest, context: Context) -> None:
        self._request = request

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        request, path = self._request, Path(self._request.file)
        loader = Loader(request.rules.options, request.rules.includes)
        about_ids = new_game(path, request.fleets, loader, force=request.force)
        status = game_status(open_game(path))
        return Report(status, [[*overview(status), *about_ids, f"Wrote {path}."]])


PROCEDURE = Procedure(NewGameRequest, NewGame, NoSetup)
