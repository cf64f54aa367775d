"""A shortcut for dice whose hits land one by one.

The plain way keeps every order in which a handful's hits may come. Here each die's hits land as it is read, so
orders that leave the target alike are merged at once. Dice and states are numbered, as they are slow to hash.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache
from typing import Generic, TypeVar

from ftsheet.combat.damage import DamageState
from ftsheet.combat.odds.summary import HandOdds, StateOdds
from ftsheet.combat.odds.work import SINGLE_HIT_WORK, Work
from ftsheet.combat.weapons.dice_profile import Die

_NumberedHand = tuple[int, ...]
_MidThrow = defaultdict[tuple[int, _NumberedHand, _NumberedHand], float]
"""The chance of each state, with the dice of this throw that are still to be read, and those waiting for the next."""
_T = TypeVar("_T", bound=Hashable)


class _Numbering(Generic[_T]):
    """Gives each distinct value its place in `values`."""

    def __init__(self) -> None:
        self.values: list[_T] = []
        self._numbers: dict[_T, int] = {}

    def number(self, value: _T) -> int:
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number


def throw_singly(
    hands: HandOdds, throw_one: Callable[[DamageState, Die], HandOdds], work: Work, *, in_order: bool
) -> StateOdds:
    """Return the odds after some hands and all that they call for.

    Unless they must be read `in_order`, dice that only call for others are kept behind those that do damage.
    """
    dice, states = _Numbering[Die](), _Numbering[DamageState]()

    def numbered(odds: HandOdds) -> list[tuple[int, _NumberedHand, float]]:
        return [(states.number(state), tuple(map(dice.number, hand)), chance) for (state, hand), chance in odds.items()]

    @cache
    def read_one(state: int, die: int) -> list[tuple[int, _NumberedHand, float]]:
        return numbered(throw_one(states.values[state], dice.values[die]))

    @cache
    def joined(waiting: _NumberedHand, follow: _NumberedHand) -> _NumberedHand:
        both = waiting + follow
        return both if in_order else tuple(sorted(both, key=lambda die: dice.values[die].step == "score"))

    done: defaultdict[int, float] = defaultdict(float)
    throw = numbered(hands)
    while throw:
        most_dice = max(len(hand) for _, hand, _ in throw)
        by_dice_left: list[_MidThrow] = [defaultdict(float) for _ in range(most_dice + 1)]
        for state, hand, chance in throw:
            by_dice_left[len(hand)][state, hand, ()] = chance
        while len(by_dice_left) > 1:
            longest, into = by_dice_left.pop(), by_dice_left[-1]
            work.spend(SINGLE_HIT_WORK * len(longest))
            for (state, hand, waiting), chance in longest.items():
                if chance > work.least_chance:
                    rest = hand[1:]
                    for after, follow, further in read_one(state, hand[0]):
                        into[after, rest, joined(waiting, follow) if follow else waiting] += chance * further
        throw = []
        for (state, _, waiting), chance in by_dice_left[0].items():
            if waiting:
                throw.append((state, waiting, chance))
            else:
                done[state] += chance
    return {states.values[state]: chance for state, chance in done.items()}
