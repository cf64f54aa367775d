"""The whole weapons panel, from the top down: magazines with their launchers, turrets, then all other weapons."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.panels.weapons.by_bearing import place_by_bearing
from ftsheet.sheet.panels.weapons.magazines import draw_magazine, draw_with_launchers, list_magazines
from ftsheet.sheet.panels.weapons.turrets import draw_turrets, is_in_turret
from ftsheet.sheet.pen import Pen


def draw_weapons(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw all of a ship's weapons and magazines.

    A magazine is drawn joined to the launchers that it feeds. Where that cannot be done it is numbered instead, and
    its launchers stand among the other weapons with that number as their caption.
    """
    blocks: list[Block] = []
    drawn_ids: set[str] = set()
    captions: dict[str, str] = {}
    for number, (magazine, launchers) in enumerate(list_magazines(ship), 1):
        if joined := draw_with_launchers(pen, magazine, launchers, width):
            blocks.append(joined)
            drawn_ids |= {launcher.id for launcher in launchers}
        else:
            name = f"Mag {number}"
            blocks += draw_magazine(pen, magazine, width, name)
            captions |= {launcher.id: name for launcher in launchers}
    others = [unit for unit in ship.in_panel("weapons") if unit.id not in drawn_ids and not is_in_turret(ship, unit)]
    return blocks + draw_turrets(pen, ship, width, captions) + place_by_bearing(pen, others, width, captions)
