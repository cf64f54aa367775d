"""What stops a design from being exported, reported at a place where the user can mend it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ftsheet.design.model import Design
from ftsheet.design.stock import stock_id_at
from ftsheet.messages.problems import Place, Problem, error


class Obstacle(NamedTuple):
    """One part of a design that the Ship Builder's format has no place for."""

    cause: str
    fix: str
    """What to do about it, if the design is the user's own."""
    place: Place


class UnsupportedSystemError(Exception):
    """The format has no place for one system or group of craft. The exception's text names it."""


class UnsupportedDesignError(Exception):
    """A design cannot be exported, because of its `obstacles`."""

    def __init__(self, obstacles: Iterable[Obstacle]) -> None:
        super().__init__()
        self.obstacles = sorted(dict.fromkeys(obstacles), key=lambda obstacle: obstacle.place)


def explain_obstacle(obstacle: Obstacle, design: Design, fleet_entry: Place | None) -> Problem:
    """Return the obstacle as an error. `fleet_entry` is where a fleet lists the design, if one does.

    A stock design's file is not the user's to change, so an obstacle in one is reported in their own file instead.
    """
    if _stock_id_at(fleet_entry):
        fleet_entry = None
    stock_id = _stock_id_at(design.origin.place)
    variant = f"a variant without that, which `ftsheet new NAME --from {stock_id}` starts"
    if design.kind != "ship" and fleet_entry:
        place, fix = fleet_entry, "take it out of the fleet"
    elif not _stock_id_at(obstacle.place):
        return error("cannot-export", f"{obstacle.cause}; {obstacle.fix}", obstacle.place)
    elif design.kind != "ship":
        place, fix = None, obstacle.fix
    elif not stock_id:
        document, _ = design.source
        place = document.node.place_of("based_on")
        fix = "that comes with its stock parent, so override it here, as `remove` does for a system"
    elif fleet_entry:
        place, fix = fleet_entry, f"it is a stock design, so take it out of the fleet, or list {variant}"
    else:
        place, fix = None, f"it is a stock design, so export {variant}"
    return error("cannot-export", f"{design.class_name}: {obstacle.cause}; {fix}", place)


def _stock_id_at(place: Place | None) -> str | None:
    """Return the id of the stock design whose file holds the place, if one does."""
    if place is None:
        return None
    return stock_id_at(Path(place.file))
