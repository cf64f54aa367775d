"""The `game survivors` procedure."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ftsheet.battle.sides import find_ships, is_survivor
from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath, Several, Switch, Words
from ftsheet.fields.requests import Field
from ftsheet.gamefile.play import GameFile
from ftsheet.messages.english import counted
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GAME_FILE, NoSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class SurvivorsRequest(Struct):
    """Write the survivors out as a fleet file.

    WHO is a side, a player or a ship; without one, it is everybody. The fleet has their ids and names, and no damage.
    Designs that are not stock go in a folder beside it.

    Example:
      ftsheet game survivors battle.game veterans.yaml Blue
    """

    file: Annotated[str, GAME_FILE]
    fleet_file: Annotated[str, Field(FilePath(), placeholder="FLEET-FILE", is_argument=True)]
    who: Annotated[Sequence[str], Field(Several(Words()), placeholder="[WHO]...", is_argument=True)] = ()
    overwrite: Annotated[bool, Field(Switch(), "Replace files that exist.")] = False


class SurvivorsPlan(Plan):
    """Writes all of the files, or none."""

    def __init__(self, request: SurvivorsRequest, context: Context) -> None:
        if Path(request.fleet_file).suffix.lower() not in (".yaml", ".yml"):
            raise bad_request("bad-value", "a fleet is written as YAML; give FLEET-FILE a name that ends in `.yaml`")
        self._request = request

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        # The list of commands loads every procedure, and should not pay for these.
        from ftsheet.gamefile.fleet_files import make_fleet_files
        from ftsheet.jobs.saving import Replace, save_files

        request, path = self._request, Path(self._request.fleet_file)
        game = GameFile(Path(request.file))
        ids = [ship.id for ship in find_ships(game.battle, request.who) if is_survivor(ship) and not ship.entry.aboard]
        if not ids:
            raise refuse("empty", "none of those ships has survived; name others")
        files = make_fleet_files(game.log, ids, path)
        save_files(
            files,
            Replace.ANYTHING if request.overwrite else Replace.NOTHING,
            if_exists="choose another name, or add " + option("overwrite"),
            if_unwritable="choose another place",
        )
        beside = f", and {counted(len(files) - 1, 'file')} in {path.stem}-designs" if len(files) > 1 else ""
        data = {"files": [str(file) for file in files], "ships": ids}
        return Report(data, [[f"Wrote {counted(len(ids), 'ship')}: {path}{beside}"]])


PROCEDURE = Procedure(SurvivorsRequest, SurvivorsPlan, NoSetup)
