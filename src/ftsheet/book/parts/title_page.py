"""The top of a book's first page: its title, faction and description, and the fleet's totals."""

from ftsheet.book.flow import Flow
from ftsheet.book.model import Book, paid_for
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.prose_flow import add_prose
from ftsheet.drawing.arrange import column, column_width, framed, horizontal_rule, left_aligned, wrapped_rows
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen

_LEAST_TILE_WIDTH = 28
_TILE_GAP = 3
_TILE_PADDING = 2


def _add_title(flow: Flow, context: BookContext) -> None:
    book, pen, theme = context.book, flow.pen, flow.pen.theme
    kind = "CLASS CATALOGUE" if context.options.is_catalogue else "FLEET BOOK"
    flow.add(pen.text(f"FULL THRUST {kind}", size=8, bold=True, colour=theme.muted))
    for line in pen.typeface.fit_heading(book.title, size=30, least_size=16, width=flow.width, colour=theme.accent):
        flow.add(line, gap=0.5)
    flow.add_text(book.faction, size=13)
    flow.add(horizontal_rule(flow.width, theme.book_title_rule), gap=2.5)
    add_prose(flow, book.introduction, size=9.5)
    if not context.options.is_catalogue:
        totals = _list_totals(book)
        width = max(_LEAST_TILE_WIDTH, column_width(flow.width, len(totals), _TILE_GAP))
        tiles = [_draw_tile(pen, title, figure, width) for title, figure in totals.items()]
        for tile_row in wrapped_rows(tiles, flow.width, _TILE_GAP):
            flow.add(tile_row, gap=4)


def _list_totals(book: Book) -> dict[str, int]:
    """The fleet's size and cost, and how far it is under or over each limit, by their titles."""
    ships = paid_for(book.vessels)
    aboard = len(book.vessels) - len(ships)
    ships_title = f"Ships, with {aboard} more aboard" if aboard else "Ships"
    totals = {ships_title: len(ships), "Mass": sum(ship.mass for ship in ships)}
    costs = {"npv": sum(ship.total_npv for ship in ships), "cpv": sum(ship.total_cpv for ship in ships)}
    with_craft = " with craft" if any(ship.craft_lines for ship in ships) else ""
    for unit, cost in costs.items():
        totals[f"{unit.upper()}{with_craft}"] = cost
    for unit, limit in book.limits.items():
        side = "OVER" if costs[unit] > limit else "Under"
        totals[f"{side} the {limit:,} {unit.upper()} limit"] = abs(limit - costs[unit])
    return totals


def _draw_tile(pen: Pen, title: str, figure: int, width: float) -> Block:
    """A large figure over its title, in a frame."""
    room = width - 2 * _TILE_PADDING
    words = column([pen.text(f"{figure:,}", size=16, bold=True), pen.note(title, room)], gap=0.2)
    return framed(left_aligned(words, room), _TILE_PADDING, pen.theme.total_frame, radius=1.6)


# To the option `without`, the title is a part of the roster.
PART = BookPart("roster", _add_title)
