"""`resolve board`."""

from collections.abc import Sequence
from typing import Any

import click

from ftsheet.cli.console import bold
from ftsheet.cli.options import Numbers
from ftsheet.cli.resolve.asking import dice_from, dice_options
from ftsheet.cli.resolve.text import answer, summary
from ftsheet.combat.boarding import boarding_odds, roll_boarding
from ftsheet.dice import odds
from ftsheet.source.wording import counted


@click.command()
@click.argument("boarders", type=click.IntRange(1, 50))
@click.option("--marines", type=click.IntRange(0, 50), default=0, metavar="N", help="The defender's marine parties.")
@click.option("--teams", type=Numbers(1, 3, "a team"), default=(), help="Damage control parties set on each, as 3,1.")
@dice_options
def board(boarders: int, marines: int, teams: Sequence[int], **given: Any) -> None:
    """One turn of a boarding action, with so many enemy parties aboard.

    \b
    Example:
      ftsheet resolve board 3 --marines 1 --teams 2,1 --roll
    """
    if len(teams) > boarders:
        raise click.UsageError(f"{len(teams)} teams for {boarders} boarding parties; set one team on each at most")
    title = [bold(f"{counted(boarders, 'boarding party', 'boarding parties')} aboard")]
    if dice := dice_from(given):
        after = roll_boarding(boarders, marines, teams, dice)
        lines = [f"Boarders left: {bold(str(after.boarders))}. Marines left: {bold(str(after.marines))}."]
        lines += [f"Cross off {bold(f'{after.hull} hull')}. If that is its last box, the ship is captured."] * bool(
            after.hull
        )
        answer(given, dice, after._asdict(), title, lines)
        return
    melees = boarding_odds(boarders, marines, teams)
    left, hull = odds.mapped(melees, lambda m: m.boarders), odds.mapped(melees, lambda m: m.hull)
    data = {**odds.as_json(hull), "boarders": odds.as_json(left)}
    answer(given, None, data, title, summary("Boarders left", left), summary("Hull damage", hull))
