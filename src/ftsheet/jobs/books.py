"""Prints many ships as one PDF."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ftsheet.book.assembly import book_pdf, context_for_book
from ftsheet.book.model import Book
from ftsheet.construction.fleet import Vessel, with_carried, with_unique_ids
from ftsheet.design.loader import Loader
from ftsheet.design.model import Fleet, Loaded
from ftsheet.design.stock import EVERYTHING
from ftsheet.exchange.file_names import FLEET_STEM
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
    within_group,
)
from ftsheet.jobs.saving import require_ending
from ftsheet.messages.english import listing, one_line
from ftsheet.messages.problems import InputError, has_errors

_MOST_FLEETS_IN_A_TITLE = 3
_STEPS_PER_SHIP = 2
"""A sheet is laid out, and then drawn."""
_TITLES_BY_STEM = {EVERYTHING: "Stock Ships", FLEET_STEM: "Ships"}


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
    printables, problems, could_force = gather_printables(documents, loader, request.force)
    if has_errors(problems):
        return PrintResult(tuple(problems), could_force=could_force)
    fleets = [printable.fleet for printable in printables if printable.fleet]
    only_fleet = fleets[0] if len(fleets) == 1 else None
    stem = only_fleet.origin.stem if only_fleet else name
    book = _compose_book(printables, fleets, title, stem)
    if only_fleet:
        book = book._replace(chapters=read_book_matter(only_fleet, loader.library, problems))
    for ship in book.classes:
        problems += find_description_faults(ship.design, loader.library)
    if has_errors(problems):
        return PrintResult(tuple(problems))
    path = file or Path("out", f"{stem}.pdf" if only_fleet else f"{stem}-book.pdf")
    try:
        context = context_for_book(choose_options(request, only_fleet, loader))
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


def _compose_book(printables: Sequence[Printable], fleets: Sequence[Fleet], title: str | None, stem: str) -> Book:
    vessels = tuple(with_unique_ids(list(_list_vessels(printables, name_fleets=len(fleets) > 1))))
    only_fleet = fleets[0] if len(fleets) == 1 else None
    faction = only_fleet.faction if only_fleet and only_fleet.faction else _common_faction(vessels)
    title = one_line(title or "") or _default_title(fleets, faction, stem)
    book = Book(title, vessels, "" if faction == title else faction)
    if only_fleet is None:
        return book
    # A fleet's limits say nothing of a book that has other ships too.
    limits = only_fleet.limits if len(printables) == 1 else {}
    return book._replace(
        description=only_fleet.description,
        description_place=only_fleet.description_place,
        limits=limits,
        author=only_fleet.author,
        emblem=only_fleet.emblem,
        cover=only_fleet.cover,
        has_cover=only_fleet.has_cover,
    )


def _list_vessels(printables: Iterable[Printable], *, name_fleets: bool) -> Iterator[Vessel]:
    for printable in printables:
        for vessel in with_carried(printable.vessels):
            yield within_group(vessel, printable.fleet.name) if name_fleets and printable.fleet else vessel


def _common_faction(vessels: Iterable[Vessel]) -> str:
    factions = {vessel.ship.design.faction for vessel in vessels}
    return factions.pop() if len(factions) == 1 else ""


def _default_title(fleets: Sequence[Fleet], faction: str, stem: str) -> str:
    if 1 <= len(fleets) <= _MOST_FLEETS_IN_A_TITLE:
        return listing(fleet.name for fleet in fleets)
    return faction or _TITLES_BY_STEM.get(stem) or stem.replace("-", " ").title()
