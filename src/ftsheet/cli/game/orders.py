"""The `ftsheet game` commands that add a step."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ftsheet.battle import orders, turn_end
from ftsheet.battle.state import BattleState
from ftsheet.battle.steps import Step
from ftsheet.cli.console import say, say_json
from ftsheet.cli.game.group import acknowledge, file_argument
from ftsheet.cli.options import json_option
from ftsheet.cli.rejoining import repair_orders, short_forms
from ftsheet.cli.resolve.asking import COUNT, dice_from, faces_option, seed_option
from ftsheet.dice.rolling import RandomDice
from ftsheet.gamefile.play import play

_ship = click.argument("ship")
_things = click.argument("things", nargs=-1, required=True, metavar="THING...")


def _order(file: Path, order: Callable[[BattleState], str]) -> Step | None:
    return play(file, lambda battle: battle.finish_step(order(battle)))


@click.command()
@file_argument
@_ship
@click.argument("shield", metavar="TYPE")
@click.option("--projected", type=COUNT, default=0, metavar="MU", help="How far a Ranged Damage Shield is projected.")
@json_option
def active(file: Path, ship: str, shield: str, projected: int, as_json: bool) -> None:
    """Choose a ship's active shield, or `none`.

    The order stands until it is changed.

    \b
    Example:
      ftsheet game active battle.game steadfast damage-shield
    """
    acknowledge(_order(file, lambda battle: orders.set_active(battle, ship, shield, projected)), as_json)


@click.command()
@file_argument
@_ship
@click.argument("jobs", nargs=-1, metavar="[SYSTEM[=PARTIES]]...")
@json_option
def assign(file: Path, ship: str, jobs: tuple[str, ...], as_json: bool) -> None:
    """Assign damage control parties for the end of this turn.

    These orders replace any earlier ones.

    \b
    Example:
      ftsheet game assign battle.game steadfast firecon=2 void
    """
    acknowledge(_order(file, lambda battle: orders.assign(battle, ship, repair_orders(jobs))), as_json)


@click.command("end-turn")
@file_argument
@click.option("--roll", is_flag=True, hidden=True)
@seed_option
@faces_option
@json_option
def end_turn(file: Path, **given: Any) -> None:
    """Repairs, regeneration and core systems; then the next turn.

    It rolls the dice unless you give yours. They go ship by ship: repairs, then regeneration, then the power core.

    \b
    Examples:
      ftsheet game end-turn battle.game
      ftsheet game end-turn battle.game --dice 5,2,6
    """
    given["roll"] |= given["faces"] is None

    def action(battle: BattleState) -> Step | None:
        dice = dice_from(given) or RandomDice()
        return battle.finish_step(turn_end.end_turn(battle, dice), dice, ends_turn=True)

    acknowledge(play(file, action), given["as_json"])


@click.command()
@file_argument
@_ship
@_things
@click.option("--for-good", is_flag=True, help="It cannot be repaired. A power core marked so is dumped.")
@click.option("--turns", type=click.IntRange(1, 6), metavar="N", help="The timer of a bridge or life support.")
@json_option
def mark(file: Path, ship: str, things: tuple[str, ...], for_good: bool, turns: int | None, as_json: bool) -> None:
    """Cross off boxes or systems by hand.

    A THING is some boxes (3xhull, armour, 2xvoid, shield-point, ammo, heat), a system's short form, an id that
    `game status FILE SHIP` lists, a `leech`, or a fate: destroyed, abandoned, captured or withdrawn.

    \b
    Examples:
      ftsheet game mark battle.game steadfast 3xhull firecon
      ftsheet game mark battle.game CV1 fighter-bay.2.endurance
    """
    step = _order(
        file, lambda battle: orders.mark(battle, ship, short_forms(things), for_good=for_good, turns=turns or 0)
    )
    acknowledge(step, as_json)


@click.command()
@file_argument
@_ship
@_things
@json_option
def clear(file: Path, ship: str, things: tuple[str, ...], as_json: bool) -> None:
    """Rub out marks by hand.

    A THING is as for `game mark`; `check`, for a threshold check that was made on paper; `loads`, to re-arm its
    gunboats; or `all`, for a ship as good as new.

    \b
    Example:
      ftsheet game clear battle.game steadfast 2xarmour "B2 AP FP F"
    """
    acknowledge(_order(file, lambda battle: orders.clear(battle, ship, short_forms(things))), as_json)


@click.command()
@file_argument
@json_option
def undo(file: Path, as_json: bool) -> None:
    """Take back the last step. Repeat it to go further back.

    \b
    Example:
      ftsheet game undo battle.game
    """
    step = play(file, BattleState.undo).as_json()
    if as_json:
        say_json(step)
    else:
        say(f"Undid step {step['step']}: {step['title']}")
