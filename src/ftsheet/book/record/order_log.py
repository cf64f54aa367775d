"""A record's log of movement: a column for each turn, with rows for its orders and what results from them."""

import math

from ftsheet.book.record.headings import draw_heading
from ftsheet.drawing.arrange import CENTRE, START, cell, column, count_columns, in_chunks, row
from ftsheet.drawing.shapes import Block, Box
from ftsheet.sheet.pen import Pen

_ROW_HEIGHTS = {"Orders": 8.5, "Velocity": 6.0, "Course": 6.0}
_LABEL_WIDTH, _LEAST_TURN_WIDTH = 13.0, 10.5
_TURN_NUMBER_HEIGHT = 4.4
_TEXT_SIZE = 7.5
"""In points."""


def draw_order_log(pen: Pen, turns: int, width: float, stretch: float = 1) -> Block:
    """Draw a column for the start and one for each turn, in as many strips as they need. `stretch` heightens rows."""
    titles = ["Start", *map(str, range(1, turns + 1))]
    room = width - _LABEL_WIDTH
    strips = math.ceil(len(titles) / count_columns(room, _LEAST_TURN_WIDTH))
    columns = math.ceil(len(titles) / strips)
    heights = {label: height * stretch for label, height in _ROW_HEIGHTS.items()}
    labels = [
        cell(pen.text(label, _TEXT_SIZE, bold=True), _LABEL_WIDTH, height, across=START)
        for label, height in ({"Turn": _TURN_NUMBER_HEIGHT} | heights).items()
    ]
    blanks = [Box(room / columns, height, pen.theme.blank) for height in heights.values()]
    turn_columns = [
        column(
            [cell(pen.text(title, _TEXT_SIZE, bold=True, align=CENTRE), room / columns, _TURN_NUMBER_HEIGHT), *blanks]
        )
        for title in titles
    ]
    heading = draw_heading(pen, "Orders and velocity", width, "+2, P1 means two faster, and one step to port")
    return column([heading, *(row([column(labels), *strip]) for strip in in_chunks(turn_columns, columns))], gap=0.3)
