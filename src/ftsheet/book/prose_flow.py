"""Runs an author's text over a book's pages, in columns that are narrow enough to read."""

from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.drawing.arrange import START, column_width, count_columns, row
from ftsheet.drawing.shapes import MM_PER_POINT
from ftsheet.prose.columns import Piece, fill_columns
from ftsheet.prose.model import Paragraph, Prose
from ftsheet.prose.typesetting import PROSE_SIZE, typeset

_LEAST_MEASURE = 23
"""In ems: about fifty letters."""
_COLUMN_GAP = 7.0
_MOST_LINES_ACROSS = 3
"""One paragraph that is no longer than this is set across the page, where columns would look broken."""
_TALLEST_PICTURE = 0.45
"""As a share of the page."""


def add_prose(flow: Flow, prose: Prose, size: float = PROSE_SIZE, gap: float = 3) -> None:
    """Add formatted text, in as many columns as suit the page. Those on its last page are made even."""
    count = count_columns(flow.width, _LEAST_MEASURE * size * MM_PER_POINT, _COLUMN_GAP)
    if len(prose) == 1 and isinstance(prose[0], Paragraph):
        is_short = len(typeset(flow.pen, prose, flow.width, size)) <= _MOST_LINES_ACROSS
        count = 1 if is_short else count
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
