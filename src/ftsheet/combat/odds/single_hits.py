"""A shortcut for dice whose hits land one by one.

The plain fold keeps every order in which a handful's hits may come. Here each die's hits land as it is read, so
orders that leave the target alike are merged at once. Dice and conditions are numbered, as they are slow to hash.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Generic, TypeVar

from ftsheet.combat.damage import DamageState
from ftsheet.combat.weapons.dice_profile import Die
from ftsheet.dice.odds import NEGLIGIBLE

Hand = tuple[Die, ...]
Throws = Mapping[tuple[DamageState, Hand], float]
_Numbers = tuple[int, ...]
_T = TypeVar("_T", bound=Hashable)


class _Numbering(Generic[_T]):
    def __init__(self) -> None:
        self.values: list[_T] = []
        self._numbers: dict[_T, int] = {}

    def __call__(self, value: _T) -> int:
        if (number := self._numbers.setdefault(value, len(self.values))) == len(self.values):
            self.values.append(value)
        return number


def thrown_singly(
    hands: Throws, one_die: Callable[[DamageState, Die], Throws], spend: Callable[[int], None], *, in_order: bool
) -> dict[DamageState, float]:
    """Unless they must be read `in_order`, dice that only call for others are kept behind those that do damage."""
    dice, conditions = _Numbering[Die](), _Numbering[DamageState]()

    @cache
    def step(condition: int, die: int) -> list[tuple[int, _Numbers, float]]:
        results = one_die(conditions.values[condition], dice.values[die])
        return [(conditions(after), tuple(map(dice, follow)), chance) for (after, follow), chance in results.items()]

    @cache
    def joined(waiting: _Numbers, follow: _Numbers) -> _Numbers:
        both = waiting + follow
        return both if in_order else tuple(sorted(both, key=lambda die: dice.values[die].step == "score"))

    done: defaultdict[int, float] = defaultdict(float)
    wave = {(conditions(condition), tuple(map(dice, hand))): chance for (condition, hand), chance in hands.items()}
    while wave:
        by_dice_left = [
            defaultdict[tuple[int, _Numbers, _Numbers], float](float) for _ in range(1 + max(len(h) for _, h in wave))
        ]
        for (condition, hand), chance in wave.items():
            by_dice_left[len(hand)][condition, hand, ()] = chance
        while len(by_dice_left) > 1:
            states, into = by_dice_left.pop(), by_dice_left[-1]
            spend(12 * len(states))
            for (condition, hand, waiting), chance in states.items():
                rest = hand[1:]
                for after, follow, further in step(condition, hand[0]) if chance > NEGLIGIBLE else ():
                    into[after, rest, joined(waiting, follow) if follow else waiting] += chance * further
        wave = {}
        for (condition, _, waiting), chance in by_dice_left[0].items():
            if waiting:
                wave[condition, waiting] = chance
            else:
                done[condition] += chance
    return {conditions.values[condition]: chance for condition, chance in done.items()}
