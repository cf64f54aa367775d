"""The pictures on a hardpoint sheet, which its legend shares."""

from functools import cache

from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import layers, row
from ftsheet.drawing.shapes import Block, Box, Disc, Drawable, Figure, Mark, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.hardpoint.design.equipment import MODULES
from ftsheet.hardpoint.design.model import Weapon
from ftsheet.hardpoint.design.terms import ARCS, Arc, Family, ModuleType
from ftsheet.hardpoint.record.marks import DAMAGE_BOXES
from ftsheet.sheet.pen import MARK_GAP, TOKEN, Pen
from ftsheet.sheet.symbols.arc_ring import draw_ring
from ftsheet.sheet.theme import ArcStyle

_HUB_SIZE = 5.0
_ARC_ANGLE = 90
"""In degrees."""
_ARMOUR_OUTER, _ARMOUR_INNER = 8.0, 6.6
_GROUP_ICONS = {"interception": "pds", "ecm": "ecm", "evasion": "hardpoint-thruster", "repair": "hardpoint-repair"}
_SHOT_ICONS = {
    Family.KINETIC: "hardpoint-shell",
    Family.DISRUPTION: "hardpoint-charge",
    Family.GRAVITIC: "hardpoint-charge",
    Family.PHASE: "hardpoint-charge",
    ModuleType.CHAFF: "hardpoint-charge",
    ModuleType.DEFENCE_DRONES: "fighter",
}
_CORE_ICONS = {
    "reactor": "power-core",
    "engines": "hardpoint-thruster",
    "thrusters": "hardpoint-manoeuvre",
    "sensors": "core-sensors",
    "fire-control": "firecon",
    "navigation-suite": "hardpoint-navigation",
    "slipstream-drive": "ftl",
    "ai-core": "computer",
    "life-support": "life-support",
    "communications": "communications",
    "bridge": "bridge",
}


def family_icon(pen: Pen, family: Family, size: float = _HUB_SIZE) -> Figure:
    """Return the picture for a family of weapons."""
    return pen.icon(f"hardpoint-{family}", size)


def module_icon(module_type: ModuleType) -> str:
    """Return the name of a module's icon, which all of its group share."""
    return _GROUP_ICONS[MODULES[module_type].group]


def core_icon(part_id: str) -> str:
    """Return the name of a core system's icon."""
    return _CORE_ICONS.get(part_id, "custom-system")


def weapon_ring(pen: Pen, weapon: Weapon) -> Block:
    """Return a weapon's icon inside the ring of its arcs, as one thing to cross off."""
    mark = Mark("system", weapon.id, weapon.type or weapon.family, f"{weapon.name}, {weapon.bearing}")
    return layers(arc_ring(weapon.arcs, weapon.fixed, pen.theme.arcs), family_icon(pen, weapon.family), mark=mark)


@cache
def arc_ring(arcs: tuple[Arc, ...], fixed: bool, style: ArcStyle) -> Figure:
    """Return a ring that shows the quarters that a weapon covers. A fixed mount is a narrow spike."""
    return draw_ring(tuple(_ARC_ANGLE * ARCS.index(arc) for arc in arcs), _ARC_ANGLE / 2, style, fixed=fixed)


def damage_boxes(pen: Pen, part_id: str, name: str) -> Block:
    """Return a row of boxes for one part's System Damage."""
    marks = (
        Mark("system", f"{part_id}.damage.{n}", "system-damage", f"{name}: System Damage")
        for n in range(1, DAMAGE_BOXES + 1)
    )
    return row([layers(damage_box(pen.theme.token), mark=mark) for mark in marks], MARK_GAP / 3)


@cache
def damage_box(paint: Paint) -> Figure:
    """Return one box for System Damage: a diamond, so that it is not taken for hull or ammunition."""
    size = TOKEN + 0.3
    corners = [(size / 2, 0.1), (size - 0.1, size / 2), (size / 2, size - 0.1), (0.1, size / 2)]
    return Figure(size, size, (PaintedPath(geometry.polygon(corners), paint),))


def shot_icon(kind: Family | ModuleType) -> str:
    """Return the name of the icon for one shot of this family of weapon, or one charge of this module."""
    return _SHOT_ICONS.get(kind, "salvo")


def heat_box(pen: Pen, number: int, *, is_hot: bool = False, mark: Mark | None = None) -> Block:
    """Return a numbered box of the Heat track, shaded if weapons overheat there."""
    paint = pen.theme.box._replace(fill=pen.theme.tint) if is_hot else pen.theme.box
    box = Box(pen.box, pen.box, paint, radius=1.2)
    return layers(box, _numeral(pen, number), mark=mark)


def power_step(pen: Pen, number: int, *, is_drawn: bool = False) -> Block:
    """Return a numbered step of the power scale. Load rises and falls, so it takes a counter and is not crossed off."""
    paint = pen.theme.blank._replace(fill=pen.theme.tint) if is_drawn else pen.theme.blank
    return layers(_chevron(pen.box, paint), _numeral(pen, number))


def armour_disc(pen: Pen, armour: int) -> Block:
    """Return the Armour rating, in a double ring."""
    outer = Disc(_ARMOUR_OUTER, _ARMOUR_OUTER, pen.theme.rating_outer_ring)
    inner = Disc(_ARMOUR_INNER, _ARMOUR_INNER, pen.theme.rating_inner_ring)
    return layers(outer, inner, pen.capitals(str(armour), 11))


def _numeral(pen: Pen, number: int) -> Drawable:
    return pen.capitals(str(number), SMALLEST, bold=False, colour=pen.theme.muted)


@cache
def _chevron(size: float, paint: Paint) -> Figure:
    corners = [(0, 0), (0.78, 0), (1, 0.5), (0.78, 1), (0, 1)]
    outline = geometry.polygon((x * size, y * size) for x, y in corners)
    return Figure(size, size, (PaintedPath(outline, paint),))
