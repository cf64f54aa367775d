"""The tools for measuring: the course and arc gauge, rulers and templates. `mu` is always one mu in millimetres."""

import math
from collections.abc import Sequence

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import cell, column, row
from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.geometry import Outline, Point, circle, polar, polygon, polyline, ring_segment
from ftsheet.drawing.shapes import Block, Box, Child, Drawable, Figure, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.pack.badges import centre_lines
from ftsheet.pack.table.counters import COUNTER, LABEL_HEIGHT
from ftsheet.pack.table.distances import Template
from ftsheet.rules import arcs
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen

GAUGE = 2.5 * COUNTER
BAND = 6
"""The mu in a shaded band of a ruler. Most weapons' ranges are multiples of it."""

_EDGE, _FINE = Paint(BLACK, weight=0.3), Paint(BLACK, weight=0.15)
_DASHED = Paint(BLACK, weight=0.15, dash=(1.2, 1.2))
_TAB = 9.0
_GAUGE_HUB, _CLOCK_DEPTH = 11.0, 10.0
_LEAST_WORDS_INSIDE = 45
"""A template that is smaller across than this has its words beside it."""
_WORDS_WIDTH = 30


def draw_gauge(pen: Pen, classes: Sequence[Ship]) -> Block:
    """Draw a clock face for courses round the six arcs. Broadside and narrow arcs are added if a ship has them."""
    middle = GAUGE / 2
    rim, ring = middle - 0.5, middle - 0.5 - _CLOCK_DEPTH
    systems = [unit.fitting for ship in classes for unit in ship.units]
    paths = [
        PaintedPath(ring_segment(middle, _GAUGE_HUB, ring, bearing - 30, bearing + 30), Paint(None, pen.theme.tint))
        for bearing in (0, 120, 240)
    ]
    paths += [
        PaintedPath(circle(middle, rim) + _outline_spokes(middle, _GAUGE_HUB, ring, range(30, 360, 60)), _EDGE),
        PaintedPath(_outline_spokes(middle, rim - 3, rim, range(0, 360, 30)), Paint(BLACK, weight=0.5)),
        PaintedPath(circle(middle, ring) + circle(middle, _GAUGE_HUB) + _outline_cross(middle), _FINE),
        PaintedPath(
            polygon([polar(middle, ring, 0), *(polar(middle, ring - 4, turn) for turn in (6, -6))]), pen.theme.solid
        ),
    ]
    words = [(polar(middle, rim - 6.3, 30 * hour), pen.capitals(str(hour), 11)) for hour in range(1, 13)]
    words += [(polar(middle, ring - 8, arcs.CENTRE[name]), pen.capitals(name, 12)) for name in arcs.STANDARD]
    words += [
        ((middle, middle - 5), pen.muted_capitals("Course")),
        ((middle, middle + 5), pen.muted_capitals("and arcs")),
    ]
    if any(system.is_broadside for system in systems):
        paths.append(PaintedPath(_outline_spokes(middle, _GAUGE_HUB, ring - 12, range(0, 360, 60)), _DASHED))
        words += [
            (polar(middle, _GAUGE_HUB + 3.5, arcs.CENTRE[name] - 14), pen.muted_capitals(name))
            for name in arcs.BROADSIDE
        ]
    narrow = {arcs.CENTRE[arc] for system in systems if system.fixed for arc in system.arcs}
    narrow |= {0 for system in systems if system.tagged(Tag.SPINAL)}
    if narrow:
        edges = [
            bearing + turn for bearing in sorted(narrow) for turn in (-arcs.FIXED_HALF_WIDTH, arcs.FIXED_HALF_WIDTH)
        ]
        paths.append(PaintedPath(_outline_spokes(middle, _GAUGE_HUB, rim, edges), _DASHED))
    return _compose(GAUGE, GAUGE, paths, words)


def draw_ruler(pen: Pen, longest: float, mu: float, width: float) -> list[Block]:
    """Draw a ruler of at least `longest` mu, as strips no wider than `width`. Each but the last has a tab to glue."""
    length = BAND * math.ceil(longest / BAND)
    per_strip = BAND * int((width - _TAB) / (BAND * mu))
    return [
        _draw_strip(pen, range(start, min(length, start + per_strip)), mu, has_tab=start + per_strip < length)
        for start in range(0, length, per_strip)
    ]


