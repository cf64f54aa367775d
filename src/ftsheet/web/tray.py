"""The dice tray. A rule is run afresh with the dice tapped in so far, and says which it wants next."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import Dice, DiceError, DieRequest, RandomDice
from ftsheet.phrases.fire import step_title
from ftsheet.web.forms import Answer, Form
from ftsheet.web.words import phrases


class Procedure(NamedTuple):
    """A rule that is ready for its dice."""

    heading: Sequence[str]
    run: Callable[[Dice], "Result"]

    @property
    def title(self) -> str:
        return step_title(self.heading)


class Result(NamedTuple):
    lines: Sequence[str]
    recorded: Sequence[str] | None = None
    """What else it does to the game; None if it makes no step."""
    checks: Sequence[Answer] = ()
    """The requests for the threshold checks that are to be made at once."""


Prepare = Callable[[ShipSource, Form], Procedure]


class _DiceDue(Exception):
    def __init__(self, asks: Sequence[DieRequest]) -> None:
        super().__init__()
        self.asks = asks


class TappedDice(Dice):
    """After the faces that are given, it rolls the rest or stops to ask."""

    def __init__(self, faces: Sequence[int], *, rolls_rest: bool = False) -> None:
        super().__init__()
        self._given = faces
        self._random = RandomDice() if rolls_rest else None

    def _faces(self, asks: Sequence[DieRequest]) -> list[int]:
        faces = list(self._given[len(self.log) : len(self.log) + len(asks)])
        if len(faces) == len(asks):
            return faces
        if self._random is None:
            raise _DiceDue(asks)
        return faces + self._random.roll_all(asks[len(faces) :])

    def finish(self) -> None:
        if len(self._given) > len(self.log):
            raise DiceError(f"this takes {len(self.log)} dice, not {len(self._given)}; start again")


def throw(procedure: Procedure, form: Form) -> Answer:
    """Every die so far, then either those that are `due` or the result."""
    faces = form.faces("dice")
    dice = TappedDice(faces, rolls_rest=form.flag("roll"))
    answer: Answer = {"heading": phrases(procedure.heading)}
    try:
        result = procedure.run(dice)
    except _DiceDue as stop:
        asks = [*(roll.request for roll in dice.log), *stop.asks]
        return answer | {"faces": faces, "asks": [request._asdict() for request in asks], "result": None}
    dice.finish()
    answer |= {"faces": [roll.face for roll in dice.log], "asks": [roll.request._asdict() for roll in dice.log]}
    answer["result"] = {"lines": phrases(result.lines), "recorded": result.recorded, "checks": result.checks}
    # A player applies the result that was shown, or nothing.
    return answer | {"seen": sha256(json.dumps(answer).encode()).hexdigest()[:16]}
