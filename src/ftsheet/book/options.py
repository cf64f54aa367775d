"""How sheets and books are printed."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import Place, refuse

INCH = 25.4
PAPERS = {
    "a4": (210, 297),
    "letter": (8.5 * INCH, 11 * INCH),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (8.5 * INCH, 14 * INCH),
}
CARDS = {"3x5": (3 * INCH, 5 * INCH), "4x6": (4 * INCH, 6 * INCH), "5x8": (5 * INCH, 8 * INCH), "a6": (105, 148)}
COLOURS = {
    "black": "#000000",
    "blue": "#1f4e8c",
    "red": "#a82222",
    "green": "#1e6b3a",
    "purple": "#5b2d8e",
    "orange": "#b4500a",
    "teal": "#0f6b72",
    "brown": "#6b4423",
    "grey": "#555555",
}
PARTS = ("roster", "contents", "sheets", "logs", "legend", "reference")
STYLES = ("fleet", "catalogue")
FORMATS = ("pdf", "svg", "png")
LIMITS = {"margin": (8, 40), "box": (3, 10), "turns": (1, 30), "dpi": (36, 1200)}

_STROKE_ROOM = 0.25
_BRIGHTEST = 185
"""Of 255. Titles in anything paler would not read on white."""


class PrintOptions(NamedTuple):
    """Each field is the option, and the key under a fleet's `print`, of the same name."""

    paper: str = "a4"
    landscape: bool = False
    margin: float = 8
    box: float = 4
    one_per_page: bool = False
    cards: str | None = None
    colour: str = "black"
    order_log: bool = False
    firing_table: bool = False
    turns: int = 10
    font: str | Path | None = None
    dpi: int = 200
    style: str = "fleet"
    without: tuple[str, ...] = ()

    @property
    def page_size(self) -> tuple[float, float]:
        short, long = CARDS[self.cards] if self.cards else PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def inset(self) -> float:
        return self.margin + _STROKE_ROOM

    @property
    def printable(self) -> tuple[float, float]:
        return self.page_size[0] - 2 * self.inset, self.page_size[1] - 2 * self.inset

    @property
    def accent(self) -> str:
        return COLOURS.get(self.colour, self.colour)


def print_options(
    given: Mapping[str, Any], of_fleet: Mapping[str, Any] | None = None, places: Mapping[str, Place] | None = None
) -> PrintOptions:
    """A fleet's own settings, with those given on top. None stands for not given."""
    chosen = {name: value for name, value in given.items() if value is not None}
    if unknown := chosen.keys() - PrintOptions._fields:
        name = min(unknown)
        raise TypeError(f"unknown print option {name!r}; {suggestion(name, PrintOptions._fields)}")
    options = PrintOptions(**{**(of_fleet or {}), **chosen})
    choices = {"paper": PAPERS, "style": STYLES, "cards": (*CARDS, None)}
    for name, value in [
        *((name, getattr(options, name)) for name in choices),
        *(("without", p) for p in options.without),
    ]:
        if value not in choices.get(name, PARTS):
            fix = suggestion(str(value), filter(None, choices.get(name, PARTS)))
            raise refuse("bad-value", f"`{name}` cannot be {quote(value)}; {fix}")
    if options.cards and options.style == "catalogue":
        message = "a class catalogue does not fit on index cards; choose one or the other"
        raise refuse("conflict", message, (places or {}).get("cards"))
    for name, (least, most) in LIMITS.items():
        if not least <= getattr(options, name) <= most:
            raise refuse("bad-value", f"`{name}` cannot be {getattr(options, name)}; make it {least} to {most}")
    colour = _colour(options.colour, None if "colour" in chosen else (places or {}).get("colour"))
    return options._replace(colour=colour, without=tuple(options.without))


def _colour(typed: str, place: Place | None) -> str:
    name = typed.strip().lower()
    name = {"gray": "grey", "navy": "blue", "bw": "black", "none": "black"}.get(name, name)
    if name in COLOURS:
        return name
    if not (code := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", name)):
        fix = suggestion(name, COLOURS.keys(), f'use a code such as "#1f4e8c", or one of {", ".join(COLOURS)}')
        raise refuse("bad-value", f"unknown colour {quote(typed)}; {fix}", place)
    digits = code[1] if len(code[1]) == 6 else "".join(2 * digit for digit in code[1])
    red, green, blue = bytes.fromhex(digits)
    if 0.3 * red + 0.59 * green + 0.11 * blue > _BRIGHTEST:
        raise refuse("bad-value", f"the colour {quote(typed)} is too pale to read on white; choose a darker one", place)
    return f"#{digits}"
