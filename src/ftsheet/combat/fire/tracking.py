"""Turn-integrated firing, a house rule for vector movement: a die says whether a weapon is brought to bear at all."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.movement.drive import Drive
from ftsheet.combat.shields.base import Shield
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.problems import refuse
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, divide
from ftsheet.rules.tags import Tag

_MODIFIER_BY_ARCS_OUT = (-3, 0, 3, 6)
"""For a target that is in arc, and for one that is one, two or three arcs outside it."""


class TrackingRoll(NamedTuple):
    """One weapon's roll to be brought to bear."""

    name: str
    highest: int
    """The highest face on which it may fire. There are no automatic results."""

    @property
    def chance(self) -> float:
        """The chance that it may fire."""
        return sum(face <= self.highest for face in FACES) / 6


def tracking_rolls(
    weapon: Fitting, bearing: int, *, tracking: int = 0, turned: int = 0, evasive: int = 0
) -> list[TrackingRoll]:
    """Return the roll of each of some like weapons.

    `tracking` is the thrust spent on aiming, `turned` the facings that the firer turned, and `evasive` the thrust
    that the target spent on evading.
    """
    if not weapon.arcs:
        raise refuse("missing-arcs", f'tracking needs the arcs of {weapon.name}; write it like `"B3 FP F"`')
    covered = weapon.arcs + weapon.weak_arcs
    degrees_out = min(arcs.angle_between(arcs.CENTRE[arc], bearing) for arc in covered) - arcs.HALF_WIDTH
    arcs_out = max(0, math.ceil(degrees_out / (2 * arcs.HALF_WIDTH)))
    modifier = _MODIFIER_BY_ARCS_OUT[arcs_out] - tracking + turned + evasive
    return [TrackingRoll(f"{weapon.name} {weapon.bearing}".strip(), len(covered) - modifier)] * weapon.number


def most_tracking(systems: Sequence[Fitting], wanted: int, raised: Shield | None = None) -> int:
    """Return the most thrust that may go on tracking: half of a drive's, or all of an advanced one's.

    A `raised` shield may first take some of the drive's thrust.
    """
    drive = next((system for system in systems if system.tagged(Tag.DRIVE)), None)
    if drive is None:
        return 0
    if not drive.rating:
        # A living ship's drive node has no fixed thrust, and so no limit.
        return wanted if raised is None or raised.limit_thrust(wanted) else 0
    thrust = raised.limit_thrust(drive.rating) if raised else drive.rating
    return Drive(thrust, is_advanced="advanced" in drive.variants).most_turning


def roll_tracking(due: Sequence[TrackingRoll], dice: Dice) -> list[bool]:
    """Roll a die for each weapon, and return whether it may fire."""
    requests = [
        DieRequest(roll.name, tuple("may fire" if face <= roll.highest else "" for face in FACES)) for roll in due
    ]
    return [face <= roll.highest for roll, face in zip(due, dice.roll_all(requests), strict=True)]


def integrated_range(ranges: Sequence[Number]) -> Number:
    """Return the mean of the two smallest of the ranges measured along the move."""
    nearest = sorted(ranges)[:2]
    return divide(sum(nearest), len(nearest))
