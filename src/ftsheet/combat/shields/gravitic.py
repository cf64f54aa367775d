"""The Gravitic Shield, which deflects torpedoes, missiles, pods, K-gun shot and Kra'Vak fighters' fire."""

from ftsheet.combat.shields.base import Shield, has_damage_dice
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_WEAPONS_PENALTY = 0


class GraviticShield(Shield):
    @property
    def level(self) -> int:
        return min(2, self.rating)

    @property
    def _penalty(self) -> int:
        return self.units[0].settings.get("penalty", _WEAPONS_PENALTY)

    def cover(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        traits = weapon.as_weapon.traits
        if "gunfire" in traits:
            return DiceModifiers(screen=self.level)
        if traits.isdisjoint(("projectile", "missile")):
            return DiceModifiers()
        if "negate" in self.variants and has_damage_dice(weapon):
            return DiceModifiers(negated=self.level)
        return DiceModifiers(less=2 * self.level)

    def forbids(self, weapon: Fitting) -> bool:
        deflected = not weapon.as_weapon.traits.isdisjoint(("projectile", "missile", "matter"))
        return deflected and self._penalty == _WEAPONS_PENALTY

    def thrust(self, usual: int) -> int:
        # By penalty: weapons, thrust, quarters, thirds.
        return (usual, usual // 2, usual * (4 - self.level) // 4, usual * (3 - self.level) // 3)[self._penalty]


SHIELD = GraviticShield
