"""What a drawing is made of. Sizes are in millimetres, from the top left; each item knows only its own size."""

from collections.abc import Iterator
from typing import NamedTuple

BLACK = "#000000"
GREY = "#555555"
PALE = "#999999"
WHITE = "#ffffff"
MM_PER_POINT = 25.4 / 72


class Paint(NamedTuple):
    stroke: str | None = BLACK
    fill: str | None = None
    weight: float = 0.25
    dash: tuple[float, ...] = ()
    even_odd: bool = False


class Path(NamedTuple):
    steps: tuple[tuple[str, tuple[float, ...]], ...]
    """Each is M, L, C or Z, with its coordinates."""
    paint: Paint


class Box(NamedTuple):
    width: float
    height: float
    paint: Paint = Paint()
    radius: float = 0
    is_frame: bool = False
    """It is meant to have other items inside it."""


class Disc(NamedTuple):
    width: float
    height: float
    paint: Paint = Paint()


class Line(NamedTuple):
    """From its top left to its bottom right."""

    width: float
    height: float
    paint: Paint = Paint()


class Figure:
    """Line art. It is compared by identity, so that a writer can cheaply store each one once."""

    __slots__ = ("height", "paths", "width")

    def __init__(self, width: float, height: float, paths: tuple[Path, ...]) -> None:
        self.width = width
        self.height = height
        self.paths = paths


class Text(NamedTuple):
    width: float
    height: float
    text: str
    size: float
    """In points."""
    baseline: float
    bold: bool = False
    colour: str = BLACK
    anchor: float = 0
    """Where it stays if its font is narrower than allowed for: 0 left, 0.5 centre, 1 right."""


class Mark(NamedTuple):
    """Says that a block is something to cross off."""

    kind: str
    id: str
    type: str = ""
    title: str = ""


class Block(NamedTuple):
    width: float
    height: float
    children: "tuple[tuple[float, float, Item], ...]" = ()
    mark: Mark | None = None
    layered: bool = False
    """Its children overlap on purpose, as a digit does its icon."""
    scale: float = 1
    """Applies to the children, not to the block's own size."""
    link: str = ""
    """The anchor that a click leads to."""
    anchors: tuple[str, ...] = ()


Item = Box | Disc | Line | Figure | Text | Block


class Placed(NamedTuple):
    x: float
    y: float
    scale: float
    item: Item


def walk(item: Item, x: float = 0, y: float = 0, scale: float = 1, *, into_layers: bool = True) -> Iterator[Placed]:
    """An item and everything in it, in drawing order, each with its place on the page."""
    pending = [(x, y, scale, item)]
    while pending:
        x, y, scale, item = placed = pending.pop()
        yield Placed._make(placed)
        if type(item) is Block and (into_layers or not item.layered):
            scale *= item.scale
            pending += [(x + dx * scale, y + dy * scale, scale, child) for dx, dy, child in item.children[::-1]]
