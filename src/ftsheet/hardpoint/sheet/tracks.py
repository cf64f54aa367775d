"""Hull Points beside the Armour rating, and the Heat and power tracks."""

from ftsheet.drawing.arrange import CENTRE, START, cell, column, fill_lines, row
from ftsheet.drawing.items import Block, Item, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.hardpoint.budgets import standing_load
from ftsheet.hardpoint.model import HardpointShip
from ftsheet.hardpoint.sheet import symbols
from ftsheet.hardpoint.sheet.cards import NAME, figure_lines
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen, track

_LINES_IN_A_BAND = 6


def hull_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    armour = column([symbols.armour_disc(pen, ship.armour), pen.text("Armour", SMALLEST)], 0.2, CENTRE)
    boxes = pen.marks("hull-box", "hull", ship.hull)
    figures = [("Points", ship.hull), *[("Hardened", ship.hardened)] * bool(ship.hardened)]
    room = width - armour.width - 2 * GAP
    lines = track(boxes, room)
    if len(lines) > _LINES_IN_A_BAND:
        return _banded([row([armour, _heading(pen, "Hull", figures, room)], 2 * GAP), *track(boxes, width)])
    return [row([column([_heading(pen, "Hull", figures, room), *lines], MARK_GAP), armour], 2 * GAP)]


def heat_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    overheats = any("overheat" in weapon.tags for weapon in ship.weapons)
    figures = [("Threshold", ship.heat_threshold)]
    figures += [("Sheds", ship.heat_dissipation)] if ship.heat_dissipation is not None else []
    figures += [("Overheat", ship.overheat_at)] * overheats
    boxes = [
        symbols.heat_box(pen, n, is_hot=overheats and n >= ship.overheat_at, mark=Mark("heat", f"heat.{n}"))
        for n in range(1, ship.heat_threshold + 1)
    ]
    return _banded([_heading(pen, "Heat", figures, width), *track(boxes, width)])


def power_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    load = standing_load(ship)
    figures = [("Capacity", ship.power), *[("Base", ship.base_load)] * bool(ship.base_load)]
    figures += [("With defences", load)] * (load > ship.base_load)
    steps = [symbols.power_step(pen, n, is_drawn=n <= load) for n in range(1, ship.power + 1)]
    return _banded([_heading(pen, "Power", figures, width), *track(steps, width)])


def _heading(pen: Pen, title: str, figures: list[tuple[str, int]], width: float) -> Block:
    pairs = [line for figure in figures for line in figure_lines(pen, [figure], width)]
    return column([row(line, 1.6) for line in fill_lines([pen.text(title, NAME, bold=True), *pairs], width, 1.6)])


def _banded(lines: list[Item]) -> list[Block]:
    """A long track is cut into several bands, so that a page can break inside it."""
    step = _LINES_IN_A_BAND + 1
    return [cell(column(lines[start : start + step], MARK_GAP), across=START) for start in range(0, len(lines), step)]
