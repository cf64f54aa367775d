"""The heading of an answer."""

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
