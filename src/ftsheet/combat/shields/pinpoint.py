"""The Pinpoint Shield, which rolls to block each scoring die until its capacity is used."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield, ShieldMemory, fill_tracks
from ftsheet.combat.shields.changes import Recovery, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit, Reading
from ftsheet.dice.rolling import FACES, Dice, DieRequest, on_at_least
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option

_NAME = "Pinpoint Shield"
_FIRST_BONUS = 2
"""Added to a generator's first try of a turn. Each further try has one less."""
_MOST_TRIES_COUNTED = 7
"""After this many tries not even a 6 beats a 1, so there is no need to count further."""
_MISSILES = DieRequest(f"{_NAME}, missiles stopped", tuple(map(str, FACES)))


class PinpointState(NamedTuple):
    """For each generator, its marked points and the blocks that it has tried this turn."""

    marks: tuple[int, ...]
    tries: tuple[int, ...]
    stopping: tuple[int, ...] = ()
    """For each damage die of the missiles that it means to stop, the generator that stops it."""


class PinpointShield(Shield[PinpointState]):
    """Blocks a die by beating its face, and marks the damage that the die would have done."""

    sees_each_die = stops_ordnance = True

    def initial_state(self) -> PinpointState:
        tries = tuple(min(made, _MOST_TRIES_COUNTED) for made in self.counts_this_turn())
        return PinpointState(self.marks_by_generator(self.ratings), tries)

    def save(self, shield_state: PinpointState) -> ShieldMemory:
        return ShieldMemory(this_turn=shield_state.tries)

    def stop_ordnance(
        self, shield_state: PinpointState, profile: DiceProfile, arriving: int, dice: Dice
    ) -> tuple[PinpointState, int]:
        """Roll for how many missiles each generator stops. They still roll their damage, which it must mark."""
        stopping: list[int] = []
        if profile.intercepted in ("salvo", "missile"):
            for unit in self._with_room(shield_state):
                if len(stopping) < arriving:
                    stopping += [unit] * dice.roll(_MISSILES)
        each_die = tuple(unit for unit in stopping[:arriving] for _ in range(profile.dice_each))
        return shield_state._replace(stopping=each_die), arriving

    def intercept(
        self, shield_state: PinpointState, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[PinpointState, Reading]:
        if die.blocked_by:
            return self._block(shield_state, die.blocked_by - 1, reading)
        if shield_state.stopping:
            return self._stop_missile(shield_state, die, reading)
        units = self._with_room(shield_state)
        is_aimed = die.step in ("score", "hit") and "area" not in die.profile.traits
        if not (units and is_aimed and (reading.hits or reading.follow)):
            return shield_state, reading
        unit = min(units, key=lambda index: shield_state.tries[index])
        tries = shield_state.tries[unit]
        needed = face + 1 - _FIRST_BONUS + tries
        tries_after = _replace_at(shield_state.tries, unit, min(tries + 1, _MOST_TRIES_COUNTED))
        shield_state = shield_state._replace(tries=tries_after)
        request = DieRequest(f"{_NAME} against a {face}", on_at_least(needed, "blocks"))
        # A try that cannot succeed counts, but nobody rolls it.
        if needed <= max(FACES) and dice.roll(request) >= needed:
            return self._block(shield_state, unit, reading)
        return shield_state, reading

    def absorb(self, shield_state: PinpointState, profile: DiceProfile, hit: Hit) -> tuple[PinpointState, int]:
        """Take part of an area weapon's hit, which no try can block."""
        if "area" not in profile.traits:
            return shield_state, 0
        if self.context.area_absorbed is None:
            fix = advice("give ", option("area_absorbed"))
            raise refuse(
                "needs-figure",
                f"ftsheet lacks the rules' table of how much a {_NAME} absorbs from an area weapon" + fix,
            )
        marks, taken = fill_tracks(shield_state.marks, self.ratings, min(hit.damage, self.context.area_absorbed))
        return shield_state._replace(marks=marks), taken

    def simplify_state(self, shield_state: PinpointState, largest_hit: float) -> PinpointState:
        """Drop the marks of each generator whose tries will run out before its room does: they make no difference."""
        marks = []
        for marked, tries, capacity in zip(shield_state.marks, shield_state.tries, self.ratings, strict=True):
            tries_left = _MOST_TRIES_COUNTED - tries
            can_fill_up = tries_left > 0 and marked + tries_left * largest_hit >= capacity
            marks.append(marked if can_fill_up else 0)
        return shield_state._replace(marks=tuple(marks))

    def list_changes(self, before: PinpointState, after: PinpointState) -> ShieldChanges:
        return ShieldChanges(after.marks)

    def describe_changes(self, before: PinpointState, after: PinpointState) -> list[str]:
        return [
            f"{self.generator_name(_NAME, unit)}: {after.marks[unit]} of {capacity} marked;"
            f" its next try this turn is at {_FIRST_BONUS - after.tries[unit]:+d}."
            for unit, capacity in enumerate(self.ratings)
            if (after.marks[unit], after.tries[unit]) != (before.marks[unit], before.tries[unit])
        ]

    def list_recoveries(self, shield_state: PinpointState) -> list[Recovery]:
        """Each generator rolls a die, and clears one mark more than it shows."""
        return [
            Recovery(self.generator_name(_NAME, unit), marks, tuple(min(face + 1, marks) for face in FACES), unit=unit)
            for unit, marks in enumerate(shield_state.marks)
            if marks
        ]

    def _with_room(self, shield_state: PinpointState) -> list[int]:
        """Return the generators that have points left."""
        return [unit for unit, capacity in enumerate(self.ratings) if shield_state.marks[unit] < capacity]

    def _stop_missile(self, shield_state: PinpointState, die: Die, reading: Reading) -> tuple[PinpointState, Reading]:
        """Block a damage die of a missile that it meant to stop, unless its generator filled up before that missile."""
        stopping, dice_each = shield_state.stopping, die.profile.dice_each
        is_next_missile = len(stopping) % dice_each == 0
        if is_next_missile and stopping[0] not in self._with_room(shield_state):
            return shield_state._replace(stopping=stopping[dice_each:]), reading
        return self._block(shield_state._replace(stopping=stopping[1:]), stopping[0], reading)

    def _block(self, shield_state: PinpointState, unit: int, reading: Reading) -> tuple[PinpointState, Reading]:
        """Stop a hit whole, however little room is left. A re-roll is lost; a damage die is still rolled."""
        damage = sum(hit.damage for hit in reading.hits)
        marks = _replace_at(shield_state.marks, unit, min(shield_state.marks[unit] + damage, self.units[unit].rating))
        follow = tuple(die._replace(blocked_by=unit + 1) for die in reading.follow if die.step != "score")
        return shield_state._replace(marks=marks), Reading(follow=follow, absorbed=damage)


def _replace_at(numbers: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*numbers[:index], value, *numbers[index + 1 :])


SHIELD = PinpointShield
