"""Prints each ship's sheet to files of its own."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ftsheet.book.options import FORMATS, PrintOptions
from ftsheet.book.print_context import PrintContext
from ftsheet.book.sheet_files import sheet_files
from ftsheet.construction.fleet import Vessel
from ftsheet.design.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.printing import (
    Printable,
    PrintRequest,
    PrintResult,
    Progress,
    choose_options,
    gather_printables,
    no_progress,
    save_printed,
)
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Problem, error, refuse

DEFAULT_FORMATS = ("pdf", "svg")


class _Sheet(NamedTuple):
    printable: Printable
    vessel: Vessel
    stem: str
    """The name of its files, less their endings."""


def render_sheets(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    folder: Path,
    formats: Sequence[str],
    request: PrintRequest,
    progress: Progress = no_progress,
) -> PrintResult:
    """Write a file into the folder for each ship and format. A ship that fails does not stop the others."""
    for name in formats or [""]:
        if name not in FORMATS:
            raise refuse("bad-value", f"unknown format {quote(name)}; {suggestion(name, FORMATS)}")
    printables, problems, could_force = gather_printables(documents, loader, request.force)
    sheets = list(_list_sheets(printables))
    if clashes := list(_find_name_clashes(sheets)):
        return PrintResult((*problems, *clashes))
    all_stems = {sheet.stem.casefold() for sheet in sheets}
    contexts: dict[PrintOptions, PrintContext] = {}
    written: list[Path] = []
    ship_count = page_count = 0
    with progress(len(sheets)) as advance:
        for sheet in sheets:
            try:
                options = choose_options(request, sheet.printable.fleet, loader)
                if options not in contexts:
                    contexts[options] = PrintContext(options)
                files, pages = sheet_files(contexts[options], sheet.vessel, sheet.stem, tuple(formats))
                _require_free_page_names(sheet, files, all_stems)
                save_printed({folder / name: content for name, content in files.items()}, overwrite=request.overwrite)
            except InputError as failure:
                problems += failure.problems
            else:
                # An SVG is drawn in the viewer's own fonts.
                if set(formats) != {"svg"}:
                    problems += contexts[options].missing_letters([sheet.vessel])
                written += [folder / name for name in files]
                ship_count += 1
                page_count += pages
            advance(1)
    problems += [problem for context in contexts.values() for problem in context.warnings]
    return PrintResult(tuple(dict.fromkeys(problems)), tuple(written), ship_count, page_count, could_force)


def _list_sheets(printables: Iterable[Printable]) -> Iterator[_Sheet]:
    """Yield a sheet for each ship. A document that was named twice is printed once."""
    unique: dict[tuple[str, str, int], Printable] = {}
    for printable in printables:
        origin = printable.origin
        unique[origin.stem, os.path.realpath(origin.place.file), origin.place.line] = printable
    for printable in unique.values():
        stem = printable.origin.stem
        ships = [(side, vessel) for side in printable.sides or (printable,) for vessel in side.vessels]
        for number, (side, vessel) in enumerate(ships, 1):
            yield _Sheet(side, vessel, f"{stem}-{number}" if len(printable.vessels) > 1 else stem)


def _find_name_clashes(sheets: Iterable[_Sheet]) -> Iterator[Problem]:
    """Yield an error for each sheet whose name another has. Letter case does not tell files apart on every system."""
    owners: dict[str, Printable] = {}
    for sheet in sheets:
        owner = owners.setdefault(sheet.stem.casefold(), sheet.printable)
        if owner is not sheet.printable:
            message = f"this and {owner.origin.file} would both be written as {quote(sheet.stem)}"
            fix = "rename one, or render them to different folders"
            yield error("name-clash", f"{message}; {fix}", sheet.printable.origin.place)


def _require_free_page_names(sheet: _Sheet, file_names: Iterable[str], all_stems: set[str]) -> None:
    """Refuse a sheet whose further page would take the name of another ship's sheet."""
    for name in file_names:
        stem = Path(name).stem.casefold()
        if stem in all_stems and stem != sheet.stem.casefold():
            message = f"a further page and another design would both be {quote(name)}; rename one"
            raise refuse("name-clash", message, sheet.printable.origin.place)
