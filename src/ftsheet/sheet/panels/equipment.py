"""Fire controls, point defence and other equipment; and holds for cargo, passengers and troops."""

from itertools import groupby

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, START, balanced_rows, column, layers
from ftsheet.drawing.shapes import Block, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.hull import HOLDS, split_evenly
from ftsheet.rules.tags import Tag
from ftsheet.sheet.panels.weapons.turrets import is_in_turret
from ftsheet.sheet.pen import MARK_GAP, Pen
from ftsheet.sheet.symbols.systems import draw_system, join_caption

_LIKE_GAP, _UNLIKE_GAP = 0.7, 2.6
"""Between systems of one type, and between types."""
_LEAST_LIKE_GAP, _LEAST_UNLIKE_GAP = 0.55, 1.3
_HOLD_ICON = 8.4
_LEAST_CAPTION_WIDTH = 20


def draw_equipment(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the systems that have no panel of their own, like with like: fire control first, point defence last."""
    units = [unit for unit in ship.in_panel("systems") if not is_in_turret(ship, unit)]
    types_in_order = list(dict.fromkeys(unit.fitting.type for unit in units))

    def order(unit: Unit) -> tuple[bool, bool, int]:
        fitting = unit.fitting
        return not fitting.tagged(Tag.FIRECON), bool(fitting.spec.point_defence), types_in_order.index(fitting.type)

    groups = [
        [symbol for unit in alike for symbol in draw_system(pen, unit, width)]
        for _, alike in groupby(sorted(units, key=order), order)
    ]
    spaced = _draw_groups(groups, width, _LIKE_GAP, _UNLIKE_GAP)
    if len(spaced) <= 1:
        return spaced
    # The gaps are narrowed if that saves a row.
    return min(spaced, _draw_groups(groups, width, _LEAST_LIKE_GAP, _LEAST_UNLIKE_GAP), key=len)


def _draw_groups(groups: list[list[Block]], width: float, like_gap: float, unlike_gap: float) -> list[Block]:
    """Set groups of like systems in rows. A group is split only if it is too long for a row of its own."""
    lines = [line for group in groups for line in balanced_rows(group, width, like_gap, START)]
    return balanced_rows(lines, width, unlike_gap, START)


def draw_holds(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the ship's holds, each showing its size."""
    lines = [line for unit in ship.in_panel("holds") for line in _draw_holds_of(pen, unit, width)]
    return balanced_rows(lines, width, _UNLIKE_GAP, START)


def _draw_holds_of(pen: Pen, unit: Unit, width: float) -> list[Block]:
    """One kind of space. It is split into four holds, unless it takes threshold checks as one system."""
    fitting = unit.fitting
    if unit.parts:
        holds = [_draw_hold(pen, fitting, unit.id, fitting.capacity)]
    else:
        sizes = [size for size in split_evenly(fitting.rating, HOLDS) if size]
        holds = [_draw_hold(pen, fitting, f"{unit.id}.{number}", size) for number, size in enumerate(sizes, 1)]
    lines = balanced_rows(holds, width, MARK_GAP)
    if caption := join_caption(fitting.label, fitting.size):
        note = pen.note(caption, max(lines[-1].width, _LEAST_CAPTION_WIDTH))
        lines[-1] = column([lines[-1], note], gap=0.3, align=CENTRE)
    return lines


def _draw_hold(pen: Pen, fitting: Fitting, mark_id: str, capacity: int) -> Block:
    letter = pen.capitals(fitting.spec.badge or "H", SMALLEST, bold=False)
    figure = pen.capitals(str(capacity), size=8 if capacity < 1000 else 7)
    label = column([letter, figure], gap=1, align=CENTRE)
    mark = Mark("system", mark_id, fitting.type, f"{fitting.label or fitting.type} hold of {capacity}")
    return layers(pen.icon(fitting.spec.icon or "hold", _HOLD_ICON), label, mark=mark)
