"""`resolve board`."""

from collections.abc import Sequence
from typing import Any

import click

from ftsheet.cli.console import bold
from ftsheet.cli.options import Numbers
from ftsheet.cli.resolve.asking import battle_from, dice_from, dice_options
from ftsheet.cli.resolve.text import answer, summary, what_to_roll
from ftsheet.combat.boarding import boarding_odds, marine_dice, roll_boarding, team_die
from ftsheet.dice import odds
from ftsheet.messages.english import counted


@click.command()
@click.argument("boarders", type=click.IntRange(1, 50))
@click.option("--marines", type=click.IntRange(0, 50), default=0, metavar="N", help="The defender's marine parties.")
@click.option("--teams", type=Numbers(1, 3, "a team"), default=(), help="Damage control parties set on each, as 3,1.")
@click.option("--target", metavar="SHIP", help="With --game: the ship that is boarded.")
@dice_options
def board(boarders: int, marines: int, teams: Sequence[int], target: str | None, **given: Any) -> None:
    """One turn of a boarding action, with so many enemy parties aboard.

    \b
    Example:
      ftsheet resolve board 3 --marines 1 --teams 2,1 --roll
    """
    if len(teams) > boarders:
        raise click.UsageError(f"{len(teams)} teams for {boarders} boarding parties; set one team on each at most")
    battle = battle_from(given)
    if target and (marines or not battle):
        raise click.UsageError("--target is a ship of a game, which knows its marines; add --game, with no --marines")
    if ship := battle.in_action(target) if battle and target else None:
        from ftsheet.battle.outcomes.boarding import marines_of, record_boarding

        marines = len(marines_of(ship))
    title = [
        bold(f"{counted(boarders, 'boarding party', 'boarding parties')} aboard {ship.title if ship else ''}".strip())
    ]
    if dice := dice_from(given):
        after = roll_boarding(boarders, marines, teams, dice)
        if battle and ship:
            record_boarding(battle, ship, after, sum(teams))
        lines = [f"Boarders left: {bold(str(after.boarders))}. Marines left: {bold(str(after.marines))}."]
        lines += [f"Cross off {bold(f'{after.hull} hull')}. If that is its last box, the ship is captured."] * bool(
            after.hull
        )
        answer(given, dice, after._asdict(), title, lines)
        return
    melees = boarding_odds(boarders, marines, teams)
    left, hull = odds.mapped(melees, lambda m: m.boarders), odds.mapped(melees, lambda m: m.hull)
    asks = [*map(team_die, teams), *marine_dice(boarders, marines)]
    data = {**odds.as_json(hull), "boarders": odds.as_json(left)}
    answer(given, None, data, title, what_to_roll(asks), summary("Boarders left", left), summary("Hull damage", hull))
