"""A battle: its ships, its turn, and the log of steps that brought them there."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from ftsheet.battle.rearming import find_landing_turn, warn_of_rearming
from ftsheet.battle.ships import ammunition
from ftsheet.battle.ships.descriptions import describe_change
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.groups import CraftGroup, find_group_in_bay
from ftsheet.battle.ships.lookup import find_ship_id
from ftsheet.battle.ships.questions import fill_in_firer, fill_in_target, split_group_weapons, split_ship_weapons
from ftsheet.battle.ships.record import ShipChange, ShipRecord
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.turn_usage import list_controls_in_use
from ftsheet.battle.steps import Attack, Step, find_step_to_redo, join_steps, list_standing_steps
from ftsheet.combat.fire.fire_control import NONE_IN_USE, ControlsInUse
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import Dice
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice
from ftsheet.rules.fitting import Fitting

_GROUP = re.compile(r"(.+):([0-9]{1,4})")


class BattleState(ShipSource):
    """The ships that questions are asked about, with their damage.

    Change a ship through `outcomes/` or a module beside this one, and then call `finish_step` or `discard_changes`.
    """

    def __init__(self, entries: Iterable[ShipEntry], steps: Iterable[Step] = ()) -> None:
        super().__init__()
        self.entries = {entry.id: entry for entry in entries}
        self.steps = list(steps)
        """Every step so far, with those that were undone and those that undid them."""
        self.standing_steps = list_standing_steps(self.steps)
        self.turn = 1 + sum(step.ends_turn for step in self.standing_steps)
        self.events: list[str] = []
        """Sentences for the unfinished step, about what its marks alone will not tell."""
        self.attacks: list[Attack] = []
        """The attacks of the unfinished step."""
        self.latest_sentences: dict[str, str] = {}
        """Those lines of the step last finished that say what changed on one ship, by that ship's id."""
        self.scenario = ""
        """The name of the scenario that it plays, if any."""
        self.last_turn: int | None = None
        self.credits_attacks = True
        """Whether to note who did what damage, which only a log has any use for."""
        self._states: dict[str, ShipState] = {}
        self._named_in_step: dict[str, ShipState] = {}

    @property
    def is_over(self) -> bool:
        """Whether its scenario's last turn has ended. The players may play on all the same."""
        return self.last_turn is not None and self.turn > self.last_turn

    def ship_state(self, typed: str) -> ShipState:
        """Return the ship that a player names by its id, its name or its class."""
        ship = self._states.get(typed)
        if ship is None:
            entry = self.entries[find_ship_id(typed, self.entries)]
            if entry.id not in self._states:
                self._states[entry.id] = ShipState(entry, self._replay(entry))
            ship = self._states[entry.id]
        self._named_in_step[ship.id] = ship
        return ship

    def in_action(self, typed: str) -> ShipState:
        """Return the ship that a player names, or refuse if it takes no further part."""
        ship = self.ship_state(typed)
        ship.require_in_action()
        return ship

    def everyone(self) -> list[ShipState]:
        """Return every ship, in action or not."""
        return [self.ship_state(ship_id) for ship_id in self.entries]

    def group(self, typed: str | None) -> CraftGroup | None:
        """Return the group of craft that a text such as `CV1:2` names, or None if the text is not of that form."""
        if not typed or typed in self.entries:
            return None
        match = _GROUP.fullmatch(typed)
        return find_group_in_bay(self.ship_state(match[1]), int(match[2])) if match else None

    def has_just_landed(self, group: CraftGroup) -> bool:
        """Say whether a group was recovered in this turn."""
        return group.carrier.has_recovered and find_landing_turn(group, self.standing_steps) == self.turn

    def warn_of_rearming(self, group: CraftGroup) -> list[str]:
        """Return a warning for a group that may still be re-arming, or else nothing."""
        return warn_of_rearming(group, self.standing_steps, self.turn)

    def finish_step(
        self, title: str, dice: Dice | None = None, *, ends_turn: bool = False, in_port: bool = False
    ) -> Step | None:
        """Log all that has changed as one step, and return it; or return None if nothing has happened.

        Dice about a ship make a step even if nothing came of them. Ships are listed in the order first named.
        """
        changes: dict[str, ShipChange] = {}
        lines, attacks, self.latest_sentences = self.events, tuple(self.attacks), {}
        for ship in (self._named_in_step | self._states).values():
            if change := ship.unrecorded_change():
                changes[ship.id] = change
                if sentence := describe_change(ship, change):
                    lines.append(sentence)
                    self.latest_sentences[ship.id] = sentence
                ship.record(change)
        thrown = _describe_dice(dice) if dice else ()
        has_happened = bool(changes or ends_turn or (thrown and self._named_in_step))
        self.events, self.attacks, self._named_in_step = [], [], {}
        if not has_happened:
            return None
        step = Step(
            len(self.steps) + 1,
            self.turn,
            title,
            thrown,
            tuple(lines),
            changes,
            ends_turn,
            attacks=attacks,
            in_port=in_port,
        )
        self.steps.append(step)
        self.standing_steps.append(step)
        if ends_turn:
            self.turn += 1
        return step

    def play_as_one_step(self, title: str, action: Callable[[], None]) -> Step | None:
        """Run an action that finishes any number of steps, and log them as one. If it raises, nothing has happened."""
        count = len(self.steps)
        try:
            action()
        except BaseException:
            for step in self._remove_steps_after(count):
                self._replay_ships_of(step)
            raise
        parts = self._remove_steps_after(count)
        if not parts:
            return None
        step = join_steps(parts, title)
        self.steps.append(step)
        self.standing_steps.append(step)
        return step

    def discard_changes(self) -> None:
        """Drop all that has changed since the last step was finished."""
        for ship in self._states.values():
            ship.reset_to(ship.recorded)
        self.events, self.attacks, self._named_in_step = [], [], {}

    def undo(self) -> Step:
        """Take back the last step that still stands, and return it. The undoing is logged as a step of its own."""
        if not self.standing_steps:
            raise refuse("nothing-to-undo", "there is no step to undo; the game is as it began")
        last = self.standing_steps.pop()
        self.steps.append(Step(len(self.steps) + 1, last.turn, f"Undo step {last.number}", undoes=last.number))
        if last.ends_turn:
            self.turn -= 1
        self._replay_ships_of(last)
        return last

    def redo(self) -> Step:
        """Repeat the step that was last undone as a new step, and return that."""
        undone = find_step_to_redo(self.steps)
        if not undone:
            raise refuse("nothing-to-redo", "there is no step to redo; only one that was just undone can be put back")
        step = undone._replace(number=len(self.steps) + 1, redoes=undone.number, change_id="")
        self.steps.append(step)
        self.standing_steps.append(step)
        if step.ends_turn:
            self.turn += 1
        self._replay_ships_of(step)
        return step

    def any_ship(self, typed: str) -> Ship:
        """Return a ship or a group as it stands."""
        group = self.group(typed)
        return group.as_ship() if group else self.in_action(typed).as_it_stands

    def firing_ship(self, typed: str) -> Ship:
        """Return a ship or a group as it fires, which is before this turn's fire if that is simultaneous."""
        if not self.group(typed) and (ship := self.ship_state(typed)).lost_to_fire:
            firing = as_it_fires(ship)
            firing.require_in_action()
            return firing.as_it_stands
        return self.ship(typed)

    def silenced_defences(self, typed: str) -> str:
        """Return why a ship's point defence cannot fire, or an empty string if it can."""
        if self.group(typed):
            return ""
        ship = self.ship_state(typed)
        is_silenced = "bridge-silences-defences" in ship.built.design.catalogue.in_force
        return ammunition.why_unable_to_fire(ship) if is_silenced and not ship.built.boats else ""

    def as_firer(self, question: FireQuestion) -> FireQuestion:
        """Fill in a question with the firer's active shield, its settings, its sensors and what it has used."""
        if not question.firer:
            return question
        if self.group(question.firer):
            return question._replace(arc=question.arc or "F")
        return fill_in_firer(question, self.ship_state(question.firer))

    def target_id(self, typed: str | None) -> str:
        """Return the id of the ship or the group that a player names, or an empty one for a target with no name."""
        if not typed:
            return ""
        group = self.group(typed)
        return group.title if group else self.ship_state(typed).id

    def controls_in_use(self, firer: str, target: str | None) -> ControlsInUse:
        """Return the fire controls that a ship has given out this turn, as they bear on a shot at a target."""
        if self.group(firer) or not (ship := self.ship_state(firer)).fire_controls:
            return NONE_IN_USE
        return list_controls_in_use(ship, self.target_id(target))

    def as_target(self, question: TargetQuestion) -> TargetQuestion:
        """Fill in a question with the target's damage, its shields and the defences that it has used."""
        if not question.target:
            return question
        if group := self.group(question.target):
            raise refuse(
                "wrong-kind", f"{group.title} is a group, with no hull" + advice("use `game mark` for its losses")
            )
        return fill_in_target(question, self.in_action(question.target))

    def ready(
        self, firer: str, weapons: list[Fitting], notes: list[str], *, again: bool = False
    ) -> tuple[list[Fitting], list[UnfiredWeapon]]:
        """Split a firer's weapons into those that can fire and those that cannot, and add any reminders to `notes`."""
        if group := self.group(firer):
            notes += [] if again else self.warn_of_rearming(group)
            return split_group_weapons(group, weapons, notes, again=again)
        return split_ship_weapons(self.ship_state(firer), weapons, notes, again=again)

    def _remove_steps_after(self, count: int) -> list[Step]:
        removed = self.steps[count:]
        del self.steps[count:]
        del self.standing_steps[len(self.standing_steps) - len(removed) :]
        return removed

    def _replay_ships_of(self, step: Step) -> None:
        for ship in self._states.values():
            if ship.id in step.changes:
                ship.recorded = self._replay(ship.entry)
        self.discard_changes()

    def _replay(self, entry: ShipEntry) -> ShipRecord:
        """Add up what the standing steps have done to one ship."""
        return entry.start.after(step.changes[entry.id] for step in self.standing_steps if entry.id in step.changes)


def _describe_dice(dice: Dice) -> tuple[str, ...]:
    runs = groupby(dice.log, lambda roll: roll.request.purpose)
    return tuple([f"{purpose}: {' '.join([str(roll.face) for roll in run])}" for purpose, run in runs])
