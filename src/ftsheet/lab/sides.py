"""The sides of a battle, from the words that name them: a design, a fleet, or `3x DESIGN`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship, require_costed
from ftsheet.construction.vessels import Vessel, as_lone_vessel
from ftsheet.design.model import Loaded
from ftsheet.lab.limits import MOST_SHIPS
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, errors_in, refuse
from ftsheet.messages.text import option

_COUNTED = re.compile(r"\s*([0-9]{1,9})\s*[x×]\s+(\S.*)")


class Side(NamedTuple):
    """The ships that fight together."""

    name: str
    vessels: tuple[Vessel, ...]
    """All its ships, including any that take no part, such as small craft."""

    @property
    def fighting(self) -> list[Vessel]:
        """Those of its vessels that the lab can play."""
        return [vessel for vessel in self.vessels if can_fight(vessel.ship)]

    @property
    def npv(self) -> int:
        """Its nominal points value, with its craft."""
        return sum(vessel.ship.total_npv for vessel in self.vessels)

    @property
    def cpv(self) -> int:
        """Its combat points value, with its craft."""
        return sum(vessel.ship.total_cpv for vessel in self.vessels)

    @property
    def hull(self) -> int:
        """The hull boxes of all its ships that fight."""
        return sum(sum(vessel.ship.rows) for vessel in self.fighting)


def can_fight(ship: Ship) -> bool:
    """Say whether a design is of a kind that the lab plays: a Full Thrust ship or base."""
    return ship.design.kind in ("ship", "base") and bool(sum(ship.rows))


def load_side(typed: str, loader: Loader) -> Side:
    """Read a side. Its designs may break a rule of construction and still fight."""
    count, source = 1, typed
    if counted := _COUNTED.fullmatch(typed):
        count, source = int(counted[1]), counted[2]
    return make_side(loader.load([source], fleets_in_folders=False), count, source)


def make_side(documents: Iterable[Loaded], count: int, source: str) -> Side:
    """Make a side of `count` of each design or fleet. `source` is what the user calls them."""
    typed = source if count == 1 else f"{count}x {source}"
    names, vessels = [], list[Vessel]()
    for result in map(check_one, documents):
        if isinstance(result, BuiltFleet):
            if not result.costed:
                raise InputError(*errors_in(result.all_problems))
            names.append(result.fleet.name)
            vessels += result.vessels
        elif isinstance(result, Ship):
            vessels.append(as_lone_vessel(require_costed(result)))
            names.append(result.design.class_name)
        elif errors := errors_in(result.problems):
            raise InputError(*errors)
        else:
            message = "these are house rules, with no ship; give them with " + option("include")
            raise refuse("wrong-kind", message, result.origin.place)
    if not 0 < count * len(vessels) <= MOST_SHIPS:
        fix = f"name a side that has 1 to {MOST_SHIPS}"
        raise refuse("bad-count", f"{quote(typed)} is {count * len(vessels):,} ships; {fix}")
    name = names[0] if len(names) == 1 and names[0] else source
    side = Side(f"{count}× {name}" if count > 1 else name, tuple(vessels * count))
    if not side.fighting:
        raise refuse(
            "wrong-kind", f"{quote(typed)} has no Full Thrust ship or base to fight with; name a side that has"
        )
    return side
