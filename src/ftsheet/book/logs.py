"""Order and velocity logs for a whole fleet."""

from ftsheet.book.contents import Book
from ftsheet.book.flow import Flow
from ftsheet.book.roster import grouped
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.arrange import START, cell, column, row
from ftsheet.drawing.items import GREY, Block, Box, Paint
from ftsheet.rules.tags import Tag
from ftsheet.sheet.extras import turn_cell

_NAME_WIDTH, _START_WIDTH, _LEAST_TURN_WIDTH = 32.0, 10.0, 14.5
_ROW_HEIGHT = 12.0
_GRID = Paint(GREY, weight=0.2)


def add_logs(flow: Flow, book: Book, turns: int) -> None:
    flow.heading("Orders and velocity", "logs")
    flow.paragraph("Write each turn's orders, such as +2, P1, and the velocity (V) that results.", 7, GREY)
    room = flow.width - _NAME_WIDTH - _START_WIDTH
    across = max(1, min(turns, int(room / _LEAST_TURN_WIDTH)))
    vessels = [book.vessels[number] for members in grouped(book.vessels).values() for number in members]
    vessels = [vessel for vessel in vessels if vessel.ship.design.kind == "ship"]
    names = [_name_cell(flow, vessel) for vessel in vessels]
    for first in range(1, turns + 1, across):
        numbers = range(first, min(first + across, turns + 1))
        heads = [("Ship", _NAME_WIDTH), ("Start V", _START_WIDTH), *((f"Turn {n}", room / across) for n in numbers)]
        head = row([cell(flow.pen.text(title, 7, bold=True, anchor=0.5), width, 4.5) for title, width in heads])
        blanks = {
            height: row(
                [Box(_START_WIDTH, height, _GRID), *[turn_cell(flow.pen, "", room / across, height)] * len(numbers)]
            )
            for height in {name.height for name in names}
        }
        flow.table([head, *(row([name, blanks[name.height]]) for name in names)], 3)


def _name_cell(flow: Flow, vessel: Vessel) -> Block:
    design, typeface, width = vessel.ship.design, flow.pen.typeface, _NAME_WIDTH - 2.4
    title = typeface.wrapped(f"{vessel.id} {vessel.name or design.class_name}".strip(), 7.5, width, bold=True)
    thrust = [f"thrust {unit.fitting.rating}" for unit in vessel.ship.tagged(Tag.DRIVE) if unit.fitting.rating]
    about = ", ".join([design.class_name if vessel.name else design.type, *thrust])
    text = column([*title, flow.pen.note(about, width)], 0.2)
    height = max(_ROW_HEIGHT, text.height + 2)
    frame = Box(_NAME_WIDTH, height, _GRID, is_frame=True)
    return Block(_NAME_WIDTH, height, ((0, 0, frame), (1.2, 0, cell(text, height=height, across=START))))
