"""`ftsheet import` and `ftsheet export`."""

from pathlib import Path

import click

from ftsheet.cli.console import report, say
from ftsheet.cli.options import PATH, as_meant, paths_argument
from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.design.loader import Loader
from ftsheet.exchange.exporting import exported
from ftsheet.exchange.importing import Converted, imported
from ftsheet.exchange.writing import write_files
from ftsheet.messages.english import counted
from ftsheet.messages.problems import has_errors

_MOST_LISTED = 12
_force_option = click.option("--force", "--overwrite", is_flag=True, help="Overwrite files that exist.")


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("-o", "--out", type=PATH, default=".", metavar="DIR", help="The current folder unless given.")
@_force_option
def import_files(files: tuple[str, ...], out: Path, force: bool) -> int:
    """Turn the Ship Builder's files into designs.

    A FILE is a ship, a fleet or a preset library that the Full Thrust Ship Builder saved, or a folder of them; or a
    share code or link, by itself or in a text file. A ship becomes CLASS.yaml, and a fleet a folder.

    \b
    Examples:
      ftsheet import SSD.json
      ftsheet import fleet-1718000000.json -o ships
      ftsheet import "https://example.org/builder/?ship=N4IgdghgtgpiBcI..."
    """
    _check_folder(out)
    return _conclude(imported(map(as_meant, files)), out, force)


@click.command()
@paths_argument
@click.option("-o", "--out", type=PATH, default="out", metavar="DIR", help="out/ unless given.")
@_force_option
def export(paths: tuple[str, ...], out: Path, force: bool) -> int:
    """Write designs and fleets as the Ship Builder's JSON.

    A PATH is a design, a fleet, a folder of designs, or a stock id.

    \b
    Examples:
      ftsheet export resolute.yaml
      ftsheet export fleet.yaml nac/victoria -o builder
    """
    _check_folder(out)
    return _conclude(exported(Loader().load(paths, fleets_in_folders=False)), out, force)


def _check_folder(out: Path) -> None:
    if out.suffix.lower() in (*ENDINGS, JSON) and not out.is_dir():
        raise click.UsageError("-o names a folder, not a file; leave out the file's name")


def _conclude(converted: Converted, out: Path, force: bool) -> int:
    report(converted.problems)
    if written := write_files(converted.files, out, force):
        what = counted(converted.ships, "ship") + f" in {counted(converted.fleets, 'fleet')}" * bool(converted.fleets)
        # A fleet's folder stands for its files.
        shown = list(dict.fromkeys(out / path.parts[0] for path in converted.files)) if written[1:] else written
        if len(shown) == 1 or len(shown) > _MOST_LISTED:
            say(f"Wrote {what}: {shown[0] if len(shown) == 1 else out}")
        else:
            say("\n  ".join([f"Wrote {what}:", *map(str, shown)]))
    return int(has_errors(converted.problems))
