"""What goes into a rule and what comes out. The players roll the dice; a rule is told the result."""

from typing import NamedTuple, TypedDict, Unpack

from ftsheet.hardpoint.rules.state import State
from ftsheet.messages.english import counted


class Roll(NamedTuple):
    """The net result of a Trial. One Success is enough to pass it."""

    successes: int
    boons: int = 0
    banes: int = 0
    calamity: bool = False

    @property
    def succeeded(self) -> bool:
        return self.successes > 0


class DiceModifier(NamedTuple):
    """Dice that something adds to a roll; or removes, if the number is negative."""

    number: int
    why: str


class Trial(NamedTuple):
    """A roll that a player has to make, with the Bane and Boon dice that go into it."""

    skill: str
    difficulty: str
    """Empty where the rules leave it to the GM."""
    why: str
    banes: tuple[DiceModifier, ...] = ()
    boons: tuple[DiceModifier, ...] = ()
    follow_up: str = ""
    """The procedure that takes its result, with arguments and options. Empty for the one that was just asked."""
    follow_up_has_target: bool = False
    """That procedure is about the same two ships as this one."""
    on_target: bool = False
    """It falls to the ship that was attacked."""

    @property
    def name(self) -> str:
        """Such as `Average Craft Trial`."""
        return f"{self.difficulty} {self.skill} Trial".strip()

    @property
    def bane_dice(self) -> int:
        return sum(modifier.number for modifier in self.banes)

    @property
    def boon_dice(self) -> int:
        return sum(modifier.number for modifier in self.boons)


class Facts(TypedDict, total=False):
    """The figures of an outcome, by their names in JSON. Each rule gives only its own."""

    # Attacks and damage. `screen` and `armour` are the damage that each stopped; `unspent` counts extra Successes.
    fired: bool
    hit: bool
    bane_dice: int
    boon_dice: int
    screen: int
    armour: int
    hull_damage: int
    system_damage: int
    systems: dict[str, int]
    unspent: int
    # Missiles, and the locks that guide them.
    launched: int
    incoming: int
    intercepted: int
    through: int
    locked: bool
    broken: bool
    # Power.
    loads: dict[str, int]
    power_load: int
    power_crisis: bool
    power_left: int
    # Hazards, repairs and reloading.
    passed: bool
    repaired: int
    restored: bool
    contained: bool
    loaded: bool
    actions_needed: int
    filled: list[str]


class Outcome(NamedTuple):
    """What a rule did: the ships' new states, the story in words and figures, and the Trials that are now due."""

    state: State
    target: State | None
    """The state of the second ship, if the rule is about two."""
    lines: tuple[str, ...]
    due: tuple[Trial, ...]
    facts: Facts
    settled: bool
    """False if it only says what is due; then the states are as they were."""


class OutcomeBuilder:
    """Collects the lines, facts and due Trials of an outcome while a rule works it out."""

    def __init__(self, **facts: Unpack[Facts]) -> None:
        self.lines: list[str] = []
        self.due: list[Trial] = []
        self.facts = facts

    def say(self, line: str) -> None:
        """Add a line for the players to read."""
        self.lines.append(line)

    def settled(self, state: State, target: State | None = None) -> Outcome:
        """Return the outcome of something that has happened, and that a battle should record."""
        return Outcome(state, target, tuple(self.lines), tuple(self.due), self.facts, settled=True)

    def unsettled(self, state: State, target: State | None = None, *, due: Trial | None = None) -> Outcome:
        """Return the outcome of something that has not happened, or that waits for the Trial that is `due`."""
        trials = [due, *self.due] if due else self.due
        return Outcome(state, target, tuple(self.lines), tuple(trials), self.facts, settled=False)


def describe_dice(number: int, kind: str) -> str:
    """Return words such as `1 Bane die` or `2 Boon dice`."""
    return counted(number, f"{kind} die", f"{kind} dice")
