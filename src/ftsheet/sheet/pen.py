"""The pen that every panel draws with, and the sizes that all panels share, in millimetres."""

from ftsheet.drawing.arrange import column, row
from ftsheet.drawing.shapes import Block, Box, Figure, MeasuredText
from ftsheet.drawing.typeface import SMALLEST, Typeface
from ftsheet.sheet.symbols.icon_files import icon_figure
from ftsheet.sheet.theme import Theme, load_theme

USUAL_BOX = 4.0
"""The side of a hull box."""
ICON = 6.2
"""The side of a system's icon."""
TOKEN = 3.3
"""The side of the mark for a missile, a fighter or a point of endurance."""
GAP = 1.2
"""Between neighbours in a panel."""
MARK_GAP = 0.45
"""Between the marks of a track."""

DETAIL_SIZE = 6.5
"""In points: the type for names and figures, a little larger than that for notes."""

_TICK_BOX = 3
_SMALL_ICON = 4


class Pen:
    """Holds the typeface, theme and box size of a print run, and makes the smallest parts of a sheet.

    Boxes over 4 mm come from enlarging a whole sheet by `scale`, so that icons and text keep pace. A panel therefore
    draws its boxes at `box`, which is at most 4. `with_shield_rules` is false if the page gives them elsewhere.
    """

    def __init__(
        self, typeface: Typeface, box: float = USUAL_BOX, theme: Theme | None = None, *, with_shield_rules: bool = True
    ) -> None:
        self.typeface = typeface
        self.theme = theme or load_theme()
        self.with_shield_rules = with_shield_rules
        self.scale = max(1, box / USUAL_BOX)
        self.box = min(box, USUAL_BOX)
        self.text = typeface.text
        self.capitals = typeface.capitals
        self.wrap = typeface.wrap
        self._icons: dict[tuple[str, float], Figure] = {}

    def with_box(self, box: float) -> "Pen":
        """A pen of the same typeface and theme, for another size of box."""
        return Pen(self.typeface, box, self.theme, with_shield_rules=self.with_shield_rules)

    def icon(self, name: str, size: float = ICON) -> Figure:
        """The icon that a catalogue entry names. Its file is looked at only the first time."""
        if (name, size) not in self._icons:
            weight = self.theme.icon_weight if size > _SMALL_ICON else self.theme.small_icon_weight
            self._icons[name, size] = icon_figure(name, size, weight)
        return self._icons[name, size]

    def note(self, text: str, width: float) -> Block:
        """A paragraph in the smallest type and the muted colour."""
        return column(self.wrap(text, SMALLEST, width, colour=self.theme.muted))

    def muted_capitals(self, text: str) -> MeasuredText:
        """A digit or a short label in the smallest type and the muted colour, as tall as its capitals."""
        return self.capitals(text, SMALLEST, bold=False, colour=self.theme.muted)

    def blank(self, title: str, width: float = 7.5, height: float = 5) -> Block:
        """A box to write in, with its title to the left."""
        return row([self.text(title, SMALLEST), Box(width, height, self.theme.blank, radius=0.8)], gap=0.7)

    def tick_box(self) -> Box:
        """A small box in which to tick a choice."""
        return Box(_TICK_BOX, _TICK_BOX, self.theme.blank, radius=0.6)
