"""Prints many ships as one PDF."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ftsheet.book.assembly import book_pdf, context_for_book
from ftsheet.design.loader import Loader
from ftsheet.design.model import Fleet, Loaded
from ftsheet.exchange.file_names import FLEET_STEM
from ftsheet.jobs.book_content import compose_book, with_colour_of_side
from ftsheet.jobs.book_matter import find_description_faults, read_book_matter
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
from ftsheet.jobs.saving import require_ending
from ftsheet.messages.problems import InputError, has_errors

_STEPS_PER_SHIP = 2
"""A sheet is laid out, and then drawn."""


def make_book(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    name: str,
    file: Path | None,
    title: str | None,
    request: PrintRequest,
    progress: Progress = no_progress,
) -> PrintResult:
    """Write one PDF of every ship. If any design fails, write nothing, so a shorter book never replaces a good one.

    `name` is the stem of what the user named. It stands in for a `file` or a `title` that is not given, unless the
    book is of one fleet.
    """
    if file:
        require_ending(file, "pdf")

    def is_catalogue(fleet: Fleet) -> bool:
        return (request.settings.get("style") or fleet.print_settings.get("style")) == "catalogue"

    printables, problems, could_force = gather_printables(documents, loader, request.force, is_catalogue)
    if has_errors(problems):
        return PrintResult(tuple(problems), could_force=could_force)
    fleets = [printable.fleet for printable in printables if printable.fleet]
    only_fleet = fleets[0] if len(fleets) == 1 else None
    stem = only_fleet.origin.stem if only_fleet else name
    try:
        book = compose_book(printables, title, stem, request)
    except InputError as failure:
        return PrintResult((*problems, *failure.problems))
    if only_fleet:
        book = book._replace(chapters=read_book_matter(only_fleet, loader.library, problems))
    for ship in book.classes:
        problems += find_description_faults(ship.design, loader.library)
    if has_errors(problems):
        return PrintResult(tuple(problems))
    path = file or Path("out", f"{stem}.pdf" if only_fleet else f"{stem}-book.pdf")
    try:
        context = context_for_book(choose_options(with_colour_of_side(request, printables), only_fleet, loader))
        with progress(_STEPS_PER_SHIP * len(book.vessels)) as advance:
            content, page_count = book_pdf(book, context, advance)
        save_printed({path: content}, overwrite=request.overwrite)
    except InputError as failure:
        return PrintResult((*problems, *failure.problems))
    problems += context.warnings
    problems += context.missing_letters(book.vessels)
    problems += context.missing_in(book.title + book.faction + book.description, printables[0].origin.place)
    ship_count = len(book.classes) if context.options.style == "catalogue" else len(book.vessels)
    return PrintResult(tuple(dict.fromkeys(problems)), (path,), ship_count, page_count)


def name_for_book(named: Sequence[str | Path]) -> str:
    """Return the `name` for `make_book`, given the files, folders or stock ids that the user named."""
    if len(named) != 1 or not named[0]:
        return FLEET_STEM
    return re.sub(r"[^\w .-]+", "-", Path(named[0]).resolve().stem).strip("-. ") or FLEET_STEM
