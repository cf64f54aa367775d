"""The options that `resolve` procedures share, turned into questions and dice."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ftsheet.cli.console import say
from ftsheet.cli.options import (
    GAME_VARIABLE,
    PATH_TEXT,
    Numbers,
    complete_designs,
    complete_systems,
    json_option,
    rules_options,
    together,
)
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import Dice, EnteredDice, RandomDice
from ftsheet.rules.ground import ATMOSPHERES

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState

Given = dict[str, Any]
"""A command's options, by name."""

COUNT = click.IntRange(0, 10_000)
_FACES = Numbers(1, 6, "a face of a die")

seed_option = click.option("--seed", type=int, metavar="N", help="The same seed rolls the same dice.")
faces_option = click.option(
    "--dice", "faces", type=_FACES, help="The dice that you rolled, in the order that you rolled them."
)


def _at_the_game(procedure: Callable[..., None]) -> Callable[..., None]:
    @wraps(procedure)
    def run(**given: Any) -> None:
        given["entered"] = []
        if not given["game"]:
            procedure(**given)
            return
        from ftsheet.gamefile.play import play

        if given.get("rules") or given.get("options") or given.get("includes"):
            raise click.UsageError("a game holds its own rules; give --option and --include to `ftsheet game new`")

        def action(battle: "BattleState") -> list[Callable[[], None]]:
            answers: list[Callable[[], None]] = []
            procedure(**given, table=battle, battle=battle, answers=answers)
            return answers

        # Nothing is shown until its step is saved.
        for show_answer in play(Path(given["game"]), action):
            show_answer()

    return run


game_option = together(
    click.option(
        "--game", envvar=GAME_VARIABLE, type=PATH_TEXT, metavar="FILE", help="The battle that the ships are in."
    ),
    _at_the_game,
)
dice_options = together(
    click.option("--roll", is_flag=True, help="Roll the dice for you."),
    seed_option,
    faces_option,
    json_option,
    click.option("--rules", metavar="EDITION", help="The edition, when no design names one."),
    rules_options,
    game_option,
)
design_option = click.option(
    "--target", metavar="DESIGN", shell_complete=complete_designs, help="A file, a stock id, or a ship of the game."
)
hull_damage_option = click.option(
    "--hull-damage", type=click.IntRange(0, 10_000_000), metavar="N", default=0, help="Hull boxes already lost."
)
shield_options = together(
    click.option(
        "--shield",
        "shields",
        multiple=True,
        metavar="SHORT-FORM",
        shell_complete=complete_systems,
        help="A shield, such as damage-shield-4. Repeatable.",
    ),
    click.option("--active", metavar="TYPE", help="Which type of shield is up this turn, or `none`."),
    click.option(
        "--marks",
        type=Numbers(0, 10_000, "a number of marks"),
        default=(),
        help="Shield points already marked: a total, or one number a generator.",
    ),
)
target_options = together(
    design_option,
    click.option("--screen", type=click.IntRange(0, 2), metavar="LEVEL", help="The level of screen."),
    click.option(
        "--armour",
        "--armor",
        type=Numbers(0, 10_000, "a number of boxes"),
        help="Armour boxes; or layers, innermost first, as 8,4,4.",
    ),
    click.option(
        "--hull", type=click.IntRange(1, 10_000), metavar="N", help="Hull boxes. Without it the hull never runs out."
    ),
    click.option("--hull-rows", type=click.IntRange(1, 10), metavar="N", help="If not 4."),
    hull_damage_option,
    click.option(
        "--lost-from-end", type=COUNT, metavar="N", default=0, help="Boxes already lost from the last one backward."
    ),
    shield_options,
    click.option("--target-arc", metavar="ARC", help="The target's arc that is struck."),
    click.option(
        "--tries", type=COUNT, metavar="N", default=0, help="Blocks that a Pinpoint Shield has tried this turn."
    ),
    click.option("--area-absorbed", type=COUNT, metavar="N", help="What a Pinpoint Shield takes from an area weapon."),
    click.option(
        "--projected", type=COUNT, metavar="MU", default=0, help="How far a Ranged Damage Shield is projected."
    ),
    click.option(
        "--atmosphere", type=click.Choice(list(ATMOSPHERES), case_sensitive=False), help="The air fired through."
    ),
    click.option("--hardening", type=COUNT, metavar="N", help="A base's level of hardening."),
    click.option("--target-speed", type=COUNT, metavar="V", help="For a gravitic gun."),
    click.option(
        "--target-mass", type=click.IntRange(1, 10_000), metavar="M", help="For a point singularity projector."
    ),
)


def table_from(given: Given) -> ShipSource:
    """One for the whole command, so that each design is read once."""
    if "table" not in given:
        given["table"] = ShipSource(given["rules"], given["options"], given["includes"])
    table: ShipSource = given["table"]
    return table


def battle_from(given: Mapping[str, Any]) -> "BattleState | None":
    return given.get("battle")


def target_from(given: Given) -> TargetQuestion:
    if len(given.get("armour") or ()) > 8:
        raise click.UsageError("--armour has more than 8 layers; give one number for each layer")
    return TargetQuestion(**{field: given[field] for field in TargetQuestion._fields if field in given})


def dice_from(given: Given) -> Dice | None:
    """None if the odds are wanted."""
    if given["faces"] is not None:
        if given["roll"] or given["seed"] is not None:
            raise click.UsageError("--dice reads your dice and --roll rolls its own; give one of them")
        # A command that another overtook in a game is run again, and must not ask twice for the same dice.
        entered = given.setdefault("entered", [])
        request = partial(_ask_for_more, entered) if is_at_terminal() and not given["as_json"] else None
        return EnteredDice([*given["faces"], *entered], request)
    if given["seed"] is not None and not given["roll"]:
        raise click.UsageError("--seed is for --roll; add --roll, or remove --seed")
    return RandomDice(given["seed"]) if given["roll"] else None


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _ask_for_more(entered: list[int], wanted: str) -> Iterable[int]:
    while True:
        try:
            entered += (faces := _FACES.convert(click.prompt(f"Roll {wanted}", err=True), None, None))
            return faces
        except click.BadParameter as failure:
            say(failure.message, to_stderr=True)
