"""Sharing a ship's weapons and fire controls among its targets, before any die is rolled."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

_ROOTS_TO_SPARE = 1.25
"""Damage varies by about the root of its mean. This many roots to spare destroy a ship about four times in five."""


class Gun(NamedTuple):
    """One weapon, as it would fire at one target."""

    id: str
    mean: float
    control: str | None
    """The name of the fire control that it needs, which it shares with guns of the same name on the same target."""


class CandidateTarget(NamedTuple):
    """A target: the guns that could fire at it, and the mean damage that would be enough."""

    guns: Sequence[Gun]
    enough: float


def find_enough_damage(boxes: int) -> float:
    """Return the mean damage that is fairly sure to cross off some boxes."""
    return boxes + _ROOTS_TO_SPARE * sqrt(boxes)


def allot_guns(candidates: Sequence[CandidateTarget], firecons: int) -> list[set[str]]:
    """Return the ids of the guns to fire at each target. The targets are given with the best first.

    Each target gets enough before the next gets any. A gun that is left over joins the first target that it can.
    """
    allotted: list[set[str]] = [set() for _ in candidates]
    controls = _Controls(candidates, firecons)
    used: set[str] = set()
    for is_left_over in (False, True):
        for place, candidate in enumerate(candidates):
            damage = 0.0
            for gun in _sort_guns([gun for gun in candidate.guns if gun.id not in used], candidates[place + 1 :]):
                if damage >= candidate.enough and not is_left_over:
                    break
                if controls.claim(place, gun.control):
                    allotted[place].add(gun.id)
                    used.add(gun.id)
                    damage += gun.mean
    return allotted


def _sort_guns(guns: list[Gun], later: Sequence[CandidateTarget]) -> list[Gun]:
    """Put first the guns that later targets would miss least. Of the rest, keep together those that share a control."""
    if len(guns) < 2:
        return guns
    elsewhere: dict[str, float] = {}
    for candidate in later:
        for gun in candidate.guns:
            elsewhere.setdefault(gun.id, gun.mean)
    names = [gun.control for gun in guns]

    def rank(gun: Gun) -> tuple[bool, int, float]:
        share_elsewhere = elsewhere.get(gun.id, 0) / gun.mean if gun.mean else 0
        return gun.id in elsewhere, -names.count(gun.control), share_elsewhere

    return sorted(guns, key=rank)


class _Controls:
    """A ship's fire controls, as they are given out."""

    def __init__(self, candidates: Sequence[CandidateTarget], firecons: int) -> None:
        self._free = firecons
        self._given: set[tuple[int, str]] = set()
        self._waiting = {gun.control for candidate in candidates for gun in candidate.guns if gun.control}

    def claim(self, place: int, control: str | None) -> bool:
        """Put a control on a target unless it is there already, and say whether its guns may fire."""
        if control is None or (place, control) in self._given:
            return True
        # Beams must not take a second control if that would leave the torpedoes with none.
        kept = 0 if control in self._waiting else len(self._waiting)
        if self._free <= kept:
            return False
        self._free -= 1
        self._given.add((place, control))
        self._waiting.discard(control)
        return True
