"""The pages of a class catalogue. Two small classes share a page, and any other fills one, or more if it must.

Text and tables take the room that they need. The diagram and the picture grow into the rest, so no page is left empty.
"""

from collections.abc import Sequence

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.content.classes import describe_class
from ftsheet.book.flow import Flow
from ftsheet.book.model import Force
from ftsheet.book.parts.class_panels import (
    draw_bill,
    draw_chart_panel,
    draw_diagram,
    draw_heading,
    draw_panel_title,
    draw_specifications,
)
from ftsheet.book.parts.firepower_chart import draw_firepower_chart
from ftsheet.book.parts.part import BookContext
from ftsheet.book.prose_flow import add_prose, draw_prose
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import START, TOLERANCE, column, column_width, row
from ftsheet.drawing.shapes import Block
from ftsheet.prose.model import Paragraph, Span
from ftsheet.prose.sources import read_description
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.pictures.picture import draw_picture

_GAP = 3.5
"""Between panels."""
_CLASS_GAP = 8.0
"""Between two classes on a page."""
_TEXT_SIZE, _SHARED_TEXT_SIZE, _TABLE_SIZE = 9.0, 8.0, 7.5
"""In points."""
_HEAVIEST_TO_SHARE = 60
"""A ship of more mass has a page to itself, even if half would hold it."""
_NARROWEST_TO_SHARE = 170
_NARROWEST_BILL = 52
_SIDE_SHARE, _SHARED_DIAGRAM_SHARE = 0.38, 0.44
"""Of the page's width: for the column of specifications and chart, and for the diagram on a shared page."""
_DIAGRAM_SHARE_OF_THREE = 0.38
"""Of the page's width, on a half page of three columns."""
_LEAST_PICTURE, _LEAST_SHARED_PICTURE = 28.0, 18.0
_PICTURE_SHARE = 0.42
"""Of the height that the picture and the diagram have between them."""
_TALLEST_PICTURE = 0.42
"""As a share of its width."""
_LARGEST_BOX, _LARGEST_BOX_ON_OWN_PAGE = 6.0, 8.0
_MOST_NAMES = 40
_NAMES_GAP = 2


def lay_out_class_pages(context: BookContext, force: Force) -> list[Block]:
    """Lay out the classes of one force, in their order."""
    book, flow = context.book, context.new_flow()
    half = (flow.height - _CLASS_GAP) / 2
    waiting: tuple[_ClassLayout, Block] | None = None
    for group in book.groups_in(force):
        for index in group.members:
            layout = _ClassLayout(context, index, group.name)
            shared = layout.draw_half_page(half)
            if waiting and shared:
                flow.new_page()
                flow.add(waiting[1])
                flow.add(shared, _CLASS_GAP)
                waiting = None
            else:
                if waiting:
                    waiting[0].add_pages(flow)
                if not shared:
                    layout.add_pages(flow)
                waiting = (layout, shared) if shared else None
            context.progress(1)
    if waiting:
        waiting[0].add_pages(flow)
    return flow.pages


