"""A game, opened for one command: the table that its questions are asked at, and the step that it adds."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.weapons.fittings import UnfiredWeapon, read_in_play
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.dice.rolling import Dice
from ftsheet.game import ammunition, files, standing
from ftsheet.game.combatant import Combatant
from ftsheet.game.groups import Group, group_in
from ftsheet.game.lines import Line
from ftsheet.game.naming import ship_named
from ftsheet.game.stored import StoredLibrary
from ftsheet.game.telling import told
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.messages.text import advice, option
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_T = TypeVar("_T")
_GROUP = re.compile(r"(.+):([0-9]{1,4})")
_KEPT_BY_THE_GAME = ("armour", "hull", "hull_rows", "hull_damage", "lost_from_end", "marks", "tries")


class _Overtaken(Exception):
    """Another command changed the file first."""


def play(path: Path, action: "Callable[[Battle], _T]") -> _T:
    """Do something with a game. If another command gets in first, it is done again, with the file locked.

    So the action must show no result until it has called `commit`.
    """
    try:
        return action(Battle(path))
    except _Overtaken:
        with files.locked(path):
            return action(Battle(path, is_locked=True))


class Battle(ShipSource):
    def __init__(self, path: Path, *, is_locked: bool = False) -> None:
        super().__init__()
        self.path = path
        self._content = files.read_bytes(path)
        self._is_locked = is_locked
        self.log = files.log_in(self._content, path)
        self.turn = self.log.turn
        self.events: list[str] = []
        """What happened that the marks alone do not tell."""
        self._combatants: dict[str, Combatant] = {}
        self._built: dict[int, Ship] = {}

    @cached_property
    def library(self) -> StoredLibrary:
        return StoredLibrary(self.log)

    def combatant(self, typed: str) -> Combatant:
        key = ship_named(typed, self.log.ships)
        if key not in self._combatants:
            self._combatants[key] = Combatant(self.log.ships[key], self.log.record_of(key), self._build)
        return self._combatants[key]

    def in_action(self, typed: str) -> Combatant:
        ship = self.combatant(typed)
        ship.require_in_action()
        return ship

    def everyone(self) -> list[Combatant]:
        return [self.combatant(key) for key in self.log.ships]

    def group(self, typed: str | None) -> Group | None:
        match = _GROUP.fullmatch(typed) if typed and typed not in self.log.ships else None
        return group_in(self.combatant(match[1]), int(match[2])) if match else None

    def any_ship(self, typed: str) -> Ship:
        group = self.group(typed)
        return group.as_ship() if group else standing.as_it_stands(self.in_action(typed))

    def as_firer(self, question: FireQuestion) -> FireQuestion:
        if not question.firer:
            return question
        if self.group(question.firer):
            return question._replace(arc=question.arc or "F")
        ship = self.combatant(question.firer)
        return question._replace(
            from_active=question.from_active or standing.active_shield(ship),
            setting=(*question.setting, *ship.listed("settings")),
            sensors_damaged=question.sensors_damaged or bool(ship.lost(Tag.RANGING)),
        )

    def as_target(self, question: TargetQuestion) -> TargetQuestion:
        if not question.target:
            return question
        if group := self.group(question.target):
            raise refuse("wrong-kind", f"{group.title} is a group, with no hull; use `game mark` for its losses")
        ship = self.in_action(question.target)
        self._refuse_descriptions(question, ship)
        is_covered = question.screen is not None or question.shields
        return question._replace(
            hull_damage=ship.condition.hull_lost,
            lost_from_end=ship.condition.lost_from_end,
            active=question.active or (None if is_covered else standing.active_shield(ship)),
            projected=question.projected or ship.notes.get("projected", 0),
            fired=frozenset(ship.listed("fired")),
            kept={kind: standing.situation_of(ship, units) for kind, units in standing.shields_of(ship).items()},
        )

    def ready(self, firer: str, weapons: list[Fitting], notes: list[str]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
        if group := self.group(firer):
            notes += [f"{group.title} has no endurance left."] * (not group.endurance)
            is_spent = group.load.spec.armament and not group.endurance
            return (
                ([], [UnfiredWeapon(weapon, Reason("no-endurance", "no endurance")) for weapon in weapons])
                if is_spent
                else (weapons, [])
            )
        return ammunition.ready(self.combatant(firer), weapons, notes)

    def commit(self, title: str, dice: Dice | None = None, *, ends_turn: bool = False) -> Line | None:
        """Write what has changed as one step. Dice about a ship are a step even if nothing came of them."""
        changes = {key: change for key, ship in self._combatants.items() if (change := ship.change)}
        rolls = groupby(dice.log if dice else (), lambda roll: roll.request.purpose)
        thrown = [f"{purpose}: {' '.join(str(roll.face) for roll in run)}" for purpose, run in rolls]
        if not (changes or ends_turn or (thrown and self._combatants)):
            return None
        said = [*self.events, *(line for key in changes for line in told(self._combatants[key]))]
        return self.add_step(
            {"title": title, "dice": thrown, "lines": said, "changes": changes, "ends_turn": ends_turn}
        )

    def undo(self) -> Line:
        """Take back the last step that still stands, and give it."""
        if not self.log.standing:
            raise refuse("nothing-to-undo", "there is no step to undo; the game is as it began")
        last = self.log.standing[-1]
        self.add_step({"turn": last.get("turn"), "title": f"Undo step {last['step']}", "undoes": last["step"]})
        return last

    def add_step(self, parts: Line) -> Line:
        step = {"step": len(self.log.steps) + 1, "turn": self.turn} | {k: v for k, v in parts.items() if v}
        with nullcontext() if self._is_locked else files.locked(self.path):
            if files.read_bytes(self.path) != self._content:
                if self._is_locked:
                    raise refuse("busy", "another program is changing the game file; close it, and try again")
                raise _Overtaken
            self.log.add(step)
            self._content = files.write(self.path, self.log)
        self.turn, self.events, self._combatants = self.log.turn, [], {}
        return step

    def _build(self, entry: Line) -> Ship:
        design = self.library.design(entry)
        if id(design) not in self._built:
            self._built[id(design)] = require_costed(build(design))
        return self._built[id(design)]

    def _refuse_descriptions(self, question: TargetQuestion, ship: Combatant) -> None:
        """A friend's area screen or ECM is the only defence that the game cannot know of."""
        loose = [read_in_play(text, ship.ship.design.catalogue) for text in question.shields]
        stray = [option(name) for name in _KEPT_BY_THE_GAME if getattr(question, name)]
        stray += [option("shield", s.type) for s in loose if s.spec.shield != "screen" and not s.tagged(Tag.JAMMER)]
        if stray:
            fix = advice("leave out ", stray[0], ", and correct the ship with `ftsheet game mark` or `clear`")
            raise refuse("conflict", f"the game knows the state of {ship.title}" + fix)
