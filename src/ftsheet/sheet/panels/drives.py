"""The drives and core systems, and the power tables of a living (Sa'Vasku) ship."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, END, START, balanced_rows, cell, column, framed, in_chunks, layers, row
from ftsheet.drawing.shapes import Block, Box, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols.systems import draw_system
from ftsheet.sheet.table import draw_table

_DRIVE_ICON = 7.6
_FIRST_HIT_BOX = 3.6
_CORE_ICON = 5.4
_CORE_SYSTEMS_IN_A_SET = 3

_POWER_POOLS = ("M", "A", "D", "R")
"""Each turn, a living ship shares its power among movement, attack, defence and repair."""
_POOL_WIDTH = 5.7
_TOTAL_POWER_SIZE = 9
_MOST_THRUST_SHOWN = 10
_ROW_TITLE_WIDTH = 11
_COST_WIDTH, _WIDE_COST_WIDTH = 3.9, 5.2
_HEAVIEST_WITH_NARROW_COSTS = 240
"""Above this mass, a cost may have three digits."""


def draw_drives(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the FTL drive, then the main drive."""
    units = sorted(ship.in_panel("drives"), key=lambda unit: unit.fitting.tagged(Tag.DRIVE))
    return balanced_rows([_draw_drive(pen, unit, width) for unit in units], width, GAP)


def draw_core_systems(pen: Pen, ship: Ship) -> list[Block]:
    """Draw the bridge, life support and power core in a frame, and each further set in a frame of its own."""
    icons = [icon for unit in ship.in_panel("core") for icon in draw_system(pen, unit, _CORE_ICON, _CORE_ICON)]
    return [
        framed(row(one_set, gap=0.5), padding=0.55, paint=pen.theme.core_frame, radius=1.3)
        for one_set in in_chunks(icons, _CORE_SYSTEMS_IN_A_SET)
    ]


def draw_power_tables(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw a living ship's total power, blanks for its four pools, and what each thrust costs. Others have none."""
    if not ship.living:
        return []
    total = [pen.capitals("Power", SMALLEST, bold=False), pen.capitals(str(sum(ship.generators)), _TOTAL_POWER_SIZE)]
    pools = [pen.blank(pool, width=_POOL_WIDTH) for pool in _POWER_POOLS]
    blocks = balanced_rows([column(total, gap=0.7, align=CENTRE), *pools], width, gap=0.9)
    if any(unit.fitting.tagged(Tag.LIVING) for unit in ship.tagged(Tag.DRIVE)):
        blocks.append(_draw_thrust_costs(pen, ship, width))
    return blocks


def _draw_drive(pen: Pen, unit: Unit, width: float) -> Block:
    """A drive's icon. A main drive takes two hits, so it has a box for the first, unless its thrust is only 1."""
    if not unit.fitting.tagged(Tag.DRIVE):
        return row(draw_system(pen, unit, width))
    icon = row(draw_system(pen, unit, width, _DRIVE_ICON))
    if unit.fitting.rating == 1:
        return icon
    # The first hit halves thrust. A living ship's drive has no rating, and its cost in power doubles instead.
    if unit.fitting.rating:
        effect = pen.capitals("½", SMALLEST + 1, bold=False)
    else:
        effect = pen.capitals("×2", SMALLEST, bold=False)
    box = Box(_FIRST_HIT_BOX, _FIRST_HIT_BOX, pen.theme.system_box, radius=0.5)
    first_hit = layers(box, effect, mark=Mark("system", f"{unit.id}.hit", "drive-hit", "First hit on the drive"))
    return row([icon, cell(first_hit, height=_DRIVE_ICON - 0.5, down=END)], MARK_GAP, START)


def _draw_thrust_costs(pen: Pen, ship: Ship, width: float) -> Block:
    """A table of the power that each thrust takes, for as many thrusts as fit."""
    mass, catalogue = ship.design.mass, ship.design.catalogue
    cost_width = _WIDE_COST_WIDTH if mass > _HEAVIEST_WITH_NARROW_COSTS else _COST_WIDTH
    thrusts = range(1, min(_MOST_THRUST_SHOWN, int((width - _ROW_TITLE_WIDTH) / cost_width)) + 1)
    rows = [
        [title, *(str(catalogue.figure(formula, ship_mass=mass, thrust=thrust)) for thrust in thrusts)]
        for title, formula in (("Power", "node_thrust_power"), ("Damaged", "damaged_node_thrust_power"))
    ]
    return column(draw_table(pen, ["Thrust", *map(str, thrusts)], rows, width))
