"""The GM's tracker: a line for every ship, with its defences, its hull to cross off, and room to write."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from ftsheet.battle.ships.boxes import count_whole_hull
from ftsheet.battle.ships.descriptions import describe_marks
from ftsheet.battle.vessels import state_of
from ftsheet.book.flow import Flow
from ftsheet.book.print_context import PrintContext
from ftsheet.combat.movement.motion import Motion, name_course
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import (
    START,
    balanced_rows,
    cell,
    column,
    horizontal_rule,
    in_chunks,
    layers,
    row,
    wrapped_rows,
)
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, Box, Drawable, LineSegment, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import counted
from ftsheet.pack.badges import draw_badge, shorten_text
from ftsheet.pack.model import Pack, Player, Side
from ftsheet.pack.sections import sum_points
from ftsheet.pack.table.markers import list_markers
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.sheet.crosses import cross_off
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.symbols.tracks import make_marks

TRACKER = Bookmark("Tracker", "tracker")

_BOX = 3.0
_RUN_GAP, _LINE_GAP = 1.3, 0.55
_LEAST_PADDING, _MOST_PADDING = 0.7, 5.0
_LINES_OF_BOXES = (6, 4, 3, 2, 1)
"""Limits on a ship's lines of boxes, tried in turn until all ships fit on a page. One that needs more has figures."""
_ID_WIDTH, _NAME_WIDTH = 15.0, 27.0
_FIGURE_WIDTHS = {"NPV": 7.0, "Thr": 4.8, "Scr": 4.8, "FC": 4.4, "PD": 4.4}
_MOTION_WIDTH = 12.0
_NOTES_SHARE = 0.28
"""The share that the notes get of the width that is left for boxes and notes."""
_KEY = (
    "Thr is thrust, Scr screens, FC fire controls and PD point defences. Circles are armour. Each run of squares is a "
    "hull row, with a threshold check at its end. Course and velocity are as at the start."
)


def lay_out_tracker(pack: Pack, printing: PrintContext) -> Flow:
    """Lay out every ship on one page, with any spare room shared among them; or on more, if one cannot hold them."""
    ship_count = len(pack.book.vessels)
    for most_lines in _LINES_OF_BOXES:
        flow = _fill_pages(pack, printing, most_lines, _LEAST_PADDING)
        if len(flow.pages) == 1:
            padding = min(_MOST_PADDING, _LEAST_PADDING + flow.room_left / (ship_count + 1))
            return _fill_pages(pack, printing, most_lines, padding)
    return _fill_pages(pack, printing, _LINES_OF_BOXES[0], 2 * _LEAST_PADDING)


def _fill_pages(pack: Pack, printing: PrintContext, most_lines: int, padding: float) -> Flow:
    # Boxes this small are clearer in the finer line.
    theme = printing.pen.theme
    pen = Pen(printing.typeface, _BOX, theme._replace(box=theme.token))
    flow = Flow(pen, printing.width, printing.height)
    fixed = _ID_WIDTH + _NAME_WIDTH + sum(_FIGURE_WIDTHS.values()) + _MOTION_WIDTH
    boxes_width = (flow.width - fixed) * (1 - _NOTES_SHARE)
    widths = [_ID_WIDTH, _NAME_WIDTH, *_FIGURE_WIDTHS.values(), boxes_width, _MOTION_WIDTH]
    widths.append(flow.width - sum(widths))
    titles = ["Id", "Ship", *_FIGURE_WIDTHS, "Armour and hull", "Crs / vel", "Notes, and systems lost"]
    headings = [
        column(pen.wrap(title, SMALLEST, width, bold=True)) for title, width in zip(titles, widths, strict=True)
    ]
    lines = [_draw_line(pen, headings, widths, _LEAST_PADDING)]
    for side in pack.sides:
        for player in side.players:
            ships = [
                _draw_line(
                    pen,
                    _draw_cells(pen, side, vessel, player.motions.get(vessel.id), widths, most_lines),
                    widths,
                    padding,
                )
                for vessel in player.vessels
            ]
            # A player's name is joined to their first ship, so that no page breaks between them.
            lines += [column([_draw_player(pen, side, player, flow.width), *ships[:1]]), *ships[1:]]
    _add_head(flow, printing.options.turns)
    flow.add_table(lines, gap=1)
    return flow


def _add_head(flow: Flow, turns: int) -> None:
    """Add the title, a box for each turn, and the key to the columns."""
    pen = flow.pen
    parts: list[Drawable] = [cell(pen.text(TRACKER.title, 15, bold=True), _ID_WIDTH + _NAME_WIDTH, across=START)]
    parts.append(pen.text("Turn", 8, bold=True))
    parts += [layers(Box(6, 5, pen.theme.blank, 0.8), pen.muted_capitals(str(turn + 1))) for turn in range(turns)]
    flow.add(column(wrapped_rows(parts, flow.width, gap=1), gap=1)._replace(anchors=(TRACKER.anchor,)))
    flow.add(pen.note(_KEY, flow.width), gap=0.6)


def _draw_player(pen: Pen, side: Side, player: Player, width: float) -> Block:
    name = side.name if player.name == side.name else f"{side.name}: {player.name}"
    text = f"{name}, {sum_points(player.vessels).npv:,} NPV"
    words = column(pen.wrap(text, 8, width, bold=True, colour=side.colour))
    return column([Block(0, 0.9), words, horizontal_rule(width, Paint(side.colour, weight=0.35))])


