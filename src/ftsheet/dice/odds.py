"""Exact distributions, each a mapping from an outcome to its chance.

Chances are floats, as fractions are some sixty times slower on a large volley. An endless chain of re-rolls is
followed until its chance is under `NEGLIGIBLE`, which leaves every figure right to about eight places.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from ftsheet.dice.rolling import FACES, SIDES, Dice, DieRequest

NEGLIGIBLE = 1e-13

_ROUNDING_ERROR = 1e-9
"""How far a sum of chances may fall short of a figure and still count as reaching it."""

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Interrupted(Exception):
    """Nobody is waiting for the odds any longer."""


class _ThisThread(threading.local):
    is_unwanted: Callable[[], bool] | None = None


_this_thread = _ThisThread()


@contextmanager
def interrupted_when(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """Have any work on odds in this block raise `Interrupted`, as soon as `is_unwanted` returns true.

    The condition of an enclosing block still holds.
    """
    outer = _this_thread.is_unwanted
    _this_thread.is_unwanted = (lambda: outer() or is_unwanted()) if outer else is_unwanted
    try:
        check_interruption()
        yield
    finally:
        _this_thread.is_unwanted = outer


def check_interruption() -> None:
    """Raise `Interrupted` if this thread's work is no longer wanted. Each long calculation calls this often."""
    if _this_thread.is_unwanted and _this_thread.is_unwanted():
        raise Interrupted


class _OutOfFaces(Exception):
    """A rule asked for more dice than its script has."""


class _ScriptedDice(Dice):
    """Dice that show a fixed sequence of faces."""

    def __init__(self, script: tuple[int, ...]) -> None:
        super().__init__()
        self._script = script

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        used = len(self.log)
        faces = self._script[used : used + len(requests)]
        if len(faces) < len(requests):
            raise _OutOfFaces
        return list(faces)


def outcomes(rule: Callable[[Dice], T]) -> dict[T, float]:
    """Find the distribution of what `rule` returns, by playing it with every sequence of faces.

    The work grows sixfold with each die, so this suits only a rule that rolls a few.
    """
    found: defaultdict[T, float] = defaultdict(float)
    scripts: list[tuple[int, ...]] = [()]
    while scripts:
        script = scripts.pop()
        try:
            outcome = rule(_ScriptedDice(script))
        except _OutOfFaces:
            scripts += [(*script, face) for face in FACES]
        else:
            found[outcome] += float(SIDES) ** -len(script)
    return dict(found)


def then(odds: Mapping[T, float], step: Callable[[T], Mapping[U, float]]) -> dict[U, float]:
    """Follow each outcome with a further chance event, whose distribution `step` gives. Negligible paths drop out."""
    check_interruption()
    after: defaultdict[U, float] = defaultdict(float)
    for outcome, chance in odds.items():
        for next_outcome, next_chance in step(outcome).items():
            if chance * next_chance > NEGLIGIBLE:
                after[next_outcome] += chance * next_chance
    return dict(after)


def mapped(odds: Mapping[T, float], change: Callable[[T], U]) -> dict[U, float]:
    """Replace each outcome with `change(outcome)`, adding up the chances of those that become the same."""
    check_interruption()
    after: defaultdict[U, float] = defaultdict(float)
    for outcome, chance in odds.items():
        after[change(outcome)] += chance
    return dict(after)


def added(first: Mapping[int, float], second: Mapping[int, float]) -> dict[int, float]:
    """The distribution of the sum of two independent numbers. Negligible paths drop out."""
    check_interruption()
    sums: defaultdict[int, float] = defaultdict(float)
    likeliest_first = sorted(second.items(), key=lambda item: item[1], reverse=True)
    for number, chance in first.items():
        for other, other_chance in likeliest_first:
            both = chance * other_chance
            if both <= NEGLIGIBLE:
                break
            sums[number + other] += both
    return dict(sums)


def total_of(parts: Iterable[Mapping[int, float]]) -> dict[int, float]:
    """The distribution of the sum of any number of independent numbers."""
    odds = {0: 1.0}
    for part in parts:
        odds = added(odds, part)
    return odds


def mean(odds: Mapping[int, float]) -> float:
    """The average outcome, weighted by chance."""
    return sum(value * chance for value, chance in odds.items())


def chance_that(odds: Mapping[T, float], holds: Callable[[T], object]) -> float:
    """The total chance of the outcomes for which `holds` is true."""
    return sum((chance for outcome, chance in odds.items() if holds(outcome)), 0.0)


def quantile(odds: Mapping[int, float], share: float) -> int:
    """The least value such that the chance of it or less is at least `share`."""
    reached = 0.0
    for value in sorted(odds):
        reached += odds[value]
        if reached >= share - _ROUNDING_ERROR:
            return value
    return max(odds)


def likely_span(odds: Mapping[int, float]) -> tuple[int, int]:
    """The lowest and highest of the middle values, which together come up at least eight times in ten."""
    # Just over a tenth, so that low values that make up exactly a tenth are left out.
    return quantile(odds, 0.1 + 2 * _ROUNDING_ERROR), quantile(odds, 0.9)


def as_json(odds: Mapping[int, float]) -> dict[str, object]:
    """The `mean` and `distribution` that JSON output gives. Values whose chance rounds to 0 are left out."""
    chances = {str(value): rounded(odds[value]) for value in sorted(odds)}
    distribution = {value: chance for value, chance in chances.items() if chance}
    return {"mean": rounded(mean(odds)), "distribution": distribution}


def rounded(figure: float) -> float:
    """Round a chance or a mean for output, dropping the digits that are only floating-point error."""
    return round(figure, 10) if figure < 1 else round(figure, 7)
