"""`ftsheet import` and `ftsheet export`."""

from pathlib import Path

import click

from ftsheet.cli.console import report, say
from ftsheet.cli.options import paths_argument
from ftsheet.cli.path_types import PATH
from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.design.loader import Loader
from ftsheet.exchange.conversion import Conversion
from ftsheet.exchange.shipbuilder.to_json import convert_to_json
from ftsheet.exchange.shipbuilder.to_yaml import convert_to_yaml
from ftsheet.fields.kinds import path_as_meant
from ftsheet.jobs.converting import save_conversion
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
    _require_folder(out)
    return _save_and_report(convert_to_yaml(map(path_as_meant, files)), out, force)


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
    _require_folder(out)
    return _save_and_report(convert_to_json(Loader().load(paths, fleets_in_folders=False)), out, force)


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
