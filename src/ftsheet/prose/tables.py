"""Typesets an author's table, whose cells may have styles and links."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import START, cell, column, horizontal_rule, row
from ftsheet.drawing.shapes import Block, Paint
from ftsheet.prose.columns import Piece
from ftsheet.prose.lines import LineSetter, embolden
from ftsheet.prose.model import Span, Table
from ftsheet.sheet.pen import Pen

_COLUMN_GAP = 3.5
_PADDING = 0.7
"""Above and below the text of a row."""
_LEADING = 1.25
_MOST_LINES_KEPT_WHOLE = 8
"""A taller row may be broken between its lines."""
_MOST_ROWS_KEPT_WHOLE = 8

_Cells = Sequence[Sequence[Span]]


def typeset_table(pen: Pen, table: Table, width: float, size: float) -> list[Piece]:
    """Return a piece for the headings and for each row. The headings are repeated at the top of a column."""
    setter = LineSetter(pen, size, leading=_LEADING)
    headings = [embolden(spans) for spans in table.headings]
    # However many columns there are, their gaps leave most of the width for text.
    gap = min(_COLUMN_GAP, width / len(headings) / 4)
    widths = _share_width(setter, [headings, *table.rows], width - gap * (len(headings) - 1))

    def draw_row(cells: _Cells, rule: Paint) -> list[Block]:
        lines_by_cell = [setter.set_lines(*each) for each in zip(cells, widths, table.aligns, strict=True)]
        lines = [
            row([own[index] if index < len(own) else Block(own[0].width, 0) for own in lines_by_cell], gap, START)
            for index in range(max(map(len, lines_by_cell)))
        ]
        lines[0] = cell(lines[0], height=lines[0].height + _PADDING, down=1)
        lines[-1] = column([lines[-1], horizontal_rule(width, rule)], _PADDING)
        return [column(lines)] if len(lines) <= _MOST_LINES_KEPT_WHOLE else lines

    top = draw_row(headings, pen.theme.strong_table_rule)
    header = top[0] if len(top) == 1 else None
    pieces = [Piece(block, keeps_with_next=True) for block in top]
    for number, cells in enumerate(table.rows, 1):
        is_kept = number < len(table.rows) and (
            len(table.rows) <= _MOST_ROWS_KEPT_WHOLE or number in (1, len(table.rows) - 1)
        )
        pieces += [Piece(block, 0, is_kept, header) for block in draw_row(cells, pen.theme.table_rule)]
    return pieces


def _share_width(setter: LineSetter, rows: Sequence[_Cells], room: float) -> list[float]:
    """Give each column its longest word, and share the rest by how much more each needs to avoid wrapping."""
    columns = list(zip(*rows, strict=True))
    least = [max(1, *map(setter.measure_longest_word, cells)) for cells in columns]
    if sum(least) > room:
        # Some word must be broken, so let it be one of the longest.
        least = [min(width, room / len(columns)) for width in least]
    wanted = [max(width, *map(setter.measure, cells)) for width, cells in zip(least, columns, strict=True)]
    if sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    share = (room - sum(least)) / (sum(wanted) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, wanted, strict=True)]
