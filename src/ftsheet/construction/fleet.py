"""A fleet, totalled and checked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, takewhile
from string import ascii_lowercase, digits
from typing import NamedTuple

from ftsheet.construction.costs.bill import Points
from ftsheet.construction.legality.limits import fleet_limit_faults
from ftsheet.construction.savings import ListedShip, Saving, find_savings
from ftsheet.construction.ship import Ship, build, sum_prices
from ftsheet.design.fleet_reader import with_ids
from ftsheet.design.model import Fleet, Member, Player, Side
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import Place, Problem, error, has_errors, in_order
from ftsheet.messages.text import advice


class GameEntries(NamedTuple):
    """What a player would have written on a ship's sheet in a game, besides crosses."""

    active_shield: str | None = None
    """The type of shield that is up."""
    weapon_settings: tuple[str, ...] = ()
    """The variants chosen for weapons that the design leaves unset."""
    strength_left: int | None = None
    """Of a settlement that has been hit."""
    hull_left: int | None = None
    fate: str = ""
    """Why it is out of action, such as `destroyed`. Empty while it is in action."""


class Vessel(NamedTuple):
    """One ship to print: a class, and what sets it apart from its sisters."""

    ship: Ship
    name: str = ""
    id: str = ""
    squadron: str = ""
    place: Place | None = None
    """Where a fleet lists it."""
    aboard: bool = False
    """It is carried by the one before it, whose total includes it."""
    marks: frozenset[str] = frozenset()
    """The ids of what is already crossed off."""
    note: str = ""
    entries: GameEntries = GameEntries()
    craft: "tuple[CarriedCraft, ...] | None" = None
    """What it carries, where `with_craft_named` has found that among other ships."""

    def list_craft(self) -> "tuple[CarriedCraft, ...]":
        """The designs in its bays. Until they are named otherwise, each has its id with a letter added."""
        if self.craft is not None:
            return self.craft
        names = [entry.design.class_name for entry in self.ship.design.carried for _ in range(entry.number)]
        return tuple(CarriedCraft(self.id + _letter_suffix(index), name) for index, name in enumerate(names))


class CarriedCraft(NamedTuple):
    """A design in a ship's bays, which has a sheet of its own."""

    id: str
    class_name: str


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


def as_lone_vessel(ship: Ship) -> Vessel:
    """Return a design that is in no fleet as a vessel, with the id that it has in a game."""
    design = ship.design
    (member,) = with_ids([Member(design, design.name, "", "", design.origin.place)], [])
    return Vessel(ship, design.name, member.id)


def with_carried(vessels: Iterable[Vessel]) -> Iterator[Vessel]:
    """Yield each vessel, followed by the designs in its bays, which need sheets too."""
    for vessel in vessels:
        yield vessel
        for index, ship in enumerate(vessel.ship.carried):
            carried_id = vessel.id + _letter_suffix(index) if vessel.id else ""
            yield from with_carried([vessel._replace(ship=ship, name="", id=carried_id, aboard=True)])


def with_craft_named(carrier: Vessel, aboard: Iterable[CarriedCraft]) -> Vessel:
    """Give a carrier the ids of its craft, out of the run of carried vessels that follows it in a list of ships."""
    wanted = Counter(craft.class_name for craft in carrier.list_craft())
    found = []
    for craft in aboard:
        if wanted[craft.class_name] > 0:
            wanted[craft.class_name] -= 1
            found.append(craft)
    return carrier._replace(craft=tuple(found))


def with_unique_ids(vessels: Sequence[Vessel]) -> Iterator[Vessel]:
    """Yield the vessels of several fleets. Where two share an id, the later gets the next number that is free."""
    unique = list(_renumber_duplicates(vessels))
    for index, vessel in enumerate(unique):
        if vessel.ship.carried:
            aboard = takewhile(lambda later: later.aboard, unique[index + 1 :])
            vessel = with_craft_named(vessel, (CarriedCraft(each.id, each.ship.design.class_name) for each in aboard))
        yield vessel


def _renumber_duplicates(vessels: Sequence[Vessel]) -> Iterator[Vessel]:
    reserved = {squash(vessel.id) for vessel in vessels}
    given: set[str] = set()
    next_numbers: dict[str, Iterator[int]] = {}
    for vessel in vessels:
        if vessel.id and squash(vessel.id) in given:
            stem = vessel.id.rstrip(digits) if vessel.id[-1].isdecimal() else f"{vessel.id}-"
            candidates = (f"{stem}{number}" for number in next_numbers.setdefault(stem, count(2)))
            vessel = vessel._replace(id=next(each for each in candidates if squash(each) not in reserved))
        given.add(squash(vessel.id))
        yield vessel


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


def _letter_suffix(index: int) -> str:
    """Return `a` for 0, `z` for 25, `aa` for 26, and so on."""
    rounds, letter = divmod(index, len(ascii_lowercase))
    prefix = _letter_suffix(rounds - 1) if rounds else ""
    return prefix + ascii_lowercase[letter]
