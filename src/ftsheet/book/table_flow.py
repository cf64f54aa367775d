"""Lays out the tables and numbered lists of rules, for books and records alike."""

import math
from collections.abc import Sequence

from ftsheet.book.content.table import Steps, Table
from ftsheet.book.flow import Flow
from ftsheet.drawing.arrange import END, START, cell, column, count_columns, in_chunks, row
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.table import draw_table

TEXT_SIZE = 7.0
"""In points."""
_SHORTEST_SPLIT_TABLE = 40
"""A table that is less tall than this stays on the page of its title."""
_LEAST_UNDER_TITLE = 16
"""So much of a taller table does."""
_ROOM_FOR_NOTE = 6
_LEAST_STEP_WIDTH = 46
_STEP_NUMBER_WIDTH = 3


def add_reference_table(flow: Flow, table: Table | Steps) -> None:
    """Add a table or a numbered list under its title."""
    if isinstance(table, Steps):
        block = _draw_steps(flow, table.steps)
        flow.add_subheading(table.title, keep=block.height + 1)
        flow.add(block, gap=1)
        return
    blocks = draw_reference_table(flow.pen, table, flow.width)
    height = sum(block.height for block in blocks)
    kept_height = height if height < _SHORTEST_SPLIT_TABLE else _LEAST_UNDER_TITLE
    flow.add_subheading(table.title, keep=_ROOM_FOR_NOTE + kept_height)
    flow.add_text(table.note, DETAIL_SIZE, flow.pen.theme.muted, gap=0.4)
    flow.add_table(blocks, gap=0.8)


def draw_reference_table(pen: Pen, table: Table, width: float) -> list[Block]:
    """Draw a block for a table's headings and one for each row, without its title or its note."""
    return draw_table(pen, table.headings, table.rows, width, size=TEXT_SIZE, aligns=table.list_aligns(), leading=1)


def _draw_steps(flow: Flow, steps: Sequence[str]) -> Block:
    """Numbered steps, in columns that read downward."""
    lines = []
    for number, step in enumerate(steps, 1):
        label = cell(flow.pen.text(str(number), TEXT_SIZE, bold=True), _STEP_NUMBER_WIDTH, across=END)
        lines.append(row([label, flow.pen.text(step, TEXT_SIZE)], gap=1))
    columns = count_columns(flow.width, _LEAST_STEP_WIDTH)
    chunks = in_chunks(lines, math.ceil(len(lines) / columns))
    return row([column(chunk, gap=0.6, width=flow.width / columns) for chunk in chunks], align=START)
