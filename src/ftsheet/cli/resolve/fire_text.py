"""Fire and its results, laid out for a terminal."""

import os
from collections.abc import Sequence

from ftsheet.cli.console import bold, columns, dim
from ftsheet.cli.options import GAME_VARIABLE
from ftsheet.cli.resolve.asking import Given
from ftsheet.cli.resolve.text import summary
from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.damage import DueCheck
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.dice import odds
from ftsheet.flags import with_flags
from ftsheet.phrases.chances import percent, span
from ftsheet.phrases.fire import chances_of, hull_word, result_lines, roll_rows, simulation_note


def not_fired(volley: Volley) -> list[str]:
    lines = columns([[unfired.name, with_flags(unfired.reason.text)] for unfired in volley.unfired], "<<")
    return [dim(line) for line in (*["Not firing:"] * bool(lines), *lines, *map(with_flags, volley.notes))]


def odds_lines(result: FireOdds, target: Target) -> list[str]:
    chances = chances_of(result, target)
    means = {"absorbed": result.absorbed_mean}
    if any(target.condition.armour + target.condition.void):
        means[f"to {hull_word(target)}"] = result.hull_mean
    lines = summary("Damage", result.damage)
    if extra := ", ".join(f"{figure:.2f} {name}" for name, figure in means.items() if figure):
        lines[0] += f" ({extra})"
    if result.tallies and len(result.damage) == 1:
        lines = []
    lines += [line for name, hits in result.tallies.items() for line in summary(f"{name}s", hits)]
    lines += ["   ".join(f"{name}: {bold(chance)}" for name, chance in chances.items())] * bool(chances)
    return lines + simulation_note([result])


def odds_table(first_head: str, rows: Sequence[tuple[str, Volley | None, FireOdds]], target: Target) -> list[str]:
    """Several sets of odds side by side: one for each range band, or for each shield."""
    has_dice, has_hull = any(volley for _, volley, _ in rows), bool(target.rows)
    checks = has_hull and target.kind != "settlement"
    tallies = sorted({name for _, _, result in rows for name in result.tallies})
    harms = not tallies or any(max(result.damage) for _, _, result in rows)
    heads = ["Mean", "Usually", "Threshold" * checks, "Destroyed" * has_hull] * harms
    heads = [first_head, "Dice" * has_dice, *heads, *(f"{name}s" for name in tallies)]
    table = [[dim(head) if head else "" for head in heads]]
    for label, volley, result in rows:
        chances = [percent(result.p_threshold) * checks, percent(result.p_destroyed) * has_hull]
        figures = [bold(f"{odds.mean(result.damage):.2f}"), span(*odds.likely_span(result.damage)), *chances] * harms
        figures += [bold(f"{odds.mean(result.tallies.get(name, {0: 1})):.2f}") for name in tallies]
        table.append([label, str(volley.first_dice) if volley else "", *figures])
    return columns(table, "<" + ">" * (len(heads) - 1)) + simulation_note([result for _, _, result in rows])


def rolls_wanted(engagement: Engagement) -> list[str]:
    return columns(roll_rows(engagement), "><<")


def outcome_lines(outcome: Outcome, given: Given) -> list[str]:
    def next_command(check: DueCheck) -> list[str]:
        words = ["--target", given["target"], "--row", ",".join(map(str, check.rows))]
        words += ["--on", str(check.fails_on)] * (outcome.after.lost_from_end > outcome.target.condition.lost_from_end)
        if given["game"]:
            words[2:] = ["--game", given["game"]] * (given["game"] != os.environ.get(GAME_VARIABLE))
        words += [
            word for flag in ("option", "include") for value in given[f"{flag}s"] for word in (f"--{flag}", value)
        ]
        typed = " ".join(f'"{word}"' if " " in word or "'" in word else word for word in words)
        return [dim(f"Next: ftsheet resolve threshold {typed} --roll")]

    return result_lines(outcome, next_command) if given["target"] else result_lines(outcome)
