"""Exact distributions: each outcome with its chance.

Chances are floats, as fractions are some sixty times slower on a large volley. An endless chain of re-rolls is
followed until its chance is under `NEGLIGIBLE`, which leaves every figure right to about eight places.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from ftsheet.dice.rolling import FACES, Dice, DieRequest

NEGLIGIBLE = 1e-13

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class _NeedsAnother(Exception):
    pass


class _Scripted(Dice):
    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__()
        self._script = faces

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        faces = self._script[len(self.log) : len(self.log) + len(requests)]
        if len(faces) < len(requests):
            raise _NeedsAnother
        return list(faces)


def outcomes(rule: Callable[[Dice], T]) -> dict[T, float]:
    """The distribution of a rule that rolls a few dice, found by playing it with every sequence of faces."""
    found: defaultdict[T, float] = defaultdict(float)
    scripts: list[tuple[int, ...]] = [()]
    while scripts:
        script = scripts.pop()
        try:
            outcome = rule(_Scripted(script))
        except _NeedsAnother:
            scripts += [(*script, face) for face in FACES]
        else:
            found[outcome] += 6.0 ** -len(script)
    return dict(found)


def then(odds: Mapping[T, float], step: Callable[[T], Mapping[U, float]]) -> dict[U, float]:
    """The distribution after a further chance step."""
    after: defaultdict[U, float] = defaultdict(float)
    for outcome, chance in odds.items():
        for following, further in step(outcome).items():
            if chance * further > NEGLIGIBLE:
                after[following] += chance * further
    return dict(after)


def mapped(odds: Mapping[T, float], change: Callable[[T], U]) -> dict[U, float]:
    after: defaultdict[U, float] = defaultdict(float)
    for outcome, chance in odds.items():
        after[change(outcome)] += chance
    return dict(after)


def added(first: Mapping[int, float], second: Mapping[int, float]) -> dict[int, float]:
    """The distribution of the sum of two independent numbers."""
    return then(first, lambda a: {a + b: chance for b, chance in second.items()})


def total_of(parts: Iterable[Mapping[int, float]]) -> dict[int, float]:
    odds = {0: 1.0}
    for part in parts:
        odds = added(odds, part)
    return odds


def mean(odds: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in odds.items())


def chance_that(odds: Mapping[T, float], holds: Callable[[T], object]) -> float:
    return sum((chance for outcome, chance in odds.items() if holds(outcome)), 0.0)


def quantile(odds: Mapping[int, float], share: float) -> int:
    """The least value that is not exceeded with this chance."""
    reached = 0.0
    for value in sorted(odds):
        reached += odds[value]
        if reached >= share - 1e-9:
            return value
    return max(odds)


def likely_span(odds: Mapping[int, float]) -> tuple[int, int]:
    """The middle values that come up at least eight times in ten."""
    return quantile(odds, 0.1 + 2e-9), quantile(odds, 0.9)


def as_json(odds: Mapping[int, float]) -> dict[str, object]:
    distribution = {str(value): rounded(odds[value]) for value in sorted(odds)}
    return {"mean": rounded(mean(odds)), "distribution": {key: p for key, p in distribution.items() if p}}


def rounded(figure: float) -> float:
    return round(figure, 10) if figure < 1 else round(figure, 7)
