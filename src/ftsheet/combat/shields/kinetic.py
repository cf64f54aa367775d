"""The Kinetic Shield, which blunts torpedoes, lance pods and K-gun shot, and screens submunitions and MKP."""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class KineticShield(Shield):
    def cover(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        level, traits = min(2, self.rating), weapon.as_weapon.traits
        return (
            DiceModifiers(screen=level)
            if "cluster" in traits
            else DiceModifiers(less=level)
            if "projectile" in traits
            else DiceModifiers()
        )


SHIELD = KineticShield
