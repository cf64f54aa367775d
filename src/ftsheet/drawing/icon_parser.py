"""Parsing an SVG icon into black and white paths.

Only shapes come through, so a club's own icon can bring no script, link or image onto a sheet.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from ftsheet.drawing.geometry import Command, Outline, Step
from ftsheet.drawing.icon_styles import Style, UnsupportedValue, read_properties
from ftsheet.drawing.shapes import PaintedPath
from ftsheet.drawing.svg_reader import parse_svg_xml
from ftsheet.messages.english import quote

if TYPE_CHECKING:
    from svgelements import Matrix, Point, Shape

MAX_BYTES = 200_000
MAX_ELEMENTS = 1000
MAX_DEPTH = 20

_ALLOWED_TAGS = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
_IGNORED_TAGS = {"title", "desc", "metadata", "namedview"}
_LINKING_ATTRIBUTES = {"clip-path", "mask", "filter", "href"}
_LONGEST_NAME_QUOTED = 30

_UNSUPPORTED_PROPERTIES = ("clip-path", "mask", "filter", "transform-origin", "rotate", "scale", "translate")
_NO_EFFECT = ("", "none", "0 0", "0px 0px")
_TRANSFORMS = re.compile(r"(?:(?:matrix|(?:translate|scale)[XY]?|rotate|skew[XY])\s*\([^()%]+\)[\s,]*)*")
_PIXELS_PER_INCH = 96

_PARSED_SIDE = 100
"""An icon is parsed at this size, and then divided down to a side of 1."""
_LEAST_COORDINATE, _GREATEST_COORDINATE = -0.02, 1.02
_FURTHEST_BULGE = 0.1
"""How far outside the square the middle of a curve may lie."""
_FURTHEST_CONTROL_POINT = 3
_WIDEST_CURVE = 1.6
"""In radians, just over a right angle: an arc becomes a cubic curve for each such part of it."""
_OUTSIDE_VIEW_BOX = "reaches outside its viewBox; enlarge the viewBox to hold the whole drawing"


class IconError(Exception):
    """An icon cannot be used. The message, which follows the file's name, says what is wrong and how to mend it."""


class UnsupportedStyle(IconError):
    """An icon is safe and well formed, but has a colour or a transform that cannot be drawn."""


class _ViewBox(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def parse_icon(content: bytes) -> tuple[PaintedPath, ...]:
    """Read an SVG's shapes, centred in a square of side 1. Raises `IconError` if it holds anything else."""
    root = _parse_safely(content)
    view_box = _read_view_box(root)
    try:
        paths = list(_paths_of(root, Style(), _fit_to_square(view_box), view_box, is_root=True))
    except UnsupportedValue as failure:
        fix = "use plain numbers and RGB colours, or convert the drawing to paths"
        raise UnsupportedStyle(f"has {quote(failure)}, which an icon cannot use; {fix}") from None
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
    root = parse_svg_xml(content, IconError)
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
    for child in list(element):
        tag = _without_namespace(child.tag)
        if tag in _IGNORED_TAGS or (tag == "defs" and len(child) == 0):
            element.remove(child)
        else:
            _keep_only_shapes(child, depth + 1)


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]


def _fit_to_square(view_box: _ViewBox) -> "Matrix":
    """The transform that puts the viewBox in the middle of a square of side `_PARSED_SIDE`."""
    from svgelements import Matrix

    left, top, width, height = view_box
    side = max(width, height)
    return Matrix.translate((side - width) / 2 - left, (side - height) / 2 - top) * Matrix.scale(_PARSED_SIDE / side)


def _read_view_box(root: ElementTree.Element) -> _ViewBox:
    """The drawing's left, top, width and height. Without a viewBox, its `width` and `height` serve."""
    size = " ".join(root.get(name, "").removesuffix("px") for name in ("width", "height"))
    unusable = IconError('has no usable viewBox; give its <svg> one, such as viewBox="0 0 24 24"')
    try:
        left, top, width, height = map(float, re.split(r"[\s,]+", root.get("viewBox", f"0 0 {size}").strip()))
    except ValueError:
        raise unusable from None
    if not all(map(math.isfinite, (left, top, width, height))) or min(width, height) <= 0:
        raise unusable
    return _ViewBox(left, top, width, height)


def _paths_of(
    element: ElementTree.Element, inherited: Style, outer: "Matrix", view_box: _ViewBox, *, is_root: bool = False
) -> Iterator[PaintedPath]:
    """Yield the shapes of an element in the order that they are drawn. `outer` is the transform of its parent."""
    properties = read_properties(element.attrib)
    if properties.get("display", "").lower() == "none":
        return
    for name in (*_UNSUPPORTED_PROPERTIES, "transform") if is_root else _UNSUPPORTED_PROPERTIES:
        if properties.get(name, "") not in _NO_EFFECT:
            raise UnsupportedValue(name, properties[name])
    style, matrix = inherited.for_child(properties), _read_transform(properties) * outer
    if element.tag == "svg" and not is_root:
        matrix, view_box = _enter_inner_svg(element, matrix, view_box)
    if element.tag in ("svg", "g"):
        for child in element:
            yield from _paths_of(child, style, matrix, view_box)
        return
    paint = style.paint(math.sqrt(abs(matrix.determinant)) / _PARSED_SIDE)
    if paint.stroke or paint.fill:
        yield PaintedPath(_outline_of(_make_shape(element.tag, properties, view_box), matrix), paint)


