"""Turns a sketch into a figure of a given size, with the line weights and the detail that suit that size."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.drawing.geometry import Outline, Step
from ftsheet.drawing.shapes import Figure, Paint, PaintedPath
from ftsheet.sheet.pictures.shapes import Shape
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Stroke, Tone
from ftsheet.sheet.theme import PictureStyle

_WEIGHT_GROWTH = 0.68
"""Lines thicken as this power of the scale: more slowly than the drawing grows, as a draughtsman's would."""
_LEAST_SCALE = {Detail.COUNTER: 0, Detail.CARD: 0.7, Detail.PAGE: 1.3}
"""In millimetres to a sketch unit."""
_HANDLE = 0.357
"""The length of a curve's control handles, as a share of its chord. With this, six points make a circle."""
_MARGIN = 0.3
"""In sketch units: room for the contour, and for curves that bulge between their points."""


class Bounds(NamedTuple):
    """The rectangle that holds a sketch, in sketch units."""

    left: float
    top: float
    beam: float
    length: float


def measure_sketch(sketch: Sketch) -> Bounds:
    """Return the rectangle that holds all of a sketch's solids and their contour."""
    xs, ys = zip(*(point for shape in (*sketch.solids, *sketch.thin_parts) for point in shape.points), strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return Bounds(left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top)


def ink_sketch(sketch: Sketch, scale: float, style: PictureStyle, *, bow_right: bool) -> Figure:
    """Draw a sketch at `scale` millimetres to a sketch unit."""
    left, top, beam, length = measure_sketch(sketch)
    # As complex numbers, points are turned and enlarged by one multiplication.
    factor = scale * (1j if bow_right else 1 + 0j)
    origin = -complex(left, top + length if bow_right else top) * factor

    def trace(shapes: Sequence[Shape]) -> Outline:
        return tuple(step for shape in shapes for step in _trace_shape(shape, factor, origin))

    edge = round(max(style.least_edge, style.edge * scale**_WEIGHT_GROWTH), 3)
    strokes = {
        None: Paint(None),
        Stroke.EDGE: Paint(style.ink, weight=edge),
        Stroke.FINE: Paint(style.fine_line_colour, weight=max(style.least_fine, round(edge * style.fine_share, 3))),
    }
    fills: dict[Tone | None, str | None] = {Tone[name.upper()]: colour for name, colour in style.fills}
    # The layers cover the inner half of this stroke, and all of it wherever two solids overlap.
    paths = [
        PaintedPath(trace(sketch.solids), Paint(style.ink, style.paper, weight=round(edge * style.contour_share, 3)))
    ]
    for shapes, tone, stroke, detail in sketch.layers:
        if shapes and scale >= _LEAST_SCALE[detail]:
            paths.append(PaintedPath(trace(shapes), strokes[stroke]._replace(fill=fills.get(tone))))
    width, height = (length, beam) if bow_right else (beam, length)
    return Figure(width * scale, height * scale, tuple(paths))


def _trace_shape(shape: Shape, factor: complex, origin: complex) -> list[Step]:
    points = [complex(x, y) * factor + origin for x, y in shape.points]
    steps: list[Step] = [("M", (points[0].real, points[0].imag))]
    if shape.smooth:
        steps += _trace_curve(points, shape.closed)
    else:
        steps += [("L", (point.real, point.imag)) for point in points[1:]]
    if shape.closed:
        steps.append(("Z", ()))
    return steps


def _trace_curve(points: list[complex], closed: bool) -> list[Step]:
    """Cubic curves through the points. At each one the curve runs parallel to the line between its neighbours."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    steps: list[Step] = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if start == end:
            continue
        handle = abs(end - start) * _HANDLE
        first = start + (end - before) * handle / (abs(end - before) or 1)
        second = end - (after - start) * handle / (abs(after - start) or 1)
        steps.append(("C", (first.real, first.imag, second.real, second.imag, end.real, end.imag)))
    return steps
