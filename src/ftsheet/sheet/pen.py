"""The sizes, inks and small parts that every panel of a sheet shares."""

from collections.abc import Sequence
from functools import cache

from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import START, column, fill_lines, layers, row
from ftsheet.drawing.items import BLACK, GREY, Block, Box, Disc, Figure, Item, Mark, Paint, Path
from ftsheet.drawing.typeface import SMALLEST, Typeface
from ftsheet.sheet.icon_files import icon_figure

USUAL_BOX = 4.0
ICON = 6.2
TOKEN = 3.3
"""The size of a missile, a fighter or a point of endurance."""
GAP = 1.2
MARK_GAP = 0.45
GROUP_GAP = 1.3
GROUP = 5
REGENERATIVE = "diamond"
"""Given as an icon, it draws armour that grows back."""

_MARK_PAINT = Paint(weight=0.27)


class Pen:
    """Boxes over 4 mm come from enlarging a whole sheet, so that icons and text keep pace; `box` is at most 4."""

    def __init__(self, typeface: Typeface, box: float = USUAL_BOX, accent: str = BLACK) -> None:
        self.typeface = typeface
        self.scale = max(1, box / USUAL_BOX)
        self.box = min(box, USUAL_BOX)
        self.accent = accent
        self.tint = mixed_with_white(accent, 0.1 if accent == BLACK else 0.2)
        self._icons: dict[tuple[str, float], Figure] = {}
        self.text = typeface.text
        self.capitals = typeface.capitals

    def icon(self, name: str, size: float = ICON) -> Figure:
        if (name, size) not in self._icons:
            self._icons[name, size] = icon_figure(name, size)
        return self._icons[name, size]

    def note(self, text: str, width: float, colour: str = GREY) -> Block:
        return column(self.typeface.wrapped(text, SMALLEST, width, colour=colour))

    def blank(self, title: str, width: float = 7.5, height: float = 5) -> Block:
        """A box to write in."""
        return row([self.text(title, SMALLEST), Box(width, height, Paint(GREY, weight=0.2), radius=0.8)], 0.7)

    def mark_shape(self, kind: str, icon: str = "") -> Item:
        """Hull, armour, void and shield points differ in shape, so that they need no colour."""
        if icon == REGENERATIVE:
            return _polygon(self.box, ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)))
        if icon:
            return self.icon(icon, TOKEN)
        if kind == "hull-box":
            return Box(self.box, self.box, _MARK_PAINT)
        if kind == "armour-box":
            return Disc(self.box, self.box, _MARK_PAINT)
        if kind == "void-box":
            return _polygon(self.box, ((0.5, 0), (0.97, 0.25), (0.97, 0.75), (0.5, 1), (0.03, 0.75), (0.03, 0.25)))
        if kind == "shield-point":
            return _heater(self.box)
        if kind == "ammo":
            return self.icon("salvo", TOKEN)
        return self.icon("fighter", TOKEN) if kind == "craft" else Box(TOKEN, TOKEN, Paint(weight=0.2), radius=1.1)

    def marks(self, kind: str, prefix: str, count: int, icon: str = "", first: int = 1) -> list[Item]:
        shape = self.mark_shape(kind, icon)
        children = ((0, 0, shape),)
        return [
            Block(shape.width, shape.height, children, Mark(kind, f"{prefix}.{number}"), layered=True)
            for number in range(first, first + count)
        ]

    def lettered(self, mark: Item, letters: str) -> Item:
        """A mark with a pale digit or letter in it."""
        assert isinstance(mark, Block)
        return layers(mark.children[0][2], self.capitals(letters, SMALLEST, bold=False, colour=GREY), mark=mark.mark)


def track(marks: Sequence[Item], width: float, whole_up_to: int = GROUP) -> list[Block]:
    """Marks in lines no wider than `width`, grouped in fives."""
    size = len(marks) if len(marks) <= whole_up_to else GROUP
    fitting = max(1, int((width + MARK_GAP) / (marks[0].width + MARK_GAP))) if marks else 1
    size = max(1, min(size, fitting))
    groups = [row(marks[start : start + size], MARK_GAP) for start in range(0, len(marks), size)]
    return [row(line, GROUP_GAP, START) for line in fill_lines(groups, width, GROUP_GAP)]


def track_width(count: int, size: float) -> float:
    return count * (size + MARK_GAP) - MARK_GAP + (count - 1) // GROUP * (GROUP_GAP - MARK_GAP) if count else 0


@cache
def _polygon(size: float, corners: tuple[geometry.Point, ...]) -> Figure:
    return Figure(size, size, (Path(geometry.polygon((x * size, y * size) for x, y in corners), _MARK_PAINT),))


@cache
def _heater(size: float) -> Figure:
    outline = (
        ("M", (0.04, 0)),
        ("L", (0.96, 0)),
        ("L", (0.96, 0.4)),
        ("C", (0.96, 0.7, 0.75, 0.88, 0.5, 1)),
        ("C", (0.25, 0.88, 0.04, 0.7, 0.04, 0.4)),
        ("Z", ()),
    )
    steps = tuple((step, tuple(number * size for number in numbers)) for step, numbers in outline)
    return Figure(size, size, (Path(steps, _MARK_PAINT),))


def mixed_with_white(colour: str, strength: float) -> str:
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in bytes.fromhex(colour[1:])).hex()
