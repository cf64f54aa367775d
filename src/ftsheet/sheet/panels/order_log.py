"""An optional panel at the foot of a sheet: a cell for each turn's movement orders and the velocity that results."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, cell, column, count_columns, in_chunks, left_aligned, row
from ftsheet.drawing.shapes import Block, Box, Child
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import Pen

_LEAST_TURN_WIDTH, _TURN_HEIGHT = 14.0, 8.5
_CORNER_WIDTH, _CORNER_HEIGHT = 6.5, 4.2
_TITLE_INSET = 0.6


def draw_order_log(pen: Pen, ship: Ship, width: float, *, turns: int) -> list[Block]:
    """Draw a numbered cell for each of so many turns. Only a ship is given orders, so other kinds have none."""
    if ship.design.kind != "ship":
        return []
    columns = min(turns, count_columns(width, _LEAST_TURN_WIDTH))
    cells = [draw_turn_cell(pen, width / columns, _TURN_HEIGHT, str(turn)) for turn in range(1, turns + 1)]
    lines = [left_aligned(row(line), width) for line in in_chunks(cells, columns)]
    lines[0] = column([pen.text("Orders, and velocity (V)", SMALLEST, bold=True), lines[0]], gap=0.3)
    return lines


def draw_turn_cell(pen: Pen, width: float, height: float, title: str = "") -> Block:
    """Draw room for one turn's orders, with a corner marked V for the new velocity."""
    corner = Box(min(_CORNER_WIDTH, width / 2), _CORNER_HEIGHT, pen.theme.blank_corner)
    corner_label = cell(pen.muted_capitals("V"), width=1.6, across=END)
    children: list[Child] = [
        (0, 0, Box(width, height, pen.theme.blank)),
        (width - corner.width, height - corner.height, corner),
        (width - corner.width - 2, height - 2.2, corner_label),
    ]
    if title:
        children.append((_TITLE_INSET, _TITLE_INSET, pen.muted_capitals(title)))
    return Block(width, height, tuple(children), layered=True)
