"""The Damage Shield. Marks persist; a generator burns out when it is full and more damage arrives."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Recovery, Shield, ShieldChanges, filled, numbered
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import FACES


class Charge(NamedTuple):
    marks: tuple[int, ...]
    burnt_out: int = 0
    """Generators fill in order, so those that burn out are always the first."""


class DamageShield(Shield):
    title = "Damage Shield"

    @property
    def capacities(self) -> list[int]:
        return [unit.rating for unit in self.units]

    def initial_state(self) -> Charge:
        return Charge(self.marks_on([unit.rating for unit in self.units]))

    def absorb(self, shield_state: Charge, profile: DiceProfile, hit: Hit) -> tuple[Charge, int]:
        capacities = self.capacities
        marks, taken = filled(shield_state.marks, capacities, hit.damage)
        reached = [n for n, (was, now) in enumerate(zip(shield_state.marks, marks, strict=True)) if now > was]
        overflowed = len(marks) if taken < hit.damage else max(reached, default=0)
        return Charge(marks, max(shield_state.burnt_out, overflowed)), taken

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        return ShieldChanges(
            after.marks, tuple(n for n in range(before.burnt_out, after.burnt_out) if self.capacities[n])
        )

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        notes = []
        for index, capacity in enumerate(self.capacities):
            name, added = numbered(self.title, index, len(self.units)), after.marks[index] - before.marks[index]
            if before.burnt_out <= index < after.burnt_out and capacity:
                notes.append(f"{name} burns out: cross off its generator.")
            elif added:
                notes.append(f"{name}: mark {added}, making {after.marks[index]} of {capacity}.")
        return notes

    def mishap(self, before: Charge, after: Charge) -> str:
        return "A generator burns out" if any(self.capacities[before.burnt_out : after.burnt_out]) else ""

    def recoveries(self, shield_state: Charge) -> list[Recovery]:
        return [
            Recovery(
                numbered(self.title, n, len(self.units)),
                marks,
                tuple(min(max(f - marks, 0), marks) for f in FACES),
                unit=n,
            )
            for n, marks in enumerate(shield_state.marks)
            if marks
        ]

    def when_repaired(self) -> str:
        return "It comes back with one shield point clear, and may regenerate at once."

    def marks_when_repaired(self) -> int:
        return self.rating - 1


SHIELD = DamageShield
