"""The parts that a longer answer is laid out in. Each adapter draws them in its own way."""

from collections.abc import Mapping, Sequence


class Table:
    """Rows of cells in aligned columns. A row that is one string is a heading across them all."""

    def __init__(self, rows: Sequence[list[str] | str], aligns: str) -> None:
        self.rows = rows
        self.aligns = aligns
        """A `<` or a `>` for each column."""


class Bar:
    """A run of results in a chart, such as `4–5`, and its chance."""

    def __init__(self, label: str, chance: float) -> None:
        self.label = label
        self.chance = chance


class Chart:
    """A bar chart of chances."""

    def __init__(self, bars: Sequence[Bar]) -> None:
        self.bars = bars


class FollowUp:
    """The procedure that the player should run next, with the values of its fields."""

    def __init__(self, procedure: str, fields: Mapping[str, str]) -> None:
        self.procedure = procedure
        self.fields = fields


Paragraph = Sequence[str | Table | Chart | FollowUp]
"""Lines that belong together. An empty paragraph is not shown."""
