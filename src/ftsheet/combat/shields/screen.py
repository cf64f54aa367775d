"""Screens of every kind, and screen nodes."""

from collections.abc import Sequence
from functools import cached_property

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.weapon_effects import modify_dice_by_screen, strikes_from_close
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

_MOST_LEVELS_A_LAYER = 2
_MOST_LEVELS = 3


class _Layer:
    """A ship's own screen, or the area screen around it."""

    def __init__(self, generators: list[Fitting]) -> None:
        self.generators = generators
        self.level = _level(generators)
        self.advanced_level = _level([unit for unit in generators if unit.tagged(Tag.ADVANCED)])


class Screen(Shield[None]):
    """Makes each attacking die do less. An area screen adds its level against fire from outside it."""

    @property
    def name(self) -> str:
        names = []
        for kind, layer in (("screen", self._own), ("area screen", self._area)):
            if layer.generators:
                advanced = "advanced " if layer.generators[0].tagged(Tag.ADVANCED) else ""
                names.append(f"Level-{layer.level} {advanced}{kind}")
        return " and ".join(names)

    @cached_property
    def _own(self) -> _Layer:
        return _Layer([unit for unit in self.units if not unit.tagged(Tag.AREA)])

    @cached_property
    def _area(self) -> _Layer:
        return _Layer([unit for unit in self.units if unit.tagged(Tag.AREA)])

    def modify_dice(self, shield_state: None, weapon: Fitting, distance: Number) -> DiceModifiers:
        level, advanced = self._own.level, self._own.advanced_level
        if (
            self._area.level
            and distance > self.units[0].spec.play.area_screen_radius
            and not strikes_from_close(weapon)
        ):
            level += self._area.level
            advanced += self._area.advanced_level
        return modify_dice_by_screen(weapon, min(_MOST_LEVELS, level), min(_MOST_LEVELS, advanced))


def _level(generators: Sequence[Fitting]) -> int:
    """Return the level that some generators make. A spare adds none: it only stands in for a lost one."""
    return min(_MOST_LEVELS_A_LAYER, sum(unit.rating or 1 for unit in generators if not unit.tagged(Tag.SPARE)))


SHIELD = Screen
