"""The sides and players of a game, each with its ships under the ids that they have on paper and in the game."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from ftsheet.construction.costs.bill import Points
from ftsheet.construction.fleet import BuiltFleet, split_by_player, split_by_side
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel, as_lone_vessel, with_carried, with_unique_ids
from ftsheet.design.model import Fleet, Member, Origin, Player, Scenario, Side
from ftsheet.design.scenario_reader import choose_colours
from ftsheet.messages.english import listing


class BuiltPlayer(NamedTuple):
    """A player and that player's ships."""

    player: Player
    vessels: tuple[Vessel, ...]
    """Each is followed by any designs in its bays, which are marked `aboard`."""
    price: Points


class BuiltSide(NamedTuple):
    """A side and its players."""

    side: Side
    players: tuple[BuiltPlayer, ...]
    price: Points

    @property
    def vessels(self) -> tuple[Vessel, ...]:
        """The ships of all its players."""
        return tuple(vessel for player in self.players for vessel in player.vessels)


class BuiltScenario(NamedTuple):
    """A scenario whose ships have been costed."""

    fleet: Fleet
    """Its name, description, origin and print settings."""
    sides: tuple[BuiltSide, ...]
    turns: int | None
    units: str

    def list_ships(self) -> Iterator[tuple[Side, Player, Vessel]]:
        """Yield every ship in order, after its side and its player."""
        for side in self.sides:
            for player in side.players:
                for vessel in player.vessels:
                    yield side.side, player.player, vessel


def as_scenario(built: BuiltFleet) -> BuiltScenario:
    """Divide the ships of a scenario among its sides and players."""
    scenario = built.fleet.scenario or Scenario(())
    left = with_unique_ids(list(with_carried(built.vessels)))
    sides = []
    for side, of_side in split_by_side(built):
        players = []
        for player, own in split_by_player(side, of_side):
            vessel_count = len(list(with_carried(own.vessels)))
            players.append(BuiltPlayer(player, tuple(islice(left, vessel_count)), own.total_price))
        sides.append(BuiltSide(side, tuple(players), of_side.total_price))
    return BuiltScenario(built.fleet, tuple(sides), scenario.turns, scenario.units)


def scenario_of_fleets(forces: Sequence[BuiltFleet | Ship]) -> BuiltScenario:
    """Make a side of one player from each fleet or lone design, with the ids that a new game of them would give."""
    fleets = [each if isinstance(each, BuiltFleet) else _as_fleet(each) for each in forces]
    colours = choose_colours([str(built.fleet.print_settings.get("colour", "")) for built in fleets])
    sides: list[Side] = []
    for built, colour in zip(fleets, colours, strict=True):
        fleet, place = built.fleet, built.fleet.origin.place
        name = _choose_unused_name(fleet.name, [side.name for side in sides])
        colour_place = fleet.print_places.get("colour", place)
        players = (Player(name, place, fleet),)
        sides.append(Side(name, place, players, colour, colour_place, limits=fleet.limits))
    members = tuple(member for built in fleets for member in built.fleet.members)
    name = listing((side.name for side in sides), "against")
    whole = make_plain_fleet(fleets[0].fleet.origin, name, members)
    vessels = tuple(vessel for built in fleets for vessel in built.vessels)
    classes = tuple(ship for built in fleets for ship in built.classes)
    return as_scenario(BuiltFleet(whole._replace(scenario=Scenario(tuple(sides))), vessels, classes, True, ()))


def describe_balance(scenario: BuiltScenario) -> str:
    """Return a sentence on how far the strongest side is ahead of the weakest, by each measure of points."""
    if len(scenario.sides) == 1:
        return "There is only one side, so no balance to show."
    phrases = []
    for index, unit in enumerate(("NPV", "CPV")):
        ranked = sorted((side.price[index], side.side.name) for side in scenario.sides)
        (least, weakest), (most, strongest) = ranked[0], ranked[-1]
        if most == least:
            phrases.append(f"level in {unit}")
        else:
            share = f" ({(most - least) / least:.1%})" if least else ""
            phrases.append(f"{strongest} has {most - least} {unit}{share} more than {weakest}")
    return f"Balance: {'; '.join(phrases)}."


def _choose_unused_name(name: str, taken: Sequence[str]) -> str:
    folded = {each.casefold() for each in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in candidates if each.casefold() not in folded)


def make_plain_fleet(origin: Origin, name: str, members: tuple[Member, ...]) -> Fleet:
    """Return a fleet that no file describes, and so has no limits or print settings."""
    return Fleet(
        origin=origin,
        name=name,
        faction="",
        description="",
        description_place=origin.place,
        limits={},
        limit_place=origin.place,
        members=members,
        print_settings={},
        print_places={},
        problems=(),
    )


def _as_fleet(ship: Ship) -> BuiltFleet:
    design, vessel, place = ship.design, as_lone_vessel(ship), ship.design.origin.place
    members = (Member(design, vessel.name, vessel.id, "", place),)
    name = design.faction or design.class_name
    fleet = make_plain_fleet(design.origin, name, members)._replace(faction=design.faction)
    return BuiltFleet(fleet, (vessel,), (ship,), ship.built, ())
