"""Turns a scenario, or some plain fleets, into the content of a pack."""

from collections.abc import Mapping, Sequence

from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.motion import Motion, make_starting_motion
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.scenario import (
    BuiltPlayer,
    BuiltScenario,
    BuiltSide,
    as_scenario,
    describe_balance,
    scenario_of_fleets,
)
from ftsheet.drawing.colour_names import read_colour_code
from ftsheet.jobs.printing import Printable
from ftsheet.messages.problems import refuse
from ftsheet.pack.model import Pack, Player, Side
from ftsheet.prose.markdown_parser import parse_markdown


def find_scenario(printables: Sequence[Printable], source_count: int) -> BuiltScenario:
    """Return the one scenario that was named, or make one with a side for each fleet or design.

    `source_count` is how many files, folders or stock ids the user named. Raises `InputError` if they make no game.
    """
    forces = [
        BuiltFleet(each.fleet, each.vessels, (), True, ()) if each.fleet else each.vessels[0].ship
        for each in printables
    ]
    for force in forces:
        if isinstance(force, BuiltFleet) and force.fleet.scenario:
            if len(forces) > 1:
                message = "a pack is for one scenario, which lists all its ships; name it alone"
                raise refuse("conflict", message, force.fleet.origin.place)
            return as_scenario(force)
    designs = [printable for printable in printables if not printable.fleet]
    if len(designs) > source_count:
        message = (
            f"these {len(designs)} designs are in no fleet; list each side's ships in a fleet file, and name those"
        )
        raise refuse("wrong-kind", message)
    if len(forces) == 1:
        message = "this is only one side; name a scenario, or a fleet for each side"
        raise refuse("wrong-kind", message, printables[0].origin.place)
    return scenario_of_fleets(forces)


def list_starting_motions(scenario: BuiltScenario) -> dict[str, Motion]:
    """Return the course and velocity that a scenario gives each ship, by its id, where it gives any."""
    motions = {}
    for _, player, vessel in scenario.list_ships():
        motion = make_starting_motion(player.course, player.velocity)
        if motion and takes_orders(vessel.ship) and not vessel.aboard:
            motions[vessel.id] = motion
    return motions


def compose_pack(scenario: BuiltScenario, motions: Mapping[str, Motion], colour: str | None = None) -> Pack:
    """Read a scenario's Markdown and colours. `colour` outranks each side's own. Raises `InputError` if one is bad."""
    fleet = scenario.fleet
    sides = [_compose_side(side, number, motions, colour) for number, side in enumerate(scenario.sides)]
    description = parse_markdown(fleet.description, fleet.description_place)
    return Pack(fleet.name, sides, description, scenario.turns, describe_balance(scenario))


def _compose_side(built: BuiltSide, number: int, motions: Mapping[str, Motion], colour: str | None) -> Side:
    side = built.side
    return Side(
        name=side.name,
        number=number,
        colour=read_colour_code(colour) if colour else read_colour_code(side.colour, side.colour_place),
        players=[_compose_player(player, motions) for player in built.players],
        briefing=parse_markdown(*side.briefing),
        victory=parse_markdown(*side.victory),
        limits=side.limits,
    )


def _compose_player(built: BuiltPlayer, motions: Mapping[str, Motion]) -> Player:
    own = {vessel.id: motions[vessel.id] for vessel in built.vessels if vessel.id in motions}
    return Player(built.player.name, built.vessels, own, parse_markdown(*built.player.briefing))
