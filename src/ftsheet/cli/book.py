"""`ftsheet book`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from ftsheet.book.options import LEFT_OUT_WITH, PARTS, STYLES
from ftsheet.cli.options import Choices
from ftsheet.cli.path_types import PATH
from ftsheet.cli.printing import PrintCommand, paths_to_print, print_options, progress_bar
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.book_batches import make_each_book
from ftsheet.jobs.books import BOOK_FORMATS, BookFormat, load_book_writer, make_book, name_for_book
from ftsheet.jobs.printing import Printable, PrintRequest, PrintResult


@click.command()
@paths_to_print
@click.option(
    "-o", "--out", type=PATH, metavar="FILE", help="The file to write. Without it, one in out/ named for the fleet."
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(BOOK_FORMATS, case_sensitive=False),
    help="PDF unless given. HTML is one file for a phone, with sheets to tap.",
)
@click.option("--each", is_flag=True, help="Write a separate book for each fleet. -o then names a folder.")
@click.option("--title", metavar="TEXT", help="The book's title, in place of the fleet's name.")
@click.option(
    "--style",
    type=click.Choice(STYLES, case_sensitive=False),
    help="A catalogue presents each class once, with its bill.",
)
@click.option("--without", type=Choices(PARTS), multiple=True, help="Parts to leave out.")
@click.option("--sheets-only", is_flag=True, help="Leave out all but the sheets.")
@click.option("--facing/--no-facing", default=None, help="Mirror the margins and page numbers, with room to bind.")
@click.option(
    "--booklet/--no-booklet", default=None, help="Print two pages to a side of the paper, in order for folding."
)
@print_options
def book(
    paths: tuple[str, ...],
    out: Path | None,
    file_format: BookFormat | None,
    each: bool,
    title: str | None,
    without: tuple[tuple[str, ...], ...],
    sheets_only: bool,
    **given: Any,
) -> int:
    """Write a fleet's roster, sheets and reference as one book.

    A PATH is a fleet, a folder, a design, a stock id, a stock fleet such as nac, or `stock` for them all. If any
    design is bad, no book is written. With --game, a PATH is a ship or a side of that battle, and none means them all.

    \b
    Examples:
      ftsheet book fleet.yaml --open
      ftsheet book fleet.yaml --sheets-only --paper letter
      ftsheet book nac --style catalogue -o nac.pdf
      ftsheet book fleet.yaml --format html
      ftsheet book --each fleets/
    """
    left_out = {part for parts in without for part in parts}
    if sheets_only:
        left_out |= set(PARTS) - {"sheets"}
    if left_out | LEFT_OUT_WITH.keys() == set(PARTS):
        raise click.UsageError("every part of the book is left out; keep at least one")
    command = PrintCommand(paths, without=tuple(sorted(left_out)) or None, **given)
    if each and (title or command.game):
        raise click.UsageError("--each prints each fleet's file under its own title; leave out --title and --game")
    if each and out and out.suffix.lower().removeprefix(".") in BOOK_FORMATS:
        raise click.UsageError("with --each, -o names a folder for the books; leave the ending off")
    name = name_for_book([command.game] if command.game else paths)

    def job(documents: Iterable[Loaded | Printable], loader: Loader, request: PrintRequest) -> PrintResult:
        if each:
            return make_each_book(documents, loader, out or Path("out"), request, progress_bar, file_format or "pdf")
        return make_book(documents, loader, name, out, title, request, progress_bar, file_format)

    return command.run(job, load_book_writer, for_book=True, fleets_in_folders=each)