class _ClassLayout:
    """Lays out one class in each of the ways that it may be printed."""

    def __init__(self, context: BookContext, index: int, section: str) -> None:
        self._printing = printing = context.printing
        self._pen, self._width = printing.pen, printing.width
        self._ship = ship = context.book.vessels[index].ship
        self._names: Sequence[str] = context.book.ship_names[index]
        self._background = read_description(ship.design) or (Paragraph((Span(describe_class(ship)),)),)
        self._anchors = (ship_anchor(index),)
        self._heading = draw_heading(self._pen, ship, section or ship.design.faction, self._width)
        self._chart = draw_firepower_chart(self._pen, ship, printing.firepower)
        self._side_width = max(self._width * _SIDE_SHARE, self._chart.width if self._chart else 0)
        self._main_width = self._width - self._side_width - _GAP

    def draw_half_page(self, height: float) -> Block | None:
        """The class on half a page, or None if it needs a whole one."""
        options = self._printing.options
        if options.one_per_page or self._ship.mass > _HEAVIEST_TO_SHARE or self._width < _NARROWEST_TO_SHARE:
            return None
        return self._draw_two_rows(height) or self._draw_three_columns(height)

    def _draw_two_rows(self, height: float) -> Block | None:
        """Picture and text beside the diagram, over three panels in a row. None if they do not fit."""
        panels = self._draw_three_panels()
        diagram_width = self._width * _SHARED_DIAGRAM_SHARE
        width = self._width - diagram_width - _GAP
        room = height - self._heading.height - panels.height - 2 * _GAP
        text = self._draw_text(_SHARED_TEXT_SIZE, width, 1)
        least_picture = _LEAST_SHARED_PICTURE if self._ship.design.is_pictured else 0
        if text.height + least_picture + _GAP > room or panels.width > self._width + TOLERANCE:
            return None
        diagram = self._draw_diagram(diagram_width, room, least_height=room)
        if not diagram:
            return None
        picture = self._draw_picture(width, room - text.height - _GAP)
        left = column([picture, text] if picture else [text], _GAP, width=width)
        return column([self._heading, row([left, diagram], _GAP, START), panels], _GAP)._replace(anchors=self._anchors)

    def _draw_three_columns(self, height: float) -> Block | None:
        """Picture over chart, text over specifications, and diagram over bill. None if they do not fit.

        This suits a chart of many ranges, which is much taller than the tables.
        """
        if not self._chart:
            return None
        pen, ship = self._pen, self._ship
        room = height - self._heading.height - _GAP
        chart = draw_chart_panel(pen, self._chart, self._chart.width)
        diagram_width = self._width * _DIAGRAM_SHARE_OF_THREE
        text_width = self._width - chart.width - diagram_width - 2 * _GAP
        picture_height = room - chart.height - _GAP
        if text_width < _NARROWEST_BILL or picture_height < _LEAST_SHARED_PICTURE:
            return None
        text = self._draw_text(_SHARED_TEXT_SIZE, text_width, 1)
        specifications = column(draw_specifications(pen, ship, DETAIL_SIZE, text_width, room - text.height - _GAP))
        bill = column(draw_bill(pen, ship, DETAIL_SIZE, diagram_width))
        diagram_height = room - bill.height - _GAP
        diagram = self._draw_diagram(diagram_width, diagram_height, least_height=diagram_height)
        if not diagram or text.height + _GAP + specifications.height > room + TOLERANCE:
            return None
        picture = self._draw_picture(chart.width, picture_height)
        stacks = [[picture, chart] if picture else [chart], [text, specifications], [diagram, bill]]
        columns = row([column(stack, _GAP) for stack in stacks], _GAP, START)
        return column([self._heading, columns], _GAP)._replace(anchors=self._anchors)

    def add_pages(self, flow: Flow) -> None:
        """Add the class on a page of its own, or on as many as it needs."""
        flow.new_page()
        if page := self._draw_whole_page(flow.height):
            flow.add(page)
        else:
            self._add_over_several_pages(flow)

    def _draw_whole_page(self, height: float) -> Block | None:
        """Picture; text; the diagram beside the specifications; and the bill beside the chart."""
        pen, ship = self._pen, self._ship
        if self._main_width < _NARROWEST_BILL:
            return None
        is_wide = self._width >= _NARROWEST_TO_SHARE
        size = _TABLE_SIZE if is_wide else DETAIL_SIZE
        text = self._draw_text(_TEXT_SIZE if is_wide else _SHARED_TEXT_SIZE, self._width, 2 if is_wide else 1)
        foot = self._draw_bill_and_chart(size)
        room = height - self._heading.height - text.height - foot.height - 4 * _GAP
        least_picture = _LEAST_PICTURE if ship.design.is_pictured else 0
        least_height = column(draw_specifications(pen, ship, size, self._side_width)).height
        if least_height + least_picture > room:
            return None
        tallest_picture = self._width * _TALLEST_PICTURE if ship.design.is_pictured else 0
        least_height = max(least_height, room - tallest_picture)
        usual_height = max(least_height, room - max(least_picture, room * _PICTURE_SHARE))
        diagram = self._draw_diagram(self._main_width, usual_height, least_height) or self._draw_diagram(
            self._main_width, room - least_picture, least_height
        )
        if not diagram:
            return None
        specifications = column(draw_specifications(pen, ship, size, self._side_width, diagram.height))
        picture = self._draw_picture(self._width, room - diagram.height)
        parts = [self._heading, picture, text, row([diagram, specifications], _GAP, START), foot]
        return column([part for part in parts if part], _GAP)._replace(anchors=self._anchors)

    def _add_over_several_pages(self, flow: Flow) -> None:
        """Picture, text and specifications first; and then the diagram, bill and chart, on one page if they fit it."""
        pen, ship, width = self._pen, self._ship, self._width
        text = self._draw_text(_TEXT_SIZE, width, 2 if width >= _NARROWEST_TO_SHARE else 1)
        flow.add(self._heading._replace(anchors=self._anchors))
        specifications = column(draw_specifications(pen, ship, _TABLE_SIZE, width))
        room = flow.room_left - text.height - specifications.height - 3 * _GAP
        picture_height = min(room, width * _TALLEST_PICTURE) if room >= _LEAST_PICTURE else flow.height / 4
        if picture := self._draw_picture(width, picture_height):
            flow.add(picture, _GAP)
        add_prose(flow, self._background, _TEXT_SIZE)
        for names in self._draw_names(_TEXT_SIZE, width):
            flow.add(names, _NAMES_GAP)
        flow.add_table(draw_specifications(pen, ship, _TABLE_SIZE, width, flow.room_left - _GAP), _GAP)

        foot = self._draw_bill_and_chart(DETAIL_SIZE) if self._main_width >= _NARROWEST_BILL else None
        if foot:
            title = draw_panel_title(pen, "Ship diagram", width)
            for room in (flow.room_left - _GAP, flow.height):
                height = room - title.height - foot.height - 2 * _GAP
                if diagram := self._draw_diagram(width, height, min(height, width), _LARGEST_BOX_ON_OWN_PAGE):
                    flow.add(column([title, diagram, foot], _GAP), _GAP)
                    return
        diagram = self._draw_diagram(width, flow.room_left - _GAP) or self._draw_diagram(width, flow.height)
        for sheet in [diagram] if diagram else self._printing.maker.sheets(Vessel(ship, ship.design.name)):
            flow.add(sheet, _GAP)
        if foot and foot.height <= flow.height:
            flow.add(foot, _GAP)
            return
        if bill := draw_bill(pen, ship, DETAIL_SIZE, width):
            flow.add_table(bill, _GAP)
        if self._chart:
            flow.add(draw_chart_panel(pen, self._chart, width), _GAP)

    def _draw_three_panels(self) -> Block:
        """The specifications, bill and chart side by side, all of one height."""
        pen, ship = self._pen, self._ship
        charts = [draw_chart_panel(pen, self._chart, self._chart.width)] if self._chart else []
        width = column_width(self._width - sum(chart.width + _GAP for chart in charts), 2, _GAP)

        def draw_panels(height: float) -> Block:
            tables = [column(draw(pen, ship, DETAIL_SIZE, width, height)) for draw in (draw_specifications, draw_bill)]
            return row([*tables, *charts], _GAP, START)

        return draw_panels(draw_panels(0).height)

    def _draw_bill_and_chart(self, size: float) -> Block:
        pen, ship = self._pen, self._ship
        if not self._chart:
            return column(draw_bill(pen, ship, size, self._width))
        bill_height = column(draw_bill(pen, ship, size, self._main_width)).height
        chart = draw_chart_panel(pen, self._chart, self._side_width, bill_height)
        return row([column(draw_bill(pen, ship, size, self._main_width, chart.height)), chart], _GAP, START)

    def _draw_text(self, size: float, width: float, columns: int) -> Block:
        """The class's background, and the names of its ships."""
        background = draw_prose(self._pen, self._background, size, width, columns)
        return column([background, *self._draw_names(size, width)], _NAMES_GAP)

    def _draw_names(self, size: float, width: float) -> list[Block]:
        pen, names = self._pen, list(self._names[:_MOST_NAMES])
        if not names:
            return []
        if len(self._names) > _MOST_NAMES:
            names.append(f"{len(self._names) - _MOST_NAMES:,} more")
        label = pen.text("Named ships", size, bold=True, colour=pen.theme.accent)
        listed = column(pen.wrap(" · ".join(names), size, width - label.width - _NAMES_GAP), gap=0.5)
        return [row([label, listed], _NAMES_GAP, START)]

    def _draw_picture(self, width: float, height: float) -> Block | None:
        return draw_picture(self._pen, self._ship, width, height)

    def _draw_diagram(
        self, width: float, height: float, least_height: float = 0, box: float = _LARGEST_BOX
    ) -> Block | None:
        largest_box = self._printing.options.box or box
        extras = self._printing.list_extras()
        # The house rules and the quick reference give each shield's rule in full.
        with_shield_rules = not self._printing.options.includes("reference")
        pen = Pen(self._pen.typeface, theme=self._pen.theme, with_shield_rules=with_shield_rules)
        return draw_diagram(pen, self._ship, extras, (width, height), largest_box, least_height)
