"""`ftsheet import` and `ftsheet export`."""

import sys
from pathlib import Path

import click

from ftsheet.cli.console import report, say
from ftsheet.cli.options import paths_argument
from ftsheet.cli.path_types import PATH
from ftsheet.construction.loader import Loader
from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.exchange.conversion import Conversion
from ftsheet.exchange.importing import convert_sources
from ftsheet.exchange.shipbuilder.to_json import convert_to_json
from ftsheet.exchange.spreadsheets.writer import convert_to_csv
from ftsheet.fields.kinds import path_as_meant
from ftsheet.jobs.converting import save_conversion
from ftsheet.messages.english import counted
from ftsheet.messages.problems import has_errors
from ftsheet.source.text import MAX_FILE_BYTES

_MOST_LISTED = 12
_force_option = click.option("--force", "--overwrite", is_flag=True, help="Overwrite files that exist.")


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "-o", "--out", type=PATH, default=".", metavar="DIR", help="The folder to write into: the current one unless given."
)
@_force_option
def import_files(files: tuple[str, ...], out: Path, force: bool) -> int:
    """Make designs from listings, spreadsheets or Ship Builder files.

    A FILE is text with ships listed in it, a CSV or xlsx spreadsheet, anything that the Full Thrust Ship Builder saved,
    or a folder of them; or a share code or link; or - for text that you paste. A ship becomes CLASS.yaml.

    \b
    Examples:
      ftsheet import old-post.txt
      ftsheet import navy.xlsx -o ships
      ftsheet import SSD.json
      ftsheet import fleet-1718000000.json -o ships
      ftsheet import "https://example.org/builder/?ship=N4IgdghgtgpiBcI..."
    """
    _require_folder(out)
    return _save_and_report(convert_sources(map(path_as_meant, files), out, _read_standard_input), out, force)


def _read_standard_input() -> bytes:
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


@click.command()
@paths_argument
@click.option(
    "-o",
    "--out",
    type=PATH,
    default="out",
    metavar="DIR",
    help="The folder to write into, or a .csv file: out/ unless given.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["json", "csv"], case_sensitive=False),
    help="json unless given. csv is one spreadsheet, with a row for each ship.",
)
@_force_option
def export(paths: tuple[str, ...], out: Path, file_format: str | None, force: bool) -> int:
    """Write designs as Ship Builder files, or as a spreadsheet.

    A PATH is a design, a fleet, a folder of designs, or a stock id.

    \b
    Examples:
      ftsheet export resolute.yaml
      ftsheet export fleet.yaml nac/victoria -o builder
      ftsheet export nac esu --format csv
    """
    _require_folder(out)
    documents = Loader().load(paths, fleets_in_folders=False)
    if file_format != "csv":
        return _save_and_report(convert_to_json(documents), out, force)
    if out.suffix.lower() == ".csv" and not out.is_dir():
        return _save_and_report(convert_to_csv(documents, out.parent, out.name), out.parent, force)
    return _save_and_report(convert_to_csv(documents, out), out, force)


def _require_folder(out: Path) -> None:
    if out.suffix.lower() in (*ENDINGS, JSON) and not out.is_dir():
        raise click.UsageError("-o names a folder, not a file; leave out the file's name")


def _save_and_report(conversion: Conversion, out: Path, force: bool) -> int:
    """Write the files, say what happened, and return the exit status."""
    report(conversion.problems)
    if written := save_conversion(conversion, out, force=force):
        what = counted(conversion.ship_count, "ship")
        if conversion.fleet_count:
            what += f" in {counted(conversion.fleet_count, 'fleet')}"
        # A fleet's folder stands for its files.
        shown = written if len(written) == 1 else list(dict.fromkeys(out / path.parts[0] for path in conversion.files))
        if len(shown) == 1:
            say(f"Wrote {what}: {shown[0]}")
        elif len(shown) > _MOST_LISTED:
            say(f"Wrote {what}: {out}")
        else:
            say("\n  ".join([f"Wrote {what}:", *map(str, shown)]))
    return int(has_errors(conversion.problems))
