"""A closed form for many like dice whose damage lands as one. Its figures come from `dice_profile.read`.

Of n dice, k earn a re-roll, by the binomial law. Given k, the damage is the sum of k dice that did and n - k that
did not, and both sums are kept from one n to the next. Where re-rolls land just as first dice do, it is simpler still:
the damage is the sum of n dice, each with all its own re-rolls, and is found from the sums of half as many.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from ftsheet.combat.odds.work import TooMuchWork
from ftsheet.combat.weapons.dice_profile import Die, read
from ftsheet.dice.odds import NEGLIGIBLE, added
from ftsheet.dice.rolling import FACES, SIDES

_MOST_DICE = 600
"""The table for more is too slow to make, and past a thousand its terms overflow a float."""

_Faces = tuple[tuple[int, bool], ...]
"""For each face of a die, its damage and whether it earns a re-roll."""


def are_alike(hand: tuple[Die, ...]) -> bool:
    """Return whether `LikeDice` can stand for a hand of dice."""
    return hand.count(hand[0]) == len(hand) and _is_simple(hand[0])


@lru_cache(maxsize=256)
def _is_simple(die: Die) -> bool:
    """Return whether its hits pool, and no face calls for any die but one re-roll."""
    allowed = ([], ["score"]) if die.step == "score" else ([],)
    return die.profile.pools and all([later.step for later in read(die, face).follow] in allowed for face in FACES)


def reroll_of(die: Die) -> Die | None:
    """Return the re-roll that a die may earn, or None if it earns none."""
    return next((later for face in FACES for later in read(die, face).follow), None)


def like_dice(die: Die) -> "LikeDice":
    """Return the odds of any number of a die. Dice whose faces do the same share them, as re-rolls mostly do."""
    return _like_dice(_faces_of(die))


def _faces_of(die: Die) -> _Faces:
    readings = [read(die, face) for face in FACES]
    return tuple((sum(hit.damage for hit in each.hits), bool(each.follow)) for each in readings)


class Sums:
    """The odds of the sum of any number of like dice, given the odds of one."""

    def __init__(self, one_die: dict[int, float]) -> None:
        self._by_count = [{0: 1.0}, one_die]

    def of(self, count: int) -> dict[int, float]:
        """Return the chance of each sum of so many dice."""
        if count > _MOST_DICE:
            raise TooMuchWork
        by_count = self._by_count
        while len(by_count) <= count:
            # Threads share the list, so it is replaced and never changed.
            by_count = self._by_count = [*by_count, added(by_count[-1], by_count[1])]
        return by_count[count]


@lru_cache(maxsize=1024)
def sum_with_rerolls(die: Die, count: int) -> dict[int, float]:
    """Return the odds of the damage of one or more of a die, with that of all the re-rolls that they lead to."""
    if count > _MOST_DICE:
        raise TooMuchWork
    if count == 1:
        return _damage_with_rerolls(die)
    return added(sum_with_rerolls(die, count // 2), sum_with_rerolls(die, count - count // 2))


def _damage_with_rerolls(first: Die) -> dict[int, float]:
    finished: defaultdict[int, float] = defaultdict(float)
    # Every re-roll reads as the first of them does.
    faces, faces_of_reroll = _faces_of(first), _faces_of(reroll_of(first) or first)
    rolling = {0: 1.0}
    while rolling:
        rolling_again: defaultdict[int, float] = defaultdict(float)
        for so_far, chance in rolling.items():
            for damage, earns_reroll in faces:
                into = rolling_again if earns_reroll and chance > NEGLIGIBLE else finished
                into[so_far + damage] += chance / SIDES
        faces, rolling = faces_of_reroll, rolling_again
    return dict(finished)


class LikeDice:
    """The odds of any number of one die, with its damage and its re-rolls counted apart."""

    def __init__(self, faces: _Faces) -> None:
        self._p_reroll = sum(earns_reroll for _, earns_reroll in faces) / 6
        self._sums: dict[bool, Sums] = {}
        for rerolls in (False, True):
            damages = [damage for damage, earns_reroll in faces if earns_reroll == rerolls]
            one_die = {damage: count / len(damages) for damage, count in Counter(damages).items()}
            self._sums[rerolls] = Sums(one_die)
        self._tables: dict[int, list[tuple[float, int, int]]] = {}

    def damage_and_rerolls(
        self, counts: Mapping[int, float], least_chance: float
    ) -> tuple[dict[int, dict[int, float]], int]:
        """From the odds of the number of dice, return the odds by damage and then by re-rolls, and the steps taken."""
        found: defaultdict[int, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
        terms = 0
        for count, chance in counts.items():
            least = least_chance / chance
            for further, damage, rerolls in self._table(count):
                if further < least:
                    break
                found[damage][rerolls] += chance * further
                terms += 1
        # These terms are added in half the time that others are.
        return dict(found), terms // 2

    def _table(self, count: int) -> list[tuple[float, int, int]]:
        """Return the chance, damage and re-rolls of each way that so many dice fall, likeliest first."""
        if count > _MOST_DICE:
            raise TooMuchWork
        if count not in self._tables:
            rows = []
            for rerolls in range(count + 1):
                share = math.comb(count, rerolls) * self._p_reroll**rerolls * (1 - self._p_reroll) ** (count - rerolls)
                if share > NEGLIGIBLE:
                    damages = added(self._sums[True].of(rerolls), self._sums[False].of(count - rerolls))
                    rows += [(share * chance, damage, rerolls) for damage, chance in damages.items()]
            self._tables[count] = sorted(rows, reverse=True)
        return self._tables[count]


_like_dice = lru_cache(maxsize=256)(LikeDice)
