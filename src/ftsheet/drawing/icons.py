"""SVG icon files to figures. Only shapes come through, so a club's icon can bring no script, link or image."""

import io
import json
import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path as FilePath
from typing import Any
from xml.etree import ElementTree
from zlib import crc32

from ftsheet.drawing.geometry import Steps
from ftsheet.drawing.items import BLACK, WHITE, Figure, Paint, Path

STROKE = 0.27
"""Every icon is printed with this one stroke, whatever its size."""
MAX_BYTES = 200_000
MAX_ELEMENTS = 1000
MAX_DEPTH = 20
TRACED = FilePath(__file__).with_name("traced-icons.txt")

_SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
_NOT_DRAWN = {"title", "desc", "metadata", "namedview"}
_KEPT = {"d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points", "viewBox"}
_KEPT |= {"transform", "fill", "fill-rule", "stroke", "style", "display"}
_KEPT |= {"opacity", "fill-opacity", "stroke-opacity", "visibility"}
_EFFECTS = {"clip-path", "mask", "filter", "href"}

_Shapes = tuple[tuple[Steps, Paint], ...]


class IconError(Exception):
    """Says what is wrong with the file, and the fix."""


def load_icon(file: FilePath, size: float) -> Figure:
    try:
        return _sized(file, file.stat().st_mtime_ns, size)
    except OSError as failure:
        raise IconError(f"cannot be read ({failure.strerror}); check its path") from None


def icon_from(content: bytes, size: float) -> Figure:
    return _figure(parse_icon(content), size)


@lru_cache(maxsize=1024)
def _sized(file: FilePath, modified: int, size: float) -> Figure:
    return _figure(_read(file, modified), size)


def _figure(shapes: _Shapes, size: float) -> Figure:
    weight = STROKE if size > 4 else 0.85 * STROKE
    paths = (
        Path(tuple((step, tuple(n * size for n in numbers)) for step, numbers in steps), paint._replace(weight=weight))
        for steps, paint in shapes
    )
    return Figure(size, size, tuple(paths))


@lru_cache(maxsize=512)
def _read(file: FilePath, modified: int) -> _Shapes:
    with file.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    if traced := _traced().get(_fingerprint(content)):
        return tuple(
            (tuple((step, tuple(numbers)) for step, *numbers in steps), Paint(stroke, fill, even_odd=even_odd))
            for steps, stroke, fill, even_odd in json.loads(traced)
        )
    return parse_icon(content)


def trace(files: Iterable[FilePath]) -> str:
    """The text of `TRACED`: a line for each icon, with its shapes already read, which saves a millisecond on each."""
    lines = []
    for content in map(FilePath.read_bytes, files):
        shapes = [([(s, *n) for s, n in steps], p.stroke, p.fill, p.even_odd) for steps, p in parse_icon(content)]
        lines.append(f"{_fingerprint(content)} {json.dumps(shapes, separators=(',', ':'))}\n")
    return "".join(lines)


@cache
def _traced() -> dict[str, str]:
    return dict(line.split() for line in TRACED.read_text(encoding="ascii").splitlines())


def _fingerprint(content: bytes) -> str:
    return f"{crc32(content):08x}-{len(content)}"


def parse_icon(content: bytes) -> _Shapes:
    """An icon's shapes, centred in a square of side 1."""
    import svgelements

    root = _vetted(content)
    left, top, width, height = _view_box(root)
    side = max(width, height)
    left, top = left - (side - width) / 2, top - (side - height) / 2
    root.attrib |= {"viewBox": f"{left} {top} {side} {side}", "width": "100", "height": "100"}
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise")
        shapes = [(_steps(e), _paint(e)) for e in drawing.elements() if isinstance(e, svgelements.Shape)]
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
        raise IconError("has a shape that cannot be read; save it again as plain SVG") from None
    shapes = [(steps, paint) for steps, paint in shapes if len(steps) > 1 and (paint.stroke or paint.fill)]
    if not shapes:
        raise IconError("draws nothing; give it at least one shape")
    if not all(-0.02 <= n <= 1.02 for steps, _ in shapes for _, numbers in steps for n in numbers[-2:]):
        raise IconError("reaches outside its viewBox; enlarge the viewBox to hold the whole drawing")
    return _joined(shapes)


