"""The sheet of a ship or a base: weapons and equipment, then shields, then armour, hull and drives."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import (
    CENTRE,
    END,
    START,
    balanced_rows,
    column,
    horizontal_rule,
    left_aligned,
    row,
)
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.bands import NOTE_GAP, PANEL_GAP, Band, Body, as_bands
from ftsheet.sheet.panels.armour import draw_armour
from ftsheet.sheet.panels.bays import draw_bays
from ftsheet.sheet.panels.damage_track import draw_hull, draw_rule_reminders, hull_width
from ftsheet.sheet.panels.drives import draw_core_systems, draw_drives, draw_power_tables
from ftsheet.sheet.panels.equipment import draw_equipment, draw_holds
from ftsheet.sheet.panels.ground import draw_site
from ftsheet.sheet.panels.shields import draw_shields
from ftsheet.sheet.panels.weapons.panel import draw_weapons
from ftsheet.sheet.pen import GAP, Pen

_DIVIDER_GAP = PANEL_GAP - 0.3
_SIDE_BY_SIDE_GAP = 3
_LEAST_CORNER_GAP, _MOST_CORNER_GAP = 1.5, 8
"""Between the hull rows and the drives beside them."""


def _draw_upper_section(pen: Pen, ship: Ship, width: float) -> list[Band]:
    """Weapons, other systems, bays and holds, from the top down. Two short rows may be joined as one."""
    weapons, equipment = draw_weapons(pen, ship, width), draw_equipment(pen, ship, width)
    bays = draw_bays(pen, ship, width)
    if len(weapons) == len(equipment) == len(ship.in_panel("weapons")) == 1:
        side_by_side = row([*weapons, *equipment], _SIDE_BY_SIDE_GAP)
        if side_by_side.width <= width:
            weapons, equipment = [], [side_by_side]
    if len(bays) == 1:
        for index, line in enumerate(equipment):
            side_by_side = row([line, *bays], _SIDE_BY_SIDE_GAP)
            if side_by_side.width <= width:
                equipment[index], bays = side_by_side, []
                break
    return [band for panel in (weapons, equipment, bays, draw_holds(pen, ship, width)) for band in as_bands(panel)]


def _draw_body(pen: Pen, ship: Ship, width: float) -> list[Band]:
    """Three sections, with a line between those that have anything in them."""
    upper = _draw_upper_section(pen, ship, width)
    defences = as_bands(draw_shields(pen, ship, width) + draw_site(pen, ship, width))
    lower = _draw_hull_and_drives(pen, ship, width) + as_bands(draw_power_tables(pen, ship, width))
    divider = Band(_DIVIDER_GAP, row([horizontal_rule(width, pen.theme.divider)]))
    bands: list[Band] = []
    for section in (upper, defences, lower):
        if bands and section:
            bands.append(divider)
        bands += section
    return bands


def _draw_hull_and_drives(pen: Pen, ship: Ship, width: float) -> list[Band]:
    """Armour and hull, with the drives and core systems in the corner that short rows leave, or else beneath."""
    armour, hull = draw_armour(pen, ship, width), draw_hull(pen, ship, width)
    engines = [*draw_drives(pen, ship, width), *draw_core_systems(pen, ship)]
    corner = column(engines, GAP, CENTRE)
    spare_width = width - max(line.width for line in hull) - corner.width
    hull_wraps = len(hull) > len(ship.rows)
    if engines and spare_width >= _LEAST_CORNER_GAP and not hull_wraps:
        lines, beneath = _set_beside_hull(armour, hull, corner, width), []
    else:
        lines, beneath = armour + hull, balanced_rows(engines, width, _SIDE_BY_SIDE_GAP)
    widest = max(line.width for line in lines)
    return [
        *as_bands([left_aligned(line, widest) for line in lines], gap=0),
        *(Band(NOTE_GAP, reminder) for reminder in draw_rule_reminders(pen, ship, width)),
        *as_bands(beneath),
    ]


def _set_beside_hull(armour: list[Block], hull: list[Block], corner: Block, width: float) -> list[Block]:
    """Return the lines of armour and hull, with the hull rows and `corner` joined as the last."""
    above, beside = list(armour), list(hull)
    # Armour that is short enough leaves the corner free too.
    while above and above[-1].width + _LEAST_CORNER_GAP + corner.width <= width:
        beside.insert(0, above.pop())
    rows = column(beside)
    gap = max(_LEAST_CORNER_GAP, min((width - rows.width - corner.width) / 3, _MOST_CORNER_GAP))
    if rows.height >= corner.height:
        align = END
    elif above:
        # The hull stays directly under its armour.
        align = START
    else:
        align = CENTRE
    return [*above, row([rows, corner], gap, align)]


BODY = Body(_draw_body, least_width=hull_width)
