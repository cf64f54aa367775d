"""`ftsheet render`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from ftsheet.book.options import FORMATS, LIMITS
from ftsheet.book.sheet_files import load_writers
from ftsheet.cli.options import Choices
from ftsheet.cli.path_types import PATH
from ftsheet.cli.printing import PrintCommand, paths_to_print, print_options, progress_bar
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.printing import Printable, PrintRequest, PrintResult
from ftsheet.jobs.processes import count_cores
from ftsheet.jobs.sheets import DEFAULT_FORMATS, render_sheets


@click.command()
@paths_to_print
@click.option(
    "-o", "--out", type=PATH, default="out", metavar="DIR", help="The folder to write into: out/ unless given."
)
@click.option(
    "--format", "formats", type=Choices(FORMATS), multiple=True, help="The formats to write: PDF and SVG unless given."
)
@click.option(
    "--dpi", type=click.IntRange(*LIMITS["dpi"]), metavar="N", help="The resolution of a PNG: 200 unless given."
)
@print_options
def render(paths: tuple[str, ...], out: Path, formats: tuple[tuple[str, ...], ...], **given: Any) -> int:
    """Write a sheet for each design.

    A PATH is a design, a fleet, a folder, or a stock id such as nac/victoria. With --game, it is a ship or a side of
    that battle, and none means them all.

    \b
    Examples:
      ftsheet render resolute.yaml --open
      ftsheet render resolute.yaml --watch --format png
      ftsheet render nac/victoria --paper letter --box 6 --colour blue
    """
    if out.suffix.lower().lstrip(".") in FORMATS and not out.is_dir():
        message = "-o names a folder for the sheets; for one named PDF, use `ftsheet book --sheets-only -o`"
        raise click.UsageError(message)
    wanted = list(dict.fromkeys(name for names in formats for name in names)) or DEFAULT_FORMATS

    def job(documents: Iterable[Loaded | Printable], loader: Loader, request: PrintRequest) -> PrintResult:
        return render_sheets(documents, loader, out, wanted, request, progress_bar, count_cores())

    return PrintCommand(paths, **given).run(job, lambda: load_writers(wanted))
