"""The Phalon vapour shroud."""

from ftsheet.combat.shields.base import Shield, screen_cover
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class VapourShroud(Shield):
    def cover(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        return screen_cover(weapon, 2)

    def forbids(self, weapon: Fitting) -> bool:
        return True


SHIELD = VapourShroud
