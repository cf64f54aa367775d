"""The Kinetic Shield, which blunts torpedoes, lance pods and K-gun shot, and screens submunitions and MKP."""

from ftsheet.combat.guns import Cover
from ftsheet.combat.shields.base import Shield, traits_of
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class KineticShield(Shield):
    def cover(self, charge: None, weapon: Fitting, distance: Number) -> Cover:
        level, traits = min(2, self.rating), traits_of(weapon)
        return Cover(screen=level) if "cluster" in traits else Cover(less=level) if "projectile" in traits else Cover()


SHIELD = KineticShield
