"""The odds of several volleys, as a table."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.dice import odds
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import bold, dim
from ftsheet.phrases.chances import percent, span
from ftsheet.phrases.fire import hull_word, makes_checks, simulation_note


class OddsRow(NamedTuple):
    """One line of a table of odds: a range band, or a shield that may be the active one."""

    label: str
    odds: FireOdds
    dice: int | None = None


def odds_table(first_head: str, rows: Sequence[OddsRow], target: Target) -> Paragraph:
    """Several sets of odds side by side, in just the columns that have something to say."""
    results = [row.odds for row in rows]
    tallies = sorted({name for result in results for name in result.tallies})
    columns: dict[str, list[str]] = {first_head: [row.label for row in rows]}
    if any(row.dice is not None for row in rows):
        columns["Dice"] = [str(row.dice) for row in rows]
    if not tallies or any(max(result.damage) for result in results):
        columns["Mean"] = [bold(f"{odds.mean(result.damage):.2f}") for result in results]
        columns["Usually"] = [span(*odds.likely_span(result.damage)) for result in results]
        if target.rows or target.damage_state.has_layers:
            # Armour counts in the mean and a shield does not, so only this compares one defence with another.
            columns[f"To {hull_word(target)}"] = [f"{result.hull_mean:.2f}" for result in results]
        if makes_checks(target):
            columns["Threshold"] = [percent(result.p_threshold) for result in results]
        if target.rows:
            columns["Destroyed"] = [percent(result.p_destroyed) for result in results]
    for name in tallies:
        columns[f"{name}s"] = [bold(f"{odds.mean(result.tallies.get(name, {0: 1})):.2f}") for result in results]
    heads: list[str] = [dim(head) for head in columns]
    cells = [list(row) for row in zip(*columns.values(), strict=True)]
    return [Table([heads, *cells], "<".ljust(len(heads), ">")), *simulation_note(results)]
