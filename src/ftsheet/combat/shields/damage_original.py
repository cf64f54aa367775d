"""Noam Izenberg's original Damage Shield: its points are fresh each turn, but each one used may burn out."""

from ftsheet.combat.shields.base import Recovery, Shield, ShieldChanges, filled, numbered
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.messages.english import counted, roll_needed

Charge = tuple[tuple[int, ...], bool]
"""The points of each generator that are used or burnt out, and whether damage has got past them all."""


class OriginalDamageShield(Shield):
    def initial_state(self) -> Charge:
        return self.marks_on([unit.rating for unit in self.units]), False

    def absorb(self, shield_state: Charge, profile: DiceProfile, hit: Hit) -> tuple[Charge, int]:
        marks, taken = filled(shield_state[0], [unit.rating for unit in self.units], hit.damage)
        return (marks, shield_state[1] or taken < hit.damage), taken

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        return ShieldChanges(after[0], checking=tuple(range(len(self.units))) * after[1], points_check=True)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        fails = roll_needed(self.context.next_check)
        notes = [
            f"{numbered('Damage Shield', n, len(self.units))}: check the {counted(now - was, 'point')} used;"
            f" each burns out on {fails}."
            for n, (was, now) in enumerate(zip(before[0], after[0], strict=True))
            if now > was
        ]
        return notes + [f"The shield is overwhelmed: check each generator, which fails on {fails}."] * after[1]

    def mishap(self, before: Charge, after: Charge) -> str:
        return "Shield overwhelmed" if after[1] else ""

    def recoveries(self, shield_state: Charge) -> list[Recovery]:
        used = sum(shield_state[0])
        return [Recovery("Damage Shield points that did not burn out", used, (used,))] if used else []

    def when_repaired(self) -> str:
        return "Its burnt-out points each need a repair of their own."


SHIELD = OriginalDamageShield
