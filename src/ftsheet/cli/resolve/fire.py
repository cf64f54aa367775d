"""`ftsheet resolve fire`."""

from typing import Any

import click

from ftsheet.cli.console import say_json
from ftsheet.cli.options import Distance, complete_designs, complete_systems
from ftsheet.cli.rejoining import short_forms
from ftsheet.cli.resolve import fire_text
from ftsheet.cli.resolve.asking import (
    COUNT,
    Given,
    battle_from,
    dice_from,
    dice_options,
    table_from,
    target_from,
    target_options,
)
from ftsheet.cli.resolve.at_craft import CRAFT_KINDS, answer_at_craft, craft_options, is_at_craft
from ftsheet.cli.resolve.text import answer, show
from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.answers import fire_json, outcome_json, prepare, roll_volley, volley_or_bands
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.fire.volley import Band, Volley
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.dice.rolling import EnteredDice
from ftsheet.messages.english import nearest, quote
from ftsheet.messages.problems import InputError
from ftsheet.phrases import fire as phrases
from ftsheet.rules.formula import Number


@click.command()
@click.argument("weapons", nargs=-1, metavar="[WEAPON]...", shell_complete=complete_systems)
@click.option("--range", "-r", "distance", type=Distance(), help="Without it, a table of every range band.")
@click.option("--from", "firer", metavar="DESIGN", shell_complete=complete_designs, help="Fire a whole ship.")
@click.option("--arc", metavar="ARC", help="The firer's arc that the target is in, or its bearing in degrees.")
@click.option("--also", multiple=True, metavar="WEAPON", help="With --from: add weapons that fire only when asked.")
@click.option("--one-shot", is_flag=True, help="With --from: add all its one-shot weapons.")
@click.option("--set", "setting", multiple=True, metavar="SETTING", help="For weapons with none, such as L, M or C.")
@click.option("--power", type=COUNT, metavar="N", help="The power in a Sa'Vasku attack pool.")
@click.option("--firecons", type=COUNT, metavar="N", help="Fire controls that are free for this target.")
@click.option("--from-active", metavar="TYPE", help="The firer's own active shield, which may forbid some fire.")
@click.option("--aim", "aims", multiple=True, metavar="SYSTEM", help="With --game: what a needle is aimed at.")
@click.option("--focused", is_flag=True, help="Like weapons fire as one die.")
@click.option("--sensors-damaged", is_flag=True, help="The firer's core sensors are damaged.")
@click.option("--sensors", type=click.IntRange(0, 2), metavar="N", help="The firer's: 1 enhanced, 2 superior.")
@click.option("--gravity", type=COUNT, metavar="G", help="The gravity that a base launches missiles against.")
@click.option("--at", "kind", type=click.Choice(list(CRAFT_KINDS)), help="Fire at craft that have no design.")
@click.option("--strength", type=click.IntRange(1, 100), metavar="N", help="With --at: how many, if not 6.")
@craft_options
@target_options
@click.option(
    "--pds", type=click.IntRange(0, 500), metavar="N", help="The target's PDS, against ordnance and fighters."
)
@click.option("--defence", "--defense", "defences", multiple=True, metavar="SHORT-FORM", help="Other point defence.")
@dice_options
def fire(distance: Number | None, **given: Any) -> None:
    """Weapons, or a whole ship, at a target. The default procedure.

    One argument is one short form, so put quotes round any that has spaces. With --from, naming weapons fires just
    those.

    \b
    Examples:
      ftsheet resolve 2xB3 3xB2 --range 14 --screen 1
      ftsheet resolve K3 --range 9 --armour 4 --hull 20 --shield kinetic-shield-2
      ftsheet resolve 2xSML --pds 3 --armour 5 --roll
      ftsheet resolve "5 attack fighters" --target nac/victoria
      ftsheet resolve --from nac/victoria --arc FP --range 14 --target esu/rostov
      ftsheet resolve 2xB2 3xPDS --range 5 --target craft/wasp --evasion 1
    """
    given["weapons"] = short_forms(given["weapons"])
    question = FireQuestion(**{field: given[field] for field in FireQuestion._fields})
    if given["aims"] and not (battle_from(given) and given["target"]):
        raise click.UsageError("--aim tells a game what to cross off; add --game and --target, or leave it out")
    try:
        (answer_at_craft if is_at_craft(given) else answer_fire)(question, distance, given)
    except InputError as failure:
        # `resolve treshold` is taken for a weapon until it proves not to be one.
        word = question.weapons[0] if question.weapons else ""
        meant = nearest(word, click.get_current_context().meta.get("procedures", {}).keys())
        if meant and failure.problems[0].code == "unknown-system" and abs(len(word) - len(meant)) < 2:
            raise click.UsageError(f"unknown weapon or procedure {quote(word)}; did you mean `{meant}`?") from None
        raise


