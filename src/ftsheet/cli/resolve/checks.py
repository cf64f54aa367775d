"""`resolve threshold`, `repair` and `regenerate`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.cli.options import Numbers, complete_systems
from ftsheet.cli.resolve import asking
from ftsheet.cli.resolve.asking import dice_from, dice_options, table_from, target_from
from ftsheet.cli.resolve.text import answer, percent, summary, what_to_roll
from ftsheet.combat import recovery
from ftsheet.combat import threshold as rules
from ftsheet.combat.damage import Check, rows_completed
from ftsheet.combat.targets import defensive_systems, situation_of
from ftsheet.construction.hull import threshold_roll
from ftsheet.dice import odds
from ftsheet.dice.rolling import Ask, on_at_least
from ftsheet.source.problems import refuse
from ftsheet.source.wording import counted, listing, roll_needed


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

    Without --row it is the first row, or the last that --hull-damage completes. The odds list the systems in the
    order that --dice takes them.

    \b
    Examples:
      ftsheet resolve threshold --target nac/furious --row 2 --roll
      ftsheet resolve threshold --target nac/furious --row 2,3 --lost 2xPDS --lost drive
    """
    table, typed = table_from(given), design or given["target"]
    if bool(typed) == bool(systems) or (lost and not typed):
        raise click.UsageError("give either --target, with any --lost, or a number of --systems")
    ship = table.ship(typed) if typed else None
    if ship and ship.design.kind not in ("ship", "base"):
        raise refuse("no-check", f"only ships and bases make threshold checks, and {ship.title} is neither")
    check = _check(rows, on, ship.rows if ship else (), given["hull_damage"])
    parts = (
        rules.working_parts(ship, lost)
        if ship
        else [rules.Part(str(n), "System") for n in range(1, (systems or 0) + 1)]
    )
    tests = rules.tests_for(parts, check, table.catalogue(typed).in_force)
    certain = rules.lost_without_a_roll(ship, check) if ship else []
    name = f" for {ship.title}" if ship else ""
    title = [bold(f"Threshold check{name}: systems fail on {roll_needed(check.fails_on)}")]
    _answer_tests(tests, certain, title, {"threshold": check.fails_on, "rows": list(check.rows)}, given)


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
    working = rules.working_parts(ship)
    tests = rules.emp_tests([part for text in systems for part in rules.named_parts(text, working, ship)], rows_lost)
    title = [
        bold(f"{counted(len(tests), 'EMP hit')} on {ship.title}: systems fail on {roll_needed(tests[0].fails_on)}")
    ]
    _answer_tests(tests, [], title, {"threshold": tests[0].fails_on}, given)


def _answer_tests(
    tests: Sequence[rules.Test], certain: list[rules.Part], title: list[str], data: asking.Given, given: asking.Given
) -> None:
    if dice := dice_from(given):
        gone = rules.roll_threshold(tests, dice) + certain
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
    rolls = what_to_roll(Ask(test.name, on_at_least(test.fails_on, "lost")) for test in tests)
    answer(given, None, data, title, rolls, lines, ["Lost without a roll:", *_listed(certain)] * bool(certain))


def _check(rows: Sequence[int] | None, on: int | None, hull: tuple[int, ...], hull_damage: int) -> Check:
    last = sum(map(bool, hull)) if hull else 10
    if rows is None:
        rows = [rows_completed(hull, hull_damage) if hull_damage else 1]
        if not rows[0]:
            raise refuse("no-check", f"{hull_damage} hull damage completes no row, so no check is due; give --row")
    if max(rows) >= last + bool(on):
        raise refuse("no-check", f"losing row {last} destroys this ship, with no check; name an earlier row")
    if sorted(rows) != list(range(min(rows), max(rows) + 1)) and not on:
        raise click.UsageError(f"one attack cannot complete just rows {listing(rows)}; name each of a run once")
    return Check(on or threshold_roll(max(rows), len(rows)), tuple(sorted(rows)))


def _listed(parts: Sequence[rules.Part]) -> list[str]:
    counts = Counter((part.name, part.effect) for part in parts)
    return columns([[bold(f"{n}× {name}" if n > 1 else name), effect] for (name, effect), n in counts.items()], "<<")


