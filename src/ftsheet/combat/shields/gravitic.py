"""The Gravitic Shield, which deflects torpedoes, missiles, pods, K-gun shot and Kra'Vak fighters' fire."""

from enum import IntEnum

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.weapon_effects import has_damage_dice, negate_damage_dice
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_MOST_LEVELS = 2


class _Penalty(IntEnum):
    """What the shield costs its own ship, in the order of the catalogue's choices for its `penalty` setting."""

    WEAPONS = 0
    HALF_THRUST = 1
    QUARTER_OF_THRUST_A_LEVEL = 2
    THIRD_OF_THRUST_A_LEVEL = 3


class GraviticShield(Shield[None]):
    """Weakens solid shot. Its own ship pays with its solid weapons or with thrust, as its design chooses."""

    @property
    def level(self) -> int:
        """Its rating, up to the most that counts."""
        return min(_MOST_LEVELS, self.rating)

    @property
    def _penalty(self) -> int:
        return self.units[0].settings.get("penalty", _Penalty.WEAPONS)

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        traits = weapon.as_weapon.traits
        if "gunfire" in traits:
            return DiceModifiers(screen=self.level)
        if traits.isdisjoint(("projectile", "missile")):
            return DiceModifiers()
        if "negate" in self.variants and has_damage_dice(weapon):
            return negate_damage_dice(weapon, self.level)
        return DiceModifiers(damage_reduction=2 * self.level)

    def forbids_weapon(self, weapon: Fitting) -> bool:
        deflected = not weapon.as_weapon.traits.isdisjoint(("projectile", "missile", "matter"))
        return deflected and self._penalty == _Penalty.WEAPONS

    def limit_thrust(self, usual: int) -> int:
        match self._penalty:
            case _Penalty.HALF_THRUST:
                return usual // 2
            case _Penalty.QUARTER_OF_THRUST_A_LEVEL:
                return usual * (4 - self.level) // 4
            case _Penalty.THIRD_OF_THRUST_A_LEVEL:
                return usual * (3 - self.level) // 3
        return usual


SHIELD = GraviticShield
