"""Shares typeset text among columns, breaking it only where it may be broken."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.drawing.arrange import TOLERANCE
from ftsheet.drawing.shapes import Block, Child

_BALANCING_STEP = 1.5


class Piece(NamedTuple):
    """A part of a text that is never split, such as a line, a table's row or a picture."""

    block: Block
    gap: float = 0
    """The space above it, which is dropped at the top of a column."""
    keeps_with_next: bool = False
    """A column should not end with it."""
    header: Block | None = None
    """Goes above it if it starts a column: the headings of its table."""


def stack(pieces: Sequence[Piece]) -> Block:
    """Set pieces one under another. The block takes their anchors, so that a page can find them."""
    children: list[Child] = []
    anchors: list[str] = []
    y = 0.0
    for piece in pieces:
        if children:
            y += piece.gap
        elif piece.header:
            children.append((0, 0, piece.header))
            y = piece.header.height
        children.append((0, y, piece.block))
        anchors += piece.block.anchors
        y += piece.block.height
    width = max((piece.block.width for piece in pieces), default=0)
    return Block(width, y, tuple(children), anchors=tuple(anchors))


def fill_column(pieces: Sequence[Piece], height: float, *, must_fill: bool = False) -> tuple[Block, Sequence[Piece]]:
    """Return a column of the first pieces, at most `height` tall, and the pieces that are left.

    The column is empty if no break is allowed within that height; but with `must_fill` it takes at least one piece.
    """
    count = _count_for_column(pieces, height, must_fill)
    return stack(pieces[:count]), pieces[count:]


def fill_columns(
    pieces: Sequence[Piece], count: int, height: float, *, must_fill: bool = False
) -> tuple[list[Block], Sequence[Piece]]:
    """Fill `count` columns, and return them with the pieces that are left. If none is left, they are made even."""
    columns, rest = _fill_in_turn(pieces, count, height, must_fill)
    even_height = sum(column.height for column in columns) / count
    while not rest and even_height < height:
        even_columns, left_over = _fill_in_turn(pieces, count, even_height, must_fill=False)
        if not left_over:
            return even_columns, left_over
        even_height += _BALANCING_STEP
    return columns, rest


def _fill_in_turn(
    pieces: Sequence[Piece], count: int, height: float, must_fill: bool
) -> tuple[list[Block], Sequence[Piece]]:
    columns = []
    for _ in range(count):
        column, pieces = fill_column(pieces, height, must_fill=must_fill)
        columns.append(column)
    return columns, pieces


def _count_for_column(pieces: Sequence[Piece], height: float, must_fill: bool) -> int:
    fitting = last_break = 0
    y = 0.0
    for piece in pieces:
        if fitting:
            y += piece.gap
        elif piece.header:
            y += piece.header.height
        y += piece.block.height
        if y > height + TOLERANCE:
            return last_break or (max(fitting, 1) if must_fill else 0)
        fitting += 1
        if not piece.keeps_with_next:
            last_break = fitting
    return fitting
