"""The ships that an earlier game brings to a new one, and the places that they take in a scenario."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ftsheet.battle.carried import find_carrier
from ftsheet.battle.ships.notes import Timer
from ftsheet.battle.ships.record import ShipChange
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import complete_force_name, is_survivor, match_force
from ftsheet.construction.scenario import BuiltScenario
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Player, Side
from ftsheet.gamefile import disk
from ftsheet.gamefile.new_ships import NewShip, with_start_of
from ftsheet.gamefile.play import GameFile
from ftsheet.messages.english import counted, find_by_start, quote, squash, suggestion
from ftsheet.messages.problems import Place, refuse


class Survivors(NamedTuple):
    """The survivors of one side or player of an earlier game."""

    ships: list[NewShip]
    name: str
    """The name of the side or player of a scenario whose place they take."""
    is_renamed: bool = False
    """Whether the user chose `name`, in which case a scenario must have it."""


def read_survivors(typed: str) -> list[Survivors] | None:
    """Return the survivors that `GAME`, `GAME#FORCE` or `GAME#FORCE=PLACE` names; or None if it names no game."""
    if disk.is_game(typed):
        game = GameFile(Path(typed))
        by_side: dict[str, list[ShipState]] = {}
        for ship in game.battle.everyone():
            by_side.setdefault(ship.entry.side, []).append(ship)
        return [Survivors(list_survivors(game, ships), side) for side, ships in by_side.items()]
    # A file's name or a player's may have a `#` of its own, and a player's an `=`.
    files = (typed[:index] for index, letter in enumerate(typed) if letter == "#")
    if not (file := next(filter(disk.is_game, files), None)):
        return None
    game, choice = GameFile(Path(file)), typed[len(file) + 1 :]
    force, _, place = (choice, "", "") if match_force(game.battle, choice) else choice.partition("=")
    force = complete_force_name(game.battle, force)
    if not (survivors := list_survivors(game, match_force(game.battle, force))):
        raise refuse("empty", f"no ship of {quote(force)} has survived {file}; name another side or player")
    return [Survivors(survivors, place or force, is_renamed=bool(place))]


def list_survivors(game: GameFile, ships: Sequence[ShipState]) -> list[NewShip]:
    """Return those of a game's ships that can fight again, with their lasting damage."""
    survivors = []
    for ship in filter(is_survivor, ships):
        entry = ship.entry
        # Craft that outlive their carrier go on by themselves, or they would pass for those of the ship before them.
        carrier = find_carrier(game.battle, ship) if entry.aboard else None
        is_aboard = carrier is not None and is_survivor(carrier)
        vessel = Vessel(ship.built, entry.name, ship.id, entry.squadron, Place(entry.source), aboard=is_aboard)
        damage = _lasting_damage(ship, game.battle.turn)
        survivors.append(NewShip(vessel, entry.side, entry.source, game.library, damage, entry.colour, entry.player))
    return survivors


def put_in_scenario(
    ships: list[NewShip], survivors: Survivors, scenario: BuiltScenario
) -> tuple[list[NewShip], str] | None:
    """Put survivors in the place of the ships that a scenario lists for the side or player of their name.

    Return all the ships, and a sentence that says so; or None if the scenario has nobody of that name.
    """
    if not (place := _find_place(scenario, survivors)):
        return None
    side, players = place
    by_name = {player.name.casefold(): player for player in players}
    placed = [ship for ship in ships if not (ship.scenario and ship.player.casefold() in by_name)]
    replaced = len(ships) - len(placed)
    for ship in survivors.ships:
        player = by_name.get(ship.player.casefold(), players[0])
        placed.append(with_start_of(ship._replace(side=side.name, colour=side.colour, player=player.name), player))
    whose = players[0].name if len(players) == 1 else side.name
    return placed, f"{whose} has {counted(len(survivors.ships), 'survivor')} in place of {counted(replaced, 'ship')}."


def _find_place(scenario: BuiltScenario, survivors: Survivors) -> tuple[Side, Sequence[Player]] | None:
    sides = [each.side for each in scenario.sides]
    places: list[tuple[str, Side, Sequence[Player]]] = [(side.name, side, side.players) for side in sides]
    places += [(player.name, side, [player]) for side in sides for player in side.players]
    for spell in (str.casefold, squash):
        for name, side, players in places:
            if spell(name) and spell(name) == spell(survivors.name):
                return side, players
    if not survivors.is_renamed:
        return None
    names = [name for name, _, _ in places]
    if whole_name := find_by_start(survivors.name, names):
        return _find_place(scenario, survivors._replace(name=whole_name))
    fix = suggestion(survivors.name, names)
    raise refuse("not-found", f"the scenario has no side or player {quote(survivors.name)}; {fix}")


def _lasting_damage(ship: ShipState, turn: int) -> ShipChange:
    """Strip a ship of what ends with its battle, and return the rest. Timers go on from where they stood."""
    ship.forget_this_turn()
    ship.declared_fate = None
    ship.weapon_settings = ()
    ship.fired_last_turn = {}
    ship.is_launched = False
    ship.ftl_delay, ship.owes_ftl_delay = 0, False
    ship.motion, ship.turned_last_turn, ship.emergency_uses = None, False, 0
    ship.timers = tuple(Timer(timer.id, max(1, timer.last_turn - turn + 1)) for timer in ship.timers)
    # They hit before the first turn, so they burn at its end.
    ship.leeches = (0,) * len(ship.leeches)
    ship.groups_launched = ()
    return ShipChange(marked=ship.marks, notes_set=ship.note_values)
