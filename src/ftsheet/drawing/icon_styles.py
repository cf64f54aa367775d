"""How an SVG element is painted: its attributes, its `style`, and what it inherits from the groups around it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.shapes import Paint

_INHERITED_DEFAULTS = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_LEAST_OPACITY = 0.5
_BRIGHTEST_BLACK = 600 / 255
"""A colour whose red, green and blue, each from 0 to 1, add up to more than this is printed as white."""


class UnsupportedValue(Exception):
    """An attribute or a style has a value that cannot be drawn as a browser would draw it."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(f"{name}: {value}")


def read_properties(attributes: Mapping[str, str]) -> dict[str, str]:
    """Return an element's attributes, with the declarations of its `style` in place of any that they outrank."""
    import tinycss2

    properties = {name: value.strip() for name, value in attributes.items()}
    parsed = tinycss2.parse_blocks_contents(properties.pop("style", ""), skip_comments=True)
    declarations = [each for each in parsed if each.type == "declaration"]
    for declaration in sorted(declarations, key=lambda each: each.important):
        properties[declaration.lower_name] = tinycss2.serialize(declaration.value).strip()
    return properties


class Style(NamedTuple):
    """The properties in force on an element. The default is what the outermost element inherits."""

    values: Mapping[str, str] = _INHERITED_DEFAULTS
    opacity: float = 1
    """The element's own `opacity`, multiplied by that of each group around it."""

    def for_child(self, properties: Mapping[str, str]) -> "Style":
        """Return the style of a child that has these properties of its own."""
        values = dict(self.values)
        for name, default in _INHERITED_DEFAULTS.items():
            value = properties.get(name, "").lower()
            is_inherited = value in ("", "inherit", "unset") or (name, value) == ("color", "currentcolor")
            if not is_inherited:
                values[name] = default if value == "initial" else value
        return Style(values, self.opacity * _read_opacity("opacity", properties.get("opacity") or "1"))

    def paint(self, scale: float) -> Paint:
        """Return the stroke and the fill. `scale` turns the element's own units into the icon's, for dashes."""
        if self.values["visibility"] in ("hidden", "collapse"):
            return Paint(None, None)
        has_no_width = re.fullmatch(r"[0.]+[a-z%]*", self.values["stroke-width"])
        stroke = None if has_no_width else self._black_or_white("stroke")
        paint = Paint(stroke, self._black_or_white("fill"), even_odd=self.values["fill-rule"] == "evenodd")
        return paint._replace(dash=self._dashes(scale)) if stroke else paint

    def _black_or_white(self, name: str) -> str | None:
        """Sheets are black on white, so a colour becomes one of those, or None if it is too faint to print."""
        from tinycss2.color4 import Color, parse_color

        text = self.values["color"] if self.values[name] == "currentcolor" else self.values[name]
        if text == "none":
            return None
        colour = parse_color(text)
        if not isinstance(colour, Color) or colour.space not in ("srgb", "hsl", "hwb"):
            raise UnsupportedValue(name, text)
        own_opacity = _read_opacity(f"{name}-opacity", self.values[f"{name}-opacity"])
        if colour.alpha * own_opacity * self.opacity < _LEAST_OPACITY:
            return None
        brightness = sum(min(1, max(0, channel or 0)) for channel in colour.to("srgb").coordinates)
        return WHITE if brightness > _BRIGHTEST_BLACK else BLACK

    def _dashes(self, scale: float) -> tuple[float, ...]:
        text = self.values["stroke-dasharray"]
        if text == "none":
            return ()
        words = text.replace("px", "").replace(",", " ").split()
        if not all(re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,20}", word) for word in words):
            raise UnsupportedValue("stroke-dasharray", text)
        lengths = tuple(round(float(word) * scale, 4) for word in words)
        return lengths if any(lengths) else ()


def _read_opacity(name: str, text: str) -> float:
    """Read a number or a percentage. As in a browser, one outside 0 to 1 counts as the nearer of those."""
    try:
        number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise UnsupportedValue(name, text) from None
    return min(1, max(0, number))
