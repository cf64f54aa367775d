"""The rows of hull boxes that damage is marked on.

A star in a hull box is a party of crew, lost with that box. When a row is gone, each system must pass a threshold
check, and the roll that fails it is printed at the row's end.
"""

from collections import Counter
from functools import cache, lru_cache

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, layers, left_aligned, row, with_space_below
from ftsheet.drawing.geometry import polygon, star_corners
from ftsheet.drawing.shapes import Block, Box, Drawable, Figure, Mark, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import roll_needed
from ftsheet.rules.hull import stealth_rows, threshold_roll
from ftsheet.sheet.pen import TOKEN, Pen
from ftsheet.sheet.symbols.systems import draw_badged_icon, draw_system_icon
from ftsheet.sheet.symbols.tracks import (
    make_marks,
    mark_shape,
    track_lines,
    track_width,
)

_THRESHOLD_WIDTH = 4.8
_ROW_END_GAP = 0.6
_GENERATOR_ICON = 5.9
_REMINDER_ICON, _REMINDER_GAP = TOKEN, 1
_GAP_AFTER_WRAPPED_ROW = 1.4
_STAR_SHARE = 0.68
"""The size of a star, as a share of its box."""
_STAR_DROP = 0.04
"""A five-pointed star looks centred when it sits this share of its size too low."""


def draw_hull(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the rows of hull boxes, as lines that need no gap between them.

    A row that is too long for `width` takes several lines.
    """
    boxes = _make_hull_boxes(pen, ship)
    room = width - _row_end_width(ship)
    rows = []
    for length in ship.rows:
        if length:
            rows.append(track_lines(boxes[:length], room))
            del boxes[:length]
    longest, rows_wrap = rows[0][0].width, len(rows[0]) > 1
    lines: list[Block] = []
    for number, (*first_lines, last_line) in enumerate(rows, 1):
        is_last_row = number == len(rows)
        row_end = _draw_row_end(pen, ship, number, is_last_row)
        last_line = row([left_aligned(last_line, longest), *row_end], _ROW_END_GAP)
        if rows_wrap and not is_last_row:
            last_line = with_space_below(last_line, _GAP_AFTER_WRAPPED_ROW)
        lines += [*first_lines, last_line]
    return lines


def draw_rule_reminders(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the icon and rule of a stealth hull. The icon is as small as at the rows' ends, as it is not rolled for."""
    by_reminder = {unit.fitting.spec.reminder: unit.fitting for unit in ship.in_panel("hull")}
    lines = []
    for reminder, fitting in by_reminder.items():
        note = pen.note(reminder, width - _REMINDER_ICON - _REMINDER_GAP)
        lines.append(left_aligned(row([draw_system_icon(pen, fitting, _REMINDER_ICON), note], _REMINDER_GAP), width))
    return lines


def hull_width(pen: Pen, ship: Ship) -> float:
    """The width that the hull rows need if they are not to wrap."""
    return track_width(ship.rows[0], pen.box) + _row_end_width(ship)


@lru_cache(maxsize=256)
def draw_crew_box(pen: Pen, stars: int = 1, mark: Mark | None = None) -> Block:
    """Draw a hull box with its star of crew, or with the number of its stars if it has several."""
    return layers(mark_shape(pen, "hull-box"), _draw_stars(pen, stars), mark=mark)


@lru_cache(maxsize=64)
def draw_threshold_label(pen: Pen, row_number: int) -> Block:
    """Draw the roll on which a system fails when this hull row is lost, with a pointer to the row."""
    roll = pen.capitals(roll_needed(threshold_roll(row_number)), size=7.5)
    return row([_pointer(pen.theme.solid), roll], gap=0.4)


def _make_hull_boxes(pen: Pen, ship: Ship) -> list[Block]:
    boxes = make_marks(pen, "hull-box", "hull", sum(ship.rows))
    for box_number, stars in Counter(ship.stars).items():
        boxes[box_number - 1] = draw_crew_box(pen, stars, boxes[box_number - 1].mark)
    return boxes


def _draw_stars(pen: Pen, stars: int) -> Drawable:
    """One star; or a number, with a small star at its shoulder if there is room."""
    if stars == 1:
        return _star(pen.box, pen.theme.solid)
    number = pen.capitals(str(stars), SMALLEST)
    if stars >= 10:
        return number
    room_beside = pen.box - 0.4 - number.width
    return row([number, _star(min(2.4, room_beside / _STAR_SHARE), pen.theme.solid)], align=START)


def _draw_row_end(pen: Pen, ship: Ship, row_number: int, is_last_row: bool) -> list[Drawable]:
    """What follows a hull row: a power generator, the threshold roll, and a level of stealth that is lost with it."""
    symbols: list[Drawable] = []
    if ship.generators:
        symbols.append(_draw_generator(pen, ship, row_number))
    if not is_last_row:
        symbols.append(draw_threshold_label(pen, row_number))
    stealth = [unit.fitting for unit in ship.in_panel("hull") if row_number in stealth_rows(unit.fitting.rating)]
    if stealth:
        symbols.append(draw_system_icon(pen, stealth[-1], TOKEN))
    return symbols


def _row_end_width(ship: Ship) -> float:
    width = _THRESHOLD_WIDTH
    if ship.generators:
        width += _GENERATOR_ICON + _ROW_END_GAP
    if ship.in_panel("hull"):
        width += TOKEN + _ROW_END_GAP
    return width + _ROW_END_GAP


def _draw_generator(pen: Pen, ship: Ship, row_number: int) -> Block:
    fitting, power = ship.in_panel("power")[0].fitting, ship.generators[row_number - 1]
    mark = Mark("system", f"power.{row_number}", fitting.type, f"Generator of {power} power")
    if not power:
        # There is nothing to lose with this row, but a game still keeps its mark.
        return layers(Box(_GENERATOR_ICON, _GENERATOR_ICON, Paint(None)), pen.muted_capitals("–"), mark=mark)
    icon = draw_badged_icon(pen, fitting.spec.icon or "power-generator", str(power), _GENERATOR_ICON)
    return layers(icon, mark=mark)


@cache
def _pointer(paint: Paint) -> Figure:
    """A small triangle that points to the left."""
    return Figure(1, 1.6, (PaintedPath(polygon([(0, 0.8), (1, 0), (1, 1.6)]), paint),))


@cache
def _star(box: float, paint: Paint) -> Figure:
    """A star to go in a box of this size."""
    size = _STAR_SHARE * box
    outline = polygon((x, y + _STAR_DROP * size) for x, y in star_corners(size))
    return Figure(size, size, (PaintedPath(outline, paint),))
