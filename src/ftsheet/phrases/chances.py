"""Dice and chances, worded to be read at a glance."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil

from ftsheet.dice import odds
from ftsheet.dice.rolling import DieRequest, Roll, face_runs
from ftsheet.messages.paragraphs import Bar, Chart, Paragraph, Table
from ftsheet.messages.text import bold, dim, joined

_MOST_BARS = 10
_DICE_A_LINE = 12
_NEGLIGIBLE = 1e-9
_THE_NUMBER_ROLLED = tuple("123456")


def percent(chance: float) -> str:
    """A chance as a whole percentage, but never 0% for what can happen, nor 100% for what may not."""
    if _NEGLIGIBLE < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - _NEGLIGIBLE:
        return ">99%"
    return f"{int(100 * chance + 0.5 + _NEGLIGIBLE)}%"


def span(low: object, high: object) -> str:
    """`2–5`, or just `2` if the two are equal."""
    return f"{low}" if low == high else f"{low}–{high}"


def dice_count(count: int) -> str:
    """`1 die`, `2 dice`."""
    return f"{count} {'die' if count == 1 else 'dice'}"


def face_effects(request: DieRequest) -> str:
    """What each face of a die does: `4–5: 1   6: 2 + re-roll`."""
    if request.effects == _THE_NUMBER_ROLLED:
        return "the number rolled"
    return joined("   ", (bold(faces) + f": {effect}" for faces, effect in face_runs(request))) or "nothing"


def request_rows(requests: Iterable[DieRequest]) -> list[list[str]]:
    """A row for each kind of die: how many, what for, and what its faces do."""
    counts = Counter(requests)
    return [[bold(dice_count(count)), request.purpose, face_effects(request)] for request, count in counts.items()]


def dice_to_roll(requests: Iterable[DieRequest]) -> list[Table]:
    """A paragraph that tells the player what to roll. It is empty if there is nothing."""
    rows = request_rows(requests)
    return [Table(rows, "><<")] if rows else []


def rolled_dice_table(rolls: Sequence[Roll]) -> list[Table]:
    """Each die that was rolled and what it did, in rows by what it was rolled for."""
    rows = []
    for purpose, run in groupby(rolls, lambda roll: roll.request.purpose):
        shown = [_rolled_die(roll) for roll in run]
        for start in range(0, len(shown), _DICE_A_LINE):
            rows.append(["" if start else purpose, joined("  ", shown[start : start + _DICE_A_LINE])])
    return [Table(rows, "<<")] if rows else []


def odds_summary(noun: str, distribution: Mapping[int, float], remark: str = "") -> Paragraph:
    """The mean, the likely span and a chart; or just the figure, if it is certain. `remark` ends the first line."""
    if len(distribution) == 1:
        (certain,) = distribution
        return [f"{noun}: " + bold(str(certain)) + remark]
    mean, usual = f"{odds.mean(distribution):.2f}", span(*odds.likely_span(distribution))
    return [f"{noun}: " + bold(mean) + " on average, usually " + bold(usual) + remark, Chart(chart_bars(distribution))]


def chart_bars(distribution: Mapping[int, float]) -> list[Bar]:
    """A distribution in a few equal runs of values. The unlikely tails join the first and last runs."""
    low, high = odds.quantile(distribution, 0.01), odds.quantile(distribution, 0.98)
    width = ceil((high - low + 1) / _MOST_BARS)
    # Runs that start on a multiple of their width read better, if that does not take an extra bar.
    round_low = low - low % width
    starts = range(round_low if (high - round_low) // width < _MOST_BARS else low, high + 1, width)
    last_run = len(starts) - 1
    chances = odds.mapped(distribution, lambda value: min(max((value - starts[0]) // width, 0), last_run))
    bars = []
    for run, chance in sorted(chances.items()):
        end = min(starts[run] + width - 1, max(distribution))
        if run == last_run and max(distribution) > end:
            label = f"{starts[run]}+"
        else:
            label = span(starts[run] if run else min(distribution), end)
        bars.append(Bar(label, chance))
    return bars


def _rolled_die(roll: Roll) -> str:
    face = f"[{roll.face}]"
    if not roll.effect:
        return dim(face)
    # The re-roll shows as a die of its own.
    effect = roll.effect.removesuffix(" + re-roll")
    if roll.request.effects == _THE_NUMBER_ROLLED:
        return bold(face)
    return bold(face) + (f"={effect}" if effect.isdecimal() else f" {effect}")
