"""The colours that a user may ask for, by name or by code."""

import re

from ftsheet.drawing.colours import BLACK, GREY, channels
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import Place, refuse

COLOURS = {
    "black": BLACK,
    "blue": "#1f4e8c",
    "red": "#a82222",
    "green": "#1e6b3a",
    "purple": "#5b2d8e",
    "orange": "#b4500a",
    "teal": "#0f6b72",
    "brown": "#6b4423",
    "grey": GREY,
}
_COLOUR_ALIASES = {"gray": "grey", "navy": "blue", "bw": "black", "none": "black"}
_BRIGHTEST = 185
"""Of 255. Titles in anything paler would not read on white."""


def read_colour_code(typed: str, place: Place | None = None) -> str:
    """Turn what was typed into `#rrggbb`. Raises `InputError` if it is no colour, or is too pale."""
    colour = read_colour(typed, place)
    return COLOURS.get(colour, colour)


def read_colour(typed: str, place: Place | None) -> str:
    """Turn what was typed into a name in `COLOURS`, or else into `#rrggbb`."""
    name = typed.strip().lower()
    name = _COLOUR_ALIASES.get(name, name)
    if name in COLOURS:
        return name
    digits = name.removeprefix("#")
    if not re.fullmatch(r"[0-9a-f]{6}|[0-9a-f]{3}", digits):
        fix = suggestion(name, COLOURS.keys(), f'use a code such as "#1f4e8c", or one of {", ".join(COLOURS)}')
        raise refuse("bad-value", f"unknown colour {quote(typed)}; {fix}", place)
    if len(digits) == 3:
        digits = "".join(2 * digit for digit in digits)
    red, green, blue = channels(digits)
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    if brightness > _BRIGHTEST:
        raise refuse("bad-value", f"the colour {quote(typed)} is too pale to read on white; choose a darker one", place)
    return f"#{digits}"
