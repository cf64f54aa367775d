"""The cloaking device, while it is on."""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.weapon_effects import strikes_from_close
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class CloakingDevice(Shield[None]):
    """Doubles the range of direct fire, takes 2 from its dice and breaks every lock. Its own ship cannot fire."""

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        if strikes_from_close(weapon) or "area" in weapon.as_weapon.traits:
            return DiceModifiers(breaks_lock=True)
        return DiceModifiers(range_factor=2, modifier=-2, reroll_modifier=-2, hides_systems=True, breaks_lock=True)

    def forbids_weapon(self, weapon: Fitting) -> bool:
        return True


SHIELD = CloakingDevice
