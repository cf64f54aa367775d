"""Hull Points beside the Armour rating, and the Heat and power tracks."""

from ftsheet.drawing.arrange import CENTRE, START, break_into_lines, cell, column, row
from ftsheet.drawing.shapes import Block, Drawable, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.hardpoint.construction.budgets import standing_load
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import Tag
from ftsheet.hardpoint.sheet import symbols
from ftsheet.hardpoint.sheet.cards import NAME_SIZE, draw_figures
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols.tracks import make_marks, track_lines

_LINES_IN_A_BAND = 6
_LINE_GAP = 0.8


def draw_hull_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    """Return a box for each Hull Point, with the Armour rating beside them, or above a long track."""
    armour = column([symbols.armour_disc(pen, ship.armour), pen.text("Armour", SMALLEST)], 0.2, CENTRE)
    boxes = make_marks(pen, "hull-box", "hull", ship.hull)
    figures = [("Points", ship.hull)]
    if ship.hardened:
        figures.append(("Hardened", ship.hardened))
    room = width - armour.width - 2 * GAP
    lines = track_lines(boxes, room)
    if len(lines) > _LINES_IN_A_BAND:
        return _split_into_bands(
            [row([armour, _draw_heading(pen, "Hull", figures, room)], 2 * GAP), *track_lines(boxes, width)]
        )
    return [row([column([_draw_heading(pen, "Hull", figures, room), column(lines)], MARK_GAP), armour], 2 * GAP)]


def draw_heat_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    """Return a box for each point of Heat up to the Threshold."""
    overheats = any(Tag.OVERHEAT in weapon.tags for weapon in ship.weapons)
    figures = [("Threshold", ship.heat_threshold)]
    if ship.heat_dissipation is not None:
        figures.append(("Sheds", ship.heat_dissipation))
    if overheats:
        figures.append(("Overheat", ship.overheat_at))
    boxes = [
        symbols.heat_box(pen, n, is_hot=overheats and n >= ship.overheat_at, mark=Mark("heat", f"heat.{n}"))
        for n in range(1, ship.heat_threshold + 1)
    ]
    return _split_into_bands([_draw_heading(pen, "Heat", figures, width), *track_lines(boxes, width)])


def draw_power_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    """Return a step for each point of Power Capacity, shaded as far as the load with defences on."""
    load = standing_load(ship)
    figures = [("Capacity", ship.power)]
    if ship.base_load:
        figures.append(("Base", ship.base_load))
    if load > ship.base_load:
        figures.append(("With defences", load))
    steps = [symbols.power_step(pen, n, is_drawn=n <= load) for n in range(1, ship.power + 1)]
    return _split_into_bands([_draw_heading(pen, "Power", figures, width), *track_lines(steps, width)])


def _draw_heading(pen: Pen, title: str, figures: list[tuple[str, int]], width: float) -> Block:
    pairs = [line for figure in figures for line in draw_figures(pen, [figure], width)]
    return column(
        [row(line, 1.6) for line in break_into_lines([pen.text(title, NAME_SIZE, bold=True), *pairs], width, 1.6)]
    )


def _split_into_bands(lines: list[Drawable]) -> list[Block]:
    """Cut a long track into several bands, so that a page can break inside it."""
    step = _LINES_IN_A_BAND + 1
    return [cell(column(lines[start : start + step], _LINE_GAP), across=START) for start in range(0, len(lines), step)]
