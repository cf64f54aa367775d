"""A step: one entry in a battle's log, and the unit that is undone."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, NotRequired, TypedDict

from ftsheet.battle.ships.record import ChangeJson, ShipChange


class AttackJson(TypedDict):
    """An `Attack` as a step stores it."""

    by: list[str]
    target: str
    damage: int
    kills: bool


class Attack(NamedTuple):
    """One volley or raid at a ship, for the account of who did what."""

    by: tuple[str, ...]
    """The ids of the ships that made it. Fighters count as their carrier."""
    target: str
    damage: int
    """The hull, armour and void boxes that it took."""
    kills: bool

    def as_json(self) -> AttackJson:
        """Return the attack as a step stores it."""
        return {"by": list(self.by), "target": self.target, "damage": self.damage, "kills": self.kills}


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
    redoes: NotRequired[int]
    change_id: NotRequired[str]
    attacks: NotRequired[list[AttackJson]]
    in_port: NotRequired[bool]


class Step(NamedTuple):
    """One thing that happened. It holds the outcome, so no rule is run to read a battle back."""

    number: int
    """Its place in the log, counted from 1."""
    turn: int
    title: str
    dice: tuple[str, ...] = ()
    """Each run of dice with one purpose, as `PURPOSE: 3 6 1`."""
    lines: tuple[str, ...] = ()
    """What happened, in sentences."""
    changes: Mapping[str, ShipChange] = MappingProxyType({})
    """What it did to each ship, by the ship's id."""
    ends_turn: bool = False
    undoes: int | None = None
    """The number of the step that this one takes back."""
    redoes: int | None = None
    """The number of the undone step that this one repeats."""
    change_id: str = ""
    """The id of the request that made it, by which a repeat of that request is known."""
    attacks: tuple[Attack, ...] = ()
    in_port: bool = False
    """It happened between battles, and is no part of the fighting."""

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
        if self.redoes is not None:
            step["redoes"] = self.redoes
        if self.change_id:
            step["change_id"] = self.change_id
        if self.attacks:
            step["attacks"] = [attack.as_json() for attack in self.attacks]
        if self.in_port:
            step["in_port"] = True
        return step


def join_steps(steps: Sequence[Step], title: str) -> Step:
    """Return one step that does all that some steps of one turn do. Their titles become lines of it."""
    if len(steps) == 1:
        return steps[0]
    changes: dict[str, ShipChange] = {}
    for step in steps:
        for ship_id, change in step.changes.items():
            changes[ship_id] = changes[ship_id].followed_by(change) if ship_id in changes else change
    dice = tuple(run for step in steps for run in step.dice)
    lines = tuple(line for step in steps for line in (f"{step.title}.", *step.lines))
    attacks = tuple(attack for step in steps for attack in step.attacks)
    return Step(steps[0].number, steps[0].turn, title, dice, lines, changes, attacks=attacks)


def list_standing_steps(steps: Iterable[Step]) -> list[Step]:
    """Return the steps that still count: neither an undo nor taken back by one."""
    standing: list[Step] = []
    for step in steps:
        if step.undoes is None:
            standing.append(step)
        else:
            standing.pop()
    return standing


def find_step_to_redo(steps: Sequence[Step]) -> Step | None:
    """Return the last step that was undone and not redone, or None if anything else has happened since."""
    redone = set()
    for step in reversed(steps):
        if step.redoes is not None:
            redone.add(step.redoes)
        elif step.undoes is None:
            return None
        elif step.undoes not in redone:
            return steps[step.undoes - 1]
    return None
