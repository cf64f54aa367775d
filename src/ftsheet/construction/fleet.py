"""A fleet, totalled and checked."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ftsheet.construction.costs.bill import Points
from ftsheet.construction.legality.limits import fleet_limit_faults
from ftsheet.construction.savings import ListedShip, Saving, find_savings
from ftsheet.construction.ship import Ship, build, sum_prices
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Fleet, Member, Player, Side
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Problem, error, has_errors, in_order
from ftsheet.messages.text import advice


class BuiltFleet(NamedTuple):
    """A fleet whose designs have been costed and checked."""

    fleet: Fleet
    vessels: tuple[Vessel, ...]
    classes: tuple[Ship, ...]
    """Each different design, once."""
    costed: bool
    """False if a ship is missing or could not be costed, so that there are no totals."""
    problems: tuple[Problem, ...]
    """The fleet's own. Those of its designs are with their classes."""
    savings: tuple[Saving, ...] = ()
    """If it is over a points limit, the smallest changes that would each bring it under."""

    @property
    def valid(self) -> bool:
        """Whether the fleet and all its designs are free of errors."""
        return not has_errors(self.problems)

    @property
    def all_problems(self) -> list[Problem]:
        """The problems of its designs, and then its own."""
        return [*(problem for ship in self.classes for problem in ship.problems), *self.problems]

    @property
    def mass(self) -> int:
        """The mass of all its ships."""
        return sum(vessel.ship.mass for vessel in self.vessels)

    @property
    def total_price(self) -> Points:
        """The price of its ships and of the craft that they carry."""
        return sum_prices([vessel.ship for vessel in self.vessels])

    @property
    def carried_price(self) -> Points:
        """The part of `total_price` that pays for carried craft."""
        total, own = self.total_price, [vessel.ship.own_price for vessel in self.vessels]
        return Points(total.npv - sum(price.npv for price in own), total.cpv - sum(price.cpv for price in own))

    def points_in(self, unit: str) -> int:
        """Return its total price in the unit of one of its limits: `npv` or `cpv`."""
        return self.total_price.npv if unit == "npv" else self.total_price.cpv


def build_fleet(fleet: Fleet) -> BuiltFleet:
    """Cost and check a fleet. It never raises: whatever is wrong is in the result's `problems`."""
    problems = list(fleet.problems)
    classes: dict[object, Ship] = {}
    vessels = []
    for member in fleet.members:
        document, setting = member.design.source
        key = (document.key, document.origin.stem, setting.craft_key, member.design.catalogue)
        if key not in classes:
            classes[key] = build(member.design)
            if not classes[key].valid:
                problems.append(_bad_design_error(member))
        vessels.append(Vessel(classes[key], member.name, member.id, member.squadron, member.place))
    costed = not has_errors(fleet.problems) and all(ship.built for ship in classes.values())
    built = BuiltFleet(fleet, tuple(vessels), tuple(classes.values()), costed, ())
    if costed and fleet.scenario:
        problems += _scenario_limit_faults(built)
    elif costed:
        built = built._replace(savings=_find_savings(built))
        problems += _limit_faults(built)
    return built._replace(problems=in_order(problems))


def format_limits(built: BuiltFleet) -> list[str]:
    """Return a line for each of a fleet's points limits, with how far under or over it the fleet is."""
    if not built.costed:
        return []
    lines = []
    for unit, limit in built.fleet.limits.items():
        spare = limit - built.points_in(unit)
        margin = f"{spare} to spare" if spare >= 0 else f"over by {-spare}"
        lines.append(f"Limit {limit} {unit.upper()}: {margin}.")
    return lines


def split_by_side(built: BuiltFleet) -> Iterator[tuple[Side, BuiltFleet]]:
    """Yield each side of a scenario, with its ships as a fleet that has the side's name, colour and limits."""
    whole, left = built.fleet, iter(built.vessels)
    for side in whole.scenario.sides if whole.scenario else ():
        fleet = whole._replace(
            name=side.name,
            limits=side.limits,
            limit_place=side.limit_place or side.place,
            members=tuple(member for player in side.players for member in player.fleet.members),
            print_settings={**whole.print_settings, "colour": side.colour},
            print_places={**whole.print_places, "colour": side.colour_place},
            scenario=None,
        )
        yield side, _take_part(built, fleet, left)


def split_by_player(side: Side, built: BuiltFleet) -> Iterator[tuple[Player, BuiltFleet]]:
    """Yield each player of a side, with that player's part of the side's ships."""
    left = iter(built.vessels)
    for player in side.players:
        yield player, _take_part(built, player.fleet, left)


def _take_part(whole: BuiltFleet, part: Fleet, left: Iterator[Vessel]) -> BuiltFleet:
    vessels = tuple(islice(left, len(part.members)))
    classes = tuple(ship for ship in whole.classes if any(vessel.ship is ship for vessel in vessels))
    built = BuiltFleet(part, vessels, classes, whole.costed, ())
    return built._replace(savings=_find_savings(built)) if built.costed else built


def _scenario_limit_faults(built: BuiltFleet) -> Iterator[Problem]:
    for side, of_side in split_by_side(built):
        for fault in _points_limit_faults(of_side):
            yield fault._replace(message=f"the side {quote(side.name)} is {fault.message}")
        for _, of_player in split_by_player(side, of_side):
            yield from _limit_faults(of_player)


def _limit_faults(built: BuiltFleet) -> Iterator[Problem]:
    yield from fleet_limit_faults([vessel.ship.design for vessel in built.vessels], built.fleet.origin.place)
    yield from _points_limit_faults(built)


def _bad_design_error(member: Member) -> Problem:
    file = member.design.origin.file
    message = f"the design of {member.design.class_name or file} has errors; mend them in {file}"
    return error("bad-design", message, member.place)


def _find_savings(built: BuiltFleet) -> tuple[Saving, ...]:
    over = {unit: max(0, built.points_in(unit) - limit) for unit, limit in built.fleet.limits.items()}
    if not any(over.values()):
        return ()
    ships = [ListedShip(index, vessel.id, vessel.ship) for index, vessel in enumerate(built.vessels)]
    return find_savings(ships, Points(over.get("npv", 0), over.get("cpv", 0)))


def _points_limit_faults(built: BuiltFleet) -> Iterator[Problem]:
    for unit, limit in built.fleet.limits.items():
        total = built.points_in(unit)
        if total > limit:
            fixes = [f"{each.description} to save {getattr(each.points, unit)}" for each in built.savings]
            message = f"over the limit by {total - limit} {unit.upper()} ({total} of {limit})"
            message += advice("; or ".join([*fixes, "raise the limit"]))
            yield error("over-limit", message, built.fleet.limit_place)
