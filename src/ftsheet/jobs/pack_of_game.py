"""Finds the sides, players and ships of a pack in a game file, so that the sheets show their damage."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.battle.movement import motion_at_turn_start
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import is_survivor
from ftsheet.battle.state import BattleState
from ftsheet.battle.vessels import make_vessel
from ftsheet.book.model import paid_for
from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.scenario import BuiltPlayer, BuiltScenario, BuiltSide, make_plain_fleet
from ftsheet.construction.ship import sum_prices
from ftsheet.design.model import Fleet, Origin, Player, Scenario, Side
from ftsheet.design.scenario_reader import choose_colours
from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import Place, refuse


def read_scenario_of_game(battle: BattleState, file: Path, written: BuiltScenario | None) -> BuiltScenario:
    """Return a game's surviving ships as a scenario.

    A game keeps no briefings or print settings. They come from the scenario as it was `written`, if that is given.
    """
    place = Place(str(file))
    forces: dict[str, dict[str, list[ShipState]]] = {}
    for ship in filter(is_survivor, battle.everyone()):
        entry = ship.entry
        forces.setdefault(entry.side, {}).setdefault(entry.player or entry.side, []).append(ship)
    if not forces:
        raise refuse("empty", "no ship of this game has survived; name another game", place)
    if written is None:
        title = battle.scenario or listing(forces, "against")
        fleet = make_plain_fleet(Origin(str(file), file.stem, place), title, ())
        written = BuiltScenario(fleet, (), battle.last_turn, Scenario(()).units)
    elif written.fleet.name != battle.scenario:
        fault = f"this game does not play {quote(written.fleet.name)}"
        raise refuse("conflict", f"{fault}; name the game alone, or with the scenario that it was started from", place)
    written_sides = {each.side.name: each.side for each in written.sides}
    colours = _choose_side_colours(battle)
    sides = []
    for name in forces:
        side = written_sides.get(name) or Side(name, place, (), colours[name], place)
        sides.append(_fill_side(side, forces[name], battle, written.fleet))
    return written._replace(sides=tuple(sides))


def list_motions(battle: BattleState) -> dict[str, Motion]:
    """Return the course and velocity that each ship starts the turn with, by its id, if it has been given any."""
    return {ship.id: motion_at_turn_start(ship) for ship in battle.everyone() if ship.motion}


def _choose_side_colours(battle: BattleState) -> dict[str, str]:
    """Return each side's colour, by its name. A side with no survivors counts too, so that the others keep theirs."""
    given: dict[str, str] = {}
    for entry in battle.entries.values():
        given.setdefault(entry.side, entry.colour)
    return dict(zip(given, choose_colours(list(given.values())), strict=True))


def _fill_side(side: Side, ships: dict[str, list[ShipState]], battle: BattleState, fleet: Fleet) -> BuiltSide:
    """Return a side with the `ships` that each of its players has in a game."""
    written = {player.name: player for player in side.players}
    players = [
        _fill_player(written.get(name) or Player(name, side.place, fleet), own, battle) for name, own in ships.items()
    ]
    vessels = [vessel for player in players for vessel in player.vessels]
    return BuiltSide(side, tuple(players), sum_prices(paid_for(vessels)))


def _fill_player(player: Player, ships: Sequence[ShipState], battle: BattleState) -> BuiltPlayer:
    vessels = tuple(make_vessel(battle, ship, battle.turn) for ship in ships)
    return BuiltPlayer(player, vessels, sum_prices(paid_for(vessels)))
