"""`ftsheet new`."""

import os
import re
from pathlib import Path

import click

from ftsheet.cli.console import say
from ftsheet.cli.options import as_meant, complete_designs
from ftsheet.construction.ship import build, require_costed
from ftsheet.construction.starter import starter_design, variant_design
from ftsheet.design.documents import ENDINGS
from ftsheet.design.loader import Loader
from ftsheet.design.model import Design
from ftsheet.jobs.saving import save
from ftsheet.messages.problems import Place, errors_in, refuse
from ftsheet.shipbuilder.names import slug
from ftsheet.source.text import CONTROL_CHARACTER

_USUAL_MASS = 60


@click.command()
@click.argument("name")
@click.option("--mass", type=click.IntRange(1, 10_000), metavar="N", help=f"{_USUAL_MASS} unless given.")
@click.option("--from", "parent", metavar="DESIGN", shell_complete=complete_designs, help="Start as a variant of this.")
def new(name: str, mass: int | None, parent: str | None) -> None:
    """Write a legal, commented starter design.

    NAME is its class, and names the file; or it is a path that ends in .yaml.

    \b
    Examples:
      ftsheet new Resolute --mass 80
      ftsheet new "Furious II" --from nac/furious
    """
    path, class_name = _path_and_class(name)
    if os.path.lexists(path):
        raise refuse("exists", "this file exists already; choose another name, or move it", Place(str(path)))
    if parent is None:
        text = starter_design(class_name, mass or _USUAL_MASS)
    else:
        design = Loader().design(parent)
        resized = build(design._replace(mass=mass or design.mass))
        if errors := errors_in(require_costed(resized).problems):
            raise refuse(errors[0].code, f"a copy of {parent} would not be legal: {errors[0].message}")
        text = variant_design(class_name, resized, _reference(design, parent, path), mass)
    save({path: text.encode()})
    shown = f'"{path}"' if " " in str(path) else path
    say(f"Wrote {path}. Edit it, then:\n  ftsheet check {shown}\n  ftsheet render {shown} --open")


def _path_and_class(name: str) -> tuple[Path, str]:
    is_path = name.lower().endswith(ENDINGS)
    name = as_meant(name) if is_path else name
    class_name = " ".join((re.sub("[-_]", " ", Path(name).stem).title() if is_path else name).split())
    if not any(map(str.isalnum, class_name)) or len(class_name) > 200 or CONTROL_CHARACTER.search(name):
        raise click.UsageError("NAME must be ordinary text with a letter or a digit, and at most 200 characters")
    return Path(name if is_path else f"{slug(class_name)}.yaml"), class_name


def _reference(design: Design, typed: str, path: Path) -> str:
    """The parent as the new file must name it."""
    file = design.origin.place.file
    if design.origin.file != file:
        return design.origin.file
    try:
        relative = Path(os.path.relpath(file, path.parent)).as_posix()
    except ValueError:
        # On Windows there is no relative path to another drive.
        relative = Path(file).resolve().as_posix()
    return f"{relative}#{design.class_name}" if "#" in typed and not os.path.exists(typed) else relative
