"""What stands beside a diagram that leaves room: a chart of fire by direction, and a key to the ship's symbols."""

from typing import NamedTuple

from ftsheet.book.record.firing import FiringTable
from ftsheet.book.record.headings import draw_heading
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import START, cell, column, in_chunks, row, scaled
from ftsheet.drawing.geometry import polar, polygon, ring_segment
from ftsheet.drawing.shapes import Block, Child, Drawable, Figure, MeasuredText, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import listing
from ftsheet.rules import arcs
from ftsheet.rules.formula import format_number
from ftsheet.rules.spec import general_name
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.arc_ring import RING, draw_arc_ring
from ftsheet.sheet.symbols.systems import draw_system_icon

MOST_RINGS = 4
"""A chart has no room for the figures of more range bands."""

_HUB_RADIUS, _DEEPEST_RING = 4.2, 9.0
_ARC_NAME_ROOM, _ARC_NAME_GAP = 4.4, 1.0
_SHIP_CORNERS = ((0, -2.8), (1.9, 2.2), (0, 1.1), (-1.9, 2.2))
"""The arrowhead in the middle, from the chart's centre."""
_DICE_SIZE, _NAME_SIZE = 9.5, 7.0
"""In points."""
_ICON, _ICON_GAP = 5.2, 1.6
_LEAST_ENTRY_GAP, _MOST_ENTRY_GAP = 0.8, 2.5
_PANELS_IN_ORDER = ("weapons", "magazines", "systems", "bays", "holds", "emitters", "power", "drives", "core")
"""Shields are named on the diagram itself."""


class _Symbol(NamedTuple):
    """One entry of the key."""

    icon: Drawable
    name: str
    summary: str
    needs_summary: bool = False
    """Its name alone would not explain it."""


def draw_beam_chart(pen: Pen, table: FiringTable, width: float) -> Block:
    """Draw the ship's beam dice in a ring for each range band, divided into its arcs."""
    depth = min(_DEEPEST_RING, (width / 2 - _ARC_NAME_ROOM - _HUB_RADIUS) / len(table.beam_dice))
    radius = _HUB_RADIUS + depth * len(table.beam_dice)
    centre = radius + _ARC_NAME_ROOM
    paths = [PaintedPath(polygon((centre + x, centre + y) for x, y in _SHIP_CORNERS), pen.theme.solid)]
    labels: list[Child] = []

    def add_label(distance: float, bearing: float, text: MeasuredText) -> None:
        x, y = polar(centre, distance, bearing)
        labels.append((x - text.width / 2, y - text.height / 2, text))

    for ring, (furthest, dice_by_arc) in enumerate(table.beam_dice.items()):
        inner = _HUB_RADIUS + ring * depth
        for arc, dice in zip(table.arcs, dice_by_arc, strict=True):
            bearing = arcs.CENTRE[arc]
            outline = ring_segment(centre, inner, inner + depth, bearing - arcs.HALF_WIDTH, bearing + arcs.HALF_WIDTH)
            paths.append(PaintedPath(outline, pen.theme.chart_grid._replace(fill=pen.theme.tint if dice else None)))
            if dice:
                add_label(inner + depth / 2, bearing, pen.capitals(str(dice), _DICE_SIZE))
            elif arcs.is_astern(bearing):
                unit = " mu" if ring == len(table.beam_dice) - 1 else ""
                add_label(inner + depth / 2, bearing, pen.muted_capitals(f"{format_number(furthest)}{unit}"))
    for arc in table.arcs:
        name = pen.capitals(arc, _NAME_SIZE)
        add_label(radius + _ARC_NAME_GAP + name.width / 2, arcs.CENTRE[arc], name)
    side = 2 * centre
    chart = Block(side, side, ((0, 0, Figure(side, side, tuple(paths))), *labels), layered=True)
    ranges = listing(map(format_number, table.beam_dice))
    return column([draw_heading(pen, "Beam dice", width, f"To {ranges} mu"), cell(chart, width)], gap=1)


def draw_key(pen: Pen, ship: Ship, width: float, height: float) -> Block | None:
    """Name as many of the ship's symbols as fit, and say what each does while there is room. None if none fits."""
    symbols = _list_symbols(pen, ship)
    heading = draw_heading(pen, "Key", width)
    room = height - heading.height
    entries = [_draw_entry(pen, symbol, width, with_summary=symbol.needs_summary) for symbol in symbols]

    def spare_room() -> float:
        return room - sum(entry.height + _LEAST_ENTRY_GAP for entry in entries)

    is_crowded = spare_room() < 0
    if is_crowded:
        halves = [_draw_short_entry(pen, symbol, width / 2) for symbol in symbols if not symbol.needs_summary]
        entries = [_draw_entry(pen, symbol, width, with_summary=True) for symbol in symbols if symbol.needs_summary]
        entries += [row(pair) for pair in in_chunks(halves, 2)]
    while entries and spare_room() < 0:
        entries.pop()
    if not entries:
        return None
    if not is_crowded:
        for index, symbol in enumerate(symbols):
            longer = _draw_entry(pen, symbol, width, with_summary=True)
            if longer.height - entries[index].height <= spare_room():
                entries[index] = longer
    return column([heading, *entries], min(_MOST_ENTRY_GAP, _LEAST_ENTRY_GAP + spare_room() / len(entries)))


def _list_symbols(pen: Pen, ship: Ship) -> list[_Symbol]:
    """The ring of arcs, if any weapon has one, and then each kind of system."""
    symbols = []
    if not ship.boats and any(unit.fitting.arcs for unit in ship.in_panel("weapons")):
        ring = draw_arc_ring(("FP", "F", "FS"), (), False, pen.theme.arcs)
        summary = f"The ring round a weapon has the bow at the top. {pen.theme.arcs.key}"
        symbols.append(_Symbol(scaled(cell(ring), _ICON / RING), "Arcs", summary, needs_summary=True))
    for unit in _list_kinds_of_system(ship):
        spec, icon = unit.fitting.spec, draw_system_icon(pen, unit.fitting, _ICON, mass=unit.mass)
        symbols.append(_Symbol(icon, general_name(spec.name), spec.summary))
    return symbols


def _list_kinds_of_system(ship: Ship) -> list[Unit]:
    """The first of each kind of system on the diagram, from the top down."""
    kinds: dict[str, Unit] = {}
    for panel in _PANELS_IN_ORDER:
        for unit in ship.in_panel(panel):
            # A small craft's diagram does not show what takes no slot.
            if unit.mass or not ship.boats:
                kinds.setdefault(general_name(unit.fitting.spec.name), unit)
    return list(kinds.values())


def _draw_entry(pen: Pen, symbol: _Symbol, width: float, *, with_summary: bool) -> Block:
    icon = symbol.icon
    room = width - icon.width - _ICON_GAP
    lines = pen.wrap(symbol.name, _NAME_SIZE, room, bold=True)
    if with_summary:
        lines += pen.wrap(symbol.summary, SMALLEST, room)
    return row([icon, cell(column(lines), height=icon.height)], _ICON_GAP, START)


def _draw_short_entry(pen: Pen, symbol: _Symbol, width: float) -> Block:
    icon = symbol.icon
    room = width - icon.width - _ICON_GAP
    name = column(pen.wrap(symbol.name, SMALLEST, room, bold=True), width=room)
    return row([icon, name], _ICON_GAP)
