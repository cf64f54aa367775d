"""Parsing an SVG icon into black and white paths.

Only shapes come through, so a club's own icon can bring no script, link or image onto a sheet.
"""

import io
import math
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.geometry import Command, Outline, Step
from ftsheet.drawing.shapes import Paint, PaintedPath

if TYPE_CHECKING:
    from svgelements import Color, Point, Shape

MAX_BYTES = 200_000
MAX_ELEMENTS = 1000
MAX_DEPTH = 20

_ALLOWED_TAGS = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
_IGNORED_TAGS = {"title", "desc", "metadata", "namedview"}
_GEOMETRY_ATTRIBUTES = {"d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points"}
_PAINT_ATTRIBUTES = {"fill", "fill-rule", "stroke", "style", "opacity", "fill-opacity", "stroke-opacity"}
_KEPT_ATTRIBUTES = _GEOMETRY_ATTRIBUTES | _PAINT_ATTRIBUTES | {"viewBox", "transform", "display", "visibility"}
_LINKING_ATTRIBUTES = {"clip-path", "mask", "filter", "href"}
_LONGEST_NAME_QUOTED = 30

_PARSED_SIDE = 100
"""An icon is parsed at this size, and then divided down to a side of 1."""
_LEAST_COORDINATE, _GREATEST_COORDINATE = -0.02, 1.02
_FURTHEST_CONTROL_POINT = 3
_WIDEST_CURVE = 1.6
"""In radians, just over a right angle: an arc becomes a cubic curve for each such part of it."""
_LEAST_OPACITY = 0.5
_BRIGHTEST_BLACK = 600
"""A colour whose red, green and blue add up to more than this is printed as white."""
_OUTSIDE_VIEW_BOX = "reaches outside its viewBox; enlarge the viewBox to hold the whole drawing"


class IconError(Exception):
    """An icon cannot be used. The message, which follows the file's name, says what is wrong and how to mend it."""


def parse_icon(content: bytes) -> tuple[PaintedPath, ...]:
    """Read an SVG's shapes, centred in a square of side 1. Raises `IconError` if it holds anything else."""
    import svgelements

    root = _parse_safely(content)
    _make_square(root)
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise")
        shapes = (element for element in drawing.elements() if isinstance(element, svgelements.Shape))
        paths = [PaintedPath(_outline_of(shape), _paint_of(shape)) for shape in shapes]
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
        raise IconError("has a shape that cannot be read; save it again as plain SVG") from None
    visible = [path for path in paths if len(path.outline) > 1 and (path.paint.stroke or path.paint.fill)]
    if not visible:
        raise IconError("draws nothing; give it at least one shape")
    if not all(_stays_in_square(path.outline) for path in visible):
        raise IconError(_OUTSIDE_VIEW_BOX)
    return _join_unfilled(visible)


def _parse_safely(content: bytes) -> ElementTree.Element:
    """Parse the XML within the limits on size, and keep only its shapes."""
    if len(content) > MAX_BYTES:
        raise IconError(f"is over {MAX_BYTES // 1000} kB; simplify it")
    # Without its zero bytes, UTF-16 reads as ASCII.
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise IconError("declares XML entities; save it as plain SVG")
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError) as failure:
        raise IconError(f"is not well-formed SVG ({failure}); save it again") from None
    if _without_namespace(root.tag) != "svg":
        raise IconError("is not an SVG drawing; save it as plain SVG")
    if sum(1 for _ in root.iter()) > MAX_ELEMENTS:
        raise IconError(f"has over {MAX_ELEMENTS} elements; simplify it")
    _keep_only_shapes(root, 0)
    return root


def _keep_only_shapes(element: ElementTree.Element, depth: int) -> None:
    """Drop harmless extras from an element and its children, and refuse anything else that is not a shape."""
    element.tag = _without_namespace(element.tag)
    if element.tag not in _ALLOWED_TAGS or depth > MAX_DEPTH:
        found = f"<{element.tag[:_LONGEST_NAME_QUOTED]}>" if depth <= MAX_DEPTH else "groups nested too deeply"
        raise IconError(f"has {found}, and an icon may hold only shapes; remove that, or convert it to paths")
    for name, value in element.attrib.items():
        if _without_namespace(name) in _LINKING_ATTRIBUTES or name.lower().startswith("on") or "url(" in value.lower():
            found = _without_namespace(name)[:_LONGEST_NAME_QUOTED]
            raise IconError(f"has `{found}` with a link or a script; an icon may hold only plain shapes")
    element.attrib = {name: value for name, value in element.attrib.items() if name in _KEPT_ATTRIBUTES}
    for child in list(element):
        tag = _without_namespace(child.tag)
        if tag in _IGNORED_TAGS or (tag == "defs" and len(child) == 0):
            element.remove(child)
        else:
            _keep_only_shapes(child, depth + 1)


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]


