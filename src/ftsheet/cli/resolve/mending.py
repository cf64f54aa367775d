"""`resolve repair` and `regenerate`."""

from collections.abc import Sequence
from typing import Any

import click

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.cli.options import complete_systems
from ftsheet.cli.rejoining import repair_orders
from ftsheet.cli.resolve import asking
from ftsheet.cli.resolve.asking import battle_from, dice_from, dice_options, table_from, target_from
from ftsheet.cli.resolve.text import answer, summary, what_to_roll
from ftsheet.combat.checks import damage_control
from ftsheet.combat.checks.regeneration import recoveries, recovery_die, recovery_odds, roll_recoveries
from ftsheet.combat.fire.targets import defensive_systems, shield_context_of
from ftsheet.dice import odds
from ftsheet.messages.english import counted
from ftsheet.phrases.chances import percent


@click.command()
@click.argument("orders", nargs=-1, metavar="[SYSTEM[=PARTIES]]...", shell_complete=complete_systems)
@click.option(
    "--parties",
    type=click.IntRange(1, damage_control.MOST_PARTIES),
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
    orders = repair_orders(orders)
    ship = table.ship(given["target"]) if given["target"] else None
    if kept := battle.ship_state(given["target"]) if (battle := battle_from(given)) and ship else None:
        from ftsheet.battle.outcomes import repairs as in_game

        assigned = in_game.read_orders(kept, orders, parties) if orders else in_game.standing_orders(kept)
        if not assigned or given["hull_damage"]:
            raise click.UsageError("name what to repair, such as `firecon=2`; the game knows the hull damage")
        jobs = in_game.jobs_for(kept, assigned)
    else:
        jobs = damage_control.repair_jobs(orders, parties, ship, given["hull_damage"], table.catalogue(given["target"]))
    title = [bold("Damage control" + (f" on {kept.title}" if kept else ""))]
    about = [{"name": job.name, "parties": job.parties, "needs": job.needs, "faces": list(job.faces)} for job in jobs]
    if dice:
        results = damage_control.roll_repairs(jobs, dice)
        if kept:
            in_game.record_repairs(kept, assigned, results)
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
            f"on {job.roll}",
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
    table, dice = table_from(given), dice_from(given)
    if kept := battle.in_action(given["target"]) if (battle := battle_from(given)) and given["target"] else None:
        from ftsheet.battle.outcomes import regeneration

        if generators or given["shields"] or given["marks"]:
            raise click.UsageError("the game knows its shields and their marks; give just --target")
        owed = regeneration.recoveries_due(kept)
        due = [each.recovery for each in owed]
    elif given["marks"]:
        question = target_from(given | {"shields": (*given["shields"], *generators)})
        catalogue = table.catalogue(question.target)
        systems = defensive_systems(question, table, catalogue)
        due = recoveries(systems, question.active, shield_context_of(question), catalogue)
    else:
        raise click.UsageError("say how many points are marked, such as `--marks 2`")
    title = [
        bold(
            f"Regeneration of {counted(sum(entry.marks for entry in due), 'mark')}"
            + (f" on {kept.title}" if kept else "")
        )
    ]
    if dice:
        results = roll_recoveries(due, dice)
        if kept:
            regeneration.record_regeneration(kept, owed, results)
        cleared = [result.cleared for result in results]
        left = [entry.marks - count for entry, count in zip(due, cleared, strict=True)]
        lines = [
            f"{e.name}: clear {bold(str(count))}, leaving {e.marks - count} marked."
            for e, count in zip(due, cleared, strict=True)
            if count
        ]
        if len(due) > 1 and len({entry.name for entry in due}) == 1:
            lines = [f"Clear {bold(str(sum(cleared)))}, leaving {sum(left)} marked."]
        dead = sum(result.is_lost_for_good for result in results)
        lines += [alarming(f"{counted(dead, 'box')} will never return.")] * bool(dead)
        answer(
            given,
            dice,
            {"cleared": sum(cleared), "marks_left": left, "lost_for_good": dead},
            title,
            lines or [bold("Nothing clears.")],
        )
        return
    total = odds.total_of(map(recovery_odds, due))
    rolls = what_to_roll(recovery_die(entry) for entry in due if len(entry.cleared) > 1)
    answer(given, None, odds.as_json(total), title, rolls, summary("Marks cleared", total))
