"""A silhouette while it is being drawn: layers of shapes, with no size, colours or line weights as yet.

Lengths are in sketch units. A small turret is about two wide on any ship, so a larger ship has room for more detail.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from ftsheet.drawing.geometry import Point
from ftsheet.sheet.pictures.shapes import Shape, line, outward_normals

_TOWARDS_SHADOW = complex(0.86, 0.5)
"""The light falls from the port bow."""
_SHARPEST_MITRE = 0.3
"""Limits how far the inner corner of a bevel runs in from a sharp point."""


class Tone(Enum):
    """How a shape is filled."""

    WHITE = auto()
    LIGHT = auto()
    MID = auto()
    DEEP = auto()
    DARK = auto()
    MARKING = auto()
    """The fleet's own colour."""


class Stroke(Enum):
    """How a shape is outlined."""

    EDGE = auto()
    FINE = auto()


class Detail(IntEnum):
    """The smallest drawing in which a layer is shown."""

    COUNTER = 0
    CARD = 1
    PAGE = 2


class Layer(NamedTuple):
    """Shapes that are painted alike, and do not overlap one another."""

    shapes: Sequence[Shape]
    tone: Tone | None
    stroke: Stroke | None
    detail: Detail


class Sketch:
    """Collects layers from the bottom up. One strong contour is later drawn round all the `solids` together."""

    def __init__(self) -> None:
        self.solids: list[Shape] = []
        self.thin_parts: list[Shape] = []
        """Parts that may stand out from the ship, and that the contour would blot."""
        self.layers: list[Layer] = []

    def add_solid(self, *shapes: Shape, tone: Tone = Tone.WHITE) -> None:
        """Add flat parts that may stand out from the rest of the ship."""
        self.solids += shapes
        self.add_part(*shapes, tone=tone)

    def add_thin(self, *shapes: Shape, tone: Tone = Tone.DARK) -> None:
        """Add barrels or aerials, which get no contour."""
        self.thin_parts += shapes
        self.add_fine(*shapes, tone=tone, detail=Detail.COUNTER)

    def add_raised(self, *shapes: Shape, bevel: float, tone: Tone = Tone.WHITE) -> None:
        """Add bevelled parts that stand on the hull, and cast a shadow on it."""
        shift = _TOWARDS_SHADOW * bevel * 1.1
        self.add_tint(*(shape.moved(shift.real, shift.imag) for shape in shapes), tone=Tone.DEEP, detail=Detail.CARD)
        self.add_bevelled(*shapes, bevel=bevel, tone=tone)

    def add_part(self, *shapes: Shape, tone: Tone | None = Tone.WHITE, detail: Detail = Detail.COUNTER) -> None:
        """Add flat parts that lie on the hull."""
        self.layers.append(Layer(shapes, tone, Stroke.EDGE, detail))

    def add_fine(self, *shapes: Shape, tone: Tone | None = None, detail: Detail = Detail.CARD) -> None:
        """Add finely drawn lines or panels."""
        self.layers.append(Layer(shapes, tone, Stroke.FINE, detail))

    def add_tint(self, *shapes: Shape, tone: Tone, detail: Detail = Detail.COUNTER) -> None:
        """Add patches that have no outline."""
        self.layers.append(Layer(shapes, tone, None, detail))

    def add_bevelled(self, *shapes: Shape, bevel: float, tone: Tone = Tone.WHITE) -> None:
        """Add solid polygons with a flat top and sloping sides, each side shaded by the way that it faces."""
        facets: dict[Tone, list[Shape]] = {Tone.WHITE: [], Tone.MID: [], Tone.DEEP: []}
        tops = []
        corners: list[Shape] = []
        for shape in shapes:
            outer, normals = shape.points, outward_normals(shape.points)
            inner = [_mitre(point, normals[index - 1], normals[index], bevel) for index, point in enumerate(outer)]
            tops.append(Shape(inner))
            corners += map(line, outer, inner)
            for index, normal in enumerate(normals):
                following = (index + 1) % len(outer)
                facet = Shape([outer[index], outer[following], inner[following], inner[index]])
                facets[_facet_tone(normal)].append(facet)
        self.solids += shapes
        for facet_tone, alike in facets.items():
            self.add_tint(*alike, tone=facet_tone)
        self.add_tint(*tops, tone=tone)
        self.add_part(*shapes, tone=None)
        self.add_fine(*tops)
        self.add_fine(*corners, detail=Detail.PAGE)

    def add_rounded(self, *shapes: Shape, depth: float, tone: Tone = Tone.WHITE) -> None:
        """Add solids that bulge, with a crescent of shadow, at most `depth` wide, on the side away from the light."""
        self.solids += shapes
        self.add_tint(*shapes, tone=Tone.MID if tone is Tone.WHITE else Tone.DEEP)
        self.add_tint(*(_lit_part(shape, depth) for shape in shapes), tone=tone)
        self.add_part(*shapes, tone=None)


def _shade(normal: complex) -> float:
    """From -1 for a side that faces the light, to 1 for one that faces away from it."""
    return (normal / _TOWARDS_SHADOW).real


def _facet_tone(normal: complex) -> Tone:
    if _shade(normal) > 0.7:
        return Tone.DEEP
    return Tone.MID if _shade(normal) > -0.1 else Tone.WHITE


def _mitre(corner: Point, before: complex, after: complex, inset: float) -> Point:
    """Where a corner goes when the two sides that meet there, with these normals, both move in by `inset`."""
    shift = (before + after) * inset / max(1 + (before * after.conjugate()).real, _SHARPEST_MITRE)
    return corner[0] - shift.real, corner[1] - shift.imag


def _lit_part(shape: Shape, depth: float) -> Shape:
    normals = outward_normals(shape.points)
    points = []
    for index, (x, y) in enumerate(shape.points):
        before, after = normals[index - 1], normals[index]
        normal = (before + after) / 2
        # A doubled point is a sharp tip, which has no room for a shadow.
        shift = normal * depth * max(0, _shade(normal) + 0.15) if before and after else 0j
        points.append((x - shift.real, y - shift.imag))
    return shape._replace(points=points)
