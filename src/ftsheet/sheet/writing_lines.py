"""Ruled lines to write on."""

from ftsheet.drawing.arrange import horizontal_rule
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen

LINE_SPACING = 6.5
"""Enough for handwriting."""


def draw_writing_lines(pen: Pen, width: float, height: float) -> Block:
    """Fill a space with evenly spaced lines, the last at its foot."""
    count = max(1, round(height / LINE_SPACING))
    line = horizontal_rule(width, pen.theme.writing_line)
    return Block(width, height, tuple((0, height * (n + 1) / count - line.height, line) for n in range(count)))