def _make_square(root: ElementTree.Element) -> None:
    """Widen the shorter side of the viewBox, keeping the drawing in its middle."""
    left, top, width, height = _read_view_box(root)
    side = max(width, height)
    left, top = left - (side - width) / 2, top - (side - height) / 2
    root.attrib |= {"viewBox": f"{left} {top} {side} {side}", "width": str(_PARSED_SIDE), "height": str(_PARSED_SIDE)}


def _read_view_box(root: ElementTree.Element) -> tuple[float, float, float, float]:
    """The drawing's left, top, width and height. Without a viewBox, its `width` and `height` serve."""
    size = " ".join(root.get(name, "").removesuffix("px") for name in ("width", "height"))
    unusable = IconError('has no usable viewBox; give its <svg> one, such as viewBox="0 0 24 24"')
    try:
        left, top, width, height = map(float, re.split(r"[\s,]+", root.get("viewBox", f"0 0 {size}").strip()))
    except ValueError:
        raise unusable from None
    if not all(map(math.isfinite, (left, top, width, height))) or min(width, height) <= 0:
        raise unusable
    return left, top, width, height


def _outline_of(shape: "Shape") -> Outline:
    steps: list[Step] = []
    for command, points in _commands_of(shape):
        # Adding 0 turns -0.0 into 0.0.
        numbers = tuple(round(number / _PARSED_SIDE, 4) + 0 for point in points for number in (point.x, point.y))
        if not all(abs(number) < _FURTHEST_CONTROL_POINT for number in numbers):
            raise IconError(_OUTSIDE_VIEW_BOX)
        if not steps and command != "M":
            raise ValueError("an outline must begin with a move")
        steps.append((command, numbers))
    return tuple(steps)


def _commands_of(shape: "Shape") -> "Iterator[tuple[Command, list[Point]]]":
    """Yield each command with its points. Arcs and quadratic curves become cubic curves, which PDF can draw."""
    import svgelements

    for segment in shape.segments():
        if isinstance(segment, svgelements.Arc):
            for curve in segment.as_cubic_curves(max(1, math.ceil(abs(segment.sweep) / _WIDEST_CURVE))):
                yield "C", [curve.control1, curve.control2, curve.end]
        elif isinstance(segment, svgelements.CubicBezier):
            yield "C", [segment.control1, segment.control2, segment.end]
        elif isinstance(segment, svgelements.QuadraticBezier):
            controls = [end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)]
            yield "C", [*controls, segment.end]
        elif isinstance(segment, svgelements.Close):
            yield "Z", []
        elif isinstance(segment, svgelements.Move):
            yield "M", [segment.end]
        else:
            yield "L", [segment.end]


def _stays_in_square(outline: Outline) -> bool:
    """Whether each step ends inside the square of side 1. A curve's control points may lie outside it."""
    end_coordinates = (number for _, numbers in outline for number in numbers[-2:])
    return all(_LEAST_COORDINATE <= number <= _GREATEST_COORDINATE for number in end_coordinates)


def _paint_of(shape: "Shape") -> Paint:
    opacity = float(shape.values.get("opacity", 1))
    if shape.values.get("visibility") == "hidden":
        opacity = 0
    even_odd = shape.values.get("fill-rule") == "evenodd"
    return Paint(_black_or_white(shape.stroke, opacity), _black_or_white(shape.fill, opacity), even_odd=even_odd)


def _black_or_white(colour: "Color | None", opacity: float) -> str | None:
    """Sheets are black on white, so a colour becomes one of those, or None if it is too faint to print."""
    if colour is None or colour.value is None or colour.opacity * opacity < _LEAST_OPACITY:
        return None
    return WHITE if colour.red + colour.green + colour.blue > _BRIGHTEST_BLACK else BLACK


def _join_unfilled(paths: Iterable[PaintedPath]) -> tuple[PaintedPath, ...]:
    """Join each run of like, unfilled paths into one, which makes output smaller and quicker to write."""
    joined: list[PaintedPath] = []
    for path in paths:
        if joined and path.paint == joined[-1].paint and path.paint.fill is None:
            joined[-1] = PaintedPath(joined[-1].outline + path.outline, path.paint)
        else:
            joined.append(path)
    return tuple(joined)