def _read_transform(properties: Mapping[str, str]) -> "Matrix":
    from svgelements import Matrix

    text = properties.get("transform", "").removeprefix("none")
    if not _TRANSFORMS.fullmatch(text):
        raise UnsupportedValue("transform", text)
    return Matrix(text).render(ppi=_PIXELS_PER_INCH)


def _enter_inner_svg(element: ElementTree.Element, matrix: "Matrix", outer: _ViewBox) -> "tuple[Matrix, _ViewBox]":
    """The transform and the viewBox for the children of an <svg> that is inside another."""
    from svgelements import Matrix, Viewbox

    attributes = {"x": "0", "y": "0", "width": "100%", "height": "100%", **element.attrib}
    x, y, width, height = (_read_length(name, attributes[name], outer) for name in ("x", "y", "width", "height"))
    inner = _read_view_box(element) if "viewBox" in attributes else _ViewBox(0, 0, width, height)
    fitting = Viewbox.viewbox_transform(x, y, width, height, *inner, attributes.get("preserveAspectRatio"))
    return Matrix(fitting) * matrix, inner


def _make_shape(tag: str, properties: Mapping[str, str], view_box: _ViewBox) -> "Shape":
    """The shape in its own units, before any transform."""
    import svgelements

    def lengths(*names: str) -> list[float]:
        return [_read_length(name, properties.get(name) or "0", view_box) for name in names]

    if tag == "path":
        return svgelements.Path(properties.get("d", ""))
    if tag in ("polygon", "polyline"):
        kind = svgelements.Polygon if tag == "polygon" else svgelements.Polyline
        return kind({"points": properties.get("points", "")})
    if tag == "line":
        return svgelements.SimpleLine(*lengths("x1", "y1", "x2", "y2"))
    if tag == "circle":
        return svgelements.Ellipse(*lengths("cx", "cy", "r", "r"))
    # Where only one radius is given, it serves for both.
    radii = lengths(*(name for name in ("rx", "ry") if properties.get(name, "") not in ("", "auto"))) or [0]
    if tag == "ellipse":
        return svgelements.Ellipse(*lengths("cx", "cy"), radii[0], radii[-1])
    return svgelements.Rect(*lengths("x", "y", "width", "height"), radii[0], radii[-1])


def _read_length(name: str, text: str, view_box: _ViewBox) -> float:
    """Read a length with any absolute unit, or as a percentage of the viewBox."""
    from svgelements import Length

    if not re.fullmatch(r"[-+]?[0-9.]+(?:[eE][-+]?[0-9]+)?(?:%|px|pt|pc|mm|cm|in)?", text):
        raise UnsupportedValue(name, text)
    if name == "r":
        whole = math.hypot(view_box.width, view_box.height) / math.sqrt(2)
    else:
        whole = view_box.width if name == "width" or "x" in name else view_box.height
    return float(Length(text).value(ppi=_PIXELS_PER_INCH, relative_length=whole))


def _outline_of(shape: "Shape", matrix: "Matrix") -> Outline:
    """Transform the shape after its arcs have become curves, since svgelements bends a skewed arc wrongly."""
    steps: list[Step] = []
    for command, points in _commands_of(shape):
        moved = [matrix.point_in_matrix_space(point) for point in points]
        # Adding 0 turns -0.0 into 0.0.
        numbers = tuple(round(number / _PARSED_SIDE, 4) + 0 for point in moved for number in (point.x, point.y))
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
    """Whether the outline stays inside the square of side 1. A curve's control points may lie outside it."""
    end_coordinates = (number for _, numbers in outline for number in numbers[-2:])
    if not all(_LEAST_COORDINATE <= number <= _GREATEST_COORDINATE for number in end_coordinates):
        return False
    for (_, before), (command, numbers) in pairwise(outline):
        if command == "C" and before:
            for axis in (0, 1):
                first_control, second_control, end = numbers[axis::2]
                middle = (before[axis - 2] + 3 * first_control + 3 * second_control + end) / 8
                if not -_FURTHEST_BULGE <= middle <= 1 + _FURTHEST_BULGE:
                    return False
    return True


def _join_unfilled(paths: Iterable[PaintedPath]) -> tuple[PaintedPath, ...]:
    """Join each run of like, unfilled paths into one, which makes output smaller and quicker to write."""
    joined: list[PaintedPath] = []
    for path in paths:
        if joined and path.paint == joined[-1].paint and path.paint.fill is None:
            joined[-1] = PaintedPath(joined[-1].outline + path.outline, path.paint)
        else:
            joined.append(path)
    return tuple(joined)
