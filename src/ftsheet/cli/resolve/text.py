"""Dice and odds, worded to be read at a glance."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from ftsheet.cli.console import bar, bold, columns, dim, say, say_json
from ftsheet.cli.resolve.asking import Given, battle_from
from ftsheet.combat.fire.answers import rolls_of
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice, DieRequest
from ftsheet.flags import with_flags
from ftsheet.phrases.chances import ask_rows, chart_rows, percent, span
from ftsheet.phrases.fire import step_title

_BAR_WIDTH = 24
_DICE_A_LINE = 12


def answer(given: Given, dice: Dice | None, data: Mapping[str, Any], *paragraphs: Sequence[str]) -> None:
    """Print a procedure's result. The dice, if any, follow the first paragraph."""
    if dice:
        dice.finish()
    recorded, lines = record(given, paragraphs[0], dice)
    if given["as_json"]:
        once_saved(given, lambda: say_json({**({"rolls": rolls_of(dice)} if dice else {}), **data, **recorded}))
    else:
        once_saved(given, lambda: show(paragraphs[0], dice_lines(dice) if dice else (), *paragraphs[1:], lines))


def once_saved(given: Mapping[str, Any], show_answer: Callable[[], None]) -> None:
    """Show an answer now; or in a game, when its step has been saved."""
    if "answers" in given:
        given["answers"].append(show_answer)
    else:
        show_answer()


def record(given: Mapping[str, Any], title: Sequence[str], dice: Dice | None) -> tuple[Given, list[str]]:
    """Write the step to the game, if there is one, and give the JSON and the lines that say so."""
    battle = battle_from(given)
    if not battle or not (step := battle.finish_step(step_title(title), dice)):
        return {}, []
    return {"step": step.number}, [dim(f"Recorded as step {step.number}."), *map(dim, step.lines)]


def show(*paragraphs: Sequence[str]) -> None:
    say("\n\n".join("\n".join(map(with_flags, lines)) for lines in paragraphs if lines))


def what_to_roll(asks: Iterable[DieRequest]) -> list[str]:
    return columns(ask_rows(asks), "><<")


def dice_lines(dice: Dice) -> list[str]:
    """Each die, and what it did."""
    rows = []
    for purpose, run in groupby(dice.log, lambda roll: roll.request.purpose):
        shown = []
        for roll in run:
            effect = "" if roll.request.effects == tuple("123456") else roll.effect.removesuffix(" + re-roll")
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
    rows = chart_rows(distribution)
    most = max(chance for _, chance in rows)
    return columns([[label, percent(chance), bar(chance / most, _BAR_WIDTH)] for label, chance in rows], ">><")
