"""Sharing a record's page among its parts.

An upright page has the header, the diagram, columns of rules, and the order log, from the top down. A page on its side
has one column of rules, to the right of the rest. The diagram takes all the room that it can use. A narrow one has a
chart and a key beside it, and lines for notes take what is left.
"""

from typing import NamedTuple

from ftsheet.battle.vessels import state_of
from ftsheet.book.record.columns import (
    COLUMN_GAP,
    GAP,
    LEAST_NOTES_HEIGHT,
    draw_columns,
    fill_column,
    keep_those_that_fit,
    least_height,
    stacked_height,
)
from ftsheet.book.record.firing import draw_firing_table, make_firing_table
from ftsheet.book.record.header import draw_header
from ftsheet.book.record.order_log import draw_order_log
from ftsheet.book.record.sections import draw_sections, draw_spare_sections
from ftsheet.book.record.side_panel import MOST_RINGS, draw_beam_chart, draw_key
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import START, TOLERANCE, cell, column, column_width, framed, row, scaled
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.diagram import LARGEST_BOX, FittedBands, fit_diagram
from ftsheet.sheet.game_entries import add_game_entries
from ftsheet.sheet.panels.title import draw_small_print
from ftsheet.sheet.pen import USUAL_BOX, Pen

_USUAL_SHORT_SIDE = 200.0
"""On paper whose shorter side prints wider than this, everything is enlarged in proportion."""
_LEAST_COLUMN_WIDTH = 80.0
_RULES_SHARE = 0.34
"""Of the width of a page on its side."""
_PANEL_WIDTH, _PANEL_GAP = 52.0, 5.0
_LEAST_PANEL_HEIGHT, _WANTED_PANEL_HEIGHT = 70.0, 135.0
_LEAST_WIDTH_FOR_PANEL = 165.0
_AMPLE_BOX, _BOX_BESIDE_PANEL = 7.0, 0.85
"""The side panel is drawn if the boxes are still of ample size beside it, or keep this share of their size."""
_FRAME_PADDING, _FRAME_RADIUS = 3.0, 2.5
_FRAME_SLACK = 12.0
"""The height that a frame may have beyond what its diagram needs."""
_COMFORTABLE_BOX = 4.5
"""Sections of rules give way to a diagram whose boxes would be smaller than this."""
_MOST_LOG_STRETCH = 1.4


class Record(NamedTuple):
    """A finished record."""

    page: Block
    box: float
    """The side of its hull boxes."""
    has_all_rules: bool
    """False if any section was left out for want of room."""


class RecordMaker(NamedTuple):
    """Lays out records on a page whose printable area is `width` by `height`."""

    pen: Pen
    firepower: Firepower
    width: float
    height: float
    turns: int
    """In the order log. With 0 there is none."""
    with_firing: bool = True
    box: float | None = None
    """The size of box to use if it fits. With None, the boxes are as large as fits."""

    def draw(self, vessel: Vessel) -> Record | None:
        """Draw a ship's record. None if its diagram does not fit on one page with its hull rows whole."""
        record = _RecordLayout(self, vessel, with_shield_rules=False).draw()
        has_shields = vessel.ship.in_panel("shields") or vessel.ship.in_panel("void")
        if record and not record.has_all_rules and has_shields:
            # The section on shields may be one that was left out, so the diagram gives their rules.
            record = _RecordLayout(self, vessel, with_shield_rules=True).draw()
        return record._replace(page=add_game_entries(self.pen, record.page, vessel)) if record else None


class _Middle(NamedTuple):
    """The diagram, and whether the side panel stands beside it."""

    diagram: FittedBands
    has_panel: bool


