"""The options for printing sheets and books, and their checks."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ftsheet.drawing.colour_names import COLOURS, read_colour
from ftsheet.drawing.shapes import MM_PER_INCH
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import Place, refuse
from ftsheet.sheet.theme import STANDARD, THEMES

PartName = Literal["cover", "roster", "contents", "chapters", "sheets", "logs", "house-rules", "legend", "reference"]
Style = Literal["fleet", "catalogue"]
"""A book for a game, with a sheet for each ship; or a catalogue, which describes each class."""
Layout = Literal["compact", "record"]
"""A sheet as small as its ship allows; or a whole page, with the ship's rules and an order log."""

LAYOUTS: tuple[Layout, ...] = get_args(Layout)
PARTS: tuple[PartName, ...] = get_args(PartName)
STYLES: tuple[Style, ...] = get_args(Style)
LEFT_OUT_WITH: dict[PartName, PartName] = {"cover": "roster", "chapters": "roster", "house-rules": "reference"}
"""The parts that a book has only if it has another."""
FORMATS = ("pdf", "svg", "png")
LIMITS = {"margin": (8, 40), "box": (3, 10), "turns": (1, 30), "dpi": (36, 1200)}
"""The least and most of each option that is a number."""

PAPERS = {
    "a4": (210, 297),
    "letter": (8.5 * MM_PER_INCH, 11 * MM_PER_INCH),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (8.5 * MM_PER_INCH, 14 * MM_PER_INCH),
}
CARDS = {
    "3x5": (3 * MM_PER_INCH, 5 * MM_PER_INCH),
    "4x6": (4 * MM_PER_INCH, 6 * MM_PER_INCH),
    "5x8": (5 * MM_PER_INCH, 8 * MM_PER_INCH),
    "a6": (105, 148),
}
_STROKE_ROOM = 0.25
"""Left inside the margin, for the outer half of a frame's stroke."""


class PrintOptions(NamedTuple):
    """How to print. Each field is the option, and the key under a fleet's `print`, of the same name.

    None means that an option was not given, and is left to the layout.
    """

    paper: str = "a4"
    landscape: bool | None = None
    margin: float = 8
    layout: Layout | None = None
    box: float | None = None
    one_per_page: bool = False
    cards: str | None = None
    cut_out: bool = False
    colour: str = "black"
    order_log: bool | None = None
    firing_table: bool | None = None
    turns: int = 10
    font: str | Path | None = None
    dpi: int = 200
    style: Style = "fleet"
    without: tuple[PartName, ...] = ()
    theme: str = STANDARD
    facing: bool = False
    booklet: bool = False

    @property
    def page_size(self) -> tuple[float, float]:
        """The width and height of the paper or card."""
        short, long = CARDS[self.cards] if self.cards else PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def inset(self) -> float:
        """How far from the paper's edge the drawing starts."""
        return self.margin + _STROKE_ROOM

    @property
    def printable_size(self) -> tuple[float, float]:
        """The width and height inside the margins."""
        width, height = self.page_size
        return width - 2 * self.inset, height - 2 * self.inset

    @property
    def accent(self) -> str:
        """The option `colour` as `#rrggbb`."""
        return COLOURS.get(self.colour, self.colour)

    @property
    def is_catalogue(self) -> bool:
        """Whether a book describes classes, and is not for playing a game from."""
        return self.style == "catalogue"

    def wants_record(self, *, has_own_page: bool = False) -> bool:
        """Whether a ship is drawn as a record. By default it is if it has a page to itself and no `box` is given."""
        if self.cards:
            return False
        if self.layout:
            return self.layout == "record"
        return (has_own_page or self.one_per_page) and self.box is None

    def includes(self, part: PartName) -> bool:
        """Whether a book is to have this part. On index cards it has only its sheets."""
        if self.cards and part != "sheets":
            return False
        return part not in self.without and LEFT_OUT_WITH.get(part) not in self.without


def print_options(
    given: Mapping[str, object],
    of_fleet: Mapping[str, object] | None = None,
    places: Mapping[str, Place] | None = None,
) -> PrintOptions:
    """Check and combine the options that were `given` with a fleet's own, which they outrank.

    A given value of None counts as not given. `places` says where each of the fleet's options is in its file.
    Raises `InputError` for a bad value, and `TypeError` for an unknown name.
    """
    places = places or {}
    chosen = {name: value for name, value in given.items() if value is not None}
    if unknown := chosen.keys() - PrintOptions._fields:
        name = min(unknown)
        raise TypeError(f"unknown print option {name!r}; {suggestion(name, PrintOptions._fields)}")
    values = {**PrintOptions()._asdict(), **(of_fleet or {}), **chosen}
    options = PrintOptions._make(values.values())

    _require_choice("paper", options.paper, PAPERS)
    _require_choice("style", options.style, STYLES)
    _require_choice("theme", options.theme, THEMES)
    if options.cards is not None:
        _require_choice("cards", options.cards, tuple(CARDS))
    elif options.cut_out:
        message = f"`cut_out` prints index cards several to a page; give `cards` too, as one of {', '.join(CARDS)}"
        raise refuse("conflict", message, places.get("cut_out"))
    if options.layout is not None:
        _require_choice("layout", options.layout, LAYOUTS)
    for part in options.without:
        _require_choice("without", part, PARTS)
    if options.cards and options.is_catalogue:
        message = "a class catalogue does not fit on index cards; choose one or the other"
        raise refuse("conflict", message, places.get("cards"))
    if options.booklet and (options.cards or options.landscape):
        message = "a booklet has two upright pages to each side of the paper; leave out `cards` and `landscape`"
        raise refuse("conflict", message, places.get("booklet"))
    for name, (least, most) in LIMITS.items():
        if values[name] is not None and not least <= values[name] <= most:
            raise refuse("bad-value", f"`{name}` cannot be {values[name]}; make it {least} to {most}")
    colour = read_colour(options.colour, None if "colour" in chosen else places.get("colour"))
    return options._replace(colour=colour, without=tuple(options.without))


def _require_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise refuse("bad-value", f"`{name}` cannot be {quote(value)}; {suggestion(str(value), list(choices))}")
