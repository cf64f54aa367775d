"""`ftsheet new`."""

import click

from ftsheet.cli.console import say
from ftsheet.cli.options import complete_designs
from ftsheet.design.documents import ENDINGS
from ftsheet.design.model import MAX_MASS
from ftsheet.fields.kinds import path_as_meant
from ftsheet.jobs.new_design import USUAL_MASS, write_new_design


@click.command()
@click.argument("name")
@click.option(
    "--mass", type=click.IntRange(1, MAX_MASS), metavar="N", help=f"The ship's total mass: {USUAL_MASS} unless given."
)
@click.option(
    "--from",
    "parent",
    metavar="DESIGN",
    shell_complete=complete_designs,
    help="Start as a variant of this file or stock ship.",
)
def new(name: str, mass: int | None, parent: str | None) -> None:
    """Write a legal, commented starter design.

    NAME is its class, and names the file; or it is a path that ends in .yaml.

    \b
    Examples:
      ftsheet new Resolute --mass 80
      ftsheet new "Furious II" --from nac/furious
    """
    path = write_new_design(path_as_meant(name) if name.lower().endswith(ENDINGS) else name, mass, parent)
    shown = f'"{path}"' if " " in str(path) else path
    say(f"Wrote {path}. Edit it, then:\n  ftsheet check {shown}\n  ftsheet render {shown} --open")
