"""An optional panel at the foot of a sheet: the dice that each weapon rolls at each range."""

from ftsheet.combat.fire.firepower import Firepower, range_edges
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import count_columns, in_chunks
from ftsheet.drawing.shapes import Block
from ftsheet.rules.formula import format_number
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.table import draw_table
from ftsheet.sheet.weapon_list import list_anti_ship_weapons, weapon_name

_NAME_WIDTH, _RANGE_WIDTH = 14.0, 4.9


def draw_firing_table(pen: Pen, ship: Ship, width: float, *, firepower: Firepower) -> list[Block]:
    """Draw a row for each weapon and a column for each range. Ranges that do not fit go on into a further table."""
    weapons = list_anti_ship_weapons(ship)
    blocks = []
    for ranges in in_chunks(range_edges(weapons), count_columns(width - _NAME_WIDTH, _RANGE_WIDTH)):
        rows = []
        for weapon in weapons:
            effects = [firepower.effect(weapon, distance, ship.design.catalogue) for distance in ranges]
            if any(effects):
                rows.append([weapon_name(weapon), *(effect.roll if effect else "–" for effect in effects)])
        blocks += draw_table(pen, ["Up to", *map(format_number, ranges)], rows, width)
    return blocks
