"""For a player who picks a range band from a list: the bands over which a volley's dice stay the same."""

from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.craft.fire_at_craft import Flight, aim_at_craft
from ftsheet.combat.fire.bands import list_bands
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.fire_control import controls_needed
from ftsheet.combat.fire.targets import only_target
from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.phrases.fire import band_label
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.rules.formula import Number

_MANY_WEAPONS = 20
_HALF = Fraction(1, 2)
_RANGES_TRIED = [_HALF * step for step in range(1, 241)]


class RangeChoice(NamedTuple):
    """Ranges over `near` and up to `far`, at all of which the same dice are rolled."""

    near: Number
    far: Number | None
    dice: int
    is_ceiling: bool = False
    """Some of the dice will lack a fire control."""

    @property
    def is_every_range(self) -> bool:
        return not self.near and self.far is None

    @property
    def label(self) -> str:
        return "any" if self.is_every_range else band_label(self.near, self.far)

    @property
    def middle(self) -> Number:
        """A range that stands for the whole band."""
        return self.near + 1 if self.far is None else Fraction(self.near + self.far, 2)

    def holds(self, near: Number, far: Number | None) -> bool:
        """Whether all of another band lies in this one. A single range is the band from itself to itself."""
        if self.far is not None and (far is None or far > self.far):
            return False
        if near == far:
            return self.near < near or near == self.near == 0
        return self.near <= near


def range_choices(aim: Aim) -> list[RangeChoice]:
    """Every band in which something fires."""
    if aim.flight:
        return _choices_at_craft(aim.battery, aim.flight)
    return _choices_at_ship(aim.battery, only_target(aim.targets))


def chosen_band(choices: Sequence[RangeChoice], near: Number | None, far: Number | None) -> RangeChoice | None:
    """The choice that holds the band from `near` to `far`. If there is only one, it need not be picked."""
    if near is None:
        return choices[0] if len(choices) == 1 else None
    return next((choice for choice in choices if choice.holds(near, far)), None)


def _choices_at_ship(battery: Battery, target: Target) -> list[RangeChoice]:
    """Sharing out too few fire controls takes odds at every range. Where that is slow, the dice are all counted."""
    firecons = battery.firecons
    is_slow = target.shield.sees_each_die or sum(weapon.number for weapon in battery.weapons) > _MANY_WEAPONS
    if not firecons or not is_slow:
        return [RangeChoice(near, far, volley.first_dice) for near, far, volley in list_bands(battery, target)]
    unlimited = copy(battery)
    unlimited.firecons = None
    return [
        RangeChoice(near, far, volley.first_dice, len(controls_needed(volley.weapons)) > firecons)
        for near, far, volley in list_bands(unlimited, target)
    ]


def _choices_at_craft(battery: Battery, flight: Flight) -> list[RangeChoice]:
    """Fire at craft has no table of bands, so every half unit of range is tried."""

    def dice_at(distance: Number) -> list[KillDie]:
        volley = aim_at_craft(battery, distance, flight)
        return [*volley.hitting, *volley.killing]

    choices = []
    for dice, run in groupby(_RANGES_TRIED, dice_at):
        distances = list(run)
        if dice:
            far = None if distances[-1] == _RANGES_TRIED[-1] else distances[-1]
            choices.append(RangeChoice(distances[0] - _HALF, far, len(dice)))
    return choices
