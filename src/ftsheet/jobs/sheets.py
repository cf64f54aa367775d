"""Prints each ship's sheet to files of its own."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ftsheet.book.options import FORMATS, PrintOptions
from ftsheet.book.print_context import PrintContext
from ftsheet.book.sheet_files import make_sheet_files
from ftsheet.construction.loader import Loader
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Loaded
from ftsheet.jobs.missing_letters import find_missing_on_sheets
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
from ftsheet.jobs.processes import map_on_cores
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Problem, error, refuse

DEFAULT_FORMATS = ("pdf", "svg")


class _Sheet(NamedTuple):
    printable: Printable
    vessel: Vessel
    stem: str
    """The name of its files, less their endings."""


class _Drawn(NamedTuple):
    """One sheet's files by their names, or the errors that prevented them."""

    files: dict[str, bytes]
    page_count: int = 0
    missing_letters: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    errors: tuple[Problem, ...] = ()


class _SheetDrawer:
    """Makes the content of sheets' files. It writes nothing, so that any process may do it."""

    def __init__(self, formats: tuple[str, ...]) -> None:
        self._formats = formats
        self._contexts: dict[PrintOptions, PrintContext] = {}

    def draw(self, task: tuple[_Sheet, PrintOptions]) -> _Drawn:
        """Draw a sheet with its options."""
        sheet, options = task
        warnings: list[Problem] = []
        try:
            if options not in self._contexts:
                self._contexts[options] = PrintContext(options)
            context = self._contexts[options]
            context.warnings = warnings
            files, page_count = make_sheet_files(context, sheet.vessel, sheet.stem, self._formats)
        except InputError as failure:
            return _Drawn({}, warnings=tuple(warnings), errors=tuple(failure.problems))
        # An SVG is drawn in the viewer's own fonts.
        missing = () if set(self._formats) == {"svg"} else find_missing_on_sheets(context.typeface, [sheet.vessel])
        return _Drawn(files, page_count, tuple(missing), tuple(warnings))


def render_sheets(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    folder: Path,
    formats: Sequence[str],
    request: PrintRequest,
    progress: Progress = no_progress,
    cores: int = 1,
) -> PrintResult:
    """Write a file into the folder for each ship and format. A ship that fails does not stop the others.

    A long run is drawn on as many as `cores`. Only this process writes, so the order of files and problems is fixed.
    """
    for name in formats or [""]:
        if name not in FORMATS:
            raise refuse("bad-value", f"unknown format {quote(name)}; {suggestion(name, FORMATS)}")
    printables, problems, could_force = gather_printables(documents, loader, request.force)
    sheets = list(_list_sheets(printables))
    if clashes := list(_find_name_clashes(sheets)):
        return PrintResult((*problems, *clashes))
    all_stems = {sheet.stem.casefold() for sheet in sheets}
    tasks = []
    for sheet in sheets:
        try:
            tasks.append((sheet, choose_options(request, sheet.printable.fleet, loader)))
        except InputError as failure:
            problems += failure.problems
    warnings: dict[PrintOptions, list[Problem]] = {}
    written: list[Path] = []
    ship_count = page_count = 0
    with map_on_cores(_SheetDrawer(tuple(formats)).draw, tasks, cores) as drawings, progress(len(tasks)) as advance:
        for (sheet, options), drawn in zip(tasks, drawings, strict=True):
            warnings.setdefault(options, []).extend(drawn.warnings)
            try:
                if drawn.errors:
                    raise InputError(*drawn.errors)
                _require_free_page_names(sheet, drawn.files, all_stems)
                files = {folder / name: content for name, content in drawn.files.items()}
                # Waiting for a slow disk after each of many sheets would take longer than making them again.
                save_printed(files, overwrite=request.overwrite, flush=len(tasks) == 1)
            except InputError as failure:
                problems += failure.problems
            else:
                problems += drawn.missing_letters
                written += files
                ship_count += 1
                page_count += drawn.page_count
            advance(1)
    problems += [problem for of_options in warnings.values() for problem in of_options]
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
