"""The holofield, as Project Continuum has it."""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.weapon_effects import strikes_from_close
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.weapon_rule import BEAM_SCORES

_BEAM_SCORES_THROUGH_IT = (0, 0, 0, 0, 1, 1)


class Holofield(Shield[None]):
    """Makes beams score less, and other direct fire count as further away. It does neither at close range."""

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        play = self.units[0].spec.play
        rule, traits = weapon.as_weapon, weapon.as_weapon.traits
        is_close = distance <= play.holofield_clear_range or strikes_from_close(weapon)
        if is_close or traits & {"area", "ignores-holofield"}:
            return DiceModifiers(hides_systems=True)
        reads_as_beam = rule.roll == "score" and rule.scores == BEAM_SCORES
        if reads_as_beam and "no-beam-dice" not in traits:
            return DiceModifiers(scores=_BEAM_SCORES_THROUGH_IT, hides_systems=True)
        return DiceModifiers(added_range=play.holofield_added_range, hides_systems=True)


SHIELD = Holofield
