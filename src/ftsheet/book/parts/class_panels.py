"""The panels of a class's page: its heading, specifications, diagram, bill and chart."""

from collections.abc import Sequence

from ftsheet.book.content.classes import list_specifications, tabulate_bill
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import headline_figures
from ftsheet.drawing.arrange import (
    CENTRE,
    END,
    START,
    at_both_ends,
    cell,
    column,
    framed,
    horizontal_rule,
    row,
    scaled,
    with_space_below,
)
from ftsheet.drawing.colours import WHITE
from ftsheet.drawing.shapes import Block, Box, Paint
from ftsheet.messages.english import join_with_dots
from ftsheet.sheet.bands import Panel
from ftsheet.sheet.diagram import fit_diagram
from ftsheet.sheet.layout import FRAME_RADIUS
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.table import draw_table

_DIAGRAM_PADDING = 2.5

# In points.
_NAME_SIZE, _LEAST_NAME_SIZE = 22, 12
_TYPE_SIZE = 10
_FIGURE_SIZE = 15
_TITLE_SIZE = 7

_TITLE_HEIGHT, _TITLE_INDENT = 4.4, 1.5
_LABEL_WIDTH_A_POINT = 2.3
"""The width of the specifications' labels, for each point of their size."""
_FIGURE_GAP = 5
_LEADING = 0.7
_MOST_ADDED_LEADING = 6
_LARGEST_CHART_SCALE = 1.35


def draw_heading(pen: Pen, ship: Ship, section: str, width: float) -> Block:
    """Draw a class's name, type and section of the book, with its mass and cost at the right, over a rule."""
    design, theme = ship.design, pen.theme
    figures = [
        column(
            [
                pen.text(label.upper(), DETAIL_SIZE, colour=theme.muted),
                pen.text(str(figure), _FIGURE_SIZE, bold=True, align=END),
            ],
            align=END,
        )
        for label, figure in headline_figures(ship)
    ]
    right = row(figures, _FIGURE_GAP, END)
    room = width - right.width - _FIGURE_GAP
    name = design.class_name if design.kind == "settlement" else f"{design.class_name} class"
    lines = [
        *pen.typeface.fit_heading(name, _NAME_SIZE, _LEAST_NAME_SIZE, room, colour=theme.accent),
        *pen.wrap(join_with_dots([design.type, section]), _TYPE_SIZE, room, colour=theme.muted),
    ]
    return column([at_both_ends(column(lines), right, width, END), horizontal_rule(width, theme.heading_rule)], gap=1)


def draw_panel_title(pen: Pen, title: str, width: float) -> Block:
    """Draw a title in white capitals, on a bar of the book's colour."""
    text = pen.capitals(title.upper(), _TITLE_SIZE, colour=WHITE)._replace(align=START)
    bar = Box(width, _TITLE_HEIGHT, Paint(None, pen.theme.accent), is_frame=True)
    return Block(width, _TITLE_HEIGHT, ((0, 0, bar), (_TITLE_INDENT, (_TITLE_HEIGHT - text.height) / 2, text)))


def draw_specifications(pen: Pen, ship: Ship, size: float, width: float, height: float = 0) -> list[Block]:
    """Draw a title and a row for each specification. The rows are spaced out toward filling `height`."""
    rows, label_width = [], size * _LABEL_WIDTH_A_POINT
    for label, text in list_specifications(ship):
        name = column(pen.wrap(label, size, label_width - 1, bold=True), width=label_width)
        rows.append(row([name, column(pen.wrap(text, size, width - label_width))], align=START))
    rule = horizontal_rule(width, pen.theme.table_rule)
    leading = _choose_leading(height - sum(each.height + rule.height for each in rows), len(rows))
    lines = [column([cell(each, height=each.height + leading), rule]) for each in rows]
    return [draw_panel_title(pen, "Technical specifications", width), *lines]


def draw_bill(pen: Pen, ship: Ship, size: float, width: float, height: float = 0) -> list[Block]:
    """Draw a title and the rows of a bill, spaced out toward filling `height`. A kind with no price has none."""
    bill = tabulate_bill(ship)
    if not bill:
        return []
    aligns = bill.list_aligns(END)

    def draw_rows(leading: float) -> list[Block]:
        return draw_table(
            pen, bill.headings, bill.rows, width, size=size, aligns=aligns, leading=leading, totals=bill.totals
        )

    tight = draw_rows(0)
    rows = draw_rows(_choose_leading(height - column(tight).height, len(tight)))
    return [draw_panel_title(pen, bill.title, width), *rows]


def draw_chart_panel(pen: Pen, chart: Block, width: float, height: float = 0) -> Block:
    """Put a firepower chart under its title, enlarged toward filling the space."""
    title = with_space_below(draw_panel_title(pen, "Firepower", width), 0.5)
    room = height - title.height
    scale = max(1, min(_LARGEST_CHART_SCALE, width / chart.width, room / chart.height))
    return column([title, cell(scaled(chart, scale), width, room)], align=CENTRE)


def draw_diagram(
    pen: Pen,
    ship: Ship,
    extras: Sequence[Panel],
    space: tuple[float, float],
    largest_box: float,
    least_height: float = 0,
) -> Block | None:
    """Draw a ship's diagram in a frame of the space's width, and no taller than it needs. None if it does not fit."""
    width, height = (side - 2 * _DIAGRAM_PADDING for side in space)
    if height <= 0:
        return None
    fitted = fit_diagram(pen, ship, width, height, largest_box, extras)
    if not fitted:
        return None
    diagram = fitted.draw(width, max(fitted.height, least_height - 2 * _DIAGRAM_PADDING))
    return framed(diagram, _DIAGRAM_PADDING, pen.theme.sheet_frame, FRAME_RADIUS)


def _choose_leading(spare_height: float, rows: int) -> float:
    return max(_LEADING, min(_LEADING + _MOST_ADDED_LEADING, (spare_height - _TITLE_HEIGHT) / rows))
