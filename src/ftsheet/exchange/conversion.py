"""The result of an import or an export."""

from pathlib import Path
from typing import NamedTuple

from ftsheet.messages.problems import Problem


class Conversion(NamedTuple):
    """The files that an import or export would write, and what it found on the way."""

    files: dict[Path, str]
    """The text of each, by its path within the output folder."""
    problems: list[Problem]
    ship_count: int
    fleet_count: int
