"""The ring round a weapon's icon that shows its arcs: the directions that it can fire in, with the bow at the top."""

from functools import cache

from ftsheet.drawing.geometry import Outline, circle, ring_segment
from ftsheet.drawing.shapes import Figure, PaintedPath
from ftsheet.rules import arcs
from ftsheet.sheet.theme import ArcStyle

RING = 10.0
"""The side of the square that a ring is drawn in."""

_OUTER_RADIUS = 4.75
_WEAK_DEPTH = 0.62
"""How much of the ring's depth a weak arc takes."""
_SPIKE_HALF_ANGLE = 15
"""In degrees: half of the wedge that a fixed mount fires in."""


@cache
def draw_arc_ring(full: arcs.Arcs, weak: arcs.Arcs, fixed: bool, style: ArcStyle) -> Figure:
    """Draw the ring of a weapon that has some of the six arcs. A weak arc is shallow; a fixed mount is a spike."""
    bearings, weak_bearings = (tuple(arcs.CENTRE[name] for name in names) for names in (full, weak))
    return draw_ring(bearings, arcs.HALF_WIDTH, style, weak_bearings=weak_bearings, fixed=fixed)


def draw_ring(
    bearings: tuple[float, ...],
    half_angle: float,
    style: ArcStyle,
    *,
    weak_bearings: tuple[float, ...] = (),
    fixed: bool = False,
) -> Figure:
    """Draw a ring with an arc of twice `half_angle` about each bearing, in degrees clockwise from the bow."""
    inner, half_drawn = style.inner_radius, half_angle - style.parting / 2
    paths = []
    if fixed or len(bearings) * 2 * half_angle < 360:
        if style.backing.fill:
            paths.append(PaintedPath(ring_segment(RING / 2, inner, _OUTER_RADIUS, 0, 360), style.backing))
        paths.append(PaintedPath(circle(RING / 2, _OUTER_RADIUS - style.outline.weight / 2), style.outline))
    if weak_bearings:
        weak_outer = inner + _WEAK_DEPTH * (_OUTER_RADIUS - inner)
        paths.append(PaintedPath(_outline_arcs(weak_bearings, half_drawn, inner, weak_outer), style.weak))
    if fixed:
        paths.append(PaintedPath(_outline_arcs(bearings, _SPIKE_HALF_ANGLE, inner, _OUTER_RADIUS), style.fixed))
    else:
        paths.append(PaintedPath(_outline_arcs(bearings, half_drawn, inner, _OUTER_RADIUS), style.covered))
    return Figure(RING, RING, tuple(paths))


def _outline_arcs(bearings: tuple[float, ...], half_angle: float, inner: float, outer: float) -> Outline:
    outline: Outline = ()
    for bearing in bearings:
        outline += ring_segment(RING / 2, inner, outer, bearing - half_angle, bearing + half_angle)
    return outline
