"""Prints many ships as one book: a PDF, or a web page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from ftsheet.book.model import Book
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Fleet, Loaded
from ftsheet.drawing.typeface import Typeface
from ftsheet.exchange.file_names import FLEET_STEM
from ftsheet.jobs.authors_files import find_description_faults, read_authors_files, read_fleets_chapters
from ftsheet.jobs.book_content import compose_book, with_colour_of_side
from ftsheet.jobs.missing_letters import find_missing_in_text, find_missing_on_sheets
from ftsheet.jobs.printing import (
    Advance,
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
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, bad_request, has_errors
from ftsheet.prose.model import list_texts

if TYPE_CHECKING:
    from ftsheet.book.print_context import PrintContext

BookFormat = Literal["pdf", "html"]
BOOK_FORMATS: tuple[BookFormat, ...] = get_args(BookFormat)

_STEPS_PER_SHIP = 2
"""A sheet is laid out, and then drawn."""


def load_book_writer() -> None:
    """Load a book's layout, writer and fonts ahead of need."""
    from ftsheet.book import assembly  # noqa: F401

    Typeface()


def make_book(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    name: str,
    file: Path | None,
    title: str | None,
    request: PrintRequest,
    progress: Progress = no_progress,
    file_format: BookFormat | None = None,
) -> PrintResult:
    """Write one book of every ship. If any design fails, write nothing, so a shorter book never replaces a good one.

    `name` is the stem of what the user named. It stands in for a `file` or a `title` that is not given, unless the
    book is of one fleet. Without a `file_format`, it is a PDF unless `file` is named as a web page.
    """
    file_format = _choose_format(file_format, file)

    def is_catalogue(fleet: Fleet) -> bool:
        return (request.settings.get("style") or fleet.print_settings.get("style")) == "catalogue"

    printables, problems, could_force = gather_printables(documents, loader, request.force, is_catalogue)
    if has_errors(problems):
        return PrintResult(tuple(problems), could_force=could_force)
    # Not at the top, so that a worker may start on the files before `load_book_writer` imports it.
    from ftsheet.book.assembly import context_for_book

    fleets = [printable.fleet for printable in printables if printable.fleet]
    only_fleet = fleets[0] if len(fleets) == 1 else None
    stem = only_fleet.origin.stem if only_fleet else name
    try:
        book = compose_book(printables, title, stem, request)
    except InputError as failure:
        return PrintResult((*problems, *failure.problems))
    book = _with_chapters(book, fleets, loader, problems)
    if has_errors(problems):
        return PrintResult(tuple(problems))
    # The PDF of a design's book must not take the name of its sheet's.
    path = file or Path("out", f"{stem}.{file_format}" if only_fleet or file_format == "html" else f"{stem}-book.pdf")
    try:
        options = choose_options(with_colour_of_side(request, printables), only_fleet, loader)
        # A fleet that prints on cards still has a whole book on a screen.
        context = context_for_book(options if file_format == "pdf" else options._replace(cards=None, cut_out=False))
        with progress(_STEPS_PER_SHIP * len(book.vessels)) as advance:
            content, page_count = _write_book(book, context, file_format, path.stem, advance)
        save_printed({path: content}, overwrite=request.overwrite)
    except InputError as failure:
        return PrintResult((*problems, *failure.problems))
    problems += context.warnings
    if file_format == "pdf":
        problems += _find_missing_letters(book, context, printables[0].origin.place)
    has_only_classes = options.is_catalogue and file_format == "pdf"
    ship_count = len(book.classes) if has_only_classes else len(book.vessels)
    return PrintResult(tuple(dict.fromkeys(problems)), (path,), ship_count, page_count, counts_classes=has_only_classes)


def _with_chapters(book: Book, fleets: list[Fleet], loader: Loader, problems: list[Problem]) -> Book:
    """Add the fleets' chapters to a book, and the faults in those and in its descriptions to `problems`."""
    if len(fleets) == 1:
        chapters = read_authors_files(fleets[0], loader.library, problems)
    else:
        chapters = read_fleets_chapters(fleets, loader.library, problems)
    for ship in book.classes:
        problems += find_description_faults(ship.design, loader.library)
    return book._replace(chapters=chapters)


def _write_book(
    book: Book, context: "PrintContext", file_format: BookFormat, stem: str, advance: Advance
) -> tuple[bytes, int]:
    """Return the content of the book's file and its number of pages, which is 0 for a web page."""
    if file_format == "pdf":
        from ftsheet.book.assembly import write_book_pdf

        return write_book_pdf(book, context, advance)
    # A PDF should not wait for the HTML library to load.
    from ftsheet.html_book.page import book_html

    return book_html(book, context, stem, advance), 0


def _choose_format(given: BookFormat | None, file: Path | None) -> BookFormat:
    is_web_page = file is not None and file.suffix.lower() in (".html", ".htm")
    file_format = given or ("html" if is_web_page else "pdf")
    if file_format not in BOOK_FORMATS:
        raise bad_request("bad-value", f"a book's format cannot be {quote(file_format)}; make it `pdf` or `html`")
    if file:
        require_ending(file, file_format)
    return file_format


def _find_missing_letters(book: Book, context: "PrintContext", place: Place) -> Iterator[Problem]:
    """Yield a warning for each text that has letters which the PDF's fonts lack."""
    typeface = context.typeface
    yield from find_missing_on_sheets(typeface, book.vessels)
    yield from find_missing_in_text(typeface, book.title + book.faction + book.author + book.description, place)
    for chapter in book.chapters:
        text = " ".join([chapter.title, *list_texts(chapter.content)])
        yield from find_missing_in_text(typeface, text, Place(chapter.file))
    if context.options.is_catalogue:
        for ship in book.classes:
            yield from find_missing_in_text(typeface, ship.design.description, ship.design.place_of("description"))


def name_for_book(named: Sequence[str | Path]) -> str:
    """Return the `name` for `make_book`, given the files, folders or stock ids that the user named."""
    if len(named) != 1 or not named[0]:
        return FLEET_STEM
    return re.sub(r"[^\w .-]+", "-", Path(named[0]).resolve().stem).strip("-. ") or FLEET_STEM
