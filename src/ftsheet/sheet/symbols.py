"""One system as it appears on a sheet: its icon, the number in it, its arc ring and what it can spend."""

from functools import cache

from ftsheet.construction.units import Unit
from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import CENTRE, column, layers, row
from ftsheet.drawing.items import BLACK, PALE, WHITE, Block, Box, Figure, Item, Mark, Paint, Path
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import fill
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import ICON, MARK_GAP, Pen, track

RING = 10.0
CAPTION_WIDTH = 20.0

_HUB = 6.5
_RING_INNER, _RING_WEAK, _RING_OUTER = 3.4, 4.2, 4.87
_PART = 3.0
_WITH_BOXES = ("cloak-field",)
"""Icons that are drawn once, with a box for each part, as several would read as several systems."""
_BADGE_SIZE = 9.0
_BADGE_DROP = {"fighter-bay": 4 / 24, "fighter-rack": 4 / 24, "hangar": 2 / 24, "drive": 2 / 24}
"""How far below the middle of these icons their clear space is."""
_BADGE_ROOM = {
    "fighter-bay": 0.36,
    "fighter-rack": 0.36,
    "boat-bay": 0.55,
    "shipyard": 0.55,
    "hardening": 0.55,
    "pulser": 0.4,
    "screen-node": 0.56,
}


def emblem(pen: Pen, fitting: Fitting, size: float = ICON, badge: str | None = None, mass: float = 0) -> Item:
    """The icon with its number or letters. A house system with no icon gets a lettered stand-in."""
    spec = fitting.spec
    name = spec.icon or ("custom-weapon" if spec.arcs else "custom-system")
    if badge is None:
        badge = fill(spec.badge or ("" if spec.icon else _initials(fitting)), {**fitting.values, "mass": mass})
    return badged(pen, name, badge, size)


def badged(pen: Pen, name: str, badge: str, size: float) -> Item:
    icon = pen.icon(name, size)
    if not badge:
        return icon
    room = size * _BADGE_ROOM.get(name, 0.68)
    points = max(SMALLEST, min(_BADGE_SIZE, _BADGE_SIZE * room / pen.capitals(badge, _BADGE_SIZE).width))
    label = pen.capitals(badge, int(2 * points) / 2)
    width = max(size, label.width)
    top = (size - label.height) / 2 + size * _BADGE_DROP.get(name, 0)
    return Block(width, size, (((width - size) / 2, 0, icon), ((width - label.width) / 2, top, label)), layered=True)


def system_mark(unit: Unit, part: str) -> Mark:
    fitting = unit.fitting
    return Mark("system", part, fitting.type, f"{fitting.label or fitting.name} {fitting.bearing}".strip())


def icons_of(pen: Pen, unit: Unit, size: float = ICON) -> list[Block]:
    """An icon for each part that can be knocked out, or one that cannot."""
    fitting = unit.fitting
    if fitting.turret and not fitting.tagged(Tag.TURRET):
        drawn = [emblem(pen, fitting, _HUB, mass=unit.mass)]
    elif fitting.arcs:
        ring = arc_ring(fitting.arcs, fitting.weak_arcs, fitting.fixed, pen.tint)
        drawn = [ring, emblem(pen, fitting, _HUB, mass=unit.mass)]
    else:
        drawn = [emblem(pen, fitting, size, mass=unit.mass)]
    if fitting.spec.icon in _WITH_BOXES:
        boxes = [layers(Box(_PART, _PART, Paint(weight=0.25), 0.5), mark=system_mark(unit, p)) for p in unit.parts]
        return [row([layers(*drawn), column(boxes, MARK_GAP)], MARK_GAP)]
    return [layers(*drawn, mark=system_mark(unit, part)) for part in unit.parts] or [layers(*drawn)]


def track_marks(pen: Pen, unit: Unit, kinds: tuple[str, ...] | None = None) -> list[Item]:
    """The marks of a system's tracks. Those of one kind are numbered as one run."""
    marks: list[Item] = []
    numbered: dict[str, int] = {}
    for kind, length, icon in unit.tracks:
        if kinds is None or kind in kinds:
            marks += pen.marks(kind, f"{unit.id}.{kind}", length, icon, first=numbered.get(kind, 0) + 1)
            numbered[kind] = numbered.get(kind, 0) + length
    return marks


def symbols_of(pen: Pen, unit: Unit, width: float, size: float = ICON, caption: str = "") -> list[Item]:
    """A system's icons, with its tracks, blanks and caption under the last."""
    *others, icon = icons_of(pen, unit, size)
    fitting = unit.fitting
    beneath: list[Item] = [*track(track_marks(pen, unit), width)]
    beneath += [pen.blank(title) for title in fitting.spec.blanks]
    words = (fitting.label, fitting.size, caption, fill(fitting.spec.reminder, fitting.values))
    if text := ", ".join(filter(None, words)):
        room = min(width, CAPTION_WIDTH if len(text) < 40 else 2 * CAPTION_WIDTH)
        beneath += [line._replace(anchor=CENTRE) for line in pen.typeface.wrapped(text, SMALLEST, room)]
    if len(beneath) == 1 and unit.tracks and not fitting.arcs and fitting.spec.panel != "weapons":
        beside = row([icon, *beneath], MARK_GAP)
        if beside.width <= width:
            return [*others, beside]
    return [*others, column([icon, *beneath], 0.3, CENTRE) if beneath else icon]


@cache
def arc_ring(full: arcs.Arcs, weak: arcs.Arcs, fixed: bool, tint: str) -> Figure:
    """Covered arcs are drawn and the rest left open. A weak arc is shallow; a fixed mount is a narrow spike."""
    centre = RING / 2

    def segments(names: arcs.Arcs, outer: float) -> geometry.Steps:
        spans = [(arcs.CENTRE[name] - arcs.HALF_WIDTH, arcs.CENTRE[name] + arcs.HALF_WIDTH) for name in names]
        return tuple(step for span in spans for step in geometry.ring_segment(centre, _RING_INNER, outer, *span))

    paths = []
    if len(full) < 6:
        paths.append(Path(geometry.circle(centre, _RING_OUTER), Paint(PALE, weight=0.15, dash=(0.05, 0.55))))
    if weak:
        paths.append(Path(segments(weak, _RING_WEAK), Paint(BLACK, WHITE, 0.2)))
    if fixed:
        bearings = [arcs.CENTRE[name] for name in full]
        wedges = (geometry.ring_segment(centre, _RING_INNER, _RING_OUTER, b - 15, b + 15) for b in bearings)
        paths.append(Path(tuple(step for wedge in wedges for step in wedge), Paint(BLACK, BLACK)))
    else:
        paths.append(Path(segments(full, _RING_OUTER), Paint(BLACK, tint)))
    return Figure(RING, RING, tuple(paths))


def _initials(fitting: Fitting) -> str:
    words = fitting.type.upper().split("-")
    letters = words[0][0] + (words[1][0] if len(words) > 1 else words[0][1:2].lower())
    return f"{letters[0]}{fitting.rating}" if 0 < fitting.rating < 10 else letters
