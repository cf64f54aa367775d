"""Screens and screen nodes."""

from ftsheet.combat.guns import Cover
from ftsheet.combat.shields.base import Shield, screen_cover
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class Screen(Shield):
    @property
    def level(self) -> int:
        """Spares only stand in for lost generators."""
        return min(2, sum(unit.rating or 1 for unit in self.units if not unit.tagged("spare")))

    @property
    def name(self) -> str:
        return f"Level-{self.level} screen"

    def cover(self, charge: None, weapon: Fitting, distance: Number) -> Cover:
        return screen_cover(weapon, self.level)


SHIELD = Screen
