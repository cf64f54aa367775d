"""The Pinpoint Shield, which rolls to block each scoring die until its capacity is used."""

from typing import NamedTuple

from ftsheet.combat.guns import Die, Gun, Hit, Reading
from ftsheet.combat.shields.base import Aftermath, Recovery, Shield, filled, numbered
from ftsheet.dice.rolling import FACES, Ask, Dice, on_at_least
from ftsheet.source.problems import refuse

_FIRST_BONUS = 2
_HOPELESS = 7
"""After this many tries not even a 6 beats a 1, so there is no need to count further."""
_MISSILES = Ask("Pinpoint Shield, missiles stopped", tuple(map(str, FACES)))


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

    def first_charge(self) -> Charge:
        tries = (self.situation.tries * len(self.units))[: len(self.units)]
        return Charge(self.marks_on(self.capacities), tuple(min(made, _HOPELESS) for made in tries))

    def thin(self, charge: Charge, gun: Gun, arriving: int, dice: Dice) -> tuple[Charge, int]:
        stopping: list[int] = []
        for unit in self._with_room(charge) if gun.intercepted in ("salvo", "missile") else ():
            if len(stopping) < arriving:
                stopping += [unit] * dice.roll(_MISSILES)
        each_die = tuple(unit for unit in stopping[:arriving] for _ in range(gun.dice_each))
        return charge._replace(stopping=each_die), arriving

    def intercept(self, charge: Charge, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[Charge, Reading]:
        if die.blocked_by:
            return self._block(charge, die.blocked_by - 1, reading)
        if charge.stopping:
            unit, is_next_missile = charge.stopping[0], len(charge.stopping) % die.gun.dice_each == 0
            if is_next_missile and unit not in self._with_room(charge):
                return charge._replace(stopping=charge.stopping[die.gun.dice_each :]), reading
            return self._block(charge._replace(stopping=charge.stopping[1:]), unit, reading)
        units = self._with_room(charge)
        is_attack = die.step in ("score", "hit") and "area" not in die.gun.traits and (reading.hits or reading.follow)
        if not is_attack or not units:
            return charge, reading
        unit = min(units, key=charge.tries.__getitem__)
        needed = face + 1 - _FIRST_BONUS + charge.tries[unit]
        charge = charge._replace(tries=_changed(charge.tries, unit, min(charge.tries[unit] + 1, _HOPELESS)))
        ask = Ask(f"Pinpoint Shield against a {face}", on_at_least(needed, "blocks"))
        # A hopeless try counts, but nobody rolls it.
        return self._block(charge, unit, reading) if needed <= 6 and dice.roll(ask) >= needed else (charge, reading)

    def absorb(self, charge: Charge, gun: Gun, hit: Hit) -> tuple[Charge, int]:
        if "area" not in gun.traits:
            return charge, 0
        if self.situation.area_absorbed is None:
            message = "the table of what a Pinpoint Shield takes from an area weapon is lost; give --area-absorbed"
            raise refuse("needs-figure", message)
        marks, taken = filled(charge.marks, self.capacities, min(hit.damage, self.situation.area_absorbed))
        return charge._replace(marks=marks), taken

    def for_direct_fire(self, charge: Charge, largest_hit: float) -> Charge:
        """Marks make no difference to a unit whose tries will run out before its room does."""
        marks = (
            0 if tries == _HOPELESS or marked + (_HOPELESS - tries) * largest_hit < capacity else marked
            for marked, tries, capacity in zip(charge.marks, charge.tries, self.capacities, strict=True)
        )
        return charge._replace(marks=tuple(marks))

    def aftermath(self, before: Charge, after: Charge) -> Aftermath:
        return Aftermath(after.marks, tries=after.tries)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        return [
            f"{numbered('Pinpoint Shield', n, len(self.units))}: {after.marks[n]} of {capacity} marked;"
            f" its next try this turn is at {_FIRST_BONUS - after.tries[n]:+d}."
            for n, capacity in enumerate(self.capacities)
            if (after.marks[n], after.tries[n]) != (before.marks[n], before.tries[n])
        ]

    def recoveries(self, charge: Charge) -> list[Recovery]:
        return [
            Recovery(
                numbered("Pinpoint Shield", n, len(self.units)), marks, tuple(min(f + 1, marks) for f in FACES), unit=n
            )
            for n, marks in enumerate(charge.marks)
            if marks
        ]

    def _with_room(self, charge: Charge) -> list[int]:
        return [n for n, capacity in enumerate(self.capacities) if charge.marks[n] < capacity]

    def _block(self, charge: Charge, unit: int, reading: Reading) -> tuple[Charge, Reading]:
        """The hit is stopped whole, however little room is left. A re-roll is lost; a damage die is still rolled."""
        damage = sum(hit.damage for hit in reading.hits)
        marks = _changed(charge.marks, unit, min(charge.marks[unit] + damage, self.units[unit].rating))
        follow = tuple(die._replace(blocked_by=unit + 1) for die in reading.follow if die.step != "score")
        return charge._replace(marks=marks), Reading(follow=follow, absorbed=damage)


def _changed(numbers: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*numbers[:index], value, *numbers[index + 1 :])


SHIELD = PinpointShield
