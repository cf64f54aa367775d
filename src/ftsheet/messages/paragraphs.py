"""The parts that a longer answer is laid out in. Each adapter draws them in its own way."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.messages.text import bold


class Heading(NamedTuple):
    """What was asked, and a description of its target if it has one."""

    title: str
    target: str = ""

    @property
    def lines(self) -> list[str]:
        """As it is shown above the answer."""
        lines: list[str] = [bold(self.title)] if self.title else []
        if self.target:
            lines.append(f"Target: {self.target}")
        return lines

    @property
    def one_line(self) -> str:
        """As the title of a step in a battle's log."""
        return f"{self.title}, against {self.target}" if self.target else self.title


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
