"""A game's lines, and the state that they add up to. A step holds outcomes, so no rule is run to read it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ftsheet.game import lines
from ftsheet.game.lines import BadLine, Line
from ftsheet.game.shapes import LINES
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Place, refuse


class Record(NamedTuple):
    """What has happened to one ship."""

    marks: set[str]
    """The ids of all that is crossed off on its sheet."""
    notes: dict[str, Any]

    def apply(self, change: Mapping[str, Any]) -> None:
        self.marks.update(change.get("mark", ()))
        self.marks.difference_update(change.get("clear", ()))
        self.notes.update(change.get("notes", ()))
        for key in change.get("drop", ()):
            self.notes.pop(key, None)

    def change_to(self, after: "Record") -> dict[str, Any]:
        change = {
            "mark": sorted(after.marks - self.marks, key=in_sheet_order),
            "clear": sorted(self.marks - after.marks, key=in_sheet_order),
            "notes": {key: value for key, value in after.notes.items() if self.notes.get(key) != value},
            "drop": sorted(self.notes.keys() - after.notes.keys()),
        }
        return {key: value for key, value in change.items() if value}


class Log:
    def __init__(self, file: str) -> None:
        self.file = file
        self.texts: list[str] = []
        """Every line after the header, as it was written."""
        self.documents: dict[str, tuple[Line, Place]] = {}
        self.ships: dict[str, Line] = {}
        self.steps: list[Line] = []
        self.standing: list[Line] = []
        """The steps that have not been undone."""
        self.damage: tuple[int, str] | None = None
        """The first bad line and its fault. All before it has been read."""

    @property
    def turn(self) -> int:
        return 1 + sum(step.get("ends_turn", False) for step in self.standing)

    def text(self) -> str:
        return "\n".join([lines.header(len(self.texts)), *self.texts, ""])

    def add(self, line: Line, text: str = "") -> None:
        kind = next(iter(line), "")
        if kind not in LINES or not LINES[kind](line):
            raise BadLine("it is not a line that ftsheet writes")
        if kind == "step":
            self._add_step(line)
        elif self.steps or line[kind] in (self.ships if kind == "ship" else self.documents):
            raise BadLine("it is repeated or out of order")
        elif kind == "ship":
            self.ships[line["ship"]] = line
        else:
            self.documents[line["document"]] = (line, Place(self.file, len(self.texts) + 2))
        self.texts.append(text or lines.encoded(line))

    def record_of(self, ship: str) -> Record:
        record = Record(set(), {})
        record.apply(self.ships[ship].get("start", {}))
        for step in self.standing:
            if change := step.get("changes", {}).get(ship):
                record.apply(change)
        return record

    def what_is_good(self) -> str:
        if not self.steps:
            return f"{counted(len(self.ships), 'ship')} can be read, and no steps"
        return f"the ships and {f'steps 1 to {len(self.steps)}' if self.steps[1:] else 'step 1'} are good"

    def _add_step(self, step: Line) -> None:
        if step["step"] != len(self.steps) + 1:
            raise BadLine(f"step {len(self.steps) + 1} is missing or out of order")
        if not step.get("changes", {}).keys() <= self.ships.keys():
            raise BadLine("it names a ship that is not in the game")
        if "undoes" not in step:
            self.standing.append(step)
        elif not self.standing or self.standing[-1]["step"] != step["undoes"]:
            raise BadLine("it undoes a step that is not the last")
        else:
            self.standing.pop()
        self.steps.append(step)


def parse(text: str, file: str) -> Log:
    """As much as is good. The log's `damage` says where that ends."""
    version = lines.format_of(text)
    if version is None and '"check":"' not in text:
        raise refuse("not-a-game", "this is not a game file; `ftsheet game new FILE FLEET...` makes one", Place(file))
    if version is not None and version > lines.FORMAT:
        message = f"this game is in format {version}, and this ftsheet reads format {lines.FORMAT}; upgrade ftsheet"
        raise refuse("newer-format", message, Place(file))
    log, ((top, first), *rest) = Log(file), lines.numbered_lines(text)
    for number, line in rest:
        try:
            log.add(lines.decoded(line), line)
        except BadLine as fault:
            log.damage = (number, str(fault))
            return log
    if not lines.is_sound(first):
        log.damage = (top, "it has been changed or cut short")
    elif first != lines.header(len(rest)) or not log.ships:
        log.damage = (top + len(rest) + 1, "the file does not end where its first line says that it should")
    return log


def in_sheet_order(mark: str) -> list[str]:
    """`hull.9` before `hull.10`."""
    return [word.zfill(6) if word.isdecimal() else word for word in mark.split(".")]
