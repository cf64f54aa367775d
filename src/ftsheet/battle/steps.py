"""A step: one entry in a battle's log, and the unit that is undone."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, NotRequired, TypedDict

from ftsheet.battle.ships.record import ChangeJson, ShipChange


class StepJson(TypedDict):
    """A step as the game file and `game log --json` have it."""

    step: int
    turn: int
    title: str
    dice: NotRequired[list[str]]
    lines: NotRequired[list[str]]
    changes: NotRequired[dict[str, ChangeJson]]
    ends_turn: NotRequired[bool]
    undoes: NotRequired[int]


class Step(NamedTuple):
    """One thing that happened. It holds the outcome, so no rule is run to read a battle back."""

    number: int
    """Counted from 1."""
    turn: int
    title: str
    dice: tuple[str, ...] = ()
    """Each run of dice with one purpose, as `PURPOSE: 3 6 1`."""
    lines: tuple[str, ...] = ()
    """What happened, in sentences."""
    changes: Mapping[str, ShipChange] = MappingProxyType({})
    """By ship id."""
    ends_turn: bool = False
    undoes: int | None = None
    """The number of the step that this one takes back."""

    def as_json(self) -> StepJson:
        """Return the step as it is stored and shown, without its empty parts."""
        step: StepJson = {"step": self.number, "turn": self.turn, "title": self.title}
        if self.dice:
            step["dice"] = list(self.dice)
        if self.lines:
            step["lines"] = list(self.lines)
        if self.changes:
            step["changes"] = {ship_id: change.as_json() for ship_id, change in self.changes.items()}
        if self.ends_turn:
            step["ends_turn"] = True
        if self.undoes is not None:
            step["undoes"] = self.undoes
        return step


def steps_not_undone(steps: Iterable[Step]) -> list[Step]:
    """Return the steps that still count: neither an undo nor taken back by one."""
    standing: list[Step] = []
    for step in steps:
        if step.undoes is None:
            standing.append(step)
        else:
            standing.pop()
    return standing
