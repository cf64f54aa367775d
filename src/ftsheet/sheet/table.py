"""Small tables of text, ruled lightly so that they cost little ink."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import CENTRE, END, START, cell, column, horizontal_rule, row
from ftsheet.drawing.shapes import Block
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import Pen

_COLUMN_GAP = 1.0
_WORDY_COLUMN_GAP = 2.0
"""Words need more room between them than figures do."""
_SLACK = 0.01
"""Added to each column, so that floating-point error does not wrap its longest entry."""
_NARROWEST_WORD_COLUMN = 8
_SHRINKING_STEP = 0.98


def draw_table(
    pen: Pen,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    width: float,
    *,
    size: float = SMALLEST,
    aligns: Sequence[float] = (),
    leading: float = 0.5,
    totals: Sequence[int] = (),
) -> list[Block]:
    """Draw a table as one block for the headings and then one for each row, so that a page can break between them.

    `aligns` has each column's alignment; by default the first is to the left and the rest are centred. A column that
    is to the left is taken to hold words, and wraps if room is short. `leading` is the space added to each row.
    `totals` are the indexes of rows to set in bold under a stronger rule.
    """
    aligns = aligns or [START] + [CENTRE] * (len(headings) - 1)
    holds_words = [align == START for align in aligns]
    gap = _WORDY_COLUMN_GAP if size > SMALLEST and sum(holds_words) > 2 else _COLUMN_GAP
    wanted = [
        max(pen.text(entries[index], size, bold=True).width for entries in (headings, *rows)) + _SLACK
        for index in range(len(headings))
    ]
    room_for_columns = width - gap * (len(headings) - 1)
    if sum(wanted) > room_for_columns:
        # The headings of figures take a second line before any words are squeezed.
        for index, heading in enumerate(headings):
            if not holds_words[index]:
                figures = [pen.text(entries[index], size, bold=True).width for entries in rows]
                wanted[index] = max([_measure_on_two_lines(pen, heading, size), *figures]) + _SLACK
    widths = _fit_columns(wanted, holds_words, room_for_columns)

    def draw_row(entries: Sequence[str], *, bold: bool, strong_rule: bool, down: float = START) -> Block:
        cells = []
        for text, align, room in zip(entries, aligns, widths, strict=False):
            lines = [line._replace(align=align) for line in pen.wrap(text, size, room, bold=bold)]
            cells.append(column(lines, align=align, width=room))
        body = row(cells, gap, down)
        underline = horizontal_rule(width, pen.theme.strong_table_rule if strong_rule else pen.theme.table_rule)
        return column([cell(body, height=body.height + leading), underline])

    blocks = [draw_row(headings, bold=True, strong_rule=True, down=END)]
    for index, entries in enumerate(rows):
        blocks.append(draw_row(entries, bold=index in totals, strong_rule=index + 1 in totals))
    return blocks


def _measure_on_two_lines(pen: Pen, heading: str, size: float) -> float:
    """Return the least width in which a heading takes no more than two lines."""
    words = heading.split(" ")
    splits = [(" ".join(words[:count]), " ".join(words[count:])) for count in range(len(words))]
    return min(max(pen.text(line, size, bold=True).width for line in lines) for lines in splits)


def _fit_columns(wanted: list[float], holds_words: list[bool], room: float) -> list[float]:
    """Give each column a width, so that together they fill `room`.

    Spare room is shared in proportion. If room is short, the widest columns of words shrink, all to one limit; and
    those of figures too, if that would not be enough.
    """
    spare = room - sum(wanted)
    if spare >= 0:
        return [width + spare * width / sum(wanted) for width in wanted]
    for_figures = sum(width for width, words in zip(wanted, holds_words, strict=True) if not words)
    words_can_give_way = any(holds_words) and room - for_figures >= _NARROWEST_WORD_COLUMN * sum(holds_words)
    shrinks = holds_words if words_can_give_way else [True] * len(wanted)
    widths, limit = wanted, max(wanted)
    while sum(widths) > room:
        limit *= _SHRINKING_STEP
        widths = [min(width, limit) if may else width for width, may in zip(wanted, shrinks, strict=True)]
    return widths
