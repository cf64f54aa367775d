"""`ftsheet pack`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from ftsheet.cli.options import Choices
from ftsheet.cli.path_types import PATH
from ftsheet.cli.printing import PrintCommand, page_options, paths_to_print, progress_bar, run_options
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.packs import find_game, make_pack
from ftsheet.jobs.printing import Printable, PrintRequest, PrintResult
from ftsheet.pack.model import UNITS

_OPTIONAL_PARTS = ("logs", "house-rules", "legend", "reference")


@click.command()
@paths_to_print
@click.option(
    "-o",
    "--out",
    type=PATH,
    metavar="FOLDER",
    help="The folder to write. Without it, one in out/ named for the scenario.",
)
@click.option(
    "--units", type=click.Choice(UNITS, case_sensitive=False), help="What one measurement unit (mu) is on the table."
)
@click.option("--without", type=Choices(_OPTIONAL_PARTS), multiple=True, help="Parts to leave out of the hand-outs.")
@page_options
@run_options
def pack(
    paths: tuple[str, ...], out: Path | None, units: str | None, without: tuple[tuple[str, ...], ...], **given: Any
) -> int:
    """Write hand-outs, the GM's pages and counters for a game.

    The PATHs are one scenario, or a fleet for each side; or a game, whose ships have their damage, with its scenario
    for the briefings. Each player gets a PDF with none of the other side's secrets. gm.pdf has every briefing and a
    tracker; table.pdf has labels, markers, counters, rulers and templates.

    \b
    Examples:
      ftsheet pack scenario.yaml -o pack
      ftsheet pack blue.yaml red.yaml --units cm --paper letter
      ftsheet pack battle.game
    """
    left_out = tuple(sorted({part for parts in without for part in parts}))
    game, others = find_game(paths)

    def job(documents: Iterable[Loaded | Printable], loader: Loader, request: PrintRequest) -> PrintResult:
        return make_pack(documents, loader, len(others), out, units, request, progress_bar, game)

    command = PrintCommand(others, game=None, without=left_out or None, **given)
    return command.run(job, fleets_in_folders=True, needs_paths=not game)
