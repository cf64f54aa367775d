"""How a side is shown: by its colour, and for a black-and-white printer by a symbol and a dark or a pale ground."""

from ftsheet.drawing.arrange import CENTRE, cell, column, layers, row
from ftsheet.drawing.colours import BLACK, WHITE, mix_with_white
from ftsheet.drawing.geometry import Outline, circle, enlarge, polygon, star_corners
from ftsheet.drawing.shapes import Block, Box, Figure, MeasuredText, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.pack.model import Side
from ftsheet.sheet.pen import Pen

_SYMBOLS: tuple[Outline, ...] = (
    circle(0.5, 0.45),
    polygon([(0.5, 0.05), (1, 0.95), (0, 0.95)]),
    polygon([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]),
    polygon(star_corners(1)),
    polygon([(0.5, 0), (0.9, 0.5), (0.5, 1), (0.1, 0.5)]),
)
"""The sides' symbols. There is an odd number, so that with the two grounds they tell ten sides apart."""
_SYMBOL_SIZE, _GAP = 2.4, 0.8
_PALE_GROUND = 0.12
_OUTLINE = 0.3


def draw_badge(pen: Pen, side: Side, text: str, width: float, height: float, size: float = 10) -> Block:
    """Draw a band of a side's colour with its symbol and an id. It grows taller if a long id has to wrap."""
    is_dark = side.number % 2 == 0
    symbol_paint = Paint(None, WHITE if is_dark else side.colour)
    outline = enlarge(_SYMBOLS[side.number % len(_SYMBOLS)], _SYMBOL_SIZE)
    symbol = Figure(_SYMBOL_SIZE, _SYMBOL_SIZE, (PaintedPath(outline, symbol_paint),))
    room = width - _SYMBOL_SIZE - 3 * _GAP
    lines = pen.typeface.fit_heading(text, size, SMALLEST, room, colour=WHITE if is_dark else BLACK)
    words = row([symbol, column(lines)], _GAP)
    ground = Paint(side.colour, side.colour if is_dark else mix_with_white(side.colour, _PALE_GROUND), _OUTLINE)
    return layers(Box(width, max(height, words.height), ground), words)


def shorten_text(pen: Pen, text: str, size: float, width: float, line_count: int = 1) -> list[MeasuredText]:
    """Wrap text into at most so many lines, and end it with an ellipsis if that leaves some of it out."""
    lines = pen.wrap(text, size, width)
    if len(lines) <= line_count:
        return lines
    last = " ".join(line.text for line in lines[line_count - 1 : line_count + 1])
    while len(last) > 1 and pen.text(f"{last}…", size).width > width:
        last = last[:-1].rstrip()
    return [*lines[: line_count - 1], pen.text(f"{last}…", size)]


def centre_lines(lines: list[MeasuredText], width: float) -> Block:
    """Stack lines of text, each in the middle of a width."""
    return column([cell(line._replace(align=CENTRE), width) for line in lines])
