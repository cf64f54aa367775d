"""Opening a game file as a battle, and saving the steps that are then played."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.record import ShipRecord
from ftsheet.battle.state import BattleState
from ftsheet.gamefile import disk
from ftsheet.gamefile.shapes import ShipLine
from ftsheet.gamefile.step_reader import read_change, read_step
from ftsheet.gamefile.stored_designs import StoredLibrary
from ftsheet.messages.problems import refuse

_Result = TypeVar("_Result")


def open_game(path: Path) -> BattleState:
    """Return the battle in a game file. Changes to it are never saved, so it serves for a dry run."""
    return GameFile(path).battle


def play(path: Path, action: Callable[[BattleState], _Result]) -> _Result:
    """Run an action on the battle in a game file, save the steps that it finished, and return its result.

    If another command changes the file first, the action is run again with the file locked. So it must show nothing
    itself. If it raises, nothing is saved.
    """
    game = GameFile(path)
    result = action(game.battle)
    if not game.has_new_steps:
        return result
    with disk.locked(path):
        if game.is_out_of_date():
            game = GameFile(path)
            result = action(game.battle)
            if game.has_new_steps and game.is_out_of_date():
                raise refuse("busy", "another program is changing the game file; close it, and try again")
        if game.has_new_steps:
            game.save()
    return result


class GameFile:
    """A game file as it was when it was read, and the battle in it. A design is read only when its ship is needed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._content = disk.read_bytes(path)
        self.log = disk.read_log(self._content, path)
        self.battle = BattleState(map(self._entry, self.log.ships.values()), map(read_step, self.log.steps))
        if scenario := self.log.scenario:
            self.battle.scenario, self.battle.last_turn = scenario["scenario"], scenario.get("turns")

    @cached_property
    def library(self) -> StoredLibrary:
        """The designs and house rules in the file."""
        return StoredLibrary(self.log)

    @property
    def setup(self) -> list[str]:
        """The lines before the first step. Two games in which these are equal have the same ships and designs."""
        return self.log.texts[: len(self.log.texts) - len(self.log.steps)]

    @property
    def has_new_steps(self) -> bool:
        """Whether the battle has steps that are not saved."""
        return len(self.battle.steps) > len(self.log.steps)

    def is_out_of_date(self) -> bool:
        """Say whether the file has been changed since it was read."""
        return disk.read_bytes(self._path) != self._content

    def save(self) -> None:
        """Add the battle's new steps to the file. The caller holds its lock."""
        for step in self.battle.steps[len(self.log.steps) :]:
            self.log.add(step.as_json())
        disk.write_log(self._path, self.log)

    def _entry(self, line: ShipLine) -> ShipEntry:
        return ShipEntry(
            line["ship"],
            lambda: self.library.build_ship(line),
            class_name=line["class"],
            kind=line.get("kind", ""),
            name=line.get("name", ""),
            side=line["side"],
            player=line.get("player", ""),
            source=line.get("source", ""),
            colour=line.get("colour", ""),
            squadron=line.get("squadron", ""),
            aboard=line.get("aboard", False),
            start=ShipRecord().after([read_change(line.get("start", {}))]),
        )
