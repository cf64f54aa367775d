"""What a drawing is made of: shapes and text, in a tree of blocks.

Lengths are in millimetres, from the top left. Each drawable knows only its own size; the block that holds it says
where it is.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.geometry import Outline

MM_PER_INCH = 25.4
POINTS_PER_INCH = 72
MM_PER_POINT = MM_PER_INCH / POINTS_PER_INCH


class Paint(NamedTuple):
    """How a shape is stroked and filled. A colour of None leaves that part undrawn."""

    stroke: str | None = BLACK
    fill: str | None = None
    weight: float = 0.25
    """The width of the stroke."""
    dash: tuple[float, ...] = ()
    """The lengths of dashes and gaps in turn. Empty for a solid stroke."""
    even_odd: bool = False
    """Where the outline overlaps itself it leaves a hole, as under SVG's `evenodd` fill rule."""


class PaintedPath(NamedTuple):
    """One outline of a figure, with its paint."""

    outline: Outline
    paint: Paint


class Box(NamedTuple):
    """A rectangle, whose corners are rounded to `radius`."""

    width: float
    height: float
    paint: Paint = Paint()
    radius: float = 0
    is_frame: bool = False
    """Other things are meant to lie inside it, so they do not count as overlapping it."""


class Disc(NamedTuple):
    """A circle. Its width and height are both its diameter."""

    width: float
    height: float
    paint: Paint = Paint()


class LineSegment(NamedTuple):
    """A straight line from its top left to its bottom right."""

    width: float
    height: float
    paint: Paint = Paint()


class Figure:
    """Line art, such as an icon. It is compared by identity, so that a writer can cheaply store each one once."""

    __slots__ = ("height", "paths", "width")

    def __init__(self, width: float, height: float, paths: tuple[PaintedPath, ...]) -> None:
        self.width = width
        self.height = height
        self.paths = paths


class Raster(NamedTuple):
    """A picture made of pixels, stretched to this size."""

    width: float
    height: float
    content: bytes
    media_type: str
    """`image/png` or `image/jpeg`."""


class MeasuredText(NamedTuple):
    """One line of text, with the room that it needs. A `Typeface` makes these."""

    width: float
    height: float
    text: str
    size: float
    """In points."""
    baseline: float
    """How far below the top the letters stand."""
    bold: bool = False
    colour: str = BLACK
    align: float = 0
    """Where it sits in its width if the font is narrower than allowed for: 0 left, 0.5 centre, 1 right."""
    italic: bool = False


class Mark(NamedTuple):
    """Says that a block is something for a player to cross off. In SVG the fields become attributes."""

    kind: str
    """Its `class`: `system` for an icon, or the kind of a box on a track, such as `hull-box`."""
    id: str
    """Its `data-id`, which is unique on a sheet."""
    type: str = ""
    """Its `data-type`: the type of system."""
    title: str = ""
    """Its tooltip."""

    @property
    def is_system(self) -> bool:
        """Whether it is a system's icon, and not a box on a track."""
        return self.kind == "system"


class Block(NamedTuple):
    """A rectangle of space that holds other drawables."""

    width: float
    height: float
    children: "tuple[Child, ...]" = ()
    mark: Mark | None = None
    layered: bool = False
    """Its children overlap on purpose, as a digit does its icon."""
    scale: float = 1
    """Applies to the children, not to the block's own size."""
    link: str = ""
    """The anchor that a click on it leads to."""
    anchors: tuple[str, ...] = ()
    """Names by which links and bookmarks can lead to it."""
    blank: str = ""
    """The name of a place to write in, by which it is found and filled in after layout."""
    url: str = ""
    """The web or mail address that a click on it leads to."""


Drawable = Box | Disc | LineSegment | Figure | Raster | MeasuredText | Block

Child = tuple[float, float, Drawable]
"""A drawable with its x and y, from the top left of the block that holds it."""


class Placed(NamedTuple):
    """A drawable with its position and scale on the page."""

    x: float
    y: float
    scale: float
    drawable: Drawable


def walk(root: Drawable, *, into_layers: bool = True) -> Iterator[Placed]:
    """Yield `root` and everything in it, in drawing order. Without `into_layers`, a layered block is not entered."""
    pending: list[tuple[float, float, float, Drawable]] = [(0, 0, 1, root)]
    while pending:
        placed = Placed._make(pending.pop())
        yield placed
        x, y, scale, drawable = placed
        if type(drawable) is Block and (into_layers or not drawable.layered):
            scale *= drawable.scale
            pending += [(x + dx * scale, y + dy * scale, scale, child) for dx, dy, child in reversed(drawable.children)]
