"""Dice and chances."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ftsheet.dice import odds
from ftsheet.dice.rolling import DieRequest, face_runs
from ftsheet.messages.english import roll_needed
from ftsheet.phrases.stress import bold

_CHART_ROWS = 10


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{int(100 * chance + 0.5 + 1e-9)}%"


def span(low: object, high: object) -> str:
    return f"{low}" if low == high else f"{low}–{high}"


def faces(request: DieRequest) -> str:
    """`4–5: 1   6: 2 + re-roll`."""
    if request.effects == tuple("123456"):
        return "the number rolled"
    return "   ".join(f"{bold(run)}: {effect}" for run, effect in face_runs(request)) or "nothing"


def dice_count(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def chart_rows(distribution: Mapping[int, float]) -> list[tuple[str, float]]:
    """A few runs of values, each with its chance."""
    low, high = odds.quantile(distribution, 0.01), odds.quantile(distribution, 0.98)
    step = -(-(high - low + 1) // _CHART_ROWS)
    starts = range(low - low % step if (high - low + low % step) // step < _CHART_ROWS else low, high + 1, step)
    buckets = odds.mapped(distribution, lambda value: min(max((value - starts[0]) // step, 0), len(starts) - 1))
    rows = []
    for index, chance in sorted(buckets.items()):
        first, last = starts[index], min(starts[index] + step - 1, max(distribution))
        label = span(min(distribution) if not index else first, last)
        if index == len(starts) - 1 and max(distribution) > last:
            label = f"{first}+"
        rows.append((label, chance))
    return rows


def ask_rows(asks: Iterable[DieRequest]) -> list[list[str]]:
    """How many dice, what for, and what their faces do."""
    return [[bold(dice_count(count)), request.purpose, faces(request)] for request, count in Counter(asks).items()]


def check_heading(what: str, fails_on: int) -> list[str]:
    return [bold(f"{what}: systems fail on {roll_needed(fails_on)}")]
