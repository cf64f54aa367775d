"""What a base's sheet adds to a ship's, and the whole of a settlement's."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, cell, column, row
from ftsheet.drawing.items import GREY, Block, Box, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.ground import air_name, nuclear_multiplier
from ftsheet.sheet.pen import GAP, Pen
from ftsheet.sheet.symbols import badged

_ICON = 8.0
_BLANK_WIDTH, _BLANK_HEIGHT, _BLANK_ROWS = 14.0, 6.5, 3


def site_band(pen: Pen, ship: Ship, width: float) -> list[Block]:
    if ship.design.kind != "base":
        return []
    title = f"Hardened to level {ship.hardening}" if ship.hardening else "Not hardened"
    title += "; its armour is one layer" * (ship.hardening > 1)
    room = width - _ICON - GAP
    words = column([*pen.typeface.wrapped(title, 6.5, room, bold=True), pen.note(_surroundings(ship), room)], 0.1)
    return [cell(row([badged(pen, "hardening", str(ship.hardening), _ICON), words], GAP), width, across=START)]


def settlement_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    strength = pen.typeface.fitted(f"{ship.rows[0]:,}", 18, 10, width - 11 - 2 * GAP)
    head = row([pen.icon("settlement", 11), column([pen.text("Strength", 6.5, colour=GREY), *strength])], 2 * GAP)
    across = int(width / _BLANK_WIDTH)
    blanks = row([Box(width / across, _BLANK_HEIGHT, Paint(GREY, weight=0.2))] * across)
    left = column(
        [pen.text("Strength left after each strike", SMALLEST, bold=True), column([blanks] * _BLANK_ROWS)], 0.4
    )
    return [head, left, cell(pen.note(_surroundings(ship), width), width, across=START)]


def _surroundings(ship: Ship) -> str:
    ground = ship.design.ground
    assert ground is not None
    multiplier = nuclear_multiplier(ground.air, ship.hardening, ship.design.catalogue.in_force)
    air = air_name(ground.air).capitalize()
    blast = f"Heavy missiles burn up on {ground.air} or less, or hit it for 2d6" + f" × {multiplier}" * (multiplier > 1)
    air += f": an advanced screen of level {ground.air}. {blast}." if ground.air else "."
    gravity = f" Gravity {ground.gravity}: its own missiles reach {2 * ground.gravity} mu less."
    return air + gravity * bool(ground.gravity)
