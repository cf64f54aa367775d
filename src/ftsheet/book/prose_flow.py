"""Runs an author's text over a book's pages, in columns that are narrow enough to read."""

from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.drawing.arrange import START, column_width, count_columns, row
from ftsheet.drawing.shapes import MM_PER_POINT, Block
from ftsheet.prose.columns import Piece, fill_columns, stack
from ftsheet.prose.model import Picture, Prose, Table, walk_elements
from ftsheet.prose.typesetting import PROSE_SIZE, typeset
from ftsheet.sheet.pen import Pen

_LEAST_MEASURE = 23
"""In ems: about fifty letters."""
_COLUMN_GAP = 7.0
_MOST_LINES_ACROSS = 3
"""A text that is no longer than this is set across the page, where columns would look broken."""
_TALLEST_PICTURE = 0.45
"""As a share of the page."""


def draw_prose(pen: Pen, prose: Prose, size: float, width: float, count: int) -> Block:
    """Set formatted text as one block of so many even columns, or across the width if it is very short."""
    if _is_short(pen, prose, size, width):
        count = 1
    measure = column_width(width, count, _COLUMN_GAP)
    pieces = typeset(pen, prose, measure, size, measure)
    # The columns are only made even within a height that would hold the whole text.
    columns, _ = fill_columns(pieces, count, stack(pieces).height + 1, must_fill=True)
    return row([column._replace(width=measure) for column in columns], _COLUMN_GAP, START)


def add_prose(flow: Flow, prose: Prose, size: float = PROSE_SIZE, gap: float = 3) -> None:
    """Add formatted text, in as many columns as suit the page. Those on its last page are made even."""
    count = count_columns(flow.width, _LEAST_MEASURE * size * MM_PER_POINT, _COLUMN_GAP)
    if _is_short(flow.pen, prose, size, flow.width):
        count = 1
    width = column_width(flow.width, count, _COLUMN_GAP)
    pieces: Sequence[Piece] = typeset(flow.pen, prose, width, size, _TALLEST_PICTURE * flow.height)
    while pieces:
        is_new_page = flow.room_left >= flow.height
        room = flow.height if is_new_page else flow.room_left - gap
        columns, pieces = fill_columns(pieces, count, room, must_fill=is_new_page)
        if filled := [column for column in columns if column.children]:
            anchors = tuple(anchor for column in filled for anchor in column.anchors)
            flow.add(row(filled, _COLUMN_GAP, START)._replace(anchors=anchors), gap)
        if pieces:
            flow.new_page()


def _is_short(pen: Pen, prose: Prose, size: float, width: float) -> bool:
    is_only_text = not any(isinstance(element, Picture | Table) for element in walk_elements(prose))
    return is_only_text and len(typeset(pen, prose, width, size)) <= _MOST_LINES_ACROSS