class _RecordLayout:
    """The layout of one record. Its lengths are those before the whole page is enlarged by `zoom`."""

    def __init__(self, maker: RecordMaker, vessel: Vessel, *, with_shield_rules: bool) -> None:
        self.maker, self.vessel, self.ship = maker, vessel, vessel.ship
        self.pen = Pen(maker.pen.typeface, USUAL_BOX, maker.pen.theme, with_shield_rules=with_shield_rules)
        # A theme for large print has larger boxes, and its text is enlarged with them.
        self.zoom = max(self.pen.theme.usual_box / USUAL_BOX, min(maker.width, maker.height) / _USUAL_SHORT_SIDE)
        self.width, self.height = maker.width / self.zoom, maker.height / self.zoom
        self.turns = maker.turns if self.ship.design.kind == "ship" else 0
        self.firing = None
        if maker.with_firing and not self.ship.design.plugin:
            working = state_of(vessel).as_it_stands if vessel.marks else self.ship
            self.firing = make_firing_table(working, maker.firepower)
        self.can_chart = self.firing is not None and 0 < len(self.firing.beam_dice) <= MOST_RINGS

    def draw(self) -> Record | None:
        is_on_side = self.width > self.height and self.width * _RULES_SHARE >= _LEAST_COLUMN_WIDTH
        record = self._draw_on_side() if is_on_side else None
        return record or self._draw_upright()

    def _draw_upright(self) -> Record | None:
        columns = 2 if self.width >= 2 * _LEAST_COLUMN_WIDTH + COLUMN_GAP else 1
        section_width = column_width(self.width, columns, COLUMN_GAP)
        header = draw_header(self.pen, self.vessel, self.width, self.height)
        foot = self._draw_foot(self.width)
        room = self.height - stacked_height([header, *foot]) - GAP
        smallest = self._fit(self.width, room, max(_COMFORTABLE_BOX, self.pen.theme.usual_box))
        if smallest is None and self.turns:
            self.turns = 0
            return self._draw_upright()
        if smallest is None:
            return None
        most_for_rules = room - self._frame_height(smallest) - GAP - TOLERANCE
        rules = draw_sections(self.pen, self.ship, self.maker.firepower, section_width)

        def list_sections(*, has_panel: bool) -> list[Block]:
            firing = self._draw_firing(section_width, most_for_rules, has_panel=has_panel)
            return keep_those_that_fit([*firing, *rules], columns, most_for_rules)

        def room_for_diagram(sections: list[Block]) -> float:
            with_notes = least_height(sections, columns, with_notes=True)
            return room - _with_gap(with_notes if with_notes <= most_for_rules else least_height(sections, columns))

        sections = {has_panel: list_sections(has_panel=has_panel) for has_panel in (False, True)}
        heights = {has_panel: room_for_diagram(blocks) for has_panel, blocks in sections.items()}
        middle = self._choose_middle(self.width, heights[False], heights[True]) or _Middle(smallest, False)
        drawn = self._draw_middle(middle, self.width, heights[middle.has_panel])
        taller_foot = self._draw_foot(self.width, _MOST_LOG_STRETCH)
        if stacked_height(taller_foot) - stacked_height(foot) <= heights[middle.has_panel] - drawn.height:
            foot = taller_foot
        parts = [header, drawn]
        rules_height = self.height - stacked_height([*parts, *foot]) - GAP
        if sections[middle.has_panel] or rules_height >= LEAST_NOTES_HEIGHT:
            parts.append(self._draw_rules(sections[middle.has_panel], columns, section_width, rules_height))
        has_all_rules = all(section in sections[middle.has_panel] for section in rules)
        return self._finish(column([*parts, *foot], GAP), middle, has_all_rules)

    def _draw_on_side(self) -> Record | None:
        rules_width = self.width * _RULES_SHARE
        width = self.width - rules_width - COLUMN_GAP
        header, foot = draw_header(self.pen, self.vessel, width, self.height), self._draw_foot(width)
        room = self.height - stacked_height([header, *foot]) - GAP
        middle = self._choose_middle(width, room, room)
        if middle is None:
            return None
        drawn = self._draw_middle(middle, width, room)
        main = column([header, fill_column(self.pen, [drawn], width, room), *foot], GAP)
        sections = self._draw_firing(rules_width, self.height, has_panel=middle.has_panel)
        sections += draw_sections(self.pen, self.ship, self.maker.firepower, rules_width)
        kept = keep_those_that_fit(sections, 1, self.height)
        rules = self._draw_rules(kept, 1, rules_width, self.height)
        return self._finish(row([main, rules], COLUMN_GAP, START), middle, len(kept) == len(sections))

    def _finish(self, page: Block, middle: _Middle, has_all_rules: bool) -> Record:
        whole = scaled(cell(page, self.width, self.height, START, START), self.zoom)
        return Record(whole, middle.diagram.box, has_all_rules)

    def _choose_middle(self, width: float, height_alone: float, height_beside_panel: float) -> _Middle | None:
        """Fit the diagram across the whole width, or beside the side panel if that costs it little."""
        beside = None
        if self.ship.units and width >= _LEAST_WIDTH_FOR_PANEL and height_beside_panel >= _LEAST_PANEL_HEIGHT:
            beside = self._fit(width - _PANEL_WIDTH - _PANEL_GAP, height_beside_panel)
        if beside and beside.box >= (self.maker.box or _AMPLE_BOX) - TOLERANCE:
            return _Middle(beside, has_panel=True)
        alone = self._fit(width, height_alone)
        if beside and alone and not self.maker.box and beside.box >= alone.box * _BOX_BESIDE_PANEL:
            return _Middle(beside, has_panel=True)
        return _Middle(alone, has_panel=False) if alone else None

    def _fit(self, width: float, height: float, largest_box: float = LARGEST_BOX) -> FittedBands | None:
        """Fit the diagram inside a frame of this size. It is fitted as printed, so that its boxes are true to size."""
        inner_width, inner_height = ((length - 2 * _FRAME_PADDING) * self.zoom for length in (width, height))
        return fit_diagram(self.pen, self.ship, inner_width, inner_height, self.maker.box or largest_box)

    def _frame_height(self, diagram: FittedBands) -> float:
        return diagram.height / self.zoom + 2 * _FRAME_PADDING

    def _draw_middle(self, middle: _Middle, width: float, room: float) -> Block:
        """The diagram in its frame, with any side panel. They leave either none of `room`, or enough to be of use."""
        height = self._frame_height(middle.diagram) + _FRAME_SLACK
        if middle.has_panel:
            width -= _PANEL_WIDTH + _PANEL_GAP
            height = max(height, _WANTED_PANEL_HEIGHT)
        if height + GAP + LEAST_NOTES_HEIGHT > room:
            height = room
        drawing = middle.diagram.draw(*((length - 2 * _FRAME_PADDING) * self.zoom for length in (width, height)))
        frame = framed(scaled(drawing, 1 / self.zoom), _FRAME_PADDING, self.pen.theme.sheet_frame, _FRAME_RADIUS)
        return row([frame, self._draw_panel(height)], _PANEL_GAP, START) if middle.has_panel else frame

    def _draw_panel(self, height: float) -> Block:
        parts = [draw_beam_chart(self.pen, self.firing, _PANEL_WIDTH)] if self.firing and self.can_chart else []
        if key := draw_key(self.pen, self.ship, _PANEL_WIDTH, height - _with_gap(stacked_height(parts))):
            parts.append(key)
        return fill_column(self.pen, parts, _PANEL_WIDTH, height)

    def _draw_firing(self, width: float, height: float, *, has_panel: bool) -> list[Block]:
        """The firing table, less its totals of beam dice if the side panel charts them or they make it too tall."""
        if self.firing is None:
            return []
        if not (has_panel and self.can_chart):
            whole = draw_firing_table(self.pen, self.firing, width)
            if whole.height <= height:
                return [whole]
        return [draw_firing_table(self.pen, self.firing._replace(beam_dice={}), width)]

    def _draw_rules(self, sections: list[Block], columns: int, width: float, height: float) -> Block:
        for spare in draw_spare_sections(self.pen, self.ship, self.maker.firepower, width):
            if least_height([*sections, spare], columns, with_notes=True) <= height:
                sections = [*sections, spare]
        return draw_columns(self.pen, sections, columns, width, height)

    def _draw_foot(self, width: float, stretch: float = 1) -> list[Block]:
        """The order log and the small print, as one block; or none, if the ship has neither."""
        parts = [draw_order_log(self.pen, self.turns, width, stretch)] if self.turns else []
        parts += draw_small_print(self.pen, self.ship, width)
        return [column(parts, gap=1.2)] if parts else []


def _with_gap(height: float) -> float:
    """The room that a part of this height takes with its gap, which is none if there is no such part."""
    return height + GAP if height else 0
