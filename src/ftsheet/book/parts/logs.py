"""The order log of a whole fleet: a row for each ship, and a cell for each turn's movement orders and velocity."""

from collections.abc import Mapping, Sequence

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.combat.movement.drive import thrust_after_hit
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.motion import Motion, name_course
from ftsheet.construction.units import Unit
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import CENTRE, START, cell, column, count_columns, in_chunks, row
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, Box
from ftsheet.rules.tags import Tag
from ftsheet.sheet.panels.order_log import draw_turn_cell
from ftsheet.sheet.pen import Pen

_TITLE = "Orders and velocity"
_MOST_SHIPS_UNDER_ROSTER = 12

_NAME_WIDTH, _START_WIDTH, _LEAST_TURN_WIDTH = 32.0, 10.0, 14.5
_HEADINGS_HEIGHT, _LEAST_ROW_HEIGHT = 4.5, 11.0
_NAME_PADDING = 1.2
_TEXT_SIZE = 7
"""In points."""


def follows_roster(context: BookContext) -> bool:
    """Whether each force's log comes straight after its roster, which saves a page if the force is small."""
    options = context.options
    is_small = all(len(force.members) <= _MOST_SHIPS_UNDER_ROSTER for force in context.book.all_forces)
    return is_small and options.includes("roster") and options.includes("logs") and not options.is_catalogue


def name_log(context: BookContext, index: int) -> list[Bookmark]:
    """The heading of the log of the force with this index, or nothing if none of its ships takes orders."""
    force = context.book.all_forces[index]
    if not any(_needs_log(context.book.vessels[member]) for member in force.members):
        return []
    return [Bookmark(f"{_TITLE}: {force.name}" if force.name else _TITLE, f"logs-{index}")]


def add_log(flow: Flow, context: BookContext, index: int, motions: Mapping[str, Motion] = {}) -> None:
    """Add the log of the force with this index. Turns that do not fit across the page go on into a further table.

    `motions` has the starting velocity and course to fill in, by each ship's id.
    """
    book, turns = context.book, context.options.turns
    for heading in name_log(context, index):
        flow.add_heading(heading.title, heading.anchor)
        instructions = "Write each turn's orders, such as +2, P1, and the velocity (V) that results."
        flow.add_text(instructions, _TEXT_SIZE, flow.pen.theme.muted)
        groups = book.groups_in(book.all_forces[index])
        vessels = [book.vessels[member] for group in groups for member in group.members]
        vessels = [vessel for vessel in vessels if _needs_log(vessel)]
        name_cells = [_draw_name_cell(flow.pen, vessel) for vessel in vessels]
        room = flow.width - _NAME_WIDTH - _START_WIDTH
        columns = min(turns, count_columns(room, _LEAST_TURN_WIDTH))
        for turn_numbers in in_chunks(range(1, turns + 1), columns):
            headings, *lines = _draw_log(flow.pen, name_cells, turn_numbers, room / columns)
            if turn_numbers[0] == 1:
                starts = [motions.get(vessel.id) for vessel in vessels]
                lines = [_with_start(flow.pen, line, start) for line, start in zip(lines, starts, strict=True)]
            flow.add_table([headings, *lines], gap=1.5)


def _with_start(pen: Pen, line: Block, motion: Motion | None) -> Block:
    """Fill in a ship's first cell with its velocity, over its course."""
    if motion is None:
        return line
    figures = [pen.capitals(str(motion.velocity), 11), pen.muted_capitals(f"crs {name_course(motion.course)}")]
    start = cell(column(figures, gap=1.2, align=CENTRE), _START_WIDTH, line.height)
    return line._replace(children=(*line.children, (_NAME_WIDTH, 0, start)), layered=True)


def _needs_log(vessel: Vessel) -> bool:
    return takes_orders(vessel.ship) and not vessel.entries.fate


def _add_logs(flow: Flow, context: BookContext) -> None:
    """Orders are secret, so no two forces share a page."""
    for index, force in enumerate(context.book.all_forces):
        own = context.for_force(force)
        section = own.new_flow()
        add_log(section, own, index)
        flow.add_pages(section.pages)


def _list_bookmarks(context: BookContext) -> list[Bookmark]:
    return [heading for index in range(len(context.book.all_forces)) for heading in name_log(context, index)]


def _has_own_pages(context: BookContext) -> bool:
    return not context.options.is_catalogue and not follows_roster(context)


def _draw_log(pen: Pen, name_cells: list[Block], turn_numbers: Sequence[int], turn_width: float) -> list[Block]:
    """A row of headings, and then a row for each ship."""
    widths = {"Ship": _NAME_WIDTH, "Start V": _START_WIDTH} | {f"Turn {turn}": turn_width for turn in turn_numbers}
    headings = [
        cell(pen.text(title, _TEXT_SIZE, bold=True, align=CENTRE), width, _HEADINGS_HEIGHT)
        for title, width in widths.items()
    ]
    # Rows of one height share their blanks, which keeps a large fleet's log small in memory.
    blanks_by_height = {}
    for height in {name.height for name in name_cells}:
        turn_cells = [draw_turn_cell(pen, turn_width, height)] * len(turn_numbers)
        blanks_by_height[height] = row([Box(_START_WIDTH, height, pen.theme.blank), *turn_cells])
    return [row(headings), *(row([name, blanks_by_height[name.height]]) for name in name_cells)]


def _draw_name_cell(pen: Pen, vessel: Vessel) -> Block:
    """A ship's id and name over its class and thrust, in a frame that is tall enough for them."""
    design, room = vessel.ship.design, _NAME_WIDTH - 2 * _NAME_PADDING
    title = pen.wrap(f"{vessel.id} {vessel.name or design.class_name}".strip(), size=7.5, width=room, bold=True)
    details = [design.class_name if vessel.name else design.type]
    drives = [unit for unit in vessel.ship.tagged(Tag.DRIVE) if unit.fitting.rating]
    details += [f"thrust {_count_thrust_left(drive, vessel.marks)}" for drive in drives]
    words = column([*title, pen.note(", ".join(details), room)], gap=0.2)
    height = max(_LEAST_ROW_HEIGHT, words.height + 2)
    frame = Box(_NAME_WIDTH, height, pen.theme.blank, is_frame=True)
    return Block(_NAME_WIDTH, height, ((0, 0, frame), (_NAME_PADDING, 0, cell(words, height=height, across=START))))


def _count_thrust_left(drive: Unit, marks: frozenset[str]) -> int:
    if drive.id in marks:
        return 0
    return thrust_after_hit(drive.fitting.rating) if f"{drive.id}.hit" in marks else drive.fitting.rating


PART = BookPart("logs", _add_logs, _list_bookmarks, is_needed=_has_own_pages)
