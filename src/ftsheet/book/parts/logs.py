"""The order log of a whole fleet: a row for each ship, and a cell for each turn's movement orders and velocity."""

from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.arrange import CENTRE, START, cell, column, count_columns, in_chunks, row
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, Box
from ftsheet.rules.tags import Tag
from ftsheet.sheet.panels.order_log import draw_turn_cell
from ftsheet.sheet.pen import Pen

_BOOKMARK = Bookmark("Orders and velocity", "logs")

_NAME_WIDTH, _START_WIDTH, _LEAST_TURN_WIDTH = 32.0, 10.0, 14.5
_HEADINGS_HEIGHT, _LEAST_ROW_HEIGHT = 4.5, 12.0
_NAME_PADDING = 1.2
_TEXT_SIZE = 7
"""In points."""


def _has_orders_to_log(context: BookContext) -> bool:
    """Only ships are given orders, and only in a game."""
    return not context.options.is_catalogue and any(_takes_orders(vessel) for vessel in context.book.vessels)


def _takes_orders(vessel: Vessel) -> bool:
    return vessel.ship.design.kind == "ship"


def _add_logs(flow: Flow, context: BookContext) -> None:
    """Turns that do not fit across the page go on into a further table."""
    book, turns = context.book, context.options.turns
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    instructions = "Write each turn's orders, such as +2, P1, and the velocity (V) that results."
    flow.add_text(instructions, _TEXT_SIZE, flow.pen.theme.muted)
    vessels = [book.vessels[index] for group in book.groups for index in group.members]
    name_cells = [_draw_name_cell(flow.pen, vessel) for vessel in vessels if _takes_orders(vessel)]
    room = flow.width - _NAME_WIDTH - _START_WIDTH
    columns = min(turns, count_columns(room, _LEAST_TURN_WIDTH))
    for turn_numbers in in_chunks(range(1, turns + 1), columns):
        flow.add_table(_draw_log(flow.pen, name_cells, turn_numbers, room / columns), gap=3)


def _draw_log(pen: Pen, name_cells: list[Block], turn_numbers: Sequence[int], turn_width: float) -> list[Block]:
    """A row of headings, and then a row for each ship."""
    widths = {"Ship": _NAME_WIDTH, "Start V": _START_WIDTH} | {f"Turn {turn}": turn_width for turn in turn_numbers}
    headings = [
        cell(pen.text(title, _TEXT_SIZE, bold=True, align=CENTRE), width, _HEADINGS_HEIGHT)
        for title, width in widths.items()
    ]
    # Rows of one height share their blanks, which keeps a large fleet's log small in memory.
    blanks_by_height = {}
    for height in {name.height for name in name_cells}:
        turn_cells = [draw_turn_cell(pen, turn_width, height)] * len(turn_numbers)
        blanks_by_height[height] = row([Box(_START_WIDTH, height, pen.theme.blank), *turn_cells])
    return [row(headings), *(row([name, blanks_by_height[name.height]]) for name in name_cells)]


def _draw_name_cell(pen: Pen, vessel: Vessel) -> Block:
    """A ship's id and name over its class and thrust, in a frame that is tall enough for them."""
    design, room = vessel.ship.design, _NAME_WIDTH - 2 * _NAME_PADDING
    title = pen.wrap(f"{vessel.id} {vessel.name or design.class_name}".strip(), size=7.5, width=room, bold=True)
    details = [design.class_name if vessel.name else design.type]
    details += [f"thrust {unit.fitting.rating}" for unit in vessel.ship.tagged(Tag.DRIVE) if unit.fitting.rating]
    words = column([*title, pen.note(", ".join(details), room)], gap=0.2)
    height = max(_LEAST_ROW_HEIGHT, words.height + 2)
    frame = Box(_NAME_WIDTH, height, pen.theme.blank, is_frame=True)
    return Block(_NAME_WIDTH, height, ((0, 0, frame), (_NAME_PADDING, 0, cell(words, height=height, across=START))))


PART = BookPart("logs", _add_logs, lambda context: [_BOOKMARK], is_needed=_has_orders_to_log)
