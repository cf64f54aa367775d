"""The drives and core systems, and a living ship's power tables."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import END, START, cell, column, flow, framed, layers, row
from ftsheet.drawing.items import GREY, Block, Box, Item, Mark, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols import symbols_of
from ftsheet.sheet.table import table

_DRIVE = 7.6
_CORE = 5.4
_POOLS = ("M", "A", "D", "R")
_MOST_THRUST_SHOWN = 10


def drive_row(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """The FTL drive, then the main drive."""
    units = sorted(ship.in_panel("drives"), key=lambda unit: unit.fitting.tagged(Tag.DRIVE))
    return flow([_drive(pen, unit, width) for unit in units], width, GAP)


def core_frame(pen: Pen, ship: Ship) -> list[Block]:
    """A frame for each set of three."""
    icons = [symbol for unit in ship.in_panel("core") for symbol in symbols_of(pen, unit, _CORE, _CORE)]
    sets = [row(icons[start : start + 3], 0.5) for start in range(0, len(icons), 3)]
    return [framed(icons, 0.55, Paint(GREY, weight=0.2), 1.3) for icons in sets]


def power_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """What each thrust costs a drive node, and boxes for the turn's four pools."""
    if not ship.living:
        return []
    bands = flow([pen.blank(pool, 6.4) for pool in _POOLS], width, 1.5)
    if any(unit.fitting.tagged(Tag.LIVING) for unit in ship.tagged(Tag.DRIVE)):
        thrusts = range(1, min(_MOST_THRUST_SHOWN, int((width - 11) / (3.9 + 1.3 * (ship.design.mass > 240)))) + 1)

        def costs(formula: str) -> list[str]:
            return [str(ship.design.catalogue.figure(formula, ship_mass=ship.design.mass, thrust=t)) for t in thrusts]

        rows = [["Power", *costs("node_thrust_power")], ["Damaged", *costs("damaged_node_thrust_power")]]
        bands.append(column(table(pen, ["Thrust", *map(str, thrusts)], rows, width)))
    return bands


def _drive(pen: Pen, unit: Unit, width: float) -> Item:
    if not unit.fitting.tagged(Tag.DRIVE):
        return row(symbols_of(pen, unit, width))
    icon = row(symbols_of(pen, unit, width, _DRIVE))
    if unit.fitting.rating == 1:
        return icon
    first_hit = Mark("system", f"{unit.id}.hit", "drive-hit", "First hit on the drive")
    effect = pen.capitals("½" if unit.fitting.rating else "×2", SMALLEST + 1 * bool(unit.fitting.rating), bold=False)
    box = layers(Box(3.6, 3.6, Paint(weight=0.25), 0.5), effect, mark=first_hit)
    return row([icon, cell(box, height=_DRIVE - 0.5, down=END)], MARK_GAP, START)
