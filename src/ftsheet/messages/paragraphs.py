"""The parts that a longer answer is laid out in. Each adapter draws them in its own way."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """Rows of cells in aligned columns. A row that is one string is a heading across them all."""

    rows: Sequence[list[str] | str]
    aligns: str
    """A `<` or a `>` for each column."""


class Bar(NamedTuple):
    """A run of results in a chart, such as `4–5`, and its chance."""

    label: str
    chance: float


class Chart(NamedTuple):
    """A bar chart of chances."""

    bars: Sequence[Bar]


class FollowUp(NamedTuple):
    """The procedure that the player should run next, with the values of its fields."""

    procedure: str
    fields: Mapping[str, str]


Paragraph = Sequence[str | Table | Chart | FollowUp]
"""Lines that belong together. An empty paragraph is not shown."""
