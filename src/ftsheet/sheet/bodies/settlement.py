"""The sheet of a settlement: its strength, blanks for what is left after each strike, and its air and gravity."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import cell, column, count_columns, left_aligned, row
from ftsheet.drawing.shapes import Block, Box
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.bands import PANEL_GAP, Band, Body, as_bands
from ftsheet.sheet.game_entries import STRENGTH_BLANK
from ftsheet.sheet.panels.ground import describe_air_and_gravity
from ftsheet.sheet.pen import DETAIL_SIZE, GAP, Pen

_ICON = 11
_STRENGTH_SIZE, _LEAST_STRENGTH_SIZE = 18, 10
"""In points."""
_LEAST_BLANK_WIDTH, _BLANK_HEIGHT = 14.0, 6.5
_ROWS_OF_BLANKS = 3


def _draw_body(pen: Pen, settlement: Ship, width: float) -> list[Band]:
    note = left_aligned(pen.note(describe_air_and_gravity(settlement), width), width)
    return as_bands([_draw_strength(pen, settlement, width), _draw_blanks(pen, width), note], PANEL_GAP)


def _draw_strength(pen: Pen, settlement: Ship, width: float) -> Block:
    (strength,) = settlement.rows
    room = width - _ICON - 2 * GAP
    figure = pen.typeface.fit_heading(f"{strength:,}", _STRENGTH_SIZE, _LEAST_STRENGTH_SIZE, room)
    title = pen.text("Strength", DETAIL_SIZE, colour=pen.theme.muted)
    return row([pen.icon("settlement", _ICON), column([title, *figure])], 2 * GAP)


def _draw_blanks(pen: Pen, width: float) -> Block:
    columns = count_columns(width, _LEAST_BLANK_WIDTH)
    blank = Box(width / columns, _BLANK_HEIGHT, pen.theme.blank)
    first_row = row([cell(blank)._replace(blank=STRENGTH_BLANK), *[blank] * (columns - 1)])
    title = pen.text("Strength left after each strike", SMALLEST, bold=True)
    return column([title, column([first_row, *[row([blank] * columns)] * (_ROWS_OF_BLANKS - 1)])], gap=0.4)


BODY = Body(_draw_body, takes_extras=False)
