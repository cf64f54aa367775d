"""The ships of a game, to print with their damage marked."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import vessel_of
from ftsheet.design.model import Origin
from ftsheet.gamefile.play import open_game
from ftsheet.jobs.printing import Source
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place


def battle_sources(game: Path, wanted: Sequence[str], *, for_book: bool = False) -> list[Source]:
    """One for each ship that is named, or for them all. Its files are named for the game and its id."""
    battle = open_game(game)
    named = {ship.id: ship for typed in wanted for ship in _named(battle, game, typed)}
    ships = list(named.values()) or battle.everyone()
    has_sides = for_book and len({ship.entry.side for ship in ships}) > 1
    sources = []
    for number, ship in enumerate(ships):
        vessel = vessel_of(ship, battle.turn)
        if has_sides:
            vessel = vessel._replace(squadron=" · ".join(filter(None, (ship.entry.side, vessel.squadron))))
        stem = f"{game.stem}-{squash(ship.id) or number}"
        sources.append(Source(Origin(ship.id, stem, Place(str(game), number + 1)), (vessel,)))
    return sources


def _named(battle: BattleState, game: Path, typed: str) -> list[ShipState]:
    """A side, by its name or by the file that it came from; else one ship."""
    if Path(typed) == game:
        return battle.everyone()
    names = {squash(typed), squash(Path(typed.replace("\\", "/")).stem)}
    side = [entry.id for entry in battle.entries.values() if names & {squash(entry.side), squash(entry.source)} - {""}]
    return [battle.ship_state(key) for key in side or [typed]]
