"""The Kinetic Shield, which weakens torpedoes, lance pods and K-gun shot, and screens submunitions and MKP packs.

The catalogue gives the first three the trait `projectile`, and the last two `cluster`.
"""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_MOST_LEVELS = 2


class KineticShield(Shield[None]):
    """Takes its level off the damage of a projectile, and works as a screen against a cluster of small ones."""

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        level, traits = min(_MOST_LEVELS, self.rating), weapon.as_weapon.traits
        if "cluster" in traits:
            return DiceModifiers(screen=level)
        if "projectile" in traits:
            return DiceModifiers(damage_reduction=level)
        return DiceModifiers()


SHIELD = KineticShield
