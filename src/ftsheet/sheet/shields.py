"""Shield generators, each with its track of points, its blanks and a line of its rule."""

from itertools import groupby

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import START, cell, column, fill_lines, row
from ftsheet.drawing.items import GREY, Block, Box, Item, Paint
from ftsheet.rules.spec import fill
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen, track
from ftsheet.sheet.symbols import icons_of, track_marks
from ftsheet.sheet.weapons import by_bearing

_GENERATOR = 7.0
_NAME = 6.5
_MOST_LINES_BESIDE = 4


def shield_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    bands: list[Block] = []
    emitters = ship.in_panel("emitters")
    units = sorted(ship.in_panel("shields"), key=lambda unit: (bool(unit.fitting.spec.needs), _rule(unit)))
    for reminder, group in groupby(units, _rule):
        alike = list(group)
        generators = [piece for unit in alike for piece in _generator(pen, unit, width)]
        lines = [
            cell(row(line, 2 * GAP, START), width, across=START) for line in fill_lines(generators, width, 2 * GAP)
        ]
        note = pen.note(reminder, width)
        last = column([lines[-1], note], 0.4, width=width) if reminder else lines[-1]
        bands += [*lines[:-1], last]
    return bands + by_bearing(pen, emitters, width) + _active_choice(pen, ship, width)


def _rule(unit: Unit) -> str:
    spec = unit.fitting.spec
    return fill(f"{spec.reminder} {spec.drawback}".strip(), unit.fitting.values)


def _generator(pen: Pen, unit: Unit, width: float) -> list[Item]:
    """One generator as a single piece; or, if it is very large, as several that can be dealt into lines."""
    fitting = unit.fitting
    icons = icons_of(pen, unit, _GENERATOR)
    head = row(icons, MARK_GAP)
    room = width - head.width - GAP
    name = fitting.label or fitting.name
    marks = track_marks(pen, unit)
    blanks = [pen.blank(title, height=pen.box + 0.4) for title in fitting.spec.blanks]
    if room >= 28:
        lines: list[Item] = [*track(marks, room, whole_up_to=6)]
        if len(lines) <= _MOST_LINES_BESIDE:
            lines[-1:] = [row(line, GAP) for line in fill_lines([*lines[-1:], *blanks], room, GAP)]
            title = pen.typeface.wrapped(name, _NAME, room, bold=True)
            return [row([head, column([column(title), *lines], MARK_GAP)], GAP, START if lines else 0.5)]
    title = pen.typeface.wrapped(name, _NAME, width, bold=True)
    pieces = [column(title), *(row(line, MARK_GAP) for line in fill_lines(icons, width, MARK_GAP))]
    return [cell(piece, width, across=START) for piece in (*pieces, *track(marks, width), *blanks)]


def _active_choice(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Only one type of shield works in a turn, so a ship with several has a box to tick for each."""
    types = dict.fromkeys(
        u.fitting.type for u in ship.units if u.fitting.spec.shield and u.fitting.spec.panel != "emitters"
    )
    if len(types) < 2:
        return []
    tick = Box(3, 3, Paint(GREY, weight=0.2), radius=0.6)
    choices = [row([tick, pen.note(_short_name(name), width - 4)], 0.6) for name in types]
    lines = fill_lines([pen.text("Active:", _NAME, bold=True), *choices], width, 1.6)
    return [column([row(line, 1.6) for line in lines], 0.5, width=width)]


def _short_name(type_id: str) -> str:
    words = type_id.removesuffix("-shield").removeprefix("shield-").replace("-", " ")
    return words.upper() if len(words) <= 2 else words.capitalize()
