"""Writes the lab's pictures as SVG, PNG or PDF, by the endings of their names."""

import os
from collections.abc import Sequence
from pathlib import Path

from ftsheet.drawing.pdf import PdfMetadata, write_pdf
from ftsheet.drawing.png import write_png
from ftsheet.drawing.shapes import Block
from ftsheet.drawing.svg import write_svg
from ftsheet.drawing.typeface import Typeface
from ftsheet.jobs.saving import Replace, require_savable, save_files
from ftsheet.lab.matchup import Replay
from ftsheet.lab.plots.prices import draw_worth, name_worth
from ftsheet.lab.plots.replay import draw_log, draw_replay
from ftsheet.lab.plots.wins import draw_simulation, name_match
from ftsheet.lab.simulation import Simulation
from ftsheet.lab.worth import Worth
from ftsheet.messages.english import one_line, quote
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option

FileName = str | os.PathLike[str]

_ENDINGS = (".svg", ".png", ".pdf")
_DPI = 160
_IF_EXISTS = "move it, or choose another name"
_IF_UNWRITABLE = "choose another name"


def check_names(plot: FileName | None, replay: FileName | None = None) -> None:
    """Refuse the names of pictures that could not be saved."""
    names = {field: os.fspath(name) for field, name in (("plot", plot), ("replay", replay)) if name is not None}
    for field, name in names.items():
        if Path(name).suffix.lower() not in _ENDINGS or "\0" in name:
            position = f"give a name that ends in .svg, .png or .pdf, such as `{field}.png`"
            raise bad_request("bad-value", option(field) + f" is {quote(name)}; {position}")
    paths = [Path(name) for name in names.values()]
    if len(set(paths)) < len(paths):
        raise bad_request("conflict", option("plot") + " and " + option("replay") + " name one file; give each its own")
    require_savable(paths, Replace.EARLIER_OUTPUT, if_exists=_IF_EXISTS, if_unwritable=_IF_UNWRITABLE)


def save_simulation(result: Simulation, path: Path) -> None:
    """Write the chart of wins and of strength by turn."""
    typeface = Typeface()
    _save([draw_simulation(typeface, result)], typeface, name_match(result), path)


def save_replay(run: Simulation, replay: Replay, path: Path) -> None:
    """Write the maps of a battle. A PDF has its log too."""
    typeface = Typeface()
    pages = [draw_replay(typeface, run, replay)]
    if path.suffix.lower() == ".pdf":
        pages += draw_log(typeface, replay)
    _save(pages, typeface, name_match(run), path)


def save_worth(result: Worth, path: Path) -> None:
    """Write the chart of worth against price."""
    typeface = Typeface()
    _save([draw_worth(typeface, result)], typeface, name_worth(result), path)


def _save(pages: Sequence[Block], typeface: Typeface, title: str, path: Path) -> None:
    ending, title = path.suffix.lower(), one_line(title)
    if ending == ".svg":
        content = write_svg(pages[0], title)
    elif ending == ".png":
        content = write_png(pages[0], typeface, title, _DPI)
    else:
        content = write_pdf(pages, typeface, PdfMetadata(title))
    save_files({path: content}, Replace.EARLIER_OUTPUT, if_exists=_IF_EXISTS, if_unwritable=_IF_UNWRITABLE)
