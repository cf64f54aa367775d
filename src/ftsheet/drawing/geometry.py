"""Outlines as paths. Angles are in degrees, clockwise from straight up."""

import math
from collections.abc import Iterable

Point = tuple[float, float]
Steps = tuple[tuple[str, tuple[float, ...]], ...]


def polar(centre: float, radius: float, angle: float) -> Point:
    return centre + radius * math.sin(math.radians(angle)), centre - radius * math.cos(math.radians(angle))


def polyline(points: Iterable[Point]) -> Steps:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Steps:
    return (*polyline(points), ("Z", ()))


def arc(centre: float, radius: float, start: float, end: float) -> Steps:
    """Curves along a circle, from a pen that is already at `start`."""
    pieces = math.ceil(abs(end - start) / 90)
    sweep = (end - start) / pieces
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    steps = []
    for piece in range(pieces):
        first, last = start + piece * sweep, start + (piece + 1) * sweep
        (x0, y0), (x1, y1) = polar(centre, radius, first), polar(centre, radius, last)
        (dx0, dy0), (dx1, dy1) = polar(0, handle, first + 90), polar(0, handle, last + 90)
        steps.append(("C", (x0 + dx0, y0 + dy0, x1 - dx1, y1 - dy1, x1, y1)))
    return tuple(steps)


def circle(centre: float, radius: float) -> Steps:
    return (("M", polar(centre, radius, 0)), *arc(centre, radius, 0, 360), ("Z", ()))


def ring_segment(centre: float, inner: float, outer: float, start: float, end: float) -> Steps:
    return (
        ("M", polar(centre, outer, start)),
        *arc(centre, outer, start, end),
        ("L", polar(centre, inner, end)),
        *arc(centre, inner, end, start),
        ("Z", ()),
    )


def star(size: float) -> Steps:
    radius = size / 2
    return polygon(polar(radius, radius * (0.42 if point % 2 else 1), 36 * point) for point in range(10))
