"""Dice and odds, worded to be read at a glance."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

import click

from ftsheet.cli.console import bar, bold, columns, dim, say, say_json
from ftsheet.cli.resolve.asking import Given, battle_from
from ftsheet.combat.answers import rolls_of
from ftsheet.dice import odds
from ftsheet.dice.rolling import Ask, Dice, face_runs

_CHART_ROWS = 10
_BAR_WIDTH = 24
_DICE_A_LINE = 12


def answer(given: Given, dice: Dice | None, data: Mapping[str, Any], *paragraphs: Sequence[str]) -> None:
    """Print a procedure's result. The dice, if any, follow the first paragraph."""
    if dice:
        dice.finish()
    recorded, lines = record(given, paragraphs[0], dice)
    if given["as_json"]:
        say_json({**({"rolls": rolls_of(dice)} if dice else {}), **data, **recorded})
    else:
        show(paragraphs[0], dice_lines(dice) if dice else (), *paragraphs[1:], lines)


def record(given: Mapping[str, Any], title: Sequence[str], dice: Dice | None) -> tuple[Given, list[str]]:
    """Write the step to the game, if there is one, and give the JSON and the lines that say so."""
    battle = battle_from(given)
    words = "; ".join(click.unstyle(line) for line in title).replace("; Target: ", ", against ")
    if not battle or not (step := battle.commit(words, dice)):
        return {}, []
    return {"step": step["step"]}, [dim(f"Recorded as step {step['step']}."), *map(dim, step.get("lines", ()))]


def show(*paragraphs: Sequence[str]) -> None:
    say("\n\n".join("\n".join(lines) for lines in paragraphs if lines))


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{int(100 * chance + 0.5 + 1e-9)}%"


def span(low: object, high: object) -> str:
    return f"{low}" if low == high else f"{low}–{high}"


def faces(ask: Ask) -> str:
    """`4–5: 1   6: 2 + re-roll`."""
    if ask.effects == tuple("123456"):
        return "the number rolled"
    return "   ".join(f"{bold(run)}: {effect}" for run, effect in face_runs(ask)) or "nothing"


def what_to_roll(asks: Iterable[Ask]) -> list[str]:
    counts: dict[Ask, int] = {}
    for ask in asks:
        counts[ask] = counts.get(ask, 0) + 1
    return columns([[bold(dice_count(count)), ask.purpose, faces(ask)] for ask, count in counts.items()], "><<")


def dice_count(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def dice_lines(dice: Dice) -> list[str]:
    """Each die, and what it did."""
    rows = []
    for purpose, run in groupby(dice.log, lambda roll: roll.ask.purpose):
        shown = []
        for roll in run:
            effect = "" if roll.ask.effects == tuple("123456") else roll.effect.removesuffix(" + re-roll")
            shown.append(
                bold(f"[{roll.face}]") + (f"={effect}" if effect.isdecimal() else f" {effect}".rstrip())
                if roll.effect
                else dim(f"[{roll.face}]")
            )
        for start in range(0, len(shown), _DICE_A_LINE):
            rows.append(["" if start else purpose, "  ".join(shown[start : start + _DICE_A_LINE])])
    return columns(rows, "<<")


def summary(noun: str, distribution: Mapping[int, float]) -> list[str]:
    """The mean, the likely span and a chart."""
    if len(distribution) == 1:
        return [f"{noun}: {bold(str(next(iter(distribution))))}"]
    usual = span(*odds.likely_span(distribution))
    return [
        f"{noun}: {bold(f'{odds.mean(distribution):.2f}')} on average, usually {bold(usual)}",
        *_chart(distribution),
    ]


def _chart(distribution: Mapping[int, float]) -> list[str]:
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
        rows.append([label, percent(chance), bar(chance / max(buckets.values()), _BAR_WIDTH)])
    return columns(rows, ">><")
