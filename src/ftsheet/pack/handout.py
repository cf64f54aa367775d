"""One player's hand-out. Of the other sides it shows only the rules of their systems."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.book.model import Book
from ftsheet.book.parts import logs, sheets
from ftsheet.book.parts.part import BookContext
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.pdf import Bookmark, PdfMetadata, write_pdf
from ftsheet.drawing.shapes import Block
from ftsheet.pack.badges import draw_badge
from ftsheet.pack.footers import add_footers
from ftsheet.pack.model import Pack, Player, Side
from ftsheet.pack.sections import add_briefing, add_legend, add_part, add_rules, add_title

_BADGE_WIDTH, _BADGE_HEIGHT = 44, 9
_SHEETS_GAP = 6


class _Arrangement(Enum):
    """Where the rules go, from the tidiest. A later way is used only if it saves a page."""

    RULES_APART = auto()
    RULES_UNDER_SHEETS = auto()
    LEGEND_UNDER_BRIEFING = auto()
    RULES_UNDER_BRIEFING = auto()


class _Section(NamedTuple):
    pages: Sequence[Block]
    bookmarks: list[Bookmark]


def write_handout(pack: Pack, side: Side, player: Player, printing: PrintContext) -> tuple[bytes, int]:
    """Make a player's PDF in their side's colour, and return it with its number of pages."""
    printing = printing.in_colour(side.colour)
    contents, bookmarks = _lay_out_handout(pack, side, player, printing)
    title = f"{pack.title}: {player.name}"
    pages = add_footers(printing.pen, printing.options, title, contents)
    metadata = PdfMetadata(title, subject="Full Thrust hand-out")
    return write_pdf(pages, printing.typeface, metadata, bookmarks), len(pages)


def _lay_out_handout(pack: Pack, side: Side, player: Player, printing: PrintContext) -> _Section:
    """Lay out the briefing, the order log, the sheets and the rules, on as few pages as they will go."""
    own = Book(pack.title, tuple(player.vessels), is_ordered=True)
    sheet_flow = Flow(printing.pen, printing.width, printing.height)
    sheet_bookmarks = add_part(sheet_flow, printing, sheets.PART, own)

    has_secrets = bool(side.briefing or side.victory or player.briefing)

    def arrange(way: _Arrangement) -> _Section:
        flow = Flow(printing.pen, printing.width, printing.height)
        bookmarks = [_add_front(flow, pack, side, player)]
        front_length = len(flow.pages)
        if way is _Arrangement.RULES_UNDER_BRIEFING:
            bookmarks += add_rules(flow, printing, own, pack.book)
        elif way is _Arrangement.LEGEND_UNDER_BRIEFING:
            bookmarks += add_legend(flow, printing, own, pack.book)
        # The other side sees a player's orders each turn, so they never share a page with a secret.
        if has_secrets and len(flow.pages) == front_length:
            flow.new_page()
        bookmarks += _add_log(flow, printing, own, player)
        _add_sheets(flow, printing, sheet_flow.pages)
        bookmarks += sheet_bookmarks
        if way is _Arrangement.RULES_APART:
            flow.new_page()
        if way is not _Arrangement.RULES_UNDER_BRIEFING:
            with_legend = way is not _Arrangement.LEGEND_UNDER_BRIEFING
            bookmarks += add_rules(flow, printing, own, pack.book, with_legend=with_legend)
        return _Section(flow.pages, bookmarks)

    return min(map(arrange, _Arrangement), key=lambda section: len(section.pages))


def _add_front(flow: Flow, pack: Pack, side: Side, player: Player) -> Bookmark:
    add_title(flow, pack, player.name, draw_badge(flow.pen, side, side.name, _BADGE_WIDTH, _BADGE_HEIGHT, size=12))
    heading = Bookmark("Your briefing" if side.briefing or player.briefing else "Your side", "briefing")
    add_briefing(flow, side, [player], heading)
    return heading


def _add_log(flow: Flow, printing: PrintContext, own: Book, player: Player) -> list[Bookmark]:
    """Add the order log, which is split between pages only if it is longer than one."""
    context = BookContext(own, printing, lambda steps: None)
    bookmarks = logs.name_log(context, 0) if printing.options.includes("logs") else []
    if bookmarks:
        section = context.new_flow()
        logs.add_log(section, context, 0, player.motions)
        if flow.room_left < flow.height:
            flow.add_section(section)
        else:
            logs.add_log(flow, context, 0, player.motions)
    return bookmarks


def _add_sheets(flow: Flow, printing: PrintContext, pages: Sequence[Block]) -> None:
    """Add the pages of sheets. Those that are not full share their paper with what comes before and after."""
    if printing.options.one_per_page:
        flow.add_pages(pages)
        return
    for page in pages:
        flow.add(page, _SHEETS_GAP)
