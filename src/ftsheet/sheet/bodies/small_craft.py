"""The sheet of a group of small craft: each craft with its hits and weapons, then the group's endurance and rules."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.small_craft import Boat
from ftsheet.drawing.arrange import CENTRE, column, horizontal_rule, layers, left_aligned, row, wrapped_rows
from ftsheet.drawing.shapes import Block, Drawable, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.bands import Band, Body, as_bands
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols.systems import draw_system
from ftsheet.sheet.symbols.tracks import make_marks, number_marks, track_lines

_CRAFT_ICON = 7.0
_WIDEST_CRAFT = 64.0
"""A craft that needs more than this for one line takes two."""
_AMPLE_WIDTH = 1000


def _draw_body(pen: Pen, group: Ship, width: float) -> list[Band]:
    blocks = []
    for number, boat in enumerate(group.boats, 1):
        lines: list[Drawable] = [_draw_craft(pen, boat, number, width), horizontal_rule(width, pen.theme.divider)]
        # Only in a mixed group does the title bar not name the class.
        if group.design.members:
            name = f"{boat.design.class_name}, heavy" if boat.is_heavy else boat.design.class_name
            lines.insert(0, pen.note(name, width))
        blocks.append(column(lines, gap=0.6))
    blocks.append(left_aligned(_draw_endurance(pen, group, width), width))
    blocks.append(left_aligned(pen.note(_describe_rules(group), width), width))
    return as_bands(blocks)


def _least_width(pen: Pen, group: Ship) -> float:
    """The width that keeps each craft on one line, or on two if it is large."""
    return min(_WIDEST_CRAFT, max(_draw_craft(pen, boat, 1, _AMPLE_WIDTH).width for boat in group.boats))


def _draw_craft(pen: Pen, boat: Boat, number: int, width: float) -> Block:
    """One craft's number, icon and hit boxes, with its systems to the right."""
    icon = layers(pen.icon("gunboat", _CRAFT_ICON), mark=Mark("craft", boat.id, "small-craft", f"Craft {number}"))
    boxes = row(make_marks(pen, "hull-box", f"{boat.id}.hit", boat.hits))
    hits = column([pen.muted_capitals("Hits"), boxes], gap=0.8, align=CENTRE)
    head = row([row([pen.capitals(str(number), size=7), icon], gap=0.9), hits], GAP)
    room = width - head.width - GAP
    # What takes no slot is common to every craft, and is not drawn.
    fitted = [unit for unit in boat.units if unit.fitting.spec.mass != (0,)]
    systems = [symbol for unit in fitted for symbol in draw_system(pen, unit, room)]
    return row([head, column(wrapped_rows(systems, room, gap=0.8), MARK_GAP)], GAP)


def _draw_endurance(pen: Pen, group: Ship, width: float) -> Block:
    title = pen.text("Endurance", SMALLEST, bold=True)
    marks = number_marks(pen, make_marks(pen, "endurance", "endurance", group.endurance))
    lines = track_lines(marks, width - title.width - GAP, ungrouped_up_to=6)
    return row([title, column(lines, MARK_GAP)], GAP)


def _describe_rules(group: Ship) -> str:
    move, second_move = min(boat.moves for boat in group.boats)
    rules = (
        f"The group moves {move} mu, then {second_move} in a second move, and fires ahead. Each attack, second move or"
        " −1 of evasion costs 1 endurance. Any hit from a ship's gun kills a craft."
    )
    if all(boat.is_heavy for boat in group.boats):
        rules += " PDS and fighters take 1 off their dice at these heavy craft."
    elif any(boat.is_heavy for boat in group.boats):
        rules += " Once only heavy craft are left, PDS and fighters take 1 off their dice."
    return rules


BODY = Body(_draw_body, _least_width)
