"""A record's firing table: how many of each weapon bear in each arc, what each rolls, and the beam dice in all."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.book.record.headings import draw_heading
from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.combat.weapons.bearing import as_it_bears, with_turret_arcs
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import CENTRE, START, cell, column, horizontal_rule, layers, row
from ftsheet.drawing.shapes import Block, Box, Drawable, Paint
from ftsheet.messages.problems import Reason
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, format_number
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.weapon_list import list_anti_ship_weapons, weapon_name

_STANDARD_ARCS = ("AP", "FP", "F", "FS", "AS", "A")
_BROADSIDE_ARCS = ("PA", "P", "PF", "SF", "S", "SA")
"""From port to starboard, as on the diagram."""

_NAME_SIZE, _FIGURE_SIZE = 7.5, 8.0
"""In points."""
_LEAST_NAME_WIDTH, _MOST_NAME_WIDTH = 20.0, 30.0
_ARC_WIDTH, _MOST_RANGE_WIDTH = 4.9, 14.0
_ROW_HEIGHT = 4.9
_GROUP_GAP = 1.5
_CELL_PADDING = 1.2


class WeaponRow(NamedTuple):
    """One kind of weapon."""

    name: str
    bearing: list[int] | None
    """How many bear in each arc. None for what a ship's craft carry."""
    rolls: list[str]
    """What one rolls at each range, or nothing where it does not reach."""


class FiringTable(NamedTuple):
    """The figures of a ship's firing table."""

    arcs: Sequence[str]
    ranges: Sequence[Number]
    weapons: list[WeaponRow]
    beam_dice: dict[Number, list[int]]
    """For the far end of each of the beams' range bands, the dice of all the beams that bear in each arc."""
    shares_power: bool
    """Some weapons are shown with all the ship's power, which only one of them can have."""


def make_firing_table(ship: Ship, firepower: Firepower) -> FiringTable | None:
    """Work out a ship's table, or return None if it has nothing that fires at ships."""
    catalogue = ship.design.catalogue
    kinds = {weapon_name(weapon): weapon for weapon in list_anti_ship_weapons(ship)}
    mounted = [
        form._replace(number=system.number)
        for system in with_turret_arcs(ship.systems)
        if system.spec.weapon
        for form in ready_forms(system, sum(ship.generators), catalogue)
        if weapon_name(form) in kinds
    ]
    has_broadsides = any(weapon.is_broadside and not weapon.fixed for weapon in mounted)
    arc_names = _BROADSIDE_ARCS if has_broadsides else _STANDARD_ARCS
    bearing = [_list_bearing(ship, mounted, arcs.CENTRE[arc]) for arc in arc_names]
    # Through a weak arc a weapon fires a class lower, which may be a class that the ship does not otherwise have.
    kinds |= {weapon_name(weapon): weapon for weapons in bearing for weapon in weapons}
    ranges = range_edges(kinds.values())
    if not ranges:
        return None
    counts = [_count_by_name(weapons) for weapons in bearing]
    rows = []
    types = [weapon.type for weapon in kinds.values()]
    for name, weapon in sorted(kinds.items(), key=lambda kind: (types.index(kind[1].type), -kind[1].rating)):
        at_ranges = [firepower.roll(weapon, distance, catalogue) for distance in ranges]
        in_arcs = [count[name] for count in counts]
        rolls = [roll.text if roll else "" for roll in at_ranges]
        rows.append(WeaponRow(name, in_arcs if any(in_arcs) and not ship.boats else None, rolls))
    rows.sort(key=lambda weapon: weapon.bearing is None)
    shares_power = any(weapon.tagged(Tag.POWERED) for weapon in mounted)
    return FiringTable(arc_names, ranges, rows, _total_beam_dice(ship, bearing, firepower), shares_power)


def _list_bearing(ship: Ship, weapons: Sequence[Fitting], degrees: int) -> list[Fitting]:
    forms = [(weapon.number, as_it_bears(weapon, degrees, ship.design.catalogue)) for weapon in weapons]
    return [form._replace(number=number) for number, form in forms if not isinstance(form, Reason)]


