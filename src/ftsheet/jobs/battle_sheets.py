"""Picks the ships of a game to print, with their damage marked."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import find_ships, match_force
from ftsheet.battle.state import BattleState
from ftsheet.battle.vessels import make_vessel
from ftsheet.design.model import Origin
from ftsheet.gamefile.play import open_game
from ftsheet.jobs.printing import Printable, within_group
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place


def battle_printables(game: Path, wanted: Sequence[str], *, for_book: bool = False) -> list[Printable]:
    """Return each ship that `wanted` names by id, side or player, or every ship if it is empty.

    A ship's files are named after the game and its id. In a book of several sides, each ship shows its side.
    """
    battle = open_game(game)
    named = {ship.id: ship for typed in wanted for ship in _find_ships(battle, game, typed)}
    ships = list(named.values()) or battle.everyone()
    shows_sides = for_book and len({ship.entry.side for ship in ships}) > 1
    printables = []
    for index, ship in enumerate(ships):
        vessel = make_vessel(battle, ship, battle.turn)
        if for_book and ship.entry.player not in ("", ship.entry.side):
            vessel = within_group(vessel, ship.entry.player)
        if shows_sides:
            vessel = within_group(vessel, ship.entry.side)
        stem = f"{game.stem}-{squash(ship.id) or index}"
        origin = Origin(ship.id, stem, Place(str(game), index + 1))
        printables.append(Printable(origin, (vessel,), side=ship.entry.side, colour=ship.entry.colour))
    return printables


def _find_ships(battle: BattleState, game: Path, typed: str) -> list[ShipState]:
    """Return the ships of a side or a player, or those that came from the file named; or else one ship."""
    if Path(typed) == game:
        return battle.everyone()
    if force := match_force(battle, typed):
        return force
    names = {squash(typed), squash(Path(typed.replace("\\", "/")).stem)} - {""}
    side = [entry.id for entry in battle.entries.values() if names & {squash(entry.side), squash(entry.source)}]
    return [battle.ship_state(ship_id) for ship_id in side] or find_ships(battle, [typed])
