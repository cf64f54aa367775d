"""What a player would have pencilled on a sheet during a game: crosses, the active shield, settings and strength.

They are drawn over a finished sheet, so that sister ships still share one layout.
"""

from collections.abc import Iterator

from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.construction.vessels import GameEntries, Vessel
from ftsheet.drawing.arrange import scaled
from ftsheet.drawing.geometry import polyline
from ftsheet.drawing.shapes import Block, Child, Drawable, Figure, PaintedPath, walk
from ftsheet.sheet.crosses import cross_off
from ftsheet.sheet.pen import Pen

STRENGTH_BLANK = "strength"
"""The name of the first blank for a settlement's strength."""

_TICK_SIZE = 3
_TICK_CORNERS = ((0.5, 1.6), (1.25, 2.4), (2.6, 0.5))
_SETTING_SIZE, _STRENGTH_SIZE = 8, 7.5
"""In points."""


def shield_blank(shield_type: str) -> str:
    """The name of the box that is ticked when a type of shield is active."""
    return f"active.{shield_type}"


def add_game_entries(pen: Pen, sheet: Block, vessel: Vessel) -> Block:
    """Return a ship's sheet with its damage crossed off and its blanks filled in."""
    if vessel.entries != GameEntries():
        written = tuple(_place_entries(sheet, dict(_draw_entries(pen, vessel))))
        if written:
            sheet = Block(sheet.width, sheet.height, ((0, 0, sheet), *written), layered=True)
    return cross_off(sheet, vessel.marks, pen.theme) if vessel.marks else sheet


def _draw_entries(pen: Pen, vessel: Vessel) -> Iterator[tuple[str, Drawable]]:
    """Yield each thing to write, after the name of its blank or the id of its system."""
    entries, paint = vessel.entries, pen.theme.box_cross
    colour = paint.stroke or pen.theme.accent
    if entries.active_shield:
        tick = Figure(_TICK_SIZE, _TICK_SIZE, (PaintedPath(polyline(_TICK_CORNERS), paint),))
        yield shield_blank(entries.active_shield), tick
    if entries.strength_left is not None:
        yield STRENGTH_BLANK, pen.capitals(f"{entries.strength_left:,}", _STRENGTH_SIZE, colour=colour)
    catalogue = vessel.ship.design.catalogue
    for unit in vessel.ship.units:
        # An icon that has a number in it has no room for a setting.
        if entries.weapon_settings and unit.fitting.spec.weapon and not unit.fitting.spec.badge:
            for name in settings_to_choose(unit.fitting, catalogue):
                badge = catalogue.systems[unit.fitting.type]["variants"][name].get("badge")
                if badge and name in entries.weapon_settings:
                    yield unit.id, pen.capitals(badge, _SETTING_SIZE, colour=colour)


def _place_entries(sheet: Block, entries: dict[str, Drawable]) -> Iterator[Child]:
    """Centre each entry on its block, at that block's scale."""
    for x, y, scale, block in walk(sheet):
        if isinstance(block, Block) and (entry := entries.get(block.mark.id if block.mark else block.blank)):
            left, top = (block.width - entry.width) / 2, (block.height - entry.height) / 2
            yield x + left * scale, y + top * scale, scaled(entry, scale)
