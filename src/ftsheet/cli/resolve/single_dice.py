"""`resolve track` and `roll`: procedures of one die each."""

from collections.abc import Sequence
from typing import Any

import click

from ftsheet.cli.console import bold, columns
from ftsheet.cli.options import Distance, complete_designs, complete_systems
from ftsheet.cli.resolve.asking import COUNT, dice_from, dice_options, table_from
from ftsheet.cli.resolve.text import answer
from ftsheet.combat.fire import tracking
from ftsheet.combat.hazards import DICE_FOR_TABLE, ONE_DIE_TABLES
from ftsheet.combat.weapons.bearing import read_bearing
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.dice import odds
from ftsheet.phrases.chances import dice_count, percent, span
from ftsheet.rules.formula import Number


@click.command()
@click.argument("weapons", nargs=-1, metavar="[WEAPON]...", shell_complete=complete_systems)
@click.option("--from", "firer", metavar="DESIGN", shell_complete=complete_designs, help="All of a ship's weapons.")
@click.option("--arc", required=True, metavar="ARC", help="The arc that the target is in after movement.")
@click.option("--tracking", "thrust", type=COUNT, default=0, metavar="N", help="Thrust spent on tracking.")
@click.option("--turned", type=COUNT, default=0, metavar="N", help="Facings that the firer turned.")
@click.option("--evasive", type=COUNT, default=0, metavar="N", help="The target's points of evasion.")
@click.option("--range", "ranges", type=Distance(), multiple=True, help="At the start, middle or end. Repeatable.")
@dice_options
def track(
    weapons: Sequence[str],
    firer: str | None,
    arc: str,
    thrust: int,
    turned: int,
    evasive: int,
    ranges: Sequence[Number],
    **given: Any,
) -> None:
    """Turn-integrated firing: which weapons may fire, and at what range.

    \b
    Examples:
      ftsheet resolve track "B3 F" "B2 AP FP F" --arc FP --tracking 1 --turned 2
      ftsheet resolve track --from nac/furious --arc FS --range 20 --range 9 --range 14 --roll
    """
    table, dice = table_from(given), dice_from(given)
    mounts = [s for s in table.ship(firer).systems if s.spec.weapon and s.arcs] if firer else []
    mounts += [read_in_play(text, table.catalogue(firer)) for text in weapons]
    if not mounts:
        raise click.UsageError('name weapons with their arcs, such as "B3 FP F", or an armed ship with --from')
    if firer and thrust > (most := tracking.most_tracking(table.ship(firer).systems, thrust)):
        raise click.UsageError(f"that ship can spend at most {most} thrust on tracking; lower --tracking")
    degrees = read_bearing(arc) or 0
    aims = [aim for m in mounts for aim in tracking.aims(m, degrees, tracking=thrust, turned=turned, evasive=evasive)]
    distance = float(tracking.integrated_range(ranges)) if ranges else None
    title = [bold(f"Tracking a target in arc {arc.upper()}" + ("" if distance is None else f", at {distance:g} mu"))]
    about = [{"name": aim.name, "highest": aim.highest} for aim in aims]
    if dice:
        results = tracking.roll_aims(aims, dice)
        data = {"range": distance, "weapons": [a | {"fires": fires} for a, fires in zip(about, results, strict=True)]}
        verdict = bold(f"{sum(results)} of {len(aims)} may fire.") + " The rest may not fire this turn." * (
            not all(results)
        )
        answer(given, dice, data, title, [verdict])
        return
    weapons_odds = [a | {"p_fires": odds.rounded(aim.chance)} for a, aim in zip(about, aims, strict=True)]
    rows = [
        [a.name, f"on {span(1, min(a.highest, 6))}" if a.chance else "never", bold(percent(a.chance))] for a in aims
    ]
    answer(given, None, {"range": distance, "weapons": weapons_odds}, title, columns(rows, "<<>"))


@click.command()
@click.argument("name", type=click.Choice(list(ONE_DIE_TABLES)))
@dice_options
def roll(name: str, **given: Any) -> None:
    """Small tables: re-arming, minesweeping, a damaged core or rack, and so on.

    \b
    Example:
      ftsheet resolve roll power-core --roll
    """
    request, count, dice = ONE_DIE_TABLES[name], DICE_FOR_TABLE.get(name, 1), dice_from(given)
    title = [bold(f"{request.purpose}: {dice_count(count)}")]

    def result(faces: Sequence[int]) -> str:
        return f"{sum(faces)} turns without FTL" if count > 1 else request.effects[faces[0] - 1] or "nothing happens"

    if dice:
        effect = result(dice.roll_all([request] * count))
        answer(given, dice, {"result": effect}, title, [bold(f"{effect[0].upper()}{effect[1:]}.")])
        return
    chances = odds.outcomes(lambda dice: result(dice.roll_all([request] * count)))
    rows = [[bold(percent(chance)), effect] for effect, chance in reversed(chances.items())]
    answer(
        given, None, {"results": {effect: odds.rounded(p) for effect, p in chances.items()}}, title, columns(rows, "><")
    )
