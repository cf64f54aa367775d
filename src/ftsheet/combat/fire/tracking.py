"""Turn-integrated firing: whether a weapon can be brought to bear at all."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.problems import refuse
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

_BY_ARCS_OUT = (-3, 0, 3, 6)


class Aim(NamedTuple):
    name: str
    highest: int
    """The highest face on which it may fire. There are no automatic results."""

    @property
    def chance(self) -> float:
        return sum(face <= self.highest for face in FACES) / 6


def aims(weapon: Fitting, bearing: int, *, tracking: int = 0, turned: int = 0, evasive: int = 0) -> list[Aim]:
    if not weapon.arcs:
        raise refuse("missing-arcs", f'tracking needs the arcs of {weapon.name}; write it like `"B3 FP F"`')
    covered = weapon.arcs + weapon.weak_arcs
    degrees_out = min(arcs.angle_between(arcs.CENTRE[arc], bearing) for arc in covered) - arcs.HALF_WIDTH
    modifier = _BY_ARCS_OUT[max(0, int(-(-degrees_out // 60)))] - tracking + turned + evasive
    return [Aim(f"{weapon.name} {weapon.bearing}".strip(), len(covered) - modifier)] * weapon.number


def most_tracking(systems: Sequence[Fitting], wanted: int) -> int:
    """Only turning thrust may track: half of a drive's, or all of an advanced one's. A node has no limit."""
    drive = next((system for system in systems if system.tagged(Tag.DRIVE)), None)
    if drive is None:
        return 0
    return wanted if not drive.rating else drive.rating if "advanced" in drive.variants else max(1, drive.rating // 2)


def roll_aims(due: Sequence[Aim], dice: Dice) -> list[bool]:
    asks = [DieRequest(aim.name, tuple("may fire" if face <= aim.highest else "" for face in FACES)) for aim in due]
    return [face <= aim.highest for aim, face in zip(due, dice.roll_all(asks), strict=True)]


def integrated_range(ranges: Sequence[Number]) -> Number:
    """The mean of the two smallest of the ranges measured along the move."""
    nearest = sorted(ranges)[:2]
    return Fraction(sum(nearest), len(nearest))
