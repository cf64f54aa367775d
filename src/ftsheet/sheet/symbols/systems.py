"""One system as it appears on a sheet: its icon, the number in it, its arc ring, and the tracks of what it spends."""

from functools import lru_cache

from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, column, framed, layers, row
from ftsheet.drawing.shapes import Block, Box, Drawable, LineSegment, Mark, MeasuredText
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import fill_template
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import ICON, MARK_GAP, Pen
from ftsheet.sheet.symbols.arc_ring import RING, draw_arc_ring
from ftsheet.sheet.symbols.icon_files import icon_layout
from ftsheet.sheet.symbols.tracks import make_system_marks, track_lines

_ICON_IN_RING = 6.5
_ICON_MARGIN = 0.2
"""The clear space that an icon of that size has round its drawing."""
_SHOT_PADDING, _SHOT_RADIUS = 0.3, 0.9
_PART_BOX = 3.0
_LARGEST_BADGE = 9.0
"""In points."""
_CAPTION_WIDTH = 20.0
_LONG_CAPTION = 40
"""From this many characters, a caption gets twice the width."""


def draw_system(pen: Pen, unit: Unit, width: float, size: float = ICON, caption: str = "") -> list[Block]:
    """Draw a system in full: an icon for each of its parts, with its tracks, blanks and caption by the last."""
    if unit.tracks:
        # With its frame, it is as tall as its neighbours.
        size -= 2 * _SHOT_PADDING
    fitting = unit.fitting
    *first_icons, icon = draw_part_icons(pen, unit, size)
    marks = make_system_marks(pen, unit)
    words: list[Drawable] = [
        *(pen.blank(title) for title in fitting.spec.blanks),
        *_caption_lines(pen, fitting, caption, width),
    ]
    if marks:
        icon = _join_to_marks(pen, icon, marks, width, has_ring=bool(fitting.arcs) and not fitting.turret)
    if words:
        icon = column([icon, *words], gap=0.3, align=CENTRE)
    return [*first_icons, icon]


def _join_to_marks(pen: Pen, icon: Block, marks: list[Block], width: float, *, has_ring: bool) -> Block:
    """Join an icon to the marks of what it spends, so that they cannot be taken for a neighbour's.

    A frame holds both. Under a ring it holds only the marks, and hangs from the icon by a line.
    """
    paint, room = pen.theme.weapon_frame, width - 2 * _SHOT_PADDING
    track = column(track_lines(marks, room), MARK_GAP)
    if has_ring:
        tag = framed(track, _SHOT_PADDING, paint, _SHOT_RADIUS)
        link = LineSegment(0, (RING - _ICON_IN_RING) / 2 + _ICON_MARGIN, pen.theme.magazine_link)
        joined = column([icon, tag], align=CENTRE)
        # The ring is drawn over the line.
        return joined._replace(children=((joined.width / 2, icon.height - link.height, link), *joined.children))
    contents = row([icon, track])
    if contents.width > room:
        contents = column([icon, track], MARK_GAP, CENTRE)
    return framed(contents, _SHOT_PADDING, paint, _SHOT_RADIUS)


def draw_part_icons(pen: Pen, unit: Unit, size: float = ICON) -> list[Block]:
    """Draw an icon to cross off for each part of a system that can be knocked out; or a plain one, if it has none."""
    # Without its place in a file, a system is equal to its like on other ships, and so is drawn only once.
    return list(_draw_part_icons(pen, unit.fitting._replace(place=None), unit.mass, unit.parts, size))


@lru_cache(maxsize=512)
def _draw_part_icons(pen: Pen, fitting: Fitting, mass: float, part_ids: tuple[str, ...], size: float) -> list[Block]:
    if fitting.turret and not fitting.tagged(Tag.TURRET):
        # Its turret has the ring.
        picture = [draw_system_icon(pen, fitting, _ICON_IN_RING, mass=mass)]
    elif fitting.arcs:
        ring = draw_arc_ring(fitting.arcs, fitting.weak_arcs, fitting.fixed, pen.theme.arcs)
        picture = [ring, draw_system_icon(pen, fitting, _ICON_IN_RING, mass=mass)]
    else:
        picture = [draw_system_icon(pen, fitting, size, mass=mass)]
    marks = [system_mark(fitting, part_id) for part_id in part_ids]
    if icon_layout(_icon_name(fitting)).parts_as_boxes:
        box = Box(_PART_BOX, _PART_BOX, pen.theme.system_box, radius=0.5)
        return [row([layers(*picture), column([layers(box, mark=mark) for mark in marks], MARK_GAP)], MARK_GAP)]
    return [layers(*picture, mark=mark) for mark in marks] or [layers(*picture)]


def draw_system_icon(
    pen: Pen, fitting: Fitting, size: float = ICON, badge: str | None = None, mass: float = 0
) -> Drawable:
    """Draw a system's icon with its badge: the number or letters in it, which may show its `mass`.

    A `badge` that is given replaces the system's own. A house system with no icon gets a stand-in with its initials.
    """
    spec = fitting.spec
    if badge is None:
        template = spec.badge if spec.badge or spec.icon else _initials(fitting)
        badge = fill_template(template, {**fitting.values, "mass": mass}) if template else ""
    return draw_badged_icon(pen, _icon_name(fitting), badge, size)


@lru_cache(maxsize=512)
def draw_badged_icon(pen: Pen, name: str, badge: str, size: float) -> Drawable:
    """Draw an icon with a number or letters in its clear space, as large as will fit."""
    icon = pen.icon(name, size)
    if not badge:
        return icon
    layout = icon_layout(name)
    room = size * layout.badge_width
    fitting_size = _LARGEST_BADGE * room / pen.capitals(badge, _LARGEST_BADGE).width
    half_points = int(2 * max(SMALLEST, min(_LARGEST_BADGE, fitting_size)))
    label = pen.capitals(badge, half_points / 2)
    width = max(size, label.width)
    top = (size - label.height) / 2 + size * layout.badge_drop
    return Block(width, size, (((width - size) / 2, 0, icon), ((width - label.width) / 2, top, label)), layered=True)


def system_mark(fitting: Fitting, part_id: str) -> Mark:
    """The mark by which one part of a system is crossed off."""
    return Mark("system", part_id, fitting.type, f"{fitting.label or fitting.name} {fitting.bearing}".strip())


def join_caption(*phrases: str) -> str:
    """Join with commas those phrases that are not empty."""
    return ", ".join(phrase for phrase in phrases if phrase)


def _caption_lines(pen: Pen, fitting: Fitting, caption: str, width: float) -> list[MeasuredText]:
    reminder = fill_template(fitting.spec.reminder, fitting.values) if fitting.spec.reminder else ""
    text = join_caption(fitting.label, fitting.size, caption, reminder)
    if not text:
        return []
    room = _CAPTION_WIDTH if len(text) < _LONG_CAPTION else 2 * _CAPTION_WIDTH
    return [line._replace(align=CENTRE) for line in pen.wrap(text, SMALLEST, min(width, room))]


def _icon_name(fitting: Fitting) -> str:
    if fitting.spec.icon:
        return fitting.spec.icon
    return "custom-weapon" if fitting.spec.arcs else "custom-system"


def _initials(fitting: Fitting) -> str:
    """`I3` for a system of rating 3; otherwise `IC` for `ion-cannon`, or `La` for `laser`."""
    words = fitting.type.upper().split("-")
    if 0 < fitting.rating < 10:
        return f"{words[0][0]}{fitting.rating}"
    if len(words) > 1:
        return words[0][0] + words[1][0]
    return words[0][:2].capitalize()
