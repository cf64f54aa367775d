"""Sharing sections of a record among columns, and filling what they leave with lines for notes."""

from collections.abc import Iterator, Sequence
from itertools import product

from ftsheet.book.record.headings import draw_heading
from ftsheet.drawing.arrange import START, TOLERANCE, cell, column, row
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.writing_lines import draw_writing_lines

GAP, COLUMN_GAP = 3.5, 6.0
"""Between two parts of a record: one above the other, and side by side."""
LEAST_NOTES_HEIGHT, WANTED_NOTES_HEIGHT = 10.0, 17.0

_ROOM_NOT_MISSED = 8.0


def stacked_height(blocks: Sequence[Block]) -> float:
    """The height of blocks in one column."""
    return max(0, sum(block.height + GAP for block in blocks) - GAP)


def least_height(sections: Sequence[Block], columns: int, *, with_notes: bool = False) -> float:
    """The height of the tallest column, when the sections are shared out evenly."""
    blocks = [*sections, Block(0, WANTED_NOTES_HEIGHT)] if with_notes else sections
    return min(map(_tallest, _list_sharings(blocks, columns)))


def keep_those_that_fit(sections: Sequence[Block], columns: int, height: float) -> list[Block]:
    """Take the sections in order, and leave out any that would make the columns taller than `height`."""
    if least_height(sections, columns) <= height:
        return list(sections)
    kept: list[Block] = []
    for section in sections:
        if least_height([*kept, section], columns) <= height:
            kept.append(section)
    return kept


def draw_columns(pen: Pen, sections: Sequence[Block], columns: int, width: float, height: float) -> Block:
    """Fill `height` with columns that are each `width` wide. Notes go across them all, if there is ample room."""
    beneath = height - least_height(sections, columns) - GAP
    if not sections or beneath >= 2 * WANTED_NOTES_HEIGHT:
        whole_width = columns * (width + COLUMN_GAP) - COLUMN_GAP
        if not sections:
            return fill_column(pen, [], whole_width, height)
        stacks = [column(stack, GAP, width=width) for stack in min(_list_sharings(sections, columns), key=_tallest)]
        return column([row(stacks, COLUMN_GAP, START), _draw_notes(pen, whole_width, beneath)], GAP)

    def rank(stacks: list[list[Block]]) -> tuple[bool, int]:
        """Best is notes in just one column, and then the least room left empty in the others."""
        spares = [height - stacked_height(stack) for stack in stacks]
        too_small = [spare for spare in spares if spare - GAP < LEAST_NOTES_HEIGHT]
        return len(too_small) != columns - 1, int(sum(too_small) / _ROOM_NOT_MISSED)

    that_fit = [stacks for stacks in _list_sharings(sections, columns) if _tallest(stacks) <= height + TOLERANCE]
    return row([fill_column(pen, stack, width, height) for stack in min(that_fit, key=rank)], COLUMN_GAP, START)


def fill_column(pen: Pen, blocks: Sequence[Block], width: float, height: float) -> Block:
    """Stack blocks and end them with notes; or, if there is too little room for notes, spread them a little."""
    spare = height - stacked_height(blocks)
    notes_height = spare - GAP if blocks else spare
    if notes_height >= LEAST_NOTES_HEIGHT:
        return column([*blocks, _draw_notes(pen, width, notes_height)], GAP)
    gap = GAP + min(GAP, max(0, spare) / max(1, len(blocks) - 1))
    return cell(column(blocks, gap), width, height, START, START)


def _draw_notes(pen: Pen, width: float, height: float) -> Block:
    heading = draw_heading(pen, "Notes", width)
    return column([heading, draw_writing_lines(pen, width, height - heading.height)])


def _tallest(stacks: list[list[Block]]) -> float:
    return max(map(stacked_height, stacks))


def _list_sharings(sections: Sequence[Block], columns: int) -> Iterator[list[list[Block]]]:
    """Yield each way to share sections among columns, in order within each, and with the first at the top left."""
    for later_columns in product(range(columns), repeat=max(0, len(sections) - 1)):
        stacks: list[list[Block]] = [[] for _ in range(columns)]
        for section, index in zip(sections, (0, *later_columns), strict=False):
            stacks[index].append(section)
        yield stacks
