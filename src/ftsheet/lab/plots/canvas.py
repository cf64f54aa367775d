"""What the lab's pictures share: a surface to draw on, the look of the two sides, and the page round a chart."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from ftsheet.drawing.arrange import CENTRE, cell, column, horizontal_rule
from ftsheet.drawing.colours import BLACK, GREY, WHITE
from ftsheet.drawing.geometry import Point, polygon, polyline
from ftsheet.drawing.shapes import Block, Child, Drawable, Figure, Paint, PaintedPath
from ftsheet.drawing.typeface import Typeface
from ftsheet.lab.unused import Unused
from ftsheet.messages.english import one_line

WIDTH = 180.0
"""The width of a page inside its margins, in millimetres."""
MARGIN = 8.0
TEXT_SIZE, SMALL_SIZE = 9.5, 8.0
GRID = Paint("#d9d9d9", weight=0.2)
AXIS = Paint(GREY, weight=0.3)

_WHISKER = Paint(BLACK, weight=0.4)
_WHISKER_CAP = 1.2
_MOST_TICKS = 10


class SideLook(NamedTuple):
    """How a side is drawn. The two differ in fill and dashes, and so can be told apart in black and white."""

    colour: str
    fill: str
    on_fill: str
    """The colour of text on its fill."""
    dash: tuple[float, ...]


LOOKS = (SideLook("#1f4e9c", "#1f4e9c", WHITE, ()), SideLook("#b8500a", "#fde9d7", BLACK, (1.8, 1.3)))


class Canvas:
    """Collects lines and labels that may overlap, each in front of those before it."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._children: list[Child] = []

    def add_paths(self, paths: Iterable[PaintedPath]) -> None:
        """Draw outlines that are in the canvas's own coordinates."""
        self._children.append((0, 0, Figure(self.width, self.height, tuple(paths))))

    def add_line(self, points: Iterable[Point], paint: Paint) -> None:
        """Draw straight lines through some points."""
        self.add_paths([PaintedPath(polyline(points), paint)])

    def add_bar(self, start: float, end: float, y: float, height: float, paint: Paint) -> None:
        """Draw a horizontal bar whose middle is at `y`."""
        top, bottom = y - height / 2, y + height / 2
        self.add_paths([PaintedPath(polygon([(start, top), (end, top), (end, bottom), (start, bottom)]), paint)])

    def add_whisker(self, start: float, end: float, y: float, left: float = 0, right: float = WIDTH) -> None:
        """Draw a margin of error, edged with white to show on a dark bar. It is cut off at `left` and `right`."""
        caps = [[(x, y - _WHISKER_CAP), (x, y + _WHISKER_CAP)] for x in (start, end) if left <= x <= right]
        start, end = max(start, left), min(end, right)
        for paint in (Paint(WHITE, weight=0.9), _WHISKER):
            self.add_paths(PaintedPath(polyline(line), paint) for line in ([(start, y), (end, y)], *caps))

    def place(self, part: Drawable, x: float, y: float, across: float = CENTRE, down: float = CENTRE) -> None:
        """Put a part at a point, which is by default its centre."""
        self._children.append((x - part.width * across, y - part.height * down, part))

    def finish(self) -> Block:
        """Return all that has been drawn."""
        return Block(self.width, self.height, tuple(self._children), layered=True)


def choose_ticks(low: float, high: float) -> range:
    """Return round whole numbers for an axis, from at most `low` to at least `high`."""
    rough = max(1, (high - low) / _MOST_TICKS)
    power = 10 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = step * floor(low / step)
    return range(first, max(first + step, step * ceil(high / step)) + 1, step)


def wrap_text(
    typeface: Typeface, text: str, size: float, width: float = WIDTH, *, bold: bool = False, colour: str = BLACK
) -> Block:
    """Set a paragraph, which may hold a user's text."""
    return column(typeface.wrap(one_line(text), size, width, bold=bold, colour=colour))


def add_heading(typeface: Typeface, heading: str, explanation: str, chart: Drawable) -> Block:
    """Put a heading over a chart, with a line that says how to read it."""
    words = [wrap_text(typeface, heading, 11, bold=True), wrap_text(typeface, explanation, SMALL_SIZE, colour=GREY)]
    return column([column(words, gap=0.4), chart], gap=2.5)


def note_unused(unused: Sequence[Unused]) -> list[str]:
    """Return a footnote that names the systems that the battles left out, if there are any."""
    systems = dict.fromkeys(each.system for each in unused)
    return [f"Not used, or used only in part: {'; '.join(systems)}."] if systems else []


def make_page(typeface: Typeface, title: str, summary: str, parts: Sequence[Drawable], notes: Sequence[str]) -> Block:
    """Stack a title, a summary, the charts and their footnotes, with a margin all round."""
    head = column([*typeface.fit_heading(one_line(title), 17, 13, WIDTH), wrap_text(typeface, summary, 11)], gap=1)
    foot: list[Drawable] = [
        horizontal_rule(WIDTH, GRID),
        *(wrap_text(typeface, note, SMALL_SIZE, colour=GREY) for note in notes),
    ]
    page = column([head, *parts, column(foot, gap=1)], gap=6, width=WIDTH)
    return cell(page, page.width + 2 * MARGIN, page.height + 2 * MARGIN)
