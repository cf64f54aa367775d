"""The card of a group of small craft: each craft with its hits and weapons, and the group's endurance."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.small_craft import Boat
from ftsheet.drawing.arrange import CENTRE, START, cell, column, fill_lines, layers, row, rule
from ftsheet.drawing.items import GREY, PALE, Block, Item, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen, track
from ftsheet.sheet.symbols import symbols_of

_CRAFT = 7.0
_WIDEST = 64.0


def craft_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    bands = []
    for number, boat in enumerate(ship.boats, 1):
        name = [pen.note(f"{boat.design.class_name}{', heavy' * boat.is_heavy}", width)] * bool(ship.design.members)
        bands.append(column([*name, _boat(pen, boat, number, width), rule(width, PALE, 0.12)], 0.6))
    title = pen.text("Endurance", SMALLEST, bold=True)
    marks = [
        pen.lettered(mark, str(n)) for n, mark in enumerate(pen.marks("endurance", "endurance", ship.endurance), 1)
    ]
    endurance = row([title, column(track(marks, width - title.width - GAP, whole_up_to=6), MARK_GAP)], GAP)
    return [*bands, cell(endurance, width, across=START), cell(pen.note(_rules(ship), width), width, across=START)]


def card_width(pen: Pen, ship: Ship) -> float:
    """What keeps each craft on one line, or on two if it is large."""
    return min(_WIDEST, max(_boat(pen, boat, 1, 1000).width for boat in ship.boats))


def _boat(pen: Pen, boat: Boat, number: int, width: float) -> Block:
    craft = layers(pen.icon("gunboat", _CRAFT), mark=Mark("craft", boat.id, "small-craft", f"Craft {number}"))
    boxes = row(pen.marks("hull-box", f"{boat.id}.hit", boat.hits), MARK_GAP)
    hits = column([pen.capitals("Hits", SMALLEST, bold=False, colour=GREY), boxes], 0.8, CENTRE)
    head = row([row([pen.capitals(str(number), 7), craft], 0.9), hits], GAP)
    room = width - head.width - GAP
    shown = (unit for unit in boat.units if unit.fitting.spec.mass != (0,))
    symbols: list[Item] = [symbol for unit in shown for symbol in symbols_of(pen, unit, room)]
    return row([head, column([row(line, 0.8) for line in fill_lines(symbols, room, 0.8)], MARK_GAP)], GAP)


def _rules(ship: Ship) -> str:
    move, second = min(boat.moves for boat in ship.boats)
    heavy = " Heavy: −1 to PDS and fighter dice." * any(boat.is_heavy for boat in ship.boats)
    if heavy and not all(boat.is_heavy for boat in ship.boats):
        heavy = " Once only heavy craft are left: −1 to PDS and fighter dice."
    return (
        f"Moves {move} mu, second move {second}. Fires ahead. An attack, a second move or each −1 of evasion costs"
        f" 1 endurance. Any hit from a ship's gun kills a craft.{heavy}"
    )