def _vetted(content: bytes) -> ElementTree.Element:
    if len(content) > MAX_BYTES:
        raise IconError(f"is over {MAX_BYTES // 1000} kB; simplify it")
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise IconError("declares XML entities; save it as plain SVG")
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError) as failure:
        raise IconError(f"is not well-formed SVG ({failure}); save it again") from None
    if _local(root.tag) != "svg":
        raise IconError("is not an SVG drawing; save it as plain SVG")
    if sum(1 for _ in root.iter()) > MAX_ELEMENTS:
        raise IconError(f"has over {MAX_ELEMENTS} elements; simplify it")
    _strip(root, 0)
    return root


def _strip(element: ElementTree.Element, depth: int) -> None:
    element.tag = _local(element.tag)
    if element.tag not in _SHAPES or depth > MAX_DEPTH:
        found = f"<{element.tag[:30]}>" if depth <= MAX_DEPTH else "groups nested too deeply"
        raise IconError(f"has {found}, and an icon may hold only shapes; remove that, or convert it to paths")
    for name, value in element.attrib.items():
        if _local(name) in _EFFECTS or name.lower().startswith("on") or "url(" in value.lower():
            raise IconError(f"has `{_local(name)[:30]}` with a link or a script; an icon may hold only plain shapes")
    element.attrib = {name: value for name, value in element.attrib.items() if name in _KEPT}
    for child in list(element):
        if _local(child.tag) in _NOT_DRAWN or (_local(child.tag) == "defs" and not len(child)):
            element.remove(child)
        else:
            _strip(child, depth + 1)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _view_box(root: ElementTree.Element) -> list[float]:
    size = " ".join(root.get(name, "").removesuffix("px") for name in ("width", "height"))
    try:
        box = [float(number) for number in re.split(r"[\s,]+", root.get("viewBox", f"0 0 {size}").strip())]
    except ValueError:
        box = []
    if len(box) != 4 or not all(map(math.isfinite, box)) or min(box[2:]) <= 0:
        raise IconError('has no usable viewBox; give its <svg> one, such as viewBox="0 0 24 24"')
    return box


def _steps(shape: Any) -> Steps:
    import svgelements

    steps: list[tuple[str, tuple[float, ...]]] = []

    def add(step: str, *points: Any) -> None:
        numbers = tuple(round(n / 100, 4) + 0 for point in points for n in (point.x, point.y))
        if not all(abs(number) < 3 for number in numbers):
            raise IconError("reaches outside its viewBox; enlarge the viewBox to hold the whole drawing")
        if not steps and step != "M":
            raise ValueError
        steps.append((step, numbers))

    for segment in shape.segments():
        if isinstance(segment, svgelements.Arc):
            for curve in segment.as_cubic_curves(max(1, math.ceil(abs(segment.sweep) / 1.6))):
                add("C", curve.control1, curve.control2, curve.end)
        elif isinstance(segment, svgelements.CubicBezier):
            add("C", segment.control1, segment.control2, segment.end)
        elif isinstance(segment, svgelements.QuadraticBezier):
            add("C", *(end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)), segment.end)
        elif isinstance(segment, svgelements.Close):
            add("Z")
        else:
            add("M" if isinstance(segment, svgelements.Move) else "L", segment.end)
    return tuple(steps)


def _paint(shape: Any) -> Paint:
    """Sheets are black on white, so each colour becomes whichever of those it is nearer, or is left out if faint."""

    opacity = float(shape.values.get("opacity", 1)) * (shape.values.get("visibility") != "hidden")

    def ink(colour: Any) -> str | None:
        if colour is None or colour.value is None or colour.opacity * opacity < 0.5:
            return None
        return WHITE if colour.red + colour.green + colour.blue > 600 else BLACK

    return Paint(ink(shape.stroke), ink(shape.fill), even_odd=shape.values.get("fill-rule") == "evenodd")


def _joined(shapes: list[tuple[Steps, Paint]]) -> _Shapes:
    """Unfilled shapes that follow each other become one path, which makes smaller files sooner."""
    joined = shapes[:1]
    for steps, paint in shapes[1:]:
        if paint == joined[-1][1] and paint.fill is None:
            joined[-1] = (joined[-1][0] + steps, paint)
        else:
            joined.append((steps, paint))
    return tuple(joined)
