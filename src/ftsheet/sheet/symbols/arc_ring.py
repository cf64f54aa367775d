"""The ring round a weapon's icon that shows its arcs: the directions that it can fire in, with the bow at the top."""

from collections.abc import Iterable
from functools import cache

from ftsheet.drawing.geometry import Outline, circle, ring_segment
from ftsheet.drawing.shapes import Figure, PaintedPath
from ftsheet.rules import arcs
from ftsheet.sheet.theme import ArcStyle

RING = 10.0
"""The side of the square that a ring is drawn in."""
RING_OUTER = 4.87
SPIKE_HALF_ANGLE = 15
"""In degrees: half of the wedge that a fixed mount fires in."""

_RING_INNER = 3.4
_WEAK_OUTER = 4.2


@cache
def draw_arc_ring(full: arcs.Arcs, weak: arcs.Arcs, fixed: bool, style: ArcStyle) -> Figure:
    """Draw the arcs that a weapon covers, and leave the rest open. A weak arc is shallow; a fixed mount is a spike."""
    paths = []
    if len(full) < len(arcs.STANDARD):
        paths.append(PaintedPath(circle(RING / 2, RING_OUTER), style.uncovered))
    if weak:
        weak_bearings = [arcs.CENTRE[name] for name in weak]
        paths.append(PaintedPath(ring_segments(weak_bearings, arcs.HALF_WIDTH, _WEAK_OUTER), style.weak))
    bearings = [arcs.CENTRE[name] for name in full]
    if fixed:
        paths.append(PaintedPath(ring_segments(bearings, SPIKE_HALF_ANGLE), style.fixed))
    else:
        paths.append(PaintedPath(ring_segments(bearings, arcs.HALF_WIDTH), style.covered))
    return Figure(RING, RING, tuple(paths))


def ring_segments(bearings: Iterable[float], half_angle: float, outer: float = RING_OUTER) -> Outline:
    """The outline of a part of the ring about each bearing, which is in degrees clockwise from the bow."""
    outline: Outline = ()
    for bearing in bearings:
        outline += ring_segment(RING / 2, _RING_INNER, outer, bearing - half_angle, bearing + half_angle)
    return outline
