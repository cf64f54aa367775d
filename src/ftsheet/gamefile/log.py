"""The lines of a game file, checked and sorted into designs, ships and steps."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from ftsheet.battle.steps import StepJson
from ftsheet.gamefile import lines
from ftsheet.gamefile.lines import BadLine
from ftsheet.gamefile.shapes import LINE_SHAPES, DocumentLine, ScenarioLine, ShipLine
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Place, refuse

FIRST_LINE_AFTER_HEADER = 2


class Fault(NamedTuple):
    """The first bad line of a file."""

    line_number: int
    cause: str


class GameLog:
    """All the good lines of one game file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.texts: list[str] = []
        """Every line after the header, as it was written."""
        self.documents: dict[str, tuple[DocumentLine, Place]] = {}
        self.ships: dict[str, ShipLine] = {}
        self.scenario: ScenarioLine | None = None
        self.steps: list[StepJson] = []
        self.fault: Fault | None = None
        """Where reading stopped, if the file is damaged."""
        self._standing: list[int] = []
        """The numbers of the steps that could still be undone."""

    def text(self) -> str:
        """Return the text of the whole file."""
        return "\n".join([lines.header(len(self.texts)), *self.texts, ""])

    def add(self, line: Mapping[str, object], text: str = "") -> None:
        """Add a line, with its `text` if it was read from a file. Raise `BadLine` if it cannot come next."""
        kind = next(iter(line), "")
        if kind not in LINE_SHAPES or not LINE_SHAPES[kind](line):
            raise BadLine("it is not a line that ftsheet writes")
        if kind == "step":
            self._add_step(cast(StepJson, line))
        elif self.steps or self.scenario:
            raise BadLine("it is repeated or out of order")
        elif kind == "scenario":
            self.scenario = cast(ScenarioLine, line)
        elif line[kind] in (self.ships if kind == "ship" else self.documents):
            raise BadLine("it is repeated or out of order")
        elif kind == "ship":
            ship = cast(ShipLine, line)
            self.ships[ship["ship"]] = ship
        else:
            document = cast(DocumentLine, line)
            place = Place(self.file, FIRST_LINE_AFTER_HEADER + len(self.texts))
            self.documents[document["document"]] = (document, place)
        self.texts.append(text or lines.encode_line(line))

    def what_is_good(self) -> str:
        """Say how much of the file could be read, as part of a sentence."""
        if not self.steps:
            return f"{counted(len(self.ships), 'ship')} can be read, and no steps"
        steps = f"steps 1 to {len(self.steps)}" if len(self.steps) > 1 else "step 1"
        return f"the ships and {steps} are good"

    def _add_step(self, step: StepJson) -> None:
        if step["step"] != len(self.steps) + 1:
            raise BadLine(f"step {len(self.steps) + 1} is missing or out of order")
        in_attacks = {ship for attack in step.get("attacks", ()) for ship in (*attack["by"], attack["target"])}
        if not in_attacks.union(step.get("changes", {})) <= self.ships.keys():
            raise BadLine("it names a ship that is not in the game")
        if "undoes" not in step:
            self._standing.append(step["step"])
        elif not self._standing or self._standing[-1] != step["undoes"]:
            raise BadLine("it undoes a step that is not the last")
        else:
            self._standing.pop()
        self.steps.append(step)


def parse_log(text: str, file: str) -> GameLog:
    """Read a game's text as far as it is good. Refuse text that is no game at all, or is in a later format."""
    if not lines.looks_like_game(text):
        raise refuse("not-a-game", "this is not a game file; `ftsheet game new FILE FLEET...` makes one", Place(file))
    version = lines.read_format(text)
    if version is not None and version > lines.FORMAT:
        message = f"this game is in format {version}, and this ftsheet reads format {lines.FORMAT}; upgrade ftsheet"
        raise refuse("newer-format", message, Place(file))
    log = GameLog(file)
    (header_number, header), *rest = lines.numbered_lines(text)
    for number, line in rest:
        try:
            log.add(lines.decode_line(line), line)
        except BadLine as failure:
            log.fault = Fault(number, str(failure))
            return log
    if not lines.is_intact(header):
        log.fault = Fault(header_number, "it has been changed or cut short")
    elif header != lines.header(len(rest)) or not log.ships:
        end = header_number + len(rest) + 1
        log.fault = Fault(end, "the file does not end where its first line says that it should")
    return log
