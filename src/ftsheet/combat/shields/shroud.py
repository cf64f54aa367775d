"""The Phalon vapour shroud."""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.weapon_effects import modify_dice_by_screen
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_SCREEN_LEVEL = 2


class VapourShroud(Shield[None]):
    """Works as a level-2 screen. Its own ship cannot fire."""

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        return modify_dice_by_screen(weapon, _SCREEN_LEVEL)

    def forbids_weapon(self, weapon: Fitting) -> bool:
        return True


SHIELD = VapourShroud
