"""Outlines of polygons, circles and parts of rings.

Angles are in degrees, clockwise from straight up. A `centre` is one number, which is both its x and its y.
"""

import math
from collections.abc import Iterable
from typing import Literal

Point = tuple[float, float]

Command = Literal["M", "L", "C", "Z"]
"""As in SVG: move to a point, draw a line to one, draw a cubic curve through three, or close the outline."""

Step = tuple[Command, tuple[float, ...]]
"""A command, with the x and y of each of its points in turn."""

Outline = tuple[Step, ...]

_CLOSE: Step = ("Z", ())
_WIDEST_CURVE = 90
"""The widest angle of a circle that one cubic curve follows well."""
_STAR_POINTS = 5
_STAR_WAIST = 0.42
"""The radius of a star's inner corners, as a share of that of its points."""


def polar(centre: float, radius: float, angle: float) -> Point:
    """The point that is `radius` from the centre, in the direction `angle`."""
    return centre + radius * math.sin(math.radians(angle)), centre - radius * math.cos(math.radians(angle))


def polyline(points: Iterable[Point]) -> Outline:
    """An open outline of straight lines through the points."""
    first, *rest = points
    return (("M", first), *(("L", point) for point in rest))


def polygon(points: Iterable[Point]) -> Outline:
    """A closed outline with these corners."""
    return (*polyline(points), _CLOSE)


def enlarge(outline: Outline, factor: float) -> Outline:
    """Multiply every coordinate by `factor`."""
    return tuple((command, tuple(number * factor for number in numbers)) for command, numbers in outline)


def circle(centre: float, radius: float) -> Outline:
    """The outline of a circle."""
    return (("M", polar(centre, radius, 0)), *_circular_arc(centre, radius, 0, 360), _CLOSE)


def ring_segment(centre: float, inner: float, outer: float, start: float, end: float) -> Outline:
    """The outline of the part of a ring that lies between the radii `inner` and `outer`, and between two angles."""
    return (
        ("M", polar(centre, outer, start)),
        *_circular_arc(centre, outer, start, end),
        ("L", polar(centre, inner, end)),
        *_circular_arc(centre, inner, end, start),
        _CLOSE,
    )


def star_corners(size: float) -> list[Point]:
    """The corners of a five-pointed star whose points touch a circle of diameter `size`."""
    radius = size / 2
    step = 360 // _STAR_POINTS
    corners = []
    for angle in range(0, 360, step):
        corners += [polar(radius, radius, angle), polar(radius, radius * _STAR_WAIST, angle + step / 2)]
    return corners


def _circular_arc(centre: float, radius: float, start: float, end: float) -> Outline:
    """Cubic curves along a circle, to continue an outline that has reached the angle `start`."""
    pieces = math.ceil(abs(end - start) / _WIDEST_CURVE)
    sweep = (end - start) / pieces
    # The usual length for the control handles of a cubic curve that follows a circle.
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    steps: list[Step] = []
    for piece in range(pieces):
        first, last = start + piece * sweep, start + (piece + 1) * sweep
        (x0, y0), (x1, y1) = polar(centre, radius, first), polar(centre, radius, last)
        (dx0, dy0), (dx1, dy1) = polar(0, handle, first + 90), polar(0, handle, last + 90)
        steps.append(("C", (x0 + dx0, y0 + dy0, x1 - dx1, y1 - dy1, x1, y1)))
    return tuple(steps)
