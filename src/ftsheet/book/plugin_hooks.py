"""What a book's legend and quick reference need from a game that plugs in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, cast

from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design
from ftsheet.drawing.shapes import Drawable
from ftsheet.kinds import PLUGINS
from ftsheet.sheet.pen import Pen


class RuleTable(NamedTuple):
    """A table of the quick reference that has two columns: a name, and its rule."""

    title: str
    headings: list[str]
    rows: list[list[str]]


class BookHooks(Protocol):
    """Explains the sheets of another game's designs."""

    def legend_entries(self, pen: Pen, designs: Sequence[Design]) -> Iterable[tuple[Drawable, str, str]]:
        """A picture, its name and its meaning, for each symbol that these designs' sheets use."""

    def reference_tables(self, designs: Sequence[Design]) -> Iterable[RuleTable]:
        """The rules that these designs need in play."""


def designs_by_plugin(ships: Sequence[Ship]) -> Iterator[tuple[BookHooks, list[Design]]]:
    """Yield the hooks of each other game that some of `ships` belong to, with those ships' designs."""
    for plugin in PLUGINS:
        if designs := [ship.design for ship in ships if ship.design.plugin == plugin]:
            yield cast(BookHooks, plugin.load_hooks("book")), designs
