"""The roster: each force's totals, and a table of its ships with their costs and pages; and the credits."""

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.content.credits import list_credits
from ftsheet.book.content.roster import list_totals, tabulate_roster
from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.model import Force
from ftsheet.book.parts import logs
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.construction.price_list import house_rule_names
from ftsheet.drawing.arrange import END, START, cell, column, column_width, framed, left_aligned, wrapped_rows
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.messages.english import listing
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.table import draw_table

_NARROW_PAGE = 150
"""A page no wider than this has no room for thrust and hull."""
_LONG_ROSTER = 25
"""From this many rows, they are set closer together."""
_ROOMY_LEADING, _LEADING, _CLOSE_LEADING = 4.0, 2.4, 1.2
_SPACE_ABOVE_GROUP = 2.2
_LEAST_TILE_WIDTH, _TILE_GAP, _TILE_PADDING = 28, 3, 2
_CREDITS_GAP = 3


def _name_roster(context: BookContext, index: int) -> Bookmark:
    """The heading of the roster of the force with this index."""
    title = "Classes" if context.options.is_catalogue else "Roster"
    name = context.book.all_forces[index].name
    return Bookmark(f"{title}: {name}" if name else title, f"roster-{index}")


def _list_bookmarks(context: BookContext) -> list[Bookmark]:
    bookmarks = []
    for index in range(len(context.book.all_forces)):
        bookmarks.append(_name_roster(context, index))
        if logs.follows_roster(context):
            bookmarks += logs.name_log(context, index)
    return bookmarks


def _add_rosters(flow: Flow, context: BookContext) -> None:
    """A force's orders are secret, so where they follow its roster the next force starts a new page."""
    forces, with_logs = context.book.all_forces, logs.follows_roster(context)
    for index, force in enumerate(forces):
        if index and with_logs:
            flow.new_page()
        own = context.for_force(force)
        flow.pen = own.printing.pen
        _add_roster(flow, own, force, _name_roster(context, index))
        if force is forces[-1] and not context.options.is_catalogue:
            _add_credits(flow, context)
        if with_logs:
            section = own.new_flow()
            logs.add_log(section, own, index)
            flow.add_section(section)
    flow.pen = context.printing.pen


def _add_roster(flow: Flow, context: BookContext, force: Force, heading: Bookmark) -> None:
    book, for_play = context.book, not context.options.is_catalogue
    roster = tabulate_roster(
        book, force, with_totals=for_play, page_of=context.page_of, is_brief=flow.width <= _NARROW_PAGE
    )
    table = roster.table
    headings, *lines = draw_table(
        flow.pen,
        table.headings,
        table.rows,
        flow.width,
        size=BODY_SIZE,
        aligns=table.list_aligns(END),
        leading=_choose_leading(context, len(table.rows)),
        totals=table.totals,
    )
    for place, index in enumerate(roster.vessels):
        if ship_anchor(index) in context.page_of:
            lines[place] = lines[place]._replace(link=ship_anchor(index))
        # A group's title is joined to its first ship, so that no page breaks between them.
        if place in roster.group_titles:
            lines[place] = column([_draw_group_title(flow, roster.group_titles[place]), lines[place]])
    flow.add_heading(heading.title, heading.anchor, keep=40)
    if for_play:
        totals = list_totals(book, force)
        width = max(_LEAST_TILE_WIDTH, column_width(flow.width, len(totals), _TILE_GAP))
        tiles = [_draw_tile(flow.pen, title, figure, width) for title, figure in totals.items()]
        for tile_row in wrapped_rows(tiles, flow.width, _TILE_GAP, START):
            flow.add(tile_row, gap=2.5)
    flow.add_table([headings, *lines], gap=2)


def _choose_leading(context: BookContext, rows: int) -> float:
    if context.options.is_catalogue:
        return _ROOMY_LEADING if context.is_roomy else _CLOSE_LEADING
    return _CLOSE_LEADING if rows >= _LONG_ROSTER or logs.follows_roster(context) else _LEADING


def _add_credits(flow: Flow, context: BookContext) -> None:
    """List the house rules, and then say whose work the rules and designs are."""
    book = context.book
    if house_rules := dict.fromkeys(name for ship in book.classes for name in house_rule_names(ship)):
        flow.add_text(f"House rules to agree before play: {listing(house_rules)}.", gap=_CREDITS_GAP)
    flow.add_text(" ".join(list_credits(book)), DETAIL_SIZE, flow.pen.theme.muted, _CREDITS_GAP)


def _draw_group_title(flow: Flow, text: str) -> Block:
    title = column(flow.pen.wrap(text, BODY_SIZE, flow.width, bold=True, colour=flow.pen.theme.accent))
    return cell(title, flow.width, title.height + _SPACE_ABOVE_GROUP, across=START, down=END)


def _draw_tile(pen: Pen, title: str, figure: int, width: float) -> Block:
    """A large figure over its title, in a frame."""
    room = width - 2 * _TILE_PADDING
    words = column([pen.text(f"{figure:,}", size=16, bold=True), pen.note(title, room)], gap=0.2)
    return framed(left_aligned(words, room), _TILE_PADDING, pen.theme.total_frame, radius=1.6)


PART = BookPart("roster", _add_rosters, _list_bookmarks)