def answer_fire(
    question: FireQuestion, distance: Number | None, given: Given, title: str = "", extra: Given | None = None
) -> None:
    dice = dice_from(given)
    battery, targets = prepare(question, target_from(given), table_from(given))
    if given["as_json"] and not dice:
        say_json(fire_json(battery, distance, targets, None) | (extra or {}))
        return
    first = next(iter(targets.values()))
    described = phrases.described(first, with_shield=len(targets) == 1)

    def heading(*volleys: Volley) -> list[str]:
        weapons = max((volley.weapons for volley in volleys), key=lambda fired: sum(w.number for w in fired))
        lines = phrases.heading(battery, weapons, distance, described)
        return [title, *lines[1:]] if title else lines

    if dice:
        volley, outcome = roll_volley(battery, distance, targets, dice)
        if battle := battle_from(given):
            from ftsheet.battle.outcomes.fire import record_fire

            record_fire(battle, question.firer, given["target"], volley, outcome, given.get("aims", ()))
        data, result = outcome_json(volley, outcome) | (extra or {}), fire_text.outcome_lines(outcome, given)
        # Out of range is an answer, whatever dice were offered.
        answer(
            given,
            dice if volley.weapons else EnteredDice(()),
            data,
            heading(volley),
            result,
            fire_text.not_fired(volley),
        )
        return
    found = {kind: volley_or_bands(battery, distance, target) for kind, target in targets.items()}
    volleys = [each if isinstance(each, Volley) else each[0].volley for each in found.values()]
    show(heading(*volleys), *_odds(found, targets), fire_text.not_fired(volleys[0]))


def _odds(found: dict[str, Volley | list[Band]], targets: dict[str, Target]) -> list[list[str]]:
    first = next(iter(targets.values()))
    volleys = [each for each in found.values() if isinstance(each, Volley)]
    if len(volleys) == len(found) == 1:
        engagement = volleys[0].engagement
        return [fire_text.rolls_wanted(engagement), fire_text.odds_lines(fire_odds(engagement), first)]
    hint = ["Only one type of shield works in a turn; choose with --active."] * (len(found) > 1)
    if len(volleys) == len(found):
        rows = [(v.engagement.shield.name, v, fire_odds(v.engagement)) for v in volleys]
        return [fire_text.odds_table("Active shield", rows, first), hint]
    tables = []
    for kind, each in found.items():
        spans = [("any", each)] if isinstance(each, Volley) else [(_ranges(band), band.volley) for band in each]
        table = fire_text.odds_table("Range", [(label, v, fire_odds(v.engagement)) for label, v in spans], first)
        tables.append([f"{targets[kind].shield.name}:"] * (len(found) > 1) + table)
    return [*tables, hint]


def _ranges(band: Band) -> str:
    return f"over {float(band.near):g}" if band.far is None else f"{float(band.near):g}–{float(band.far):g}"


@click.command()
@click.argument("systems", type=click.IntRange(1, 100), required=False)
@click.option("--range", "-r", "distance", type=Distance(), help="Within 9 unless given.")
@click.option(
    "--from", "firer", metavar="DESIGN", shell_complete=complete_designs, help="All of this ship's ortillery."
)
@target_options
@dice_options
def bombard(systems: int | None, distance: Number | None, firer: str | None, **given: Any) -> None:
    """Ortillery at a base or a settlement: two dice each, whatever the air.

    \b
    Examples:
      ftsheet resolve bombard 2 --target ground/landfall --roll
      ftsheet resolve bombard --from ground/hammer --range 8 --target ground/bastion
    """
    if given["target"] and not table_from(given).ship(given["target"]).design.ground:
        raise click.UsageError("`bombard` is for a base or a settlement; at anything else use `resolve ortillery`")
    ortillery = f"{f'{systems}x ' * bool(systems)}ortillery ground"
    answer_fire(FireQuestion([ortillery], firer, "F" if firer else None), distance, given)
