"""Turrets, each in a frame with the weapons that it carries."""

from collections.abc import Mapping

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, balanced_rows, column, framed, in_chunks
from ftsheet.drawing.shapes import Block
from ftsheet.rules.tags import Tag
from ftsheet.sheet.panels.weapons.by_bearing import WEAPON_GAP
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.systems import draw_system

_PADDING = 0.7
_MOST_LINES_IN_A_FRAME = 3


def draw_turrets(pen: Pen, ship: Ship, width: float, captions: Mapping[str, str]) -> list[Block]:
    """Draw all of a ship's turrets, in rows. `captions` has words to put under some weapons, by their ids."""
    frames = [frame for turret in ship.tagged(Tag.TURRET) for frame in _draw_turret(pen, ship, turret, width, captions)]
    return balanced_rows(frames, width, 2 * WEAPON_GAP)


def is_in_turret(ship: Ship, unit: Unit) -> bool:
    """Whether a system is drawn in the frame of a turret. An illegal design may name a turret that it lacks."""
    return 0 < unit.fitting.turret <= len(ship.tagged(Tag.TURRET))


def _draw_turret(pen: Pen, ship: Ship, turret: Unit, width: float, captions: Mapping[str, str]) -> list[Block]:
    """The turret in its arc ring, and its weapons, in one frame. A very full one takes several."""
    room = width - 2 * _PADDING
    carried = [unit for unit in ship.units if unit.fitting.turret == turret.fitting.turret and unit != turret]
    symbols = []
    for unit in (turret, *carried):
        symbols += draw_system(pen, unit, room, caption=captions.get(unit.id, ""))
    return [
        framed(column(lines, WEAPON_GAP, CENTRE), _PADDING, pen.theme.weapon_frame, radius=2.4)
        for lines in in_chunks(balanced_rows(symbols, room, WEAPON_GAP), _MOST_LINES_IN_A_FRAME)
    ]
