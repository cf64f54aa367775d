"""The ships of a game, to print with their damage marked."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.design.model import Origin
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import Combatant
from ftsheet.game.status import vessel_of
from ftsheet.jobs.printing import Source
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place


def battle_sources(battle: Battle, wanted: Sequence[str], *, for_book: bool = False) -> list[Source]:
    """One for each ship that is named, or for them all. Its files are named for the game and its id."""
    ships = list({ship.id: ship for typed in wanted for ship in _named(battle, typed)}.values()) or battle.everyone()
    has_sides = for_book and len({ship.entry["side"] for ship in ships}) > 1
    sources = []
    for number, ship in enumerate(ships):
        vessel = vessel_of(ship, battle.turn)
        if has_sides:
            vessel = vessel._replace(squadron=" · ".join(filter(None, (ship.entry["side"], vessel.squadron))))
        stem = f"{battle.path.stem}-{squash(ship.id) or number}"
        sources.append(Source(Origin(ship.id, stem, Place(str(battle.path), number + 1)), (vessel,)))
    return sources


def _named(battle: Battle, typed: str) -> list[Combatant]:
    """A side, by its name or by the file that it came from; else one ship."""
    if Path(typed) == battle.path:
        return battle.everyone()
    names = {squash(typed), squash(Path(typed.replace("\\", "/")).stem)}
    side = [
        key for key, e in battle.log.ships.items() if names & {squash(e["side"]), squash(e.get("source", "-"))} - {""}
    ]
    return [battle.combatant(key) for key in side or [typed]]
