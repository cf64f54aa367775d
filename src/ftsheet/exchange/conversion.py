"""The result of an import or an export."""

from pathlib import Path
from typing import NamedTuple

from ftsheet.design.model import Fleet
from ftsheet.messages.problems import Problem, warning


class Conversion(NamedTuple):
    """The files that an import or export would write, and what it found on the way."""

    files: dict[Path, str]
    """The text of each, by its path within the output folder."""
    problems: list[Problem]
    ship_count: int
    fleet_count: int


def warn_of_lost_sides(fleet: Fleet) -> list[Problem]:
    """Return a warning if the fleet is a scenario, since no foreign format has a place for its sides."""
    if not fleet.scenario:
        return []
    message = "this scenario is exported as one fleet, without its sides, players or briefings"
    return [warning("left-out", f"{message}; to keep the sides apart, export a fleet for each", fleet.origin.place)]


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