def _count_by_name(weapons: Sequence[Fitting]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for weapon in weapons:
        counts[weapon_name(weapon)] += weapon.number
    return counts


def _total_beam_dice(ship: Ship, bearing: list[list[Fitting]], firepower: Firepower) -> dict[Number, list[int]]:
    """Plain beams all read alike, so a player rolls their dice together."""
    beams = [
        [weapon for weapon in weapons if weapon.type == "beam" and not weapon.tagged(Tag.SMALL_CRAFT)]
        for weapons in bearing
    ]

    def count_dice(beam: Fitting, distance: Number) -> int:
        roll = firepower.roll(beam, distance, ship.design.catalogue)
        return beam.number * roll.dice if roll else 0

    return {
        distance: [sum(count_dice(beam, distance) for beam in in_arc) for in_arc in beams]
        for distance in range_edges(beam for in_arc in beams for beam in in_arc)
    }


def draw_firing_table(pen: Pen, table: FiringTable, width: float) -> Block:
    """Draw the arcs beside the ranges; or above them, in as many parts as they need, if the ranges are too many."""
    has_arcs = any(weapon.bearing for weapon in table.weapons)
    arcs_width = len(table.arcs) * _ARC_WIDTH + _GROUP_GAP if has_arcs else 0
    words = [*map(format_number, table.ranges), *(roll for weapon in table.weapons for roll in weapon.rolls)]
    range_width = max(pen.text(word, _FIGURE_SIZE, bold=True).width for word in words) + _CELL_PADDING
    all_columns = range(len(table.ranges))
    if _LEAST_NAME_WIDTH + arcs_width + len(all_columns) * range_width <= width:
        parts = [_draw_part(pen, table, width, has_arcs, all_columns, range_width)]
    else:
        parts = [_draw_part(pen, table, width, True, range(0), 0)] if has_arcs else []
        most = max(1, int((width - _LEAST_NAME_WIDTH) / range_width))
        for first in all_columns[::most]:
            parts.append(_draw_part(pen, table, width, False, all_columns[first : first + most], range_width))
    if table.shares_power:
        parts.append(pen.note("Those dice need all the ship's power, however many nodes share it.", width))
    heading = draw_heading(pen, "Fire by arc and range", width, "3d is three dice; 4+ is to hit")
    return column([heading, *parts], gap=0.8)


def _draw_part(
    pen: Pen, table: FiringTable, width: float, with_arcs: bool, columns: range, least_range_width: float
) -> Block:
    """A table of the arcs, or some of the ranges, or both."""
    arc_count = len(table.arcs) if with_arcs else 0
    arc_width = _ARC_WIDTH if columns else min(_MOST_RANGE_WIDTH, (width - _MOST_NAME_WIDTH) / arc_count)
    gap = _GROUP_GAP if with_arcs and columns else 0
    room = width - arc_count * arc_width - gap
    range_width = max(least_range_width, min(_MOST_RANGE_WIDTH, (room - _MOST_NAME_WIDTH) / max(1, len(columns))))
    name_width = room - len(columns) * range_width

    def draw_row(name: str, in_arcs: Sequence[Drawable], rolls: Sequence[str], *, bold: bool = False) -> Block:
        title = column(pen.wrap(name, _NAME_SIZE, name_width - 0.5, bold=bold), width=name_width)
        at_ranges = [_draw_figure(pen, roll, range_width, bold=True) for roll in rolls]
        return cell(
            row([title, cell(row(in_arcs), arc_count * arc_width), Block(gap, 0), *at_ranges]), width, across=START
        )

    def draw_caption(room: float, *wordings: str) -> Block:
        """The first of the wordings that fits."""
        captions = [pen.text(text, DETAIL_SIZE, colour=pen.theme.muted, align=CENTRE) for text in wordings]
        return next((cell(caption, room) for caption in captions if caption.width <= room), Block(room, 0))

    ranges_room = len(columns) * range_width
    captions = [
        draw_caption(arc_count * arc_width, "How many bear"),
        draw_caption(ranges_room, "Each rolls, up to (mu)", "Up to (mu)", "mu"),
    ]
    arc_names = [_draw_figure(pen, arc, arc_width, bold=True, size=_NAME_SIZE) for arc in table.arcs[:arc_count]]
    strong_rule, rule = (horizontal_rule(width, paint) for paint in (pen.theme.strong_table_rule, pen.theme.table_rule))
    lines: list[Drawable] = [
        row([Block(name_width, 0), row(captions, gap)]),
        draw_row("Weapon", arc_names, [format_number(table.ranges[index]) for index in columns], bold=True),
    ]
    for weapon in table.weapons:
        counts = (weapon.bearing or [])[:arc_count]
        rolls = [weapon.rolls[index] for index in columns]
        if counts or any(rolls):
            lines.append(rule if len(lines) > 2 else strong_rule)
            lines.append(draw_row(weapon.name, [_draw_count(pen, count, arc_width) for count in counts], rolls))
    if with_arcs:
        for number, (distance, dice) in enumerate(table.beam_dice.items()):
            totals = [_draw_figure(pen, str(count or ""), arc_width, bold=True) for count in dice]
            lines.append(rule if number else strong_rule)
            lines.append(draw_row(f"Beam dice to {format_number(distance)}", totals, [], bold=True))
    return column([*lines, rule])


def _draw_figure(pen: Pen, text: str, width: float, *, bold: bool = False, size: float = _FIGURE_SIZE) -> Block:
    """A cell with a figure, or with a faint dash if `text` is empty."""
    figure = pen.capitals(text, size, bold=bold) if text else pen.muted_capitals("–")
    if figure.width > width:
        return layers(Block(width, _ROW_HEIGHT), pen.capitals(text, DETAIL_SIZE, bold=bold))
    return cell(figure, width, _ROW_HEIGHT)


def _draw_count(pen: Pen, count: int, width: float) -> Block:
    """A cell that is shaded if any weapons bear, so that a weapon's arcs read as a bar."""
    figure = _draw_figure(pen, str(count or ""), width)
    if not count:
        return figure
    return layers(Box(width - 0.4, _ROW_HEIGHT - 0.9, Paint(None, pen.theme.tint), radius=0.6), figure)
