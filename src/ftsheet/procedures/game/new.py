"""The `game new` procedure."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ftsheet.battle.state import BattleState
from ftsheet.battle.status import game_status
from ftsheet.combat.movement.geometry import CLOCK
from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.loader import Loader
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath, Several, Switch, Wholes
from ftsheet.fields.requests import Field, Includes
from ftsheet.gamefile.play import open_game
from ftsheet.gamefile.start import new_game
from ftsheet.messages.english import counted
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option
from ftsheet.phrases.status import overview
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GAME_FILE, NoSetup
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import RulesChoice
from ftsheet.structs import Struct


class NewGameRequest(Struct):
    """Start a battle.

    A FLEET is a scenario, a fleet, a design, a folder or a stock id; or an earlier game, whose survivors come with
    their damage. GAME#NAME brings one side or player. The designs are copied into FILE, which must not exist.

    Examples:
      ftsheet game new battle.game ours.yaml theirs.yaml
      ftsheet game new rematch.game battle.game nac/victoria
    """

    file: Annotated[str, GAME_FILE]
    fleets: Annotated[
        Sequence[str], Field(Several(FilePath()), placeholder="FLEET...", is_argument=True, suggests="designs")
    ]
    force: Annotated[bool, Field(Switch(), "Allow designs that break a rule, and fleets over their limit.")] = False
    velocity: Annotated[
        Sequence[int], Field(Wholes(0, 10_000), "The starting velocity: one for all, or one for each FLEET.")
    ] = ()
    course: Annotated[
        Sequence[int], Field(Wholes(1, CLOCK), "The starting course: one for all, or one for each FLEET.")
    ] = ()
    rules: Annotated[RulesChoice, Includes(without=("rules",))] = RulesChoice()


class NewGame(Plan):
    """Writes the game's file, and reports its ships as `game status` does."""

    def __init__(self, request: NewGameRequest, context: Context) -> None:
        self._request = request

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        request, path = self._request, Path(self._request.file)
        loader = Loader(request.rules.options, request.rules.includes)
        about_ids = new_game(path, request.fleets, loader, force=request.force, motions=_list_motions(request))
        game = open_game(path)
        status = game_status(game)
        lines = [*overview(status), *about_ids, f"Wrote {path}."]
        if any(ship.marks for ship in game.everyone()):
            lines.append("The survivors keep their damage. `ftsheet game overhaul` repairs and restocks them.")
        return Report(status, [lines])


def _list_motions(request: NewGameRequest) -> list[Motion]:
    """Return the starting motion of each fleet, or an empty list if the request gives none."""
    if not request.velocity and not request.course:
        return []
    velocities = _one_for_each("velocity", request.velocity or [0], len(request.fleets))
    courses = _one_for_each("course", request.course or [CLOCK], len(request.fleets))
    return [Motion(velocity, course, course) for velocity, course in zip(velocities, courses, strict=True)]


def _one_for_each(name: str, figures: Sequence[int], fleets: int) -> list[int]:
    if len(figures) not in (1, fleets):
        fault = f" has {len(figures)} figures for {counted(fleets, 'fleet')}; give one, or one for each"
        raise bad_request("bad-count", option(name) + fault)
    return list(figures) * (fleets // len(figures))


PROCEDURE = Procedure(NewGameRequest, NewGame, NoSetup)
