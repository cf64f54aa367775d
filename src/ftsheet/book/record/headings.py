"""The heading that each section of a record starts with."""

from ftsheet.drawing.arrange import END, at_both_ends, column, horizontal_rule
from ftsheet.drawing.shapes import Block, Drawable
from ftsheet.sheet.pen import DETAIL_SIZE, Pen

_HEADING_SIZE = 8.5
"""In points."""
_LEAST_REMARK_GAP = 3


def draw_heading(pen: Pen, title: str, width: float, remark: str = "") -> Block:
    """Draw a title over a rule, with a remark at the other end of its line if there is room for one."""
    words: Drawable = column(pen.wrap(title.upper(), _HEADING_SIZE, width, bold=True, colour=pen.theme.accent))
    aside = pen.text(remark, DETAIL_SIZE, colour=pen.theme.muted, align=END)
    if remark and words.width + _LEAST_REMARK_GAP + aside.width <= width:
        words = at_both_ends(words, aside, width, END)
    return column([words, horizontal_rule(width, pen.theme.title_rule)], gap=0.3)
