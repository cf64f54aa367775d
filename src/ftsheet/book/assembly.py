"""A whole book: its parts in order, with page numbers, bookmarks and links that agree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ftsheet.book import class_pages, legend, logs, reference, roster
from ftsheet.book.contents import Book, add_contents, ship_anchor
from ftsheet.book.flow import Flow
from ftsheet.book.options import PARTS, PrintOptions
from ftsheet.book.packing import Batch, pack
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.arrange import END, apart
from ftsheet.drawing.items import GREY, Block
from ftsheet.drawing.pdf import About, Bookmark, pdf_bytes
from ftsheet.messages.problems import refuse

LONG_BOOK = 8
"""From this many pages, a book has contents."""

_FOOTER = 4.5
_MOST_SHIPS_IN_CONTENTS = 40
"""Past this the contents list only squadrons, as the roster already gives every ship's page."""
_TITLES = {"logs": "Orders and velocity", "legend": "Legend", "reference": "Quick reference"}

Progress = Callable[[int], None]


class Pages(NamedTuple):
    pages: list[Block]
    bookmarks: list[Bookmark]


def press_for_book(options: PrintOptions) -> PrintContext:
    return PrintContext(options, 0 if options.cards else _FOOTER)


def book_pdf(book: Book, press: PrintContext, progress: Progress = lambda ships: None) -> tuple[bytes, int]:
    """The PDF and its number of pages. `progress` is told of each ship laid out, and again as pages are drawn."""
    pages, bookmarks = lay_out(book, press, progress)

    def drawn() -> Iterator[Block]:
        ships = len(book.vessels)
        for number, page in enumerate(pages):
            yield page
            progress((number + 1) * ships // len(pages) - number * ships // len(pages))

    about = About(book.title, book.faction, "Full Thrust fleet book")
    return pdf_bytes(drawn(), press.typeface, about, bookmarks), len(pages)


def lay_out(book: Book, press: PrintContext, progress: Progress = lambda ships: None) -> Pages:
    options = press.options
    is_catalogue = options.style == "catalogue"
    # Only ships are given orders.
    parts = _parts(options) - (set() if any(ship.design.kind == "ship" for ship in book.classes) else {"logs"})
    if is_catalogue:
        classes = sorted(book.classes, key=lambda ship: (ship.design.faction, ship.design.mass))
        book = book._replace(vessels=tuple(map(Vessel, classes)))
    body = (_class_pages if is_catalogue else _sheet_pages)(book, press, progress) if "sheets" in parts else []
    body = _with_group_anchors(body, book)
    if "logs" in parts:
        logs.add_logs(flow := _flow(press), book, options.turns)
        body += flow.pages
    flow = _flow(press)
    if "legend" in parts:
        legend.add_legend(flow, book.classes)
    if "reference" in parts:
        reference.add_reference(section := _flow(press), book.classes, press.firepower)
        flow.append_whole(section)
    body += flow.pages
    bookmarks = _bookmarks(book, parts, is_catalogue)
    has_contents = "contents" in parts and len(body) + 1 >= LONG_BOOK
    in_body = _anchors(body)
    front: list[Block] = []
    # The front pages give page numbers that depend on how many front pages there are.
    for _ in range(4):
        page_of = {anchor: page + len(front) for anchor, page in in_body.items()} | _anchors(front)
        before, front = front, _front(book, press, parts, bookmarks if has_contents else (), page_of)
        if len(before) == len(front) and _anchors(before) == _anchors(front):
            break
    if not front and not body:
        raise refuse("empty", "every part of the book is left out; keep at least one")
    bookmarks = [Bookmark("Contents", "contents")] * has_contents + bookmarks
    pages = front + body
    return Pages([press.page(page, _footer(press, book, n, len(pages))) for n, page in enumerate(pages, 1)], bookmarks)


def _parts(options: PrintOptions) -> set[str]:
    parts = {"sheets"} if options.cards else set(PARTS) - ({"logs"} if options.style == "catalogue" else set())
    return parts - set(options.without)


def _flow(press: PrintContext) -> Flow:
    return Flow(press.pen, press.width, press.height)


def _sheet_pages(book: Book, press: PrintContext, progress: Progress) -> list[Block]:
    def sheets_of(number: int) -> list[Block]:
        first, *rest = press.maker.sheets(book.vessels[number])
        progress(1)
        return [first._replace(anchors=(ship_anchor(number),)), *rest]

    batches = [
        Batch([sheets_of(number) for number in members], bool(book.vessels[members[0]].squadron))
        for members in roster.grouped(book.vessels).values()
    ]
    if press.options.one_per_page or press.options.cards:
        return [sheet for batch in batches for sheets in batch.ships for sheet in sheets]
    return pack(batches, press.width, press.height)


def _class_pages(book: Book, press: PrintContext, progress: Progress) -> list[Block]:
    flow, maker = _flow(press), press.sheet_maker(press.height - class_pages.HEADING_ROOM)
    for members in roster.grouped(book.vessels).values():
        for number in members:
            if press.options.one_per_page or number == members[0]:
                flow.new_page()
            class_pages.add_class(flow, press, maker, book.vessels[number].ship, ship_anchor(number))
            progress(1)
    return flow.pages


def _with_group_anchors(pages: list[Block], book: Book) -> list[Block]:
    """The sheets, and each squadron or faction, begin on the first page that has one of their ships."""
    page_of, pages = _anchors(pages), list(pages)
    groups = {f"group-{index}": members for index, members in enumerate(roster.grouped(book.vessels).values())}
    for anchor, members in {"sheets": range(len(book.vessels)), **groups}.items() if pages else ():
        first = min(page_of[ship_anchor(number)] for number in members) - 1
        pages[first] = pages[first]._replace(anchors=(*pages[first].anchors, anchor))
    return pages


def _front(
    book: Book, press: PrintContext, parts: set[str], contents: Sequence[Bookmark], page_of: Mapping[str, int]
) -> list[Block]:
    flow, with_totals = _flow(press), press.options.style != "catalogue"
    if "roster" in parts:
        roster.add_title(flow, book, with_totals=with_totals)
    if contents:
        is_brief = "roster" in parts and len(book.vessels) > _MOST_SHIPS_IN_CONTENTS
        deepest = max(entry.level for entry in contents)
        add_contents(flow, [entry for entry in contents if not (is_brief and entry.level == deepest > 0)], page_of)
    if "roster" in parts:
        roster.add_roster(flow, book, page_of, with_totals=with_totals)
    return flow.pages


def _bookmarks(book: Book, parts: set[str], is_catalogue: bool) -> list[Bookmark]:
    bookmarks = [Bookmark("Classes" if is_catalogue else "Roster", "roster")] * ("roster" in parts)
    if "sheets" in parts:
        groups = roster.grouped(book.vessels)
        is_grouped = len(groups) > 1 or bool(book.vessels[0].squadron)
        bookmarks.append(Bookmark("Designs" if is_catalogue else "Ship sheets", "sheets"))
        for index, (name, members) in enumerate(groups.items()):
            bookmarks += [Bookmark(name or "Other ships", f"group-{index}", 1)] * is_grouped
            bookmarks += [Bookmark(_called(book.vessels[n]), ship_anchor(n), 1 + is_grouped) for n in members]
    return bookmarks + [Bookmark(title, part) for part, title in _TITLES.items() if part in parts]


def _called(vessel: Vessel) -> str:
    class_name = vessel.ship.design.class_name
    return f"{vessel.id} {f'{vessel.name} ({class_name})' if vessel.name else class_name}".strip()


def _anchors(pages: Sequence[Block]) -> dict[str, int]:
    """The page of each anchor, from 1. Anchors are on a page's body or directly in it."""
    return {
        anchor: number
        for number, page in enumerate(pages, 1)
        for block in (page, *(child for _, _, child in page.children))
        if isinstance(block, Block)
        for anchor in block.anchors
    }


def _footer(press: PrintContext, book: Book, number: int, of: int) -> Block | None:
    if press.options.cards:
        return None
    page = press.pen.text(f"Page {number} of {of}", 6.5, colour=GREY, anchor=END)
    title, *cut = press.typeface.wrapped(book.title, 6.5, press.width - page.width - 8, colour=GREY)
    return apart(press.pen.text(title.text + "…" * bool(cut), 6.5, colour=GREY), page, press.width)
