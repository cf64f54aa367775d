"""The holofield, as Project Continuum has it."""

from ftsheet.combat.shields.base import Shield, strikes_from_close, traits_of
from ftsheet.combat.weapons.dice_profile import BEAM_SCORES, DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_SEEN_THROUGH_WITHIN = 6


class Holofield(Shield):
    def cover(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        rule, traits = weapon.as_weapon, traits_of(weapon)
        if distance <= _SEEN_THROUGH_WITHIN or strikes_from_close(weapon) or traits & {"area", "ignores-holofield"}:
            return DiceModifiers(hides_systems=True)
        reads_as_beam = rule.get("roll", "score") == "score" and tuple(rule.get("scores", BEAM_SCORES)) == BEAM_SCORES
        if reads_as_beam and "no-beam-dice" not in traits:
            return DiceModifiers(scores=(0, 0, 0, 0, 1, 1), hides_systems=True)
        return DiceModifiers(added_range=12, hides_systems=True)


SHIELD = Holofield
