"""The result of an import or an export, before any file is written."""

from pathlib import Path
from typing import NamedTuple

from ftsheet.messages.problems import Problem


class Conversion(NamedTuple):
    """The files that an import or export would write, and what it found on the way."""

    files: dict[Path, str]
    """The text of each, by its path within the output folder."""
    problems: list[Problem]
    ship_count: int = 0
    fleet_count: int = 0


class ImportedDesign(NamedTuple):
    """One design, or a fleet, that was read from a listing or a spreadsheet."""

    class_name: str
    file_name: str
    """The name by which the others of the same import refer to it."""
    text: str
    """Its YAML."""
    problems: tuple[Problem, ...]
    """Each is placed in what was imported. With an error, the YAML cannot be costed as it stands."""
    is_fleet: bool = False


def soften_broken_rule(problem: Problem) -> Problem:
    """Return an error in a design that could be costed as a warning: its imported YAML is the place to mend it."""
    if problem.severity != "error":
        return problem
    return problem._replace(severity="warning", message="it breaks a rule: " + problem.message)
