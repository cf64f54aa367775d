"""What goes into a procedure and what comes out. The players roll the dice; a procedure is told the result."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ftsheet.hardpoint.state import State
from ftsheet.messages.english import counted


class Roll(NamedTuple):
    """Net results. One Success is enough."""

    successes: int
    boons: int = 0
    banes: int = 0
    calamity: bool = False

    @property
    def succeeded(self) -> bool:
        return self.successes > 0


class Dice(NamedTuple):
    """Dice that something adds to a roll; or removes, if the number is negative."""

    number: int
    why: str


class Trial(NamedTuple):
    skill: str
    difficulty: str
    """Empty where the rules leave it to the GM."""
    why: str
    banes: tuple[Dice, ...] = ()
    boons: tuple[Dice, ...] = ()
    procedure: str = ""
    """The words of the procedure that takes its result, if that is not the one that was just asked."""
    on_target: bool = False

    @property
    def name(self) -> str:
        return f"{self.difficulty} {self.skill} Trial".strip()

    @property
    def bane_dice(self) -> int:
        return sum(dice.number for dice in self.banes)

    @property
    def boon_dice(self) -> int:
        return sum(dice.number for dice in self.boons)


class Outcome(NamedTuple):
    state: State
    target: State | None
    lines: tuple[str, ...]
    due: tuple[Trial, ...]
    facts: Mapping[str, Any]
    settled: bool
    """False if it only says what is due; then the states are as they were."""


class Account:
    """An outcome while it is being worked out."""

    def __init__(self, **facts: Any) -> None:
        self.lines: list[str] = []
        self.due: list[Trial] = []
        self.facts = facts

    def say(self, line: str) -> None:
        self.lines.append(line)

    def settle(self, state: State, target: State | None = None) -> Outcome:
        return Outcome(state, target, tuple(self.lines), tuple(self.due), self.facts, settled=True)

    def leave(self, state: State, target: State | None = None, *, due: Trial | None = None) -> Outcome:
        trials = (*([due] if due else []), *self.due)
        return Outcome(state, target, tuple(self.lines), trials, self.facts, settled=False)


def nonzero(*dice: Dice) -> tuple[Dice, ...]:
    return tuple(each for each in dice if each.number)


def dice_of(number: int, colour: str) -> str:
    return counted(number, f"{colour} die", f"{colour} dice")