def _draw_cells(
    pen: Pen, side: Side, vessel: Vessel, motion: Motion | None, widths: Sequence[float], most_lines: int
) -> list[Drawable]:
    ship = vessel.ship
    *_, boxes_width, _, notes_width = widths
    working, notes = ship, [_describe_extras(vessel)]
    if vessel.marks:
        state = state_of(vessel)
        working = state.as_it_stands
        if lost := describe_marks(state, vessel.marks & state.entry.icons):
            notes.append(f"Lost: {', '.join(lost)}")
    protection = _draw_protection(pen, vessel, boxes_width - 1.5, most_lines)
    name = _draw_name(pen, vessel, line_count=2 if protection.height > _BOX + 1 else 1)
    start = f"{name_course(motion.course)} / {motion.velocity}" if motion else ""
    return [
        draw_badge(pen, side, vessel.id, _ID_WIDTH - 1.4, 3.3, size=7.5),
        name,
        *(pen.text(str(figure or "–"), DETAIL_SIZE) for figure in _list_figures(vessel, working)),
        protection,
        pen.note(start, _MOTION_WIDTH - 1),
        pen.note(". ".join(filter(None, notes)), notes_width - 1),
    ]


def _draw_name(pen: Pen, vessel: Vessel, line_count: int) -> Block:
    """Draw a ship's name, and its class too if there is room for all of that."""
    class_name, room = vessel.ship.design.class_name, _NAME_WIDTH - 1.5
    both = pen.wrap(f"{vessel.name} · {class_name}", DETAIL_SIZE, room)
    if vessel.name and len(both) <= line_count:
        return column(both)
    return column(shorten_text(pen, vessel.name or class_name, DETAIL_SIZE, room, line_count))


def _describe_extras(vessel: Vessel) -> str:
    """Name what a ship has left to launch, and its shields other than screens."""
    ship = vessel.ship
    launches = Counter(marker.kind for marker in list_markers(ship, vessel.marks))
    shields = [unit.fitting.short_name for unit in ship.units if unit.fitting.spec.shield not in ("", "screen")]
    return ", ".join([*(counted(count, kind) for kind, count in launches.items()), *dict.fromkeys(shields)])


def _list_figures(vessel: Vessel, ship: Ship) -> list[int]:
    """Return the entries under the headings of `_FIGURE_WIDTHS`. `ship` has the vessel's systems that still work."""
    screens = [
        unit for unit in ship.units if unit.fitting.spec.shield == "screen" and not unit.fitting.tagged(Tag.SPARE)
    ]
    defences = [unit for unit in ship.units if _is_point_defence(unit.fitting)]
    return [
        0 if vessel.aboard else vessel.ship.total_npv,
        sum(unit.fitting.rating for unit in ship.tagged(Tag.DRIVE)),
        sum(len(unit.parts) for unit in screens),
        len(ship.tagged(Tag.FIRECON)),
        len(defences),
    ]


def _is_point_defence(system: Fitting) -> bool:
    """Say whether a system is fitted for point defence, and is not a gun that can also serve for it."""
    return system.tagged(Tag.POINT_DEFENCE) or (system.spec.point_defence is not None and not system.arcs)


def _draw_protection(pen: Pen, vessel: Vessel, width: float, most_lines: int) -> Block:
    """Draw void boxes, armour and hull, in the order that they are lost; or their figures, if they need more lines."""
    ship, per_line = vessel.ship, max(1, int(width / _BOX))
    runs: list[Sequence[Block]] = []
    for kind, counts in (("void", ship.void), ("armour", ship.armour)):
        for layer in range(len(counts), 0, -1):
            runs += in_chunks(make_marks(pen, f"{kind}-box", f"{kind}.{layer}", counts[layer - 1]), per_line)
    # A hull row is never split between lines.
    if all(length <= per_line for length in ship.rows):
        for length, end in zip(ship.rows, accumulate(ship.rows), strict=True):
            runs.append(make_marks(pen, "hull-box", "hull", length, first=end - length + 1))
        runs += [make_marks(pen, "hull-box", f"{boat.id}.hit", boat.hits) for boat in ship.boats]
        lines = balanced_rows([row(run) for run in runs if run], width, _RUN_GAP)
        if len(lines) <= most_lines:
            return cross_off(column(lines, _LINE_GAP), vessel.marks, pen.theme)
    armour = sum(ship.void) + sum(ship.armour)
    words = f"Armour {armour}. " if armour else ""
    if len(ship.rows) > 1:
        words += f"Hull rows end at {', '.join(map(str, accumulate(ship.rows)))}."
    else:
        words += f"Takes {count_whole_hull(ship)} in all."
    marked = count_losses(vessel)
    lost = ", ".join(f"{marked[kind]} {kind}" for kind in ("void", "armour", "hull", "strength") if marked[kind])
    return column(pen.wrap(f"{words} Lost: {lost}".rstrip(), SMALLEST, width))


def count_losses(vessel: Vessel) -> Counter[str]:
    """Count what a ship has lost by its kind, such as `hull` or `armour`, or a settlement's `strength`."""
    lost = Counter(mark.partition(".")[0] for mark in vessel.marks)
    if vessel.entries.strength_left is not None:
        lost["strength"] = count_whole_hull(vessel.ship) - vessel.entries.strength_left
    return lost


def _draw_line(pen: Pen, cells: Sequence[Drawable], widths: Sequence[float], padding: float) -> Block:
    """Draw one line of the table, with upright rules before the columns that are written in."""
    height = max(each.height for each in cells) + padding
    parts = [cell(each, width, height, across=START) for each, width in zip(cells, widths, strict=True)]
    body = row(parts)
    rules = tuple((left - 0.7, 0.0, LineSegment(0, height, pen.theme.divider)) for left, _, _ in body.children[-3:])
    return column([body._replace(children=body.children + rules), horizontal_rule(body.width, pen.theme.chart_grid)])