@click.command()
@click.argument("orders", nargs=-1, metavar="[SYSTEM[=PARTIES]]...", shell_complete=complete_systems)
@click.option(
    "--parties",
    type=click.IntRange(1, recovery.MOST_PARTIES),
    default=1,
    metavar="N",
    help="On each system that does not say.",
)
@asking.design_option
@asking.hull_damage_option
@dice_options
def repair(orders: Sequence[str], parties: int, **given: Any) -> None:
    """Damage control: one die a system, with up to three parties on it.

    With --target, the parties are checked against the crew stars that are left. A void box and a `leech` are
    repaired like any system.

    \b
    Examples:
      ftsheet resolve repair firecon=2 drive=1 --target nac/furious --hull-damage 6 --roll
      ftsheet resolve repair --parties 3
    """
    table, dice = table_from(given), dice_from(given)
    ship = table.ship(given["target"]) if given["target"] else None
    jobs = recovery.repair_jobs(orders, parties, ship, given["hull_damage"], table.catalogue(given["target"]))
    title = [bold("Damage control")]
    about = [{"name": job.name, "parties": job.parties, "needs": job.needs} for job in jobs]
    if dice:
        results = recovery.roll_repairs(jobs, dice)
        lines = [
            f"{bold(job.name)}: done. {job.effect}".strip() for job, done in zip(jobs, results, strict=True) if done
        ]
        data = {"repairs": [job | {"repaired": done} for job, done in zip(about, results, strict=True)]}
        answer(given, dice, data, title, lines or [bold("Nothing is repaired.")])
        return
    rows = [
        [
            job.name,
            counted(job.parties, "party", "parties") if job.parties else "",
            f"on {roll_needed(job.needs)}",
            bold(percent(job.chance)),
        ]
        for job in jobs
    ]
    done = odds.total_of({0: 1 - job.chance, 1: job.chance} for job in jobs)
    repairs = [entry | {"p_repaired": odds.rounded(job.chance)} for entry, job in zip(about, jobs, strict=True)]
    note = [dim("Hull, armour, spent ammunition and systems lost to needle beams never come back.")]
    answer(
        given,
        None,
        {**odds.as_json(done), "repairs": repairs},
        title,
        columns(rows, "<<<>"),
        summary("Repairs", done) * (len(jobs) > 1),
        note,
    )


@click.command()
@click.argument("generators", nargs=-1, metavar="[SHIELD]...", shell_complete=complete_systems)
@asking.design_option
@asking.shield_options
@dice_options
def regenerate(generators: tuple[str, ...], **given: Any) -> None:
    """Clear shield points at the end of a turn.

    Give a burnt-out generator 0 marks: it does not roll. For a self-repairing Void Shield or regenerative armour,
    the marks are the boxes that are lost.

    \b
    Examples:
      ftsheet resolve regenerate damage-shield-4 --marks 2 --dice 5
      ftsheet resolve regenerate 2xdamage-shield-4 --marks 4,1
    """
    if not given["marks"]:
        raise click.UsageError("say how many points are marked, such as `--marks 2`")
    table, dice = table_from(given), dice_from(given)
    question = target_from(given | {"shields": (*given["shields"], *generators)})
    catalogue = table.catalogue(question.target)
    systems = defensive_systems(question, table, catalogue)
    due = recovery.recoveries(systems, question.active, situation_of(question), catalogue)
    title = [bold(f"Regeneration of {counted(sum(entry.marks for entry in due), 'mark')}")]
    if dice:
        cleared = recovery.roll_recoveries(due, dice)
        left = [entry.marks - count for entry, count in zip(due, cleared, strict=True)]
        lines = [
            f"{e.name}: clear {bold(str(count))}, leaving {e.marks - count} marked."
            for e, count in zip(due, cleared, strict=True)
            if count
        ]
        if len(due) > 1 and len({entry.name for entry in due}) == 1:
            lines = [f"Clear {bold(str(sum(cleared)))}, leaving {sum(left)} marked."]
        dead = sum(roll.effect == "gone for good" for roll in dice.log)
        lines += [alarming(f"{counted(dead, 'box')} will never return.")] * bool(dead)
        answer(
            given,
            dice,
            {"cleared": sum(cleared), "marks_left": left, "lost_for_good": dead},
            title,
            lines or [bold("Nothing clears.")],
        )
        return
    total = odds.total_of(map(recovery.recovery_odds, due))
    rolls = what_to_roll(recovery.recovery_ask(entry) for entry in due if len(entry.cleared) > 1)
    answer(given, None, odds.as_json(total), title, rolls, summary("Marks cleared", total))