def draw_template(pen: Pen, template: Template, mu: float, width: float) -> Block:
    """Draw a template as a whole circle; or as a quarter, to turn about its corner, if that is too wide."""
    radius = template.radius * mu
    is_whole = 2 * radius <= width
    size = 2 * radius if is_whole else radius
    room = _WORDS_WIDTH if is_whole else 1.4 * _WORDS_WIDTH
    lines = pen.wrap(template.title, 9 if is_whole else 14, room, bold=True)
    lines += [line for use in template.uses for line in pen.wrap(use, 7 if is_whole else 10, room)]
    if not is_whole:
        lines += pen.wrap("Swing it round its corner.", 8, room, colour=pen.theme.muted)
    caption = centre_lines(lines, room)

    # A quarter is the lower right of its circle.
    centre = radius if is_whole else 0
    paths, words = [], list[tuple[Point, Drawable]]()
    for ring in (*template.rings, template.radius):
        outline = circle(centre, ring * mu) if is_whole else ring_segment(centre, 0, ring * mu, 90, 180)
        paths.append(PaintedPath(outline, _EDGE if ring == template.radius else _FINE))
        if template.rings:
            place = (centre, centre - ring * mu + 3) if is_whole else (3, ring * mu - 3)
            words.append((place, pen.capitals(f"{ring:g}", 10)))
    if is_whole:
        paths.append(PaintedPath(_outline_cross(centre), _EDGE))
    if size < _LEAST_WORDS_INSIDE:
        return row([_compose(size, size, paths, words), cell(caption, _WORDS_WIDTH + 2)])
    where = (centre, centre + 3.5 + caption.height / 2) if is_whole else (0.26 * radius, 0.15 * radius)
    backing = Box(caption.width, caption.height, Paint(None, WHITE))
    return _compose(size, size, paths, [*words, (where, backing), (where, caption)])


def _draw_strip(pen: Pen, steps: range, mu: float, *, has_tab: bool) -> Block:
    """Draw a length of ruler. Each mu is numbered at its far end, and every other band is shaded."""
    length, height = len(steps) * mu, LABEL_HEIGHT
    paths, words = [], list[tuple[Point, Drawable]]()
    ticks: Outline = ()
    for start in steps[::BAND]:
        if start // BAND % 2:
            left = (start - steps.start) * mu
            corners = [(left, 0), (left + BAND * mu, 0), (left + BAND * mu, height), (left, height)]
            paths.append(PaintedPath(polygon(corners), Paint(None, pen.theme.tint)))
    for step in steps:
        x, ends_band = (step + 1 - steps.start) * mu, (step + 1) % BAND == 0
        ticks += polyline([(x, 0), (x, height if ends_band else 0.6 * height)])
        ticks += polyline([(x - mu / 2, 0), (x - mu / 2, 2)])
        number = pen.capitals(str(step + 1), 12 if ends_band else 9, bold=ends_band)
        words.append(((x - 0.8 - number.width / 2, 0.48 * height), number))
    paths.append(PaintedPath(ticks, _EDGE))
    start_note = pen.muted_capitals(f"from {steps.start} mu")
    words.append(((1 + start_note.width / 2, height - 1.8), start_note))
    strip = _compose(length, height, paths, words)
    if not has_tab:
        # It is as long as the others, so that one cut serves them all.
        return row([strip, Block(_TAB, height)])
    tab = column([pen.text(word, SMALLEST, colour=pen.theme.muted) for word in ("Glue", "under")])
    return row([strip, cell(tab, _TAB, height)])


def _outline_spokes(centre: float, inner: float, outer: float, bearings: Sequence[float]) -> Outline:
    lines = [polyline([polar(centre, inner, bearing), polar(centre, outer, bearing)]) for bearing in bearings]
    return tuple(step for line in lines for step in line)


def _outline_cross(centre: float) -> Outline:
    return _outline_spokes(centre, 0, 2.5, range(0, 360, 90))


def _compose(
    width: float, height: float, paths: Sequence[PaintedPath], words: Sequence[tuple[Point, Drawable]]
) -> Block:
    """Return line art, with words centred on some points of it."""
    children: list[Child] = [(0, 0, Figure(width, height, tuple(paths)))]
    children += [(x - word.width / 2, y - word.height / 2, word) for (x, y), word in words]
    return Block(width, height, tuple(children), layered=True)
