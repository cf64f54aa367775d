"""The ships that fleets, designs and scenarios bring to a new game."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ftsheet.battle.ships.notes import ShipNotes
from ftsheet.battle.ships.record import ShipChange
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.motion import Motion, make_starting_motion
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import check_one
from ftsheet.construction.scenario import BuiltScenario, as_scenario
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel, as_lone_vessel, with_carried
from ftsheet.design.documents import Library
from ftsheet.design.model import Design, Fleet, Player
from ftsheet.drawing.colour_names import read_colour
from ftsheet.messages.problems import Problem, error
from ftsheet.messages.text import option


class NewShip(NamedTuple):
    """A ship that is to be in a new game."""

    vessel: Vessel
    side: str
    source: str
    library: Library
    """Where its design's documents are."""
    start: ShipChange = ShipChange()
    """The damage that it brings."""
    colour: str = ""
    """The colour that its fleet is printed in, as the fleet's file gives it."""
    player: str = ""
    scenario: BuiltScenario | None = None
    """The scenario that lists it, if one does."""


def list_new_ships(
    typed: str | Design | Fleet, loader: Loader, force: bool, problems: list[Problem]
) -> Iterator[NewShip]:
    """Yield the ships of a scenario, a fleet, a design or a folder, and add what is wrong with them to `problems`."""
    loaded = loader.load([typed], fleets_in_folders=False) if isinstance(typed, str) else [typed]
    for result in map(check_one, loaded):
        colour = ""
        if isinstance(result, BuiltFleet):
            colour = str(result.fleet.print_settings.get("colour", ""))
            faults = result.all_problems
            vessels = result.vessels if result.costed else ()
            side, file = result.fleet.name, result.fleet.origin.file
        elif isinstance(result, Ship):
            design, faults = result.design, list(result.problems)
            vessels = (as_lone_vessel(result),) if result.built else ()
            side, file = design.faction or design.class_name, design.origin.file
        else:
            message = "these are house rules, with no ship; give them with " + option("include")
            problems += result.problems or [error("wrong-kind", message, result.origin.place)]
            continue
        if not force or not vessels:
            problems += faults
        if vessels and isinstance(result, BuiltFleet) and result.fleet.scenario:
            yield from _list_scenario_ships(as_scenario(result), loader.library)
            continue
        for vessel in with_carried(vessels):
            yield NewShip(vessel, side, Path(file).stem, loader.library, colour=colour)


def with_motion(ship: NewShip, motion: Motion | None) -> NewShip:
    """Return a ship with a starting course and velocity, unless none is given, or it is carried or has neither."""
    if motion is None or ship.vessel.aboard or not takes_orders(ship.vessel.ship):
        return ship
    notes = ShipNotes(ship.start.notes_set)
    notes.motion = motion
    return ship._replace(start=ship.start._replace(notes_set=notes.note_values))


def with_start_of(ship: NewShip, player: Player) -> NewShip:
    """Return a ship with the course and velocity that a scenario gives a player, if it gives any."""
    return with_motion(ship, make_starting_motion(player.course, player.velocity))


def _list_scenario_ships(scenario: BuiltScenario, library: Library) -> Iterator[NewShip]:
    for each in scenario.sides:
        # A colour that cannot be printed could not be mended once it is in the game.
        read_colour(each.side.colour, each.side.colour_place)
    for side, player, vessel in scenario.list_ships():
        source = Path(player.fleet.origin.file).stem
        ship = NewShip(vessel, side.name, source, library, colour=side.colour, player=player.name, scenario=scenario)
        yield with_start_of(ship, player)
