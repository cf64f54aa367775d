"""The shapes that a silhouette is made of.

A ship is drawn from above with its bow at the origin: x runs to starboard, on the right, and y towards the stern.
Bearings are in degrees, clockwise from the bow.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ftsheet.drawing.geometry import Point

Profile = Sequence[Point]
"""The starboard edge of a symmetrical body, from fore to aft. Each x is therefore half of its width there."""


class Shape(NamedTuple):
    """Straight lines or a smooth curve through some points. A curve has a corner where a point is given twice."""

    points: Sequence[Point]
    closed: bool = True
    smooth: bool = False

    def moved(self, x: float, y: float, bearing: float = 0, scale: float = 1) -> "Shape":
        """The shape turned and enlarged about the origin, which is then put at `x`, `y`."""
        turn = cmath.rect(scale, math.radians(bearing))
        cos, sin = turn.real, turn.imag
        points = [(x + px * cos - py * sin, y + px * sin + py * cos) for px, py in self.points]
        return Shape(points, self.closed, self.smooth)

    def mirrored(self) -> "Shape":
        """The same shape on the other side of the ship."""
        return Shape([(-x, y) for x, y in reversed(self.points)], self.closed, self.smooth)


def pair(*shapes: Shape) -> list[Shape]:
    """The shapes with their mirror images."""
    return [*shapes, *(shape.mirrored() for shape in shapes)]


def line(*points: Point) -> Shape:
    """An open run of straight lines."""
    return Shape(points, closed=False)


def curve(*points: Point) -> Shape:
    """An open curve."""
    return Shape(points, closed=False, smooth=True)


def symmetrical(profile: Profile, *, smooth: bool = False) -> Shape:
    """The whole outline of a body, from its starboard edge."""
    return Shape([*profile, *((-x, y) for x, y in reversed(profile) if x)], smooth=smooth)


def rectangle(x: float, top: float, width: float, length: float, chamfer: float = 0) -> Shape:
    """A rectangle that is centred on `x` and runs aft from `top`, with `chamfer` cut from each corner."""
    half, bottom = width / 2, top + length
    if not chamfer:
        return Shape([(x + half, top), (x + half, bottom), (x - half, bottom), (x - half, top)])
    cut = min(chamfer, half * 0.7, length * 0.35)
    edge = [(half - cut, top), (half, top + cut), (half, bottom - cut), (half - cut, bottom)]
    return symmetrical(edge).moved(x, 0)


def regular_polygon(x: float, y: float, radius: float, sides: int, bearing: float = 0) -> Shape:
    """A polygon with equal sides, whose first corner lies on `bearing` from its centre."""
    return Shape([point_at(x, y, radius, bearing + 360 * corner / sides) for corner in range(sides)])


def oval(x: float, y: float, across: float, along: float = 0) -> Shape:
    """An ellipse with these two radii, or a circle if only one is given."""
    corners = _OVAL if along else _CIRCLE
    return Shape([(x + dx * across, y + dy * (along or across)) for dx, dy in corners], smooth=True)


def point_at(x: float, y: float, distance: float, bearing: float) -> Point:
    """The point that lies at a distance and a bearing from `x`, `y`."""
    return x + distance * math.sin(math.radians(bearing)), y - distance * math.cos(math.radians(bearing))


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is `share` of the way from one point to another."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spread(start: float, end: float, spacing: float) -> list[float]:
    """Evenly spaced numbers from `start` to `end`, with both, about `spacing` apart."""
    steps = max(1, round(abs(end - start) / spacing))
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def half_width_at(profile: Profile, y: float) -> float:
    """How far a body reaches to each side at `y`; 0 beyond its ends."""
    for (x0, y0), (x1, y1) in pairwise(profile):
        if y0 <= y <= y1 and y0 < y1:
            return x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    return 0


def section(profile: Profile, top: float, bottom: float, share: float = 1) -> list[Point]:
    """The part of a profile between two values of y, narrowed to `share` of its width."""
    corners = [(x * share, y) for x, y in profile if top < y < bottom]
    return [(half_width_at(profile, top) * share, top), *corners, (half_width_at(profile, bottom) * share, bottom)]


def taper(spine: Sequence[Point], widths: Sequence[float]) -> Shape:
    """A curved limb that follows `spine`, with a half-width at each point, and ends in a sharp tip."""
    right, left = [], []
    for index, width in enumerate(widths[: len(spine) - 1]):
        (x0, y0), (x, y), (x1, y1) = spine[max(index - 1, 0)], spine[index], spine[index + 1]
        reach = width / math.hypot(x1 - x0, y1 - y0)
        right.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
        left.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
    return Shape([*right, spine[-1], spine[-1], *reversed(left)], smooth=True)


def outward_normals(points: Sequence[Point]) -> list[complex]:
    """For each side of a closed outline, the direction in which it faces, of length 1; or 0 if it has no length."""
    corners = [complex(*point) for point in points]
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    is_clockwise = sum((start.conjugate() * end).imag for start, end in sides) > 0
    quarter_turn = -1j if is_clockwise else 1j
    return [quarter_turn * (end - start) / (abs(end - start) or 1) for start, end in sides]


_CIRCLE = regular_polygon(0, 0, 1, 6).points
_OVAL = regular_polygon(0, 0, 1, 12).points
