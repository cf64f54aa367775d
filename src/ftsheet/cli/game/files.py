"""`ftsheet game new` and `recover`."""

from pathlib import Path

import click

from ftsheet.battle.status import game_status
from ftsheet.cli.console import say
from ftsheet.cli.game.group import file_argument
from ftsheet.cli.game.reports import overview
from ftsheet.cli.options import PATH, as_meant, complete_designs, rules_options
from ftsheet.design.loader import Loader
from ftsheet.gamefile import start
from ftsheet.gamefile.play import open_game


@click.command()
@file_argument
@click.argument("fleets", nargs=-1, required=True, metavar="FLEET...", shell_complete=complete_designs)
@click.option("--force", is_flag=True, help="Admit designs that break a rule, and fleets over their limit.")
@rules_options
def new(file: Path, fleets: tuple[str, ...], force: bool, options: tuple[str, ...], includes: tuple[str, ...]) -> None:
    """Start a battle.

    A FLEET is a fleet, a design, a folder or a stock id; or an earlier game, whose survivors come with their damage.
    The designs are copied into FILE, which must not exist.

    \b
    Examples:
      ftsheet game new battle.game ours.yaml theirs.yaml
      ftsheet game new rematch.game battle.game nac/victoria
    """
    renamed = start.new_game(file, [*map(as_meant, fleets)], Loader(options, includes), force=force)
    say("\n".join([*overview(game_status(open_game(file))), *renamed, f"Wrote {file}."]))


@click.command()
@file_argument
@click.argument("copy", type=PATH, metavar="NEW-FILE")
def recover(file: Path, copy: Path) -> None:
    """Copy all that is good in a damaged game to a new file.

    \b
    Example:
      ftsheet game recover battle.game battle-2.game
    """
    say(f"Wrote {copy}: {start.recover(file, copy)}. {file} is unchanged.")
