"""`resolve threshold` and `emp-hits`."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from ftsheet.cli.console import alarming, bold, columns
from ftsheet.cli.options import Numbers, complete_systems
from ftsheet.cli.resolve import asking
from ftsheet.cli.resolve.asking import battle_from, dice_from, dice_options, table_from
from ftsheet.cli.resolve.text import answer, summary, what_to_roll
from ftsheet.combat.checks import threshold as rules
from ftsheet.combat.damage import DueCheck, rows_completed
from ftsheet.construction.hull import threshold_roll
from ftsheet.dice import odds
from ftsheet.dice.rolling import DieRequest, on_at_least
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import refuse
from ftsheet.phrases.chances import check_heading, percent

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


@click.command()
@click.argument("design", required=False)
@asking.design_option
@click.option(
    "--row", "rows", type=Numbers(1, 9, "a row"), help="The rows that one attack completed, such as 2 or 1,2."
)
@asking.hull_damage_option
@click.option("--on", type=click.IntRange(1, 6), metavar="N", help="The lowest roll that fails, if you know it.")
@click.option("--lost", multiple=True, metavar="SYSTEM", help="Already knocked out or spent. Repeatable.")
@click.option("--systems", type=click.IntRange(1, 500), metavar="N", help="Without a design: how many systems roll.")
@dice_options
def threshold(
    design: str | None,
    rows: Sequence[int] | None,
    on: int | None,
    lost: Sequence[str],
    systems: int | None,
    **given: Any,
) -> None:
    """Check every system of a ship at once.

    Without --row it is the first row, or the last that --hull-damage completes; in a game, the check that is due.
    The odds list the systems in the order that --dice takes them.

    \b
    Examples:
      ftsheet resolve threshold --target nac/furious --row 2 --roll
      ftsheet resolve threshold --target nac/furious --row 2,3 --lost 2xPDS --lost drive
    """
    table, typed = table_from(given), design or given["target"]
    if bool(typed) == bool(systems) or (lost and not typed):
        raise click.UsageError("give either --target, with any --lost, or a number of --systems")
    ship = table.ship(typed) if typed else None
    if ship:
        rules.require_checks(ship)
    if (battle := battle_from(given)) and ship and typed:
        if lost or given["hull_damage"]:
            raise click.UsageError("the game knows what is lost; leave out --lost and --hull-damage")
        _in_game(battle, typed, _check(rows, on, ship.rows, 0) if rows or on else None, given)
        return
    check = _check(rows, on, ship.rows if ship else (), given["hull_damage"])
    parts = (
        rules.working_parts(ship, lost)
        if ship
        else [rules.Part(str(n), "System") for n in range(1, (systems or 0) + 1)]
    )
    tests = rules.system_checks(parts, check, table.catalogue(typed).in_force)
    certain = rules.lost_without_a_roll(ship, check) if ship else []
    name = f" for {ship.title}" if ship else ""
    title = check_heading(f"Threshold check{name}", check.fails_on)
    _answer_tests(tests, certain, title, {"threshold": check.fails_on, "rows": list(check.rows)}, given)


def _in_game(battle: "BattleState", typed: str, asked: DueCheck | None, given: asking.Given) -> None:
    from ftsheet.battle.outcomes import checks
    from ftsheet.battle.ships.notes import OwedCheck

    ship = battle.ship_state(typed)
    due = OwedCheck(asked.fails_on, asked.rows) if asked else checks.next_due(ship)
    title = f"{'Shield' if due.shield_parts else 'Threshold'} check for {ship.title}"
    _answer_tests(
        checks.system_checks(ship, due),
        [],
        check_heading(title, due.fails_on),
        {"threshold": due.fails_on, "rows": list(due.rows)},
        given,
        lambda gone: checks.record_check(ship, due, gone, battle.turn),
    )


@click.command("emp-hits")
@click.argument("systems", nargs=-1, required=True, metavar="SYSTEM...", shell_complete=complete_systems)
@asking.design_option
@click.option(
    "--rows-lost", type=click.IntRange(0, 5), default=0, metavar="N", help="Hull rows lost to this turn's fire."
)
@dice_options
def emp_hits(systems: Sequence[str], rows_lost: int, **given: Any) -> None:
    """The checks for a turn's EMP hits on one ship.

    Name a system for each hit. One that is named twice checks twice.

    \b
    Example:
      ftsheet resolve emp-hits drive drive firecon --target nac/furious --roll
    """
    if not given["target"]:
        raise click.UsageError("name the ship that was hit with --target")
    ship = table_from(given).ship(given["target"])
    working, keep = rules.working_parts(ship), None
    if battle := battle_from(given):
        from ftsheet.battle.outcomes import checks

        kept = battle.ship_state(given["target"])
        working, keep = checks.working_parts(kept), partial(checks.knock_out, kept, turn=battle.turn)
    tests = rules.emp_checks([part for text in systems for part in rules.named_parts(text, working, ship)], rows_lost)
    title = check_heading(f"{counted(len(tests), 'EMP hit')} on {ship.title}", tests[0].fails_on)
    _answer_tests(tests, [], title, {"threshold": tests[0].fails_on}, given, keep)


def _answer_tests(
    tests: Sequence[rules.SystemCheck],
    certain: list[rules.Part],
    title: list[str],
    data: asking.Given,
    given: asking.Given,
    keep: Callable[[list[rules.Part]], None] | None = None,
) -> None:
    """`keep` puts what is lost on a game's record."""
    if dice := dice_from(given):
        gone = rules.roll_threshold(tests, dice) + certain
        if keep:
            keep(gone)
        data["lost"] = [{"id": part.id, "name": part.name, "effect": part.effect} for part in gone]
        answer(
            given, dice, data, title, [alarming("Cross off:"), *_listed(gone)] if gone else [bold("Nothing is lost.")]
        )
        return
    losses = rules.losses_odds(tests)
    core, other_core = (rules.chance_of_core_hit(tests, critical=critical) for critical in (True, False))
    data |= {**odds.as_json(losses), "p_core": odds.rounded(core), "p_other_core": odds.rounded(other_core)}
    data["systems"] = [{"name": t.name, "fails_on": t.fails_on, "p_lost": odds.rounded(t.chance)} for t in tests]
    lines = summary("Systems lost", losses)
    lines += [
        f"{what} is hit: {bold(percent(p))}"
        for what, p in (("A core system", core), ("A lesser core system", other_core))
        if p
    ]
    rolls = what_to_roll(DieRequest(test.name, on_at_least(test.fails_on, "lost")) for test in tests)
    answer(given, None, data, title, rolls, lines, ["Lost without a roll:", *_listed(certain)] * bool(certain))


def _check(rows: Sequence[int] | None, on: int | None, hull: tuple[int, ...], hull_damage: int) -> DueCheck:
    last = sum(map(bool, hull)) if hull else 10
    if rows is None:
        rows = [rows_completed(hull, hull_damage) if hull_damage else 1]
        if not rows[0]:
            raise refuse("no-check", f"{hull_damage} hull damage completes no row, so no check is due; give --row")
    if max(rows) >= last + bool(on):
        raise refuse("no-check", f"losing row {last} destroys this ship, with no check; name an earlier row")
    if sorted(rows) != list(range(min(rows), max(rows) + 1)) and not on:
        raise click.UsageError(f"one attack cannot complete just rows {listing(rows)}; name each of a run once")
    return DueCheck(on or threshold_roll(max(rows), len(rows)), tuple(sorted(rows)))


def _listed(parts: Sequence[rules.Part]) -> list[str]:
    counts = Counter((part.name, part.effect) for part in parts)
    return columns([[bold(f"{n}× {name}" if n > 1 else name), effect] for (name, effect), n in counts.items()], "<<")
