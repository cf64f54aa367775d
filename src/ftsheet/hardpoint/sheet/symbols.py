"""The pictures on a hardpoint sheet, which its legend shares."""

from functools import cache

from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import layers, row
from ftsheet.drawing.items import BLACK, GREY, PALE, Block, Box, Disc, Figure, Item, Mark, Paint, Path
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.hardpoint.equipment import CHAFF, DRONES, MODULES
from ftsheet.hardpoint.model import ARCS, Weapon
from ftsheet.hardpoint.state import DAMAGE_BOXES
from ftsheet.sheet.pen import MARK_GAP, TOKEN, Pen
from ftsheet.sheet.symbols import RING

_HUB = 5.0
_RING_INNER, _RING_OUTER = 3.4, 4.87
_HALF_ARC, _HALF_SPIKE = 45, 15
_ARMOUR = 8.0
_GROUP_ICONS = {"interception": "pds", "ecm": "ecm", "evasion": "hardpoint-thruster", "repair": "hardpoint-repair"}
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


def family_icon(pen: Pen, family: str, size: float = _HUB) -> Figure:
    return pen.icon(f"hardpoint-{family}", size)


def module_icon(module_type: str) -> str:
    return _GROUP_ICONS[MODULES[module_type].group]


def core_icon(part_id: str) -> str:
    return _CORE_ICONS.get(part_id, "custom-system")


def weapon_ring(pen: Pen, weapon: Weapon) -> Block:
    mark = Mark("system", weapon.id, weapon.type or weapon.family, f"{weapon.name}, {weapon.bearing}")
    return layers(arc_ring(weapon.arcs, weapon.fixed, pen.tint), family_icon(pen, weapon.family), mark=mark)


@cache
def arc_ring(arcs: tuple[str, ...], fixed: bool, tint: str) -> Figure:
    """Four arcs, where Full Thrust has six. A fixed mount is a narrow spike."""
    centre, half = RING / 2, _HALF_SPIKE if fixed else _HALF_ARC
    bearings = [2 * _HALF_ARC * ARCS.index(arc) for arc in arcs]
    steps = tuple(
        s for b in bearings for s in geometry.ring_segment(centre, _RING_INNER, _RING_OUTER, b - half, b + half)
    )
    dotted = Path(geometry.circle(centre, _RING_OUTER), Paint(PALE, weight=0.15, dash=(0.05, 0.55)))
    return Figure(RING, RING, (*[dotted] * (arcs != ARCS), Path(steps, Paint(BLACK, BLACK if fixed else tint))))


def damage_boxes(part_id: str, name: str) -> Block:
    marks = (
        Mark("system", f"{part_id}.damage.{n}", "system-damage", f"{name}: System Damage")
        for n in range(1, DAMAGE_BOXES + 1)
    )
    return row([layers(damage_box(), mark=mark) for mark in marks], MARK_GAP / 3)


@cache
def damage_box() -> Figure:
    """A diamond, so that it is not taken for hull or ammunition."""
    size = TOKEN + 0.3
    corners = [(size / 2, 0.1), (size - 0.1, size / 2), (size / 2, size - 0.1), (0.1, size / 2)]
    return Figure(size, size, (Path(geometry.polygon(corners), Paint(weight=0.2)),))


def round_icon(kind: str) -> str:
    """By a weapon's family or a module's type."""
    if kind in ("kinetic", DRONES):
        return "hardpoint-shell" if kind == "kinetic" else "fighter"
    return "hardpoint-charge" if kind in (CHAFF, "disruption", "gravitic", "phase") else "salvo"


def heat_box(pen: Pen, number: int, *, is_hot: bool = False, mark: Mark | None = None) -> Block:
    box = Box(pen.box, pen.box, Paint(BLACK, pen.tint if is_hot else None, 0.27), radius=1.2)
    return layers(box, _numeral(pen, number), mark=mark)


def power_step(pen: Pen, number: int, *, is_drawn: bool = False) -> Block:
    """Load rises and falls every round, so this is a scale for a counter, not a box to cross off."""
    return layers(_chevron(pen.box, pen.tint if is_drawn else None), _numeral(pen, number))


def armour_disc(pen: Pen, armour: int) -> Block:
    rings = (Disc(size, size, Paint(weight=weight)) for size, weight in ((_ARMOUR, 0.4), (_ARMOUR - 1.4, 0.15)))
    return layers(*rings, pen.capitals(str(armour), 11))


def _numeral(pen: Pen, number: int) -> Item:
    return pen.capitals(str(number), SMALLEST, bold=False, colour=GREY)


@cache
def _chevron(size: float, fill: str | None) -> Figure:
    corners = [(0, 0), (0.78, 0), (1, 0.5), (0.78, 1), (0, 1)]
    return Figure(
        size, size, (Path(geometry.polygon((x * size, y * size) for x, y in corners), Paint(GREY, fill, 0.2)),)
    )
