"""The Phalon vapour shroud."""

from ftsheet.combat.guns import Cover
from ftsheet.combat.shields.base import Shield, screen_cover
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class VapourShroud(Shield):
    def cover(self, charge: None, weapon: Fitting, distance: Number) -> Cover:
        return screen_cover(weapon, 2)

    def forbids(self, weapon: Fitting) -> bool:
        return True


SHIELD = VapourShroud
