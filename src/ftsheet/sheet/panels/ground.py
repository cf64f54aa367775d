"""What the sheets of bases and settlements say of the ground that they stand on."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import column, left_aligned, row
from ftsheet.drawing.shapes import Block
from ftsheet.rules.ground import air_name, nuclear_multiplier
from ftsheet.sheet.pen import DETAIL_SIZE, GAP, Pen
from ftsheet.sheet.symbols.systems import draw_badged_icon

_ICON = 8.0


def draw_site(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw how well a base is hardened against nuclear strikes, with its air and gravity. A ship has no such panel."""
    if ship.design.kind != "base":
        return []
    title = f"Hardened to level {ship.hardening}" if ship.hardening else "Not hardened"
    if ship.hardening > 1:
        title += "; its armour is one layer"
    room = width - _ICON - GAP
    note = pen.note(describe_air_and_gravity(ship), room)
    words = column([*pen.wrap(title, DETAIL_SIZE, room, bold=True), note], gap=0.1)
    icon = draw_badged_icon(pen, "hardening", str(ship.hardening), _ICON)
    return [left_aligned(row([icon, words], GAP), width)]


def describe_air_and_gravity(ship: Ship) -> str:
    """Say what the air and gravity of a base or a settlement do to weapons."""
    ground = ship.design.ground
    assert ground is not None
    text = air_name(ground.air).capitalize()
    if ground.air:
        multiplier = nuclear_multiplier(ground.air, ship.hardening, ship.design.catalogue.in_force)
        damage = f"2d6 × {multiplier}" if multiplier > 1 else "2d6"
        text += f" acts as an advanced screen of level {ground.air}."
        text += f" A heavy missile burns up on a roll of {ground.air} or less, and otherwise does {damage}"
    text += "."
    if ground.gravity:
        text += f" In gravity {ground.gravity}, its own missiles reach {2 * ground.gravity} mu less."
    return text
