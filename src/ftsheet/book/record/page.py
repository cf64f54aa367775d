"""Sharing a record's page among its parts.

An upright page has the header, the diagram, columns of rules, and the order log, from the top down. A page on its side
has one column of rules, to the right of the rest. The diagram takes all the room that it can use, and lines for notes
take what is left.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ftsheet.book.record.header import draw_header
from ftsheet.book.record.headings import draw_heading
from ftsheet.book.record.order_log import draw_order_log
from ftsheet.book.record.sections import draw_sections, draw_spare_sections
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, cell, column, column_width, count_columns, framed, row, scaled
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.crosses import cross_off
from ftsheet.sheet.diagram import LARGEST_BOX, FittedBands, fit_diagram
from ftsheet.sheet.panels.title import draw_small_print
from ftsheet.sheet.pen import USUAL_BOX, Pen
from ftsheet.sheet.writing_lines import draw_writing_lines

_USUAL_SHORT_SIDE = 200.0
"""On paper whose shorter side prints wider than this, everything is enlarged in proportion."""
_GAP, _COLUMN_GAP = 3.5, 6.0
_LEAST_COLUMN_WIDTH, _MOST_COLUMNS = 80.0, 2
_SIDE_COLUMN_SHARE = 0.345
"""Of the width of a page on its side."""
_FRAME_PADDING, _FRAME_RADIUS = 3.0, 2.5
_FRAME_SLACK = 8.0
"""The height that a frame may have beyond what its diagram needs."""
_LEAST_NOTES_HEIGHT, _WANTED_NOTES_HEIGHT = 10.0, 17.0
_COMFORTABLE_BOX = 5.0
"""Sections of rules give way to a diagram whose boxes would be smaller than this."""
_MOST_LOG_STRETCH = 1.5
_SPARE_FOR_MOST_STRETCH = 40.0


class Record(NamedTuple):
    """A finished record."""

    page: Block
    box: float
    """The side of its hull boxes."""


class RecordMaker(NamedTuple):
    """Lays out records on a page whose printable area is `width` by `height`."""

    pen: Pen
    firepower: Firepower
    width: float
    height: float
    turns: int
    """In the order log. With 0 there is none."""
    with_firing: bool = True
    largest_box: float = LARGEST_BOX

    def draw(self, vessel: Vessel) -> Record | None:
        """Draw a ship's record. None if its diagram does not fit on one page with its hull rows whole."""
        layout = _RecordLayout(self, vessel)
        is_on_side = layout.width > layout.height and layout.width * _SIDE_COLUMN_SHARE >= _LEAST_COLUMN_WIDTH
        record = layout.draw_on_side() if is_on_side else None
        record = record or layout.draw_upright()
        if record and vessel.marks:
            return record._replace(page=cross_off(record.page, vessel.marks, self.pen.theme))
        return record


