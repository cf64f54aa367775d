"""The Ranged Damage Shield: a Damage Shield whose points also kill, and that loses one for each mu projected."""

from ftsheet.combat.shields.base import filled
from ftsheet.combat.shields.damage import Charge, DamageShield
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice


class RangedDamageShield(DamageShield):
    title = "Ranged Damage Shield"
    thins = kills = True

    @property
    def capacities(self) -> list[int]:
        return [max(0, unit.rating - self.context.projected) for unit in self.units]

    def strike(self, shield_state: Charge, most: int) -> tuple[Charge, int]:
        """Spend points on attack, which never burns a generator out."""
        marks, spent = filled(shield_state.marks, self.capacities, most)
        return shield_state._replace(marks=marks), spent

    def thin(self, shield_state: Charge, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[Charge, int]:
        shield_state, killed = self.strike(shield_state, 0 if profile.intercepted == "bolt" else arriving)
        return shield_state, arriving - killed


SHIELD = RangedDamageShield
