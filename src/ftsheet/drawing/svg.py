"""A drawing as SVG, at its real size.

It has no ids and no style sheet, so that any number of sheets, even copies of one, can share a web page.
"""

from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

import svgwrite

from ftsheet.drawing.items import (
    BLACK,
    MM_PER_POINT,
    WHITE,
    Block,
    Box,
    Disc,
    Figure,
    Item,
    Line,
    Mark,
    Paint,
    Path,
    Text,
)

_FONTS = "Roboto, Helvetica, Arial, sans-serif"
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_BLEED = 0.5
"""Room for the outer half of the frame's stroke."""


def svg_bytes(drawing: Block, title: str) -> bytes:
    width, height = (_number(side + 2 * _BLEED) for side in (drawing.width, drawing.height))
    # svgwrite's checker is slow, and refuses data-* attributes.
    document = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    document.update({"data-generator": "ftsheet", "role": "img", "font-family": _FONTS})
    document.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
    document.set_desc(title=title)
    document.add(document.rect(size=(width, height), fill=WHITE))
    _add(document, document, drawing, _BLEED, _BLEED, 1)
    # svgwrite's own `tostring` encodes each piece by itself, only to decode the whole.
    text = ElementTree.tostring(document.get_xml(), encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _add(document: Any, parent: Any, item: Item, x: float, y: float, scale: float) -> None:
    if not isinstance(item, Block):
        parent.elements += _elements(document, item, x, y, scale)
        return
    group = document.g() if item.mark else parent
    scale *= item.scale
    for dx, dy, child in item.children:
        _add(document, group, child, x + dx * scale, y + dy * scale, scale)
    if item.mark and item.mark.kind != "system":
        # The box itself takes the class; a star or a digit in it lets a tap through.
        box, *decoration = group.elements
        parent.add(_marked(box, item.mark))
        for element in decoration:
            parent.add(element)["pointer-events"] = "none"
    elif item.mark:
        parent.add(_marked(group, item.mark))


def _marked(element: Any, mark: Mark) -> Any:
    element.update({"class": mark.kind, "data-id": mark.id, "pointer-events": "all"})
    if mark.type:
        element["data-type"] = mark.type
    if mark.title:
        element.set_desc(title=mark.title)
    return element


def _elements(document: Any, item: Box | Disc | Line | Figure | Text, x: float, y: float, scale: float) -> list[Any]:
    width, height = item.width * scale, item.height * scale
    if isinstance(item, Figure):
        moved = f"translate({_number(x)} {_number(y)})" + (f" scale({scale:g})" if scale != 1 else "")
        return [_styled(document.path(data, transform=moved), paint, 1) for data, paint in _path_data(item)]
    if isinstance(item, Text):
        position = (_number(x + width * item.anchor), _number(y + item.baseline * scale))
        text = document.text(item.text, insert=position, font_size=f"{item.size * MM_PER_POINT * scale:.3f}")
        optional = {"font-weight": item.bold and "bold", "text-anchor": item.anchor and _ANCHORS[item.anchor]}
        text.attribs |= {name: value for name, value in optional.items() if value}
        if item.colour != BLACK:
            text["fill"] = item.colour
        return [text]
    if isinstance(item, Line):
        shape = document.line((_number(x), _number(y)), (_number(x + width), _number(y + height)))
    elif isinstance(item, Disc):
        shape = document.circle((_number(x + width / 2), _number(y + height / 2)), _number(width / 2))
    else:
        shape = document.rect((_number(x), _number(y)), (_number(width), _number(height)))
        if item.radius:
            shape["rx"] = _number(item.radius * scale)
    return [_styled(shape, item.paint, scale)]


def _styled(element: Any, paint: Paint, scale: float) -> Any:
    element.attribs["fill"] = paint.fill or "none"
    if paint.stroke:
        element.attribs |= {"stroke": paint.stroke, "stroke-width": _number(paint.weight * scale)}
    if paint.dash:
        element.attribs["stroke-dasharray"] = " ".join(_number(length * scale) for length in paint.dash)
    if paint.even_odd:
        element.attribs["fill-rule"] = "evenodd"
    return element


@lru_cache(maxsize=1024)
def _path_data(figure: Figure) -> list[tuple[str, Paint]]:
    def data(path: Path) -> str:
        return "".join(step + " ".join(map(_number, numbers)) for step, numbers in path.steps)

    return [(data(path), path.paint) for path in figure.paths]


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"
