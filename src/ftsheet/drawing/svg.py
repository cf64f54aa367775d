"""Writing a drawing as SVG, at its real size.

It has no ids and no style sheet, so that any number of sheets, even copies of one, can share a web page.
A sheet repeats a few shapes many times, so svgwrite makes each once, as a template, and copies are put in place.
"""

from base64 import b64encode
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from svgwrite import Drawing
from svgwrite.base import BaseElement, Title
from svgwrite.container import Group
from svgwrite.image import Image
from svgwrite.path import Path
from svgwrite.shapes import Circle, Line, Rect
from svgwrite.text import Text

from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.geometry import Outline
from ftsheet.drawing.shapes import (
    MM_PER_POINT,
    Block,
    Box,
    Disc,
    Drawable,
    Figure,
    LineSegment,
    Mark,
    MeasuredText,
    Paint,
    Raster,
)

_FONTS = "Roboto, Helvetica, Arial, sans-serif"
_TEXT_ANCHORS = {0.5: "middle", 1: "end"}
_GROUP: Element = Group(debug=False).get_xml()
BLEED = 0.5
"""Room for the outer half of the frame's stroke."""


def write_svg(drawing: Block, title: str, *, is_transparent: bool = False) -> bytes:
    """Make an SVG file of the drawing. Each thing to cross off has the `class` and `data-id` of its mark."""
    width, height = (_format_number(side + 2 * BLEED) for side in (drawing.width, drawing.height))
    # svgwrite's checker is slow, and refuses data-* attributes.
    document = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    document.update({"data-generator": "ftsheet", "role": "img", "font-family": _FONTS})
    document.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
    document.set_desc(title=title)
    if not is_transparent:
        document.add(document.rect(size=(width, height), fill=WHITE))
    root = document.get_xml()
    _add_drawable(root, drawing, BLEED, BLEED, 1)
    # svgwrite's own `tostring` encodes each piece by itself, only to decode the whole.
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def _add_drawable(parent: Element, drawable: Drawable, x: float, y: float, scale: float) -> None:
    if isinstance(drawable, Block):
        _add_block(parent, drawable, x, y, scale)
    elif isinstance(drawable, Figure):
        transform = f"translate({_format_number(x)} {_format_number(y)})"
        if scale != 1:
            transform += f" scale({scale:g})"
        parent.extend([_copy(path, transform=transform) for path in _path_templates(drawable)])
    elif isinstance(drawable, Raster):
        source = f"data:{drawable.media_type};base64,{b64encode(drawable.content).decode()}"
        size = _format_pair(drawable.width * scale, drawable.height * scale)
        parent.append(Image(source, _format_pair(x, y), size, debug=False).get_xml())
    elif isinstance(drawable, MeasuredText):
        left, baseline = _format_pair(x + drawable.width * scale * drawable.align, y + drawable.baseline * scale)
        parent.append(_copy(_text_template(drawable, scale), x=left, y=baseline))
    else:
        parent.append(_place_shape(drawable, x, y, scale))


def _add_block(parent: Element, block: Block, x: float, y: float, scale: float) -> None:
    """Add a block's children. Only a system's icon becomes a group; all else goes straight into `parent`."""
    group = _copy(_GROUP) if block.mark else parent
    scale *= block.scale
    for dx, dy, child in block.children:
        _add_drawable(group, child, x + dx * scale, y + dy * scale, scale)
    if block.mark is None:
        return
    if block.mark.is_system:
        parent.append(_apply_mark(group, block.mark))
    else:
        # The box itself takes the class; a star or a digit in it lets a tap through.
        box, *decoration = group
        parent.append(_apply_mark(box, block.mark))
        for element in decoration:
            _add_attributes(element, {"pointer-events": "none"})
            parent.append(element)


def _apply_mark(element: Element, mark: Mark) -> Element:
    attributes = {"class": mark.kind, "data-id": mark.id, "pointer-events": "all"}
    if mark.type:
        attributes["data-type"] = mark.type
    _add_attributes(element, attributes)
    if mark.title:
        element.insert(0, Title(mark.title).get_xml())
    return element


def _add_attributes(element: Element, attributes: dict[str, str]) -> None:
    """Add attributes, and keep them all in alphabetical order, as svgwrite does."""
    element.attrib = dict(sorted((element.attrib | attributes).items()))


def _place_shape(shape: Box | Disc | LineSegment, x: float, y: float, scale: float) -> Element:
    template, width, height = _shape_template(shape, scale), shape.width * scale, shape.height * scale
    if isinstance(shape, Disc):
        return _copy(template, cx=_format_number(x + width / 2), cy=_format_number(y + height / 2))
    left, top = _format_pair(x, y)
    if isinstance(shape, LineSegment):
        return _copy(template, x1=left, y1=top, x2=_format_number(x + width), y2=_format_number(y + height))
    return _copy(template, x=left, y=top)


def _copy(template: Element, **position: str) -> Element:
    element = Element(template.tag, template.attrib | position)
    element.text = template.text
    return element


@lru_cache(maxsize=1024, typed=True)
def _shape_template(shape: Box | Disc | LineSegment, scale: float) -> Element:
    width, height = shape.width * scale, shape.height * scale
    if isinstance(shape, LineSegment):
        element = Line(debug=False)
    elif isinstance(shape, Disc):
        element = Circle(r=_format_number(width / 2), debug=False)
    else:
        element = Rect(size=_format_pair(width, height), debug=False)
        if shape.radius:
            element["rx"] = _format_number(shape.radius * scale)
    return _paint(element, shape.paint, scale)


@lru_cache(maxsize=1024)
def _path_templates(figure: Figure) -> list[Element]:
    return [_paint(Path(_format_outline(outline), debug=False), paint, 1) for outline, paint in figure.paths]


@lru_cache(maxsize=1024)
def _text_template(text: MeasuredText, scale: float) -> Element:
    element = Text(text.text, font_size=f"{text.size * MM_PER_POINT * scale:.3f}", debug=False)
    if text.bold:
        element["font-weight"] = "bold"
    if text.italic:
        element["font-style"] = "italic"
    if text.align:
        element["text-anchor"] = _TEXT_ANCHORS[text.align]
    if text.colour != BLACK:
        element["fill"] = text.colour
    template: Element = element.get_xml()
    return template


def _paint(element: BaseElement, paint: Paint, scale: float) -> Element:
    element["fill"] = paint.fill or "none"
    if paint.stroke:
        element.update({"stroke": paint.stroke, "stroke-width": _format_number(paint.weight * scale)})
    if paint.dash:
        element["stroke-dasharray"] = " ".join(_format_number(length * scale) for length in paint.dash)
    if paint.even_odd:
        element["fill-rule"] = "evenodd"
    template: Element = element.get_xml()
    return template


def _format_outline(outline: Outline) -> str:
    return "".join(command + " ".join(map(_format_number, numbers)) for command, numbers in outline)


def _format_pair(x: float, y: float) -> tuple[str, str]:
    return _format_number(x), _format_number(y)


@lru_cache(maxsize=8192)
def _format_number(value: float) -> str:
    # Adding 0 turns -0.0 into 0.0.
    return f"{round(value, 2) + 0:g}"
