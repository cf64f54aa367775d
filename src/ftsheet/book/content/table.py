"""Tables and numbered lists, as text."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.drawing.arrange import CENTRE, START


class Table(NamedTuple):
    """A table of text, under a title and a note that may be empty."""

    title: str
    headings: list[str]
    rows: list[list[str]]
    word_columns: int = 1
    """So many columns, from the left, hold words. The rest hold figures."""
    note: str = ""
    totals: Sequence[int] = ()
    """The indexes of the rows that are totals."""

    def list_aligns(self, figure_align: float = CENTRE) -> list[float]:
        """Return each column's alignment. Words are set to the left."""
        return [START if index < self.word_columns else figure_align for index in range(len(self.headings))]


class Steps(NamedTuple):
    """A numbered list, under a title."""

    title: str
    steps: Sequence[str]
