"""The Damage Shield. Marks last until regenerated; a generator burns out when it is full and more damage arrives."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield, fill_tracks
from ftsheet.combat.shields.changes import Recovery, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import FACES


class DamageShieldState(NamedTuple):
    """The points marked on each generator, and how many generators this attack has burnt out."""

    marks: tuple[int, ...]
    burnt_out: int = 0
    """Generators fill in order, so those that burn out are always the first."""


class DamageShield(Shield[DamageShieldState]):
    """Absorbs damage point for point, one generator after another."""

    title = "Damage Shield"

    @property
    def capacities(self) -> list[int]:
        """The points that each generator can absorb."""
        return self.ratings

    def initial_state(self) -> DamageShieldState:
        return DamageShieldState(self.marks_by_generator(self.ratings))

    def absorb(self, shield_state: DamageShieldState, profile: DiceProfile, hit: Hit) -> tuple[DamageShieldState, int]:
        marks, taken = fill_tracks(shield_state.marks, self.capacities, hit.damage)
        reached = [index for index, marked in enumerate(marks) if marked > shield_state.marks[index]]
        # Damage overflows every generator before the last that it reaches, and all of them if some gets past.
        overflowed = len(marks) if taken < hit.damage else max(reached, default=0)
        return DamageShieldState(marks, max(shield_state.burnt_out, overflowed)), taken

    def list_changes(self, before: DamageShieldState, after: DamageShieldState) -> ShieldChanges:
        return ShieldChanges(after.marks, lost=self._burnt_out(before, after))

    def describe_changes(self, before: DamageShieldState, after: DamageShieldState) -> list[str]:
        notes, burnt_out = [], self._burnt_out(before, after)
        for index, capacity in enumerate(self.capacities):
            name, added = self.generator_name(self.title, index), after.marks[index] - before.marks[index]
            if index in burnt_out:
                notes.append(f"{name} burns out: cross off its generator.")
            elif added:
                notes.append(f"{name}: mark {added}, making {after.marks[index]} of {capacity}.")
        return notes

    def name_failure(self, before: DamageShieldState, after: DamageShieldState) -> str:
        return "A generator burns out" if self._burnt_out(before, after) else ""

    def list_recoveries(self, shield_state: DamageShieldState) -> list[Recovery]:
        """Each generator rolls a die, and clears as many marks as the die exceeds its marks by."""
        return [
            Recovery(
                self.generator_name(self.title, index),
                marks,
                tuple(min(max(face - marks, 0), marks) for face in FACES),
                unit=index,
            )
            for index, marks in enumerate(shield_state.marks)
            if marks
        ]

    def describe_repair(self) -> str:
        return "It comes back with one shield point clear, and may regenerate at once."

    def marks_when_repaired(self) -> int:
        return self.rating - 1

    def _burnt_out(self, before: DamageShieldState, after: DamageShieldState) -> tuple[int, ...]:
        """Return the generators that an attack burnt out. One with no capacity took no part, and is safe."""
        return tuple(index for index in range(before.burnt_out, after.burnt_out) if self.capacities[index])


SHIELD = DamageShield
