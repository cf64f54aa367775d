"""Screens of every kind, and screen nodes."""

from collections.abc import Sequence

from ftsheet.combat.shields.base import Shield, screen_cover, strikes_from_close
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag


class Screen(Shield):
    @property
    def name(self) -> str:
        return " and ".join(
            f"Level-{_level(units)} {'advanced ' * units[0].tagged(Tag.ADVANCED)}{kind}screen"
            for kind, units in (("", self._own), ("area ", self._area))
            if units
        )

    @property
    def _own(self) -> list[Fitting]:
        return [unit for unit in self.units if not unit.tagged(Tag.AREA)]

    @property
    def _area(self) -> list[Fitting]:
        return [unit for unit in self.units if unit.tagged(Tag.AREA)]

    def cover(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        is_outside = distance > self.units[0].spec.play.area_screen_radius and not strikes_from_close(weapon)
        layers = [self._own, self._area * is_outside]
        advanced = sum(_level([unit for unit in units if unit.tagged(Tag.ADVANCED)]) for units in layers)
        return screen_cover(weapon, min(3, sum(map(_level, layers))), min(3, advanced))


def _level(units: Sequence[Fitting]) -> int:
    """Spares only stand in for lost generators."""
    return min(2, sum(unit.rating or 1 for unit in units if not unit.tagged(Tag.SPARE)))


SHIELD = Screen
