"""A fleet, totalled and checked."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ftsheet.construction.limits import fleet_limit_faults
from ftsheet.construction.ship import Ship, build
from ftsheet.design.model import Fleet, Member
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place, Problem, error, has_errors, in_order


class Vessel(NamedTuple):
    """One ship to print: a class, and what sets it apart from its sisters."""

    ship: Ship
    name: str = ""
    id: str = ""
    squadron: str = ""
    place: Place | None = None
    """Of its entry in a fleet."""
    aboard: bool = False
    """It is carried by the one before it, whose total includes it."""
    marks: frozenset[str] = frozenset()
    """What is already crossed off."""
    note: str = ""


def with_carried(vessels: Iterable[Vessel]) -> Iterator[Vessel]:
    """Each carrier followed by the designs in its bays, which need sheets too."""
    for vessel in vessels:
        yield vessel
        yield from with_carried(
            vessel._replace(ship=ship, name="", id=vessel.id and f"{vessel.id}{_letters(number)}", aboard=True)
            for number, ship in enumerate(vessel.ship.carried)
        )


def with_unique_ids(vessels: Sequence[Vessel]) -> Iterator[Vessel]:
    """For fleets that meet. Where an id is taken, the later ship gets the next number that is free."""
    wanted, given = {squash(vessel.id) for vessel in vessels}, set[str]()
    numbers: dict[str, Iterator[int]] = {}
    for vessel in vessels:
        if vessel.id and squash(vessel.id) in given:
            stem = vessel.id.rstrip("0123456789") if vessel.id[-1].isdecimal() else f"{vessel.id}-"
            free = (f"{stem}{number}" for number in numbers.setdefault(stem, count(2)))
            vessel = vessel._replace(id=next(key for key in free if squash(key) not in wanted))
        given.add(squash(vessel.id))
        yield vessel


def _letters(number: int) -> str:
    return (_letters(number // 26 - 1) if number >= 26 else "") + chr(ord("a") + number % 26)


class BuiltFleet(NamedTuple):
    fleet: Fleet
    vessels: tuple[Vessel, ...]
    classes: tuple[Ship, ...]
    costed: bool
    """False if a ship is missing or could not be costed, so that there are no totals."""
    problems: tuple[Problem, ...]
    """The fleet's own. Those of its designs are with their classes."""

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)

    def total(self, figure: str) -> int:
        return sum(getattr(vessel.ship, figure) for vessel in self.vessels)


def build_fleet(fleet: Fleet) -> BuiltFleet:
    classes: dict[int, Ship] = {}
    problems = list(fleet.problems)

    def vessel(member: Member) -> Vessel:
        if id(member.design) not in classes:
            ship = classes[id(member.design)] = build(member.design)
            if not ship.valid:
                title = member.design.class_name or member.design.origin.file
                message = f"the design of {title} has errors; mend them in {member.design.origin.file}"
                problems.append(error("bad-design", message, member.place))
        return Vessel(classes[id(member.design)], member.name, member.id, member.squadron, member.place)

    vessels = tuple(map(vessel, fleet.members))
    costed = not has_errors(fleet.problems) and all(ship.built for ship in classes.values())
    built = BuiltFleet(fleet, vessels, tuple(classes.values()), costed, ())
    if costed:
        problems += fleet_limit_faults([vessel.ship.design for vessel in vessels], fleet.origin.place)
    for unit, limit in fleet.limits.items():
        if costed and (total := built.total(f"total_{unit}")) > limit:
            message = f"over the limit by {total - limit} {unit.upper()} ({total} of {limit}); drop a ship, or raise it"
            problems.append(error("over-limit", message, fleet.limit_place))
    return built._replace(problems=in_order(problems))
