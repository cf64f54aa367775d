"""Which game the server has open, and starting or resuming one from the page.

Games lie in the folder where the server was started. The page can name only those that are listed there, and it never
chooses a new one's name.
"""

import os
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path
from threading import Lock

from ftsheet.battle.sides import is_survivor
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Design, Fleet, Scenario
from ftsheet.fields.kinds import Several, Switch, Words
from ftsheet.gamefile import disk
from ftsheet.gamefile.disk import recover_game
from ftsheet.gamefile.play import open_game
from ftsheet.gamefile.start import MAX_SHIPS, new_game
from ftsheet.gamefile.survivors import Survivors, read_survivors
from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import InputError, refuse
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.table.changes import read_change_id
from ftsheet.web.table.served_game import ServedGame

_MOST_GAMES_LISTED = 20


class GameChoice:
    """The game that is open, if any. One that is given at the start is fixed, and the page cannot choose another."""

    def __init__(self, index: DesignIndex, served: ServedGame | None) -> None:
        self.served = served
        self.is_fixed = served is not None
        self._index, self._folder = index, index.folder.path if index.folder else Path.cwd()
        self._lock = Lock()
        self._has_opened_any = False
        self._started: dict[str, Answer] = {}
        """The answer to each request that started a game, by the request's id."""

    def require_game(self) -> ServedGame:
        """Return the game that is open, or refuse if none is."""
        if not (served := self.served):
            raise Refusal(404, "no game is open; start or resume one")
        return served

    def list_choices(self, form: Form) -> Answer:
        """Return the games to resume, and the scenarios, fleets and designs to start one from."""
        self._require_choice()
        return {
            "games": [_describe_game(path) for path in self._saved_games()[:_MOST_GAMES_LISTED]],
            "fleets": [
                {"id": key, "name": fleet.name, "about": counted(len(fleet.members), "ship")}
                for key, fleet in self._index.fleets.items()
                if not fleet.scenario
            ],
            "scenarios": [
                {"id": key, "name": fleet.name, "about": _describe_scenario(fleet.scenario, len(fleet.members))}
                for key, fleet in self._index.fleets.items()
                if fleet.scenario
            ],
            "designs": [
                {"id": each.id, "group": each.group, "name": each.design.class_name, "about": each.design.type}
                for each in self._index.entries.values()
            ],
        }

    def start(self, form: Form) -> Answer:
        """Write and open a game of some `fleets`, a number of each of some `ships`, and the `survivors` of games."""
        self._require_choice()
        change_id = read_change_id(form)
        with self._lock:
            if change_id in self._started:
                return self._started[change_id]
            self._require_as_seen(form)
            path, force = self._unused_path(), bool(form.optional("force", Switch()))
            try:
                new_game(path, list(self._read_forces(form)), Loader(library=self._index.library), force=force)
            except InputError as failure:
                raise _name_file(failure) from None
            answer = self._open(path)
            if change_id:
                self._started[change_id] = answer
            return answer

    def resume(self, form: Form) -> Answer:
        """Open a saved game; or with `recover`, a copy of all that is good in a damaged one.

        A page asks `after_restart` by itself, which must not overrule what any player has chosen since.
        """
        self._require_choice()
        path = self._find_game(form.required_text("file"))
        with self._lock:
            if self.served and self.served.path == path:
                return {"game": path.name}
            if form.optional("after_restart", Switch()) and self._has_opened_any:
                raise Refusal(409, "someone has closed this game")
            self._require_as_seen(form)
            if form.optional("recover", Switch()):
                damaged, path = path, self._unused_path()
                recover_game(damaged, path)
            return self._open(path)

    def close(self, form: Form) -> Answer:
        """Leave the game for everyone. Its file stays, to be resumed."""
        self._require_choice()
        with self._lock:
            self._require_as_seen(form)
            self.served = None
        return {"game": None}

    def _open(self, path: Path) -> Answer:
        self.served, self._has_opened_any = ServedGame(path), True
        return {"game": path.name}

    def _require_choice(self) -> None:
        if self.is_fixed:
            raise Refusal(409, "this server was started for one game, and stays on it")

    def _require_as_seen(self, form: Form) -> None:
        """Refuse unless the game that is open is the one that the player is `leaving`."""
        if self.served and self.served.path.name != form.text("leaving"):
            raise Refusal(409, "someone has just opened another game; look at that first")

    def _saved_games(self) -> list[Path]:
        """Return the folder's games, with the last to be played first."""
        paths = (path for path in self._folder.glob("*.game") if not path.is_symlink() and disk.is_game(str(path)))
        return sorted(paths, key=os.path.getmtime, reverse=True)

    def _find_game(self, name: str) -> Path:
        for path in self._saved_games():
            if path.name == name:
                return path
        raise refuse("not-found", f"there is no game {quote(name)} here; choose one from the list")

    def _find_survivors(self, key: str) -> list[Survivors]:
        """Return the survivors of a game's every side, for the key `FILE`; or of one side, for `FILE#SIDE`."""
        for path in self._saved_games():
            if key == path.name or key.startswith(f"{path.name}#"):
                sides = [side for side in read_survivors(str(path)) or () if side.ships]
                if chosen := [side for side in sides if key in (path.name, f"{path.name}#{side.name}")]:
                    return chosen
        raise refuse("not-found", f"there is no game {quote(key)} here with survivors; choose one from the list")

    def _unused_path(self) -> Path:
        stem = f"battle-{date.today().isoformat()}"
        paths = (self._folder / (f"{stem}-{number}.game" if number > 1 else f"{stem}.game") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _read_forces(self, form: Form) -> Iterator[Survivors | Design | Fleet]:
        for key in form.optional("survivors", Several(Words())) or ():
            yield from self._find_survivors(key)
        for key in form.optional("fleets", Several(Words())) or ():
            if key not in self._index.fleets:
                raise refuse("not-found", f"there is no fleet {quote(key)} here; choose one from the list")
            yield self._index.fleets[key]
        ships = form.counts("ships")
        if sum(ships.values()) > MAX_SHIPS:
            raise refuse("bad-count", f"a game holds {MAX_SHIPS:,} ships at most; choose fewer")
        for key, number in ships.items():
            yield from [self._index.entry(key).design] * number


def _name_file(failure: InputError) -> InputError:
    """Return the error with its file in its message, because the page shows no more than that."""
    problem = failure.problems[0]
    if not problem.place:
        return failure
    return InputError(problem._replace(message=f"in {Path(problem.place.file).name}, " + problem.message))


def _describe_scenario(scenario: Scenario, ship_count: int) -> str:
    player_count = sum(len(side.players) for side in scenario.sides)
    return f"{counted(player_count, 'player')}, {counted(ship_count, 'ship')}"


def _describe_game(path: Path) -> Answer:
    try:
        battle = open_game(path)
    except InputError as failure:
        is_damaged = failure.problems[0].code == "damaged-game"
        return {
            "file": path.name,
            "scenario": "",
            "sides": [],
            "survivors": [],
            "about": "damaged" if is_damaged else "unreadable",
            "damaged": is_damaged,
        }
    sides = list(dict.fromkeys(entry.side for entry in battle.entries.values()))
    progress = "over" if battle.is_over else f"turn {battle.turn}"
    about = f"{progress}, {counted(len(battle.entries), 'ship')}"
    ship_counts = Counter(ship.entry.side for ship in battle.everyone() if is_survivor(ship))
    survivors = [
        {"id": f"{path.name}#{side}", "name": side, "about": f"{counted(number, 'ship')} from {path.name}"}
        for side, number in ship_counts.items()
    ]
    return {
        "file": path.name,
        "scenario": battle.scenario,
        "sides": sides,
        "survivors": survivors,
        "about": about,
        "damaged": False,
    }
