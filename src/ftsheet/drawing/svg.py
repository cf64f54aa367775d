"""Writing a drawing as SVG, at its real size.

It has no ids and no style sheet, so that any number of sheets, even copies of one, can share a web page.
Elements are made from svgwrite's classes and given their `attribs` directly, which is twice as quick as its factory.
"""

from base64 import b64encode
from functools import lru_cache
from xml.etree import ElementTree

from svgwrite import Drawing
from svgwrite.base import BaseElement
from svgwrite.container import Group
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
    _add_drawable(document, document, drawing, BLEED, BLEED, 1)
    # svgwrite's own `tostring` encodes each piece by itself, only to decode the whole.
    text = ElementTree.tostring(document.get_xml(), encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _add_drawable(document: Drawing, parent: BaseElement, drawable: Drawable, x: float, y: float, scale: float) -> None:
    if isinstance(drawable, Block):
        _add_block(document, parent, drawable, x, y, scale)
    elif isinstance(drawable, Figure):
        parent.elements += _figure_elements(document, drawable, x, y, scale)
    elif isinstance(drawable, Raster):
        source = f"data:{drawable.media_type};base64,{b64encode(drawable.content).decode()}"
        size = _format_pair(drawable.width * scale, drawable.height * scale)
        parent.elements.append(document.image(source, _format_pair(x, y), size))
    elif isinstance(drawable, MeasuredText):
        parent.elements.append(_text_element(document, drawable, x, y, scale))
    else:
        parent.elements.append(_shape_element(document, drawable, x, y, scale))


def _add_block(document: Drawing, parent: BaseElement, block: Block, x: float, y: float, scale: float) -> None:
    """Add a block's children. Only a system's icon becomes a group; all else goes straight into `parent`."""
    group = Group(factory=document) if block.mark else parent
    scale *= block.scale
    for dx, dy, child in block.children:
        _add_drawable(document, group, child, x + dx * scale, y + dy * scale, scale)
    if block.mark is None:
        return
    if block.mark.is_system:
        parent.add(_apply_mark(group, block.mark))
    else:
        # The box itself takes the class; a star or a digit in it lets a tap through.
        box, *decoration = group.elements
        parent.add(_apply_mark(box, block.mark))
        for element in decoration:
            element["pointer-events"] = "none"
            parent.add(element)


def _apply_mark(element: BaseElement, mark: Mark) -> BaseElement:
    element.attribs |= {"class": mark.kind, "data-id": mark.id, "pointer-events": "all"}
    if mark.type:
        element.attribs["data-type"] = mark.type
    if mark.title:
        element.set_desc(title=mark.title)
    return element


def _figure_elements(document: Drawing, figure: Figure, x: float, y: float, scale: float) -> list[BaseElement]:
    transform = f"translate({_format_number(x)} {_format_number(y)})"
    if scale != 1:
        transform += f" scale({scale:g})"
    paths = []
    for data, paint in _path_data(figure):
        path = _apply_paint(Path(data, factory=document), paint, 1)
        path.attribs["transform"] = transform
        paths.append(path)
    return paths


def _text_element(document: Drawing, text: MeasuredText, x: float, y: float, scale: float) -> BaseElement:
    position = _format_pair(x + text.width * scale * text.align, y + text.baseline * scale)
    element = Text(text.text, factory=document)
    element.attribs["x"], element.attribs["y"] = position
    element.attribs["font-size"] = f"{text.size * MM_PER_POINT * scale:.3f}"
    if text.bold:
        element.attribs["font-weight"] = "bold"
    if text.italic:
        element.attribs["font-style"] = "italic"
    if text.align:
        element.attribs["text-anchor"] = _TEXT_ANCHORS[text.align]
    if text.colour != BLACK:
        element.attribs["fill"] = text.colour
    return element


def _shape_element(document: Drawing, shape: Box | Disc | LineSegment, x: float, y: float, scale: float) -> BaseElement:
    width, height = shape.width * scale, shape.height * scale
    if isinstance(shape, LineSegment):
        element = Line(_format_pair(x, y), _format_pair(x + width, y + height), factory=document)
    elif isinstance(shape, Disc):
        element = Circle(_format_pair(x + width / 2, y + height / 2), _format_number(width / 2), factory=document)
    else:
        element = Rect(_format_pair(x, y), _format_pair(width, height), factory=document)
        if shape.radius:
            element["rx"] = _format_number(shape.radius * scale)
    return _apply_paint(element, shape.paint, scale)


def _apply_paint(element: BaseElement, paint: Paint, scale: float) -> BaseElement:
    element.attribs |= _paint_attributes(paint, scale)
    return element


@lru_cache(maxsize=256)
def _paint_attributes(paint: Paint, scale: float) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke-width": _format_number(paint.weight * scale)}
    if paint.dash:
        attributes["stroke-dasharray"] = " ".join(_format_number(length * scale) for length in paint.dash)
    if paint.even_odd:
        attributes["fill-rule"] = "evenodd"
    return attributes


@lru_cache(maxsize=1024)
def _path_data(figure: Figure) -> list[tuple[str, Paint]]:
    """The `d` attribute and the paint of each of a figure's paths."""
    return [(_format_outline(outline), paint) for outline, paint in figure.paths]


def _format_outline(outline: Outline) -> str:
    return "".join(command + " ".join(map(_format_number, numbers)) for command, numbers in outline)


def _format_pair(x: float, y: float) -> tuple[str, str]:
    return _format_number(x), _format_number(y)


@lru_cache(maxsize=8192)
def _format_number(value: float) -> str:
    # Adding 0 turns -0.0 into 0.0.
    return f"{round(value, 2) + 0:g}"