class _RecordLayout:
    """The layout of one record. Its lengths are those before the whole page is enlarged by `zoom`."""

    def __init__(self, maker: RecordMaker, vessel: Vessel) -> None:
        self.maker, self.vessel = maker, vessel
        self.ship: Ship = vessel.ship
        self.pen = maker.pen.with_box(USUAL_BOX)
        self.zoom = max(self.pen.scale, min(maker.width, maker.height) / _USUAL_SHORT_SIDE)
        self.width, self.height = maker.width / self.zoom, maker.height / self.zoom
        self.turns = maker.turns if self.ship.design.kind == "ship" else 0

    def draw_upright(self) -> Record | None:
        columns = min(_MOST_COLUMNS, count_columns(self.width, _LEAST_COLUMN_WIDTH, _COLUMN_GAP))
        section_width = column_width(self.width, columns, _COLUMN_GAP)
        header, foot = draw_header(self.pen, self.vessel, self.width), self._draw_foot(self.width)
        least_height = self._least_frame_height(self.width)
        if least_height is None:
            return None
        room = self.height - _stacked_height([header, *foot]) - _GAP
        if room < least_height:
            foot = draw_small_print(self.pen, self.ship, self.width)
            room = self.height - _stacked_height([header, *foot]) - _GAP
            self.turns = 0

        sections = _keep_those_that_fit(self._draw_sections(section_width), columns, room - least_height - _GAP)
        rules_height = _tallest(_share_out(sections, columns, _WANTED_NOTES_HEIGHT))
        if room - rules_height - _GAP < least_height:
            rules_height = _tallest(_share_out(sections, columns))
        room_for_frame = room - rules_height - _GAP if rules_height else room
        diagram = self._fit(self.width, room_for_frame)
        if diagram is None:
            return None
        frame = self._draw_frame(diagram, self.width, room_for_frame)
        if (spare := room_for_frame - frame.height) > 0 and self.turns:
            stretch = 1 + (_MOST_LOG_STRETCH - 1) * min(1, spare / _SPARE_FOR_MOST_STRETCH)
            taller = self._draw_foot(self.width, stretch)
            if _stacked_height(taller) - _stacked_height(foot) <= spare:
                foot = taller
        rules_height = self.height - _stacked_height([header, frame, *foot]) - _GAP
        rules = self._draw_columns(sections, columns, section_width, rules_height)
        return self._finish(column([header, frame, *rules, *foot], _GAP), diagram)

    def draw_on_side(self) -> Record | None:
        side_width = self.width * _SIDE_COLUMN_SHARE
        width = self.width - side_width - _COLUMN_GAP
        header, foot = draw_header(self.pen, self.vessel, width), self._draw_foot(width)
        room = self.height - _stacked_height([header, *foot]) - _GAP
        diagram = self._fit(width, room)
        if diagram is None:
            return None
        parts = [self._draw_frame(diagram, width, room)]
        if (spare := room - parts[0].height - _GAP) >= _LEAST_NOTES_HEIGHT:
            parts.append(self._draw_notes(width, spare))
        else:
            parts = [self._draw_frame(diagram, width, room, fill=True)]
        sections = _keep_those_that_fit(self._draw_sections(side_width), 1, self.height)
        side = self._draw_columns(sections, 1, side_width, self.height)
        return self._finish(row([column([header, *parts, *foot], _GAP), *side], _COLUMN_GAP, START), diagram)

    def _finish(self, page: Block, diagram: FittedBands) -> Record:
        return Record(scaled(cell(page, self.width, self.height, START, START), self.zoom), diagram.box)

    def _draw_sections(self, width: float) -> list[Block]:
        return draw_sections(self.pen, self.ship, self.maker.firepower, width, with_firing=self.maker.with_firing)

    def _draw_foot(self, width: float, stretch: float = 1) -> list[Block]:
        """The order log and the small print, as one block; or none, if the ship has neither."""
        parts = [draw_order_log(self.pen, self.turns, width, stretch)] if self.turns else []
        parts += draw_small_print(self.pen, self.ship, width)
        return [column(parts, gap=1.2)] if parts else []

    def _fit(self, width: float, height: float, largest_box: float = LARGEST_BOX) -> FittedBands | None:
        """Fit the diagram inside a frame of this size. It is fitted as printed, so that its boxes are true to size."""
        inner_width, inner_height = ((length - 2 * _FRAME_PADDING) * self.zoom for length in (width, height))
        return fit_diagram(self.pen, self.ship, inner_width, inner_height, min(largest_box, self.maker.largest_box))

    def _least_frame_height(self, width: float) -> float | None:
        """The height that the diagram needs for boxes of a comfortable size, or of the size that was asked for."""
        is_size_chosen = self.maker.largest_box < LARGEST_BOX
        diagram = self._fit(width, self.height, LARGEST_BOX if is_size_chosen else _COMFORTABLE_BOX)
        return diagram.height / self.zoom + 2 * _FRAME_PADDING + 0.01 if diagram else None

    def _draw_frame(self, diagram: FittedBands, width: float, room: float, *, fill: bool = False) -> Block:
        """The diagram in its frame, which is as tall as it needs, or with `fill` as tall as `room`."""
        height = room - 2 * _FRAME_PADDING
        if not fill:
            height = min(height, diagram.height / self.zoom + _FRAME_SLACK)
        drawing = diagram.draw((width - 2 * _FRAME_PADDING) * self.zoom, height * self.zoom)
        return framed(scaled(drawing, 1 / self.zoom), _FRAME_PADDING, self.pen.theme.sheet_frame, _FRAME_RADIUS)

    def _draw_columns(self, sections: list[Block], columns: int, width: float, height: float) -> list[Block]:
        """The sections in columns of one height, with notes beneath them; or nothing, if there is no room for any."""
        if not sections and height < _LEAST_NOTES_HEIGHT:
            return []
        for spare in draw_spare_sections(self.pen, self.ship, self.maker.firepower, width):
            if _tallest(_share_out([*sections, spare], columns, _WANTED_NOTES_HEIGHT)) <= height:
                sections = [*sections, spare]
        stacks = _share_out(sections, columns)
        whole_width = columns * (width + _COLUMN_GAP) - _COLUMN_GAP
        beneath = height - _tallest(stacks) - _GAP
        if beneath >= 2 * _WANTED_NOTES_HEIGHT and columns > 1:
            rules = row([column(stack, _GAP, width=width) for stack in stacks], _COLUMN_GAP, START)
            return [column([rules, self._draw_notes(whole_width, beneath)], _GAP)]
        with_room_for_notes = _share_out(sections, columns, _WANTED_NOTES_HEIGHT)
        if _tallest(with_room_for_notes) <= height + 0.01:
            stacks = [[block for block in stack if block.children] for stack in with_room_for_notes]
        return [row([self._fill_column(stack, width, height) for stack in stacks], _COLUMN_GAP, START)]

    def _fill_column(self, stack: list[Block], width: float, height: float) -> Block:
        """End a column with notes; or, if there is too little room for them, spread its sections down it."""
        spare = height - _stacked_height(stack)
        notes_height = spare - _GAP if stack else spare
        if notes_height >= _LEAST_NOTES_HEIGHT:
            return column([*stack, self._draw_notes(width, notes_height)], _GAP)
        gap = _GAP + min(_GAP, max(0, spare) / max(1, len(stack) - 1))
        return cell(column(stack, gap), width, height, START, START)

    def _draw_notes(self, width: float, height: float) -> Block:
        heading = draw_heading(self.pen, "Notes", width)
        return column([heading, draw_writing_lines(self.pen, width, height - heading.height)])


def _stacked_height(blocks: Sequence[Block]) -> float:
    return max(0, sum(block.height + _GAP for block in blocks) - _GAP)


def _tallest(stacks: Sequence[Sequence[Block]]) -> float:
    return max(map(_stacked_height, stacks))


def _share_out(sections: Sequence[Block], columns: int, notes_height: float = 0) -> list[list[Block]]:
    """Share sections among columns of much the same height, keeping their order in each. The first is at top left.

    With `notes_height`, an empty block of that height is shared out after them.
    """
    blocks = [*sections, Block(0, notes_height)] if notes_height else list(sections)

    def list_stacks(choice: Sequence[int]) -> list[list[Block]]:
        return [
            [block for block, chosen in zip(blocks, (0, *choice), strict=False) if chosen == n] for n in range(columns)
        ]

    choices = product(range(columns), repeat=max(0, len(blocks) - 1))
    return min(map(list_stacks, choices), key=_tallest)


def _keep_those_that_fit(sections: Sequence[Block], columns: int, height: float) -> list[Block]:
    """Take the sections in order, and leave out any that would make the columns taller than `height`."""
    kept: list[Block] = []
    for section in sections:
        if _tallest(_share_out([*kept, section], columns)) <= height:
            kept.append(section)
    return kept
