"""The amount of armour that does as well as a system, with its margin, from battles with the same dice."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ftsheet.lab.simulation import Z_95

Scores = Sequence[float]
"""A score for each battle of a set, in the order of the battles' numbers."""

_STEPS_A_BOX = 20
_NOTHING = 1e-12


class Equivalent(NamedTuple):
    """A number of armour boxes."""

    boxes: float
    margin: float
    """How far the true number may be from `boxes`, with 95% confidence."""
    is_bounded: bool
    """False if the most armour that was tried did not clearly do better, so that the true figure may be far higher."""


def is_clearly_better(first: Scores, second: Scores) -> bool:
    """Say whether one set of scores beats another by more than chance would, comparing them battle by battle."""
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    return fmean(gaps) > Z_95 * sqrt(_covariance_of_means(gaps, gaps)) + _NOTHING


def find_equivalent(system: Scores, armour: Mapping[int, Scores]) -> Equivalent:
    """Return the armour that scores as a system does. `armour` has the scores of some amounts, from 0 up.

    Between two amounts the score is taken to change evenly, and below 0 as it does over the whole range. The margin
    reaches to the furthest amount that a paired test cannot tell from the system (Fieller's method), so it allows for
    the noise in the armour's scores as well as in the system's.
    """
    gaps = {boxes: [one - other for one, other in zip(scores, system, strict=True)] for boxes, scores in armour.items()}
    most = max(gaps)
    mirrored = [2 * none - all_of_it for none, all_of_it in zip(gaps[0], gaps[most], strict=True)]
    by_amount = sorted({**gaps, -most: mirrored}.items())
    plausible, crossings, nearest = [], [], (float("inf"), 0.0)
    for (low, below), (high, above) in pairwise(by_amount):
        means = fmean(below), fmean(above)
        spreads = [_covariance_of_means(*pair) for pair in ((below, below), (below, above), (above, above))]
        if means[0] * means[1] <= 0 and means[0] != means[1]:
            crossings.append(low + (high - low) * means[0] / (means[0] - means[1]))
        steps = _STEPS_A_BOX * (high - low)
        for step in range(steps + 1):
            share, boxes = step / steps, low + step / _STEPS_A_BOX
            gap = (1 - share) * means[0] + share * means[1]
            variance = (1 - share) ** 2 * spreads[0] + 2 * share * (1 - share) * spreads[1] + share**2 * spreads[2]
            nearest = min(nearest, (round(abs(gap), 9), boxes), key=lambda each: (each[0], abs(each[1])))
            if abs(gap) <= Z_95 * sqrt(max(0, variance)) + _NOTHING:
                plausible.append(boxes)
    estimate = min(crossings, key=abs, default=nearest[1])
    margin = max((abs(boxes - estimate) for boxes in plausible), default=0)
    return Equivalent(estimate, margin, is_clearly_better(armour[most], system))


def _covariance_of_means(first: Scores, second: Scores) -> float:
    """Return the covariance of two samples' means. One battle tells nothing of it, so it is then taken to be vast."""
    if len(first) < 2:
        return 1e6
    first_mean, second_mean = fmean(first), fmean(second)
    products = sum((one - first_mean) * (other - second_mean) for one, other in zip(first, second, strict=True))
    return products / (len(first) * (len(first) - 1))
