"""What laying out a sheet needs from a game that plugs in."""

from typing import TYPE_CHECKING, Protocol, cast

from ftsheet.design.model import Design
from ftsheet.drawing.shapes import Block
from ftsheet.kinds import Plugin
from ftsheet.sheet.pen import Pen

if TYPE_CHECKING:
    from ftsheet.sheet.pictures.features import Features


class SheetHooks(Protocol):
    """Draws another game's sheet, below the title bar."""

    def bands(self, pen: Pen, design: Design, width: float) -> list[Block]:
        """The strips of the sheet from the top down. A page may break between any two."""

    def least_width(self, pen: Pen, design: Design) -> float:
        """The narrowest that the sheet should be drawn, in millimetres."""

    def read_features(self, design: Design) -> "Features":
        """What the ship's silhouette should show."""


def sheet_hooks(plugin: Plugin) -> SheetHooks:
    """Load a game's sheet layout."""
    return cast(SheetHooks, plugin.load_hooks("sheet"))
