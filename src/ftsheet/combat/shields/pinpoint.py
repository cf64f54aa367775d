"""The Pinpoint Shield, which rolls to block each scoring die until its capacity is used."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Recovery, Shield, ShieldChanges, filled, numbered
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit, Reading
from ftsheet.dice.rolling import FACES, Dice, DieRequest, on_at_least
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option

_FIRST_BONUS = 2
_HOPELESS = 7
"""After this many tries not even a 6 beats a 1, so there is no need to count further."""
_MISSILES = DieRequest("Pinpoint Shield, missiles stopped", tuple(map(str, FACES)))


class Charge(NamedTuple):
    marks: tuple[int, ...]
    tries: tuple[int, ...]
    stopping: tuple[int, ...] = ()
    """For each damage die of the missiles that it means to stop, the unit that stops it."""


class PinpointShield(Shield):
    rolls = thins = True

    @property
    def capacities(self) -> list[int]:
        return [unit.rating for unit in self.units]

    def initial_state(self) -> Charge:
        tries = (self.context.tries * len(self.units))[: len(self.units)]
        return Charge(self.marks_on(self.capacities), tuple(min(made, _HOPELESS) for made in tries))

    def thin(self, shield_state: Charge, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[Charge, int]:
        stopping: list[int] = []
        for unit in self._with_room(shield_state) if profile.intercepted in ("salvo", "missile") else ():
            if len(stopping) < arriving:
                stopping += [unit] * dice.roll(_MISSILES)
        each_die = tuple(unit for unit in stopping[:arriving] for _ in range(profile.dice_each))
        return shield_state._replace(stopping=each_die), arriving

    def intercept(
        self, shield_state: Charge, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[Charge, Reading]:
        if die.blocked_by:
            return self._block(shield_state, die.blocked_by - 1, reading)
        if shield_state.stopping:
            unit, is_next_missile = shield_state.stopping[0], len(shield_state.stopping) % die.profile.dice_each == 0
            if is_next_missile and unit not in self._with_room(shield_state):
                return shield_state._replace(stopping=shield_state.stopping[die.profile.dice_each :]), reading
            return self._block(shield_state._replace(stopping=shield_state.stopping[1:]), unit, reading)
        units = self._with_room(shield_state)
        is_attack = (
            die.step in ("score", "hit") and "area" not in die.profile.traits and (reading.hits or reading.follow)
        )
        if not is_attack or not units:
            return shield_state, reading
        unit = min(units, key=shield_state.tries.__getitem__)
        needed = face + 1 - _FIRST_BONUS + shield_state.tries[unit]
        shield_state = shield_state._replace(
            tries=_changed(shield_state.tries, unit, min(shield_state.tries[unit] + 1, _HOPELESS))
        )
        request = DieRequest(f"Pinpoint Shield against a {face}", on_at_least(needed, "blocks"))
        # A hopeless try counts, but nobody rolls it.
        return (
            self._block(shield_state, unit, reading)
            if needed <= 6 and dice.roll(request) >= needed
            else (shield_state, reading)
        )

    def absorb(self, shield_state: Charge, profile: DiceProfile, hit: Hit) -> tuple[Charge, int]:
        if "area" not in profile.traits:
            return shield_state, 0
        if self.context.area_absorbed is None:
            message = "the table of what a Pinpoint Shield takes from an area weapon is lost" + advice(
                "give ", option("area_absorbed")
            )
            raise refuse("needs-figure", message)
        marks, taken = filled(shield_state.marks, self.capacities, min(hit.damage, self.context.area_absorbed))
        return shield_state._replace(marks=marks), taken

    def for_direct_fire(self, shield_state: Charge, largest_hit: float) -> Charge:
        """Marks make no difference to a unit whose tries will run out before its room does."""
        marks = (
            0 if tries == _HOPELESS or marked + (_HOPELESS - tries) * largest_hit < capacity else marked
            for marked, tries, capacity in zip(shield_state.marks, shield_state.tries, self.capacities, strict=True)
        )
        return shield_state._replace(marks=tuple(marks))

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        return ShieldChanges(after.marks, tries=after.tries)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        return [
            f"{numbered('Pinpoint Shield', n, len(self.units))}: {after.marks[n]} of {capacity} marked;"
            f" its next try this turn is at {_FIRST_BONUS - after.tries[n]:+d}."
            for n, capacity in enumerate(self.capacities)
            if (after.marks[n], after.tries[n]) != (before.marks[n], before.tries[n])
        ]

    def recoveries(self, shield_state: Charge) -> list[Recovery]:
        return [
            Recovery(
                numbered("Pinpoint Shield", n, len(self.units)), marks, tuple(min(f + 1, marks) for f in FACES), unit=n
            )
            for n, marks in enumerate(shield_state.marks)
            if marks
        ]

    def _with_room(self, shield_state: Charge) -> list[int]:
        return [n for n, capacity in enumerate(self.capacities) if shield_state.marks[n] < capacity]

    def _block(self, shield_state: Charge, unit: int, reading: Reading) -> tuple[Charge, Reading]:
        """The hit is stopped whole, however little room is left. A re-roll is lost; a damage die is still rolled."""
        damage = sum(hit.damage for hit in reading.hits)
        marks = _changed(shield_state.marks, unit, min(shield_state.marks[unit] + damage, self.units[unit].rating))
        follow = tuple(die._replace(blocked_by=unit + 1) for die in reading.follow if die.step != "score")
        return shield_state._replace(marks=marks), Reading(follow=follow, absorbed=damage)


def _changed(numbers: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*numbers[:index], value, *numbers[index + 1 :])


SHIELD = PinpointShield
