"""The main part of a book: every ship's sheet, or in a class catalogue each class's entry."""

from collections.abc import Iterable

from ftsheet.book.anchors import find_anchors, group_anchor, ship_anchor
from ftsheet.book.flow import Flow
from ftsheet.book.model import Book, Force
from ftsheet.book.packing import SheetBatch, pack_sheets
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.construction.summary import designation
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block

_ANCHOR = "sheets"


def leaves_room(context: BookContext) -> bool:
    """Whether other parts may follow the last sheets on their page. They may not if it is one player's to keep."""
    return _are_packed(context) and not context.book.forces


def _are_packed(context: BookContext) -> bool:
    options = context.options
    return not (options.is_catalogue or options.one_per_page or options.cards or options.wants_record())


def lay_out_sheets(context: BookContext) -> list[Block]:
    """Return this part's pages. Each force starts a new page, so that its player can take its pages away."""
    lay_out = _lay_out_sheet_pages
    if context.options.is_catalogue:
        # Sheets should not wait for the pictures and charts of a catalogue to load.
        from ftsheet.book.parts.class_pages import lay_out_class_pages

        lay_out = lay_out_class_pages
    pages = [page for force in context.book.all_forces for page in lay_out(context.for_force(force), force)]
    return _with_group_anchors(pages, context.book)


def _add_sheets(flow: Flow, context: BookContext) -> None:
    flow.add_pages(lay_out_sheets(context))


def _lay_out_sheet_pages(context: BookContext, force: Force) -> list[Block]:
    """Sheets packed by squadron or faction; or one to a page, if the options say so."""
    book, printing = context.book, context.printing
    batches = []
    for group in book.groups_in(force):
        is_squadron = bool(book.vessels[group.members[0]].squadron)
        batches.append(SheetBatch([_draw_sheets(context, index) for index in group.members], is_squadron))
    if not _are_packed(context):
        return printing.arrange_cards([sheet for batch in batches for sheets in batch.ships for sheet in sheets])
    return pack_sheets(batches, printing.width, printing.height, printing.pen.theme.cut_line)


def _draw_sheets(context: BookContext, index: int) -> list[Block]:
    """One vessel's sheets, with its anchor on the first."""
    first, *rest = context.printing.draw_sheets(context.book.vessels[index])
    context.progress(1)
    return [first._replace(anchors=(ship_anchor(index),)), *rest]


def _with_group_anchors(pages: list[Block], book: Book) -> list[Block]:
    """Anchor this part, and each squadron or faction, to the first page that has one of its ships."""
    if not pages:
        return []
    page_of = find_anchors(pages)
    members_of: dict[str, Iterable[int]] = {_ANCHOR: range(len(book.vessels))}
    members_of |= {group_anchor(index): group.members for index, group in enumerate(book.groups)}
    pages = list(pages)
    for anchor, members in members_of.items():
        first = min(page_of[ship_anchor(member)] for member in members) - 1
        pages[first] = pages[first]._replace(anchors=(*pages[first].anchors, anchor))
    return pages


def _bookmarks(context: BookContext) -> list[Bookmark]:
    """The part, then each group if groups are shown, and each ship within it."""
    book = context.book
    bookmarks = [Bookmark("Designs" if context.options.is_catalogue else "Ship sheets", _ANCHOR)]
    shows_groups = book.shows_groups
    ship_level = 2 if shows_groups else 1
    for index, group in enumerate(book.groups):
        if shows_groups:
            bookmarks.append(Bookmark(group.title, group_anchor(index), level=1))
        for member in group.members:
            bookmarks.append(Bookmark(_bookmark_title(book.vessels[member]), ship_anchor(member), ship_level))
    return bookmarks


def _bookmark_title(vessel: Vessel) -> str:
    if not vessel.name and not vessel.id:
        return designation(vessel.ship.design)
    class_name = vessel.ship.design.class_name
    name = f"{vessel.name} ({class_name})" if vessel.name else class_name
    return f"{vessel.id} {name}".strip()


PART = BookPart("sheets", _add_sheets, _bookmarks)
