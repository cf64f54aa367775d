"""Shield generators, each with its track of points, its blanks and a line of its rule."""

from itertools import groupby

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, START, cell, column, left_aligned, row, wrapped_rows
from ftsheet.drawing.shapes import Block
from ftsheet.rules.spec import fill_template
from ftsheet.sheet.game_entries import shield_blank
from ftsheet.sheet.panels.weapons.by_bearing import place_by_bearing
from ftsheet.sheet.pen import DETAIL_SIZE, GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols.systems import draw_part_icons
from ftsheet.sheet.symbols.tracks import make_system_marks, track_lines

_GENERATOR_ICON = 7.0
_LEAST_ROOM_BESIDE, _MOST_LINES_BESIDE = 28, 4
"""What a track must have, and keep within, to stand beside its generator and not under it."""
_LONGEST_ABBREVIATION = 2


def draw_shields(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the generators, with each rule once under those that share it; then any emitters, which have arcs."""
    # A system that needs another comes after it.
    units = sorted(
        ship.in_panel("shields"), key=lambda unit: (bool(unit.fitting.spec.needs), describe_shield_rule(unit))
    )
    blocks: list[Block] = []
    for rule_text, alike in groupby(units, describe_shield_rule):
        pieces = [piece for unit in alike for piece in _draw_generator(pen, unit, width)]
        blocks += [left_aligned(line, width) for line in wrapped_rows(pieces, width, 2 * GAP, START)]
        if rule_text and pen.with_shield_rules:
            blocks[-1] = column([blocks[-1], pen.note(rule_text, width)], gap=0.4, width=width)
    blocks += place_by_bearing(pen, ship.in_panel("emitters"), width)
    return blocks + _draw_active_choice(pen, ship, width)


def describe_shield_rule(unit: Unit) -> str:
    """A line of a generator's rule, with what it costs its own ship."""
    spec = unit.fitting.spec
    return fill_template(f"{spec.reminder} {spec.drawback}".strip(), unit.fitting.values)


def _draw_generator(pen: Pen, unit: Unit, width: float) -> list[Block]:
    """One generator as a single block; or, if it is very large, as several of the full width."""
    name = unit.fitting.label or unit.fitting.name
    icons = draw_part_icons(pen, unit, _GENERATOR_ICON)
    marks = make_system_marks(pen, unit)
    blanks = [pen.blank(title, height=pen.box + 0.4) for title in unit.fitting.spec.blanks]
    head = row(icons, MARK_GAP)
    room = width - head.width - GAP
    lines = track_lines(marks, room, ungrouped_up_to=6)
    if room >= _LEAST_ROOM_BESIDE and len(lines) <= _MOST_LINES_BESIDE:
        # The blanks run on from the end of the track.
        lines = lines[:-1] + wrapped_rows(lines[-1:] + blanks, room, GAP)
        title = column(pen.wrap(name, DETAIL_SIZE, room, bold=True))
        return [row([head, column([title, *lines], MARK_GAP)], GAP, START if lines else CENTRE)]
    title = column(pen.wrap(name, DETAIL_SIZE, width, bold=True))
    pieces = [title, *wrapped_rows(icons, width, MARK_GAP), *track_lines(marks, width), *blanks]
    return [left_aligned(piece, width) for piece in pieces]


def _draw_active_choice(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Only one type of shield works in a turn, so a ship with several has a box to tick for each."""
    fittings = [unit.fitting for unit in ship.units]
    types = dict.fromkeys(each.type for each in fittings if each.spec.shield and each.spec.panel != "emitters")
    if len(types) < 2:
        return []
    tick_box = pen.tick_box()
    room = width - tick_box.width - 1
    choices = [
        row([cell(tick_box)._replace(blank=shield_blank(type_id)), pen.note(_short_name(type_id), room)], gap=0.6)
        for type_id in types
    ]
    lines = wrapped_rows([pen.text("Active:", DETAIL_SIZE, bold=True), *choices], width, gap=1.6)
    return [column(lines, gap=0.5, width=width)]


def _short_name(type_id: str) -> str:
    """`Ranged damage` for `ranged-damage-shield`, or `ME` for `me-shield`."""
    words = type_id.removesuffix("-shield").removeprefix("shield-").replace("-", " ")
    return words.upper() if len(words) <= _LONGEST_ABBREVIATION else words.capitalize()
