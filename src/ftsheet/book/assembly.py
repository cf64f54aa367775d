"""Assembling a whole book: its parts in order, with page numbers, bookmarks and links that agree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.book.anchors import find_anchors
from ftsheet.book.model import Book
from ftsheet.book.options import PrintOptions
from ftsheet.book.parts import chapters, contents, legend, logs, roster, sheets, title_page
from ftsheet.book.parts.part import BookContext, BookPart, Progress
from ftsheet.book.print_context import PrintContext
from ftsheet.book.reference import section as reference
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.arrange import END, at_both_ends
from ftsheet.drawing.pdf import Bookmark, PdfMetadata, write_pdf
from ftsheet.drawing.shapes import Block
from ftsheet.messages.problems import refuse
from ftsheet.sheet.pen import DETAIL_SIZE

_FRONT = (title_page.PART, contents.PART, roster.PART)
"""The parts at the front, which run on from one another. They are laid out last, so they can give page numbers."""
_BODY = (
    (chapters.PART,),
    (sheets.PART,),
    (logs.PART,),
    (legend.PART, reference.PART),
)
"""The rest. Each line starts a new page, and the parts on a line run on from one another."""

_FOOTER_HEIGHT = 4.5
_FOOTER_GAP = 8
"""The least room between a footer's title and its page number."""
_MOST_FRONT_LAYOUTS = 4


class BookLayout(NamedTuple):
    """A book's finished pages, and the outline that leads to them."""

    pages: list[Block]
    bookmarks: list[Bookmark]


def context_for_book(options: PrintOptions) -> PrintContext:
    """Make a print context whose pages leave room for a book's footer. Index cards have none."""
    return PrintContext(options, footer_height=0 if options.cards else _FOOTER_HEIGHT)


def book_pdf(book: Book, printing: PrintContext, progress: Progress = lambda steps: None) -> tuple[bytes, int]:
    """Make a book's PDF, and return it with its number of pages.

    `progress` is told of two steps for each ship: one as it is laid out, and one as the pages are written.
    """
    pages, bookmarks = lay_out(book, printing, progress)

    def pages_with_progress() -> Iterator[Block]:
        reported = 0
        for number, page in enumerate(pages, 1):
            yield page
            done = number * len(book.vessels) // len(pages)
            progress(done - reported)
            reported = done

    metadata = PdfMetadata(book.title, book.faction, "Full Thrust fleet book")
    return write_pdf(pages_with_progress(), printing.typeface, metadata, bookmarks), len(pages)


def lay_out(book: Book, printing: PrintContext, progress: Progress = lambda steps: None) -> BookLayout:
    """Lay out each part that the options ask for and the book has a use for."""
    if printing.options.is_catalogue:
        book = _one_of_each_class(book)
    context = BookContext(book, printing, progress)
    runs = [_included(parts, context) for parts in _BODY]
    body = [page for parts in runs for page in _lay_out_run(parts, context)]

    context = context._replace(body_length=len(body))
    front_parts = _included(_FRONT, context)
    bookmarks = [bookmark for parts in (front_parts, *runs) for part in parts for bookmark in part.bookmarks(context)]
    front = _lay_out_front(front_parts, context._replace(bookmarks=bookmarks), body)

    bare_pages = front + body
    if not bare_pages:
        raise refuse("empty", "every part of the book is left out; keep at least one")
    pages = [
        printing.page(page, _draw_footer(printing, book, number, len(bare_pages)))
        for number, page in enumerate(bare_pages, 1)
    ]
    return BookLayout(pages, bookmarks)


def _one_of_each_class(book: Book) -> Book:
    """The book as a class catalogue has it: with one unnamed ship of each class, by faction and then by mass."""
    classes = sorted(book.classes, key=lambda ship: (ship.design.faction, ship.design.mass))
    return book._replace(vessels=tuple(Vessel(ship) for ship in classes))


def _included(parts: Sequence[BookPart], context: BookContext) -> list[BookPart]:
    return [part for part in parts if context.options.includes(part.name) and part.is_needed(context)]


def _lay_out_run(parts: Sequence[BookPart], context: BookContext) -> list[Block]:
    flow = context.new_flow()
    for part in parts:
        part.add(flow, context)
    return flow.pages


def _lay_out_front(parts: Sequence[BookPart], context: BookContext, body: Sequence[Block]) -> list[Block]:
    """The front gives page numbers that depend on its own length, so it is laid out again until they settle."""
    in_body = find_anchors(body)
    front: list[Block] = []
    for _ in range(_MOST_FRONT_LAYOUTS):
        length, in_front = len(front), find_anchors(front)
        page_of = {anchor: length + page for anchor, page in in_body.items()} | in_front
        front = _lay_out_run(parts, context._replace(page_of=page_of))
        if len(front) == length and find_anchors(front) == in_front:
            break
    return front


def _draw_footer(printing: PrintContext, book: Book, page_number: int, page_count: int) -> Block | None:
    """The book's title, cut short if it is long, and the page number. Index cards have no footer."""
    if printing.options.cards:
        return None
    pen = printing.pen
    number = pen.text(f"Page {page_number} of {page_count}", DETAIL_SIZE, colour=pen.theme.muted, align=END)
    first_line, *cut_off = pen.wrap(book.title, DETAIL_SIZE, printing.width - number.width - _FOOTER_GAP)
    title = f"{first_line.text}…" if cut_off else first_line.text
    return at_both_ends(pen.text(title, DETAIL_SIZE, colour=pen.theme.muted), number, printing.width)
