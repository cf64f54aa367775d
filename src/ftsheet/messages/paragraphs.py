"""The parts that a longer answer is laid out in. Each adapter draws them in its own way."""

from collections.abc import Mapping, Sequence

from ftsheet.messages.text import bold
from ftsheet.structs import Struct


class Heading(Struct):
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


class Table(Struct):
    """Rows of cells in aligned columns. A row that is one string is a heading across them all."""

    rows: Sequence[list[str] | str]
    aligns: str
    """A `<` or a `>` for each column."""


class Bar(Struct):
    """A run of results in a chart, such as `4–5`, and its chance."""

    label: str
    chance: float


class Chart(Struct):
    """A bar chart of chances."""

    bars: Sequence[Bar]


class FollowUp(Struct):
    """The procedure that the player should run next, with the values of its fields."""

    procedure: str
    fields: Mapping[str, str]


Paragraph = Sequence[str | Table | Chart | FollowUp]
"""Lines that belong together. An empty paragraph is not shown."""
