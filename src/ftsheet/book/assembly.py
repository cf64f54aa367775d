"""Assembles a whole book: lays out its parts, puts them on pages with footers, and writes the PDF."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.book import binding
from ftsheet.book.content.classes import as_catalogue
from ftsheet.book.model import Book
from ftsheet.book.options import PARTS, PrintOptions
from ftsheet.book.parts import sheets
from ftsheet.book.parts.part import BookContext, ReportSteps
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.pdf import Bookmark, PdfMetadata, write_pdf
from ftsheet.drawing.shapes import Block


class BookLayout(NamedTuple):
    """A book's finished pages, and the outline that leads to them."""

    pages: list[Block]
    bookmarks: list[Bookmark]


def context_for_book(options: PrintOptions) -> PrintContext:
    """Make a print context whose pages leave room for a book's footer. Index cards have none."""
    return PrintContext(options, None if options.cards else binding.measure_content(options))


def write_book_pdf(book: Book, printing: PrintContext, progress: ReportSteps = lambda steps: None) -> tuple[bytes, int]:
    """Make a book's PDF, and return it with its number of pages.

    `progress` is told of two steps for each ship: one as it is laid out, and one as the pages are written.
    """
    pages, bookmarks = lay_out(book, printing, progress)
    if printing.options.booklet:
        pages = binding.impose_booklet(pages)

    def pages_with_progress() -> Iterator[Block]:
        reported = 0
        for number, page in enumerate(pages, 1):
            yield page
            done = number * len(book.vessels) // len(pages)
            progress(done - reported)
            reported = done

    metadata = PdfMetadata(book.title, book.author or book.faction, "Full Thrust fleet book")
    return write_pdf(pages_with_progress(), printing.typeface, metadata, bookmarks), len(pages)


def lay_out(book: Book, printing: PrintContext, progress: ReportSteps = lambda steps: None) -> BookLayout:
    """Lay out each part that the options ask for and the book has a use for."""
    options = printing.options
    if options.is_catalogue:
        book = as_catalogue(book)
    context = BookContext(book, printing, progress)
    if [part for part in PARTS if options.includes(part)] == ["sheets"]:
        pages = _finish_pages([], sheets.lay_out_sheets(context), context)
        return BookLayout(pages, sheets.PART.bookmarks(context))
    # A file of sheets alone should not wait for all the other parts to load.
    from ftsheet.book.part_order import lay_out_parts

    covers, bare_pages, bookmarks = lay_out_parts(context)
    return BookLayout(_finish_pages(covers, bare_pages, context), bookmarks)


def _finish_pages(covers: list[Block], bare_pages: list[Block], context: BookContext) -> list[Block]:
    """Give pages their margins and footers. A cover and index cards have no footer."""
    printing, options = context.printing, context.options
    if options.cards:
        return [printing.page(page) for page in bare_pages]
    pages = [binding.draw_page(options, cover, 1) for cover in covers]
    for number, page in enumerate(bare_pages, len(covers) + 1):
        footer = binding.draw_footer(printing.pen, options, context.book.title, number, len(covers) + len(bare_pages))
        pages.append(binding.draw_page(options, page, number, footer))
    return pages
