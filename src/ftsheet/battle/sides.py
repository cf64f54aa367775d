"""Finding the ships of a side or of a player."""

from collections.abc import Sequence
from typing import Literal

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.messages.english import find_by_start, quote, squash, squash_to_ascii, suggestion
from ftsheet.messages.problems import InputError, refuse

Role = Literal["side", "player"]


def name_in_role(entry: ShipEntry, role: Role) -> str:
    """Return the name of a ship's side, or of its player."""
    return entry.side if role == "side" else entry.player


def match_force(battle: BattleState, typed: str, roles: Sequence[Role] = ("side", "player")) -> list[ShipState]:
    """Return the ships of the side or player of that name, or none. An exact spelling is preferred."""
    for spell in (str.casefold, squash):
        for role in roles:
            ids = [key for key, entry in battle.entries.items() if spell(name_in_role(entry, role)) == spell(typed)]
            if ids and spell(typed):
                return [battle.ship_state(ship_id) for ship_id in ids]
    return []


def complete_force_name(battle: BattleState, typed: str, roles: Sequence[Role] = ("side", "player")) -> str:
    """Return the whole name of the side or player that a text names or starts, or refuse with the names there are."""
    if match_force(battle, typed, roles):
        return typed
    names = [name for role in roles for entry in battle.entries.values() if (name := name_in_role(entry, role))]
    if whole_name := find_by_start(typed, names):
        return whole_name
    fix = suggestion(typed, names) if names else "only a game of a scenario has players, so name a side"
    raise refuse("not-found", f"the game has no {' or '.join(roles)} {quote(typed)}; {fix}")


def find_force(battle: BattleState, typed: str, roles: Sequence[Role] = ("side", "player")) -> list[ShipState]:
    """Return the ships of the side or player that a text names or starts, or refuse it."""
    return match_force(battle, complete_force_name(battle, typed, roles), roles)


def find_ships(battle: BattleState, names: Sequence[str]) -> list[ShipState]:
    """Return the ships of each side, player or single ship named, once each; or all, if none is named."""
    found = {ship.id: ship for typed in names for ship in _find_force_or_ship(battle, typed)}
    return list(found.values()) or battle.everyone()


def _find_force_or_ship(battle: BattleState, typed: str) -> list[ShipState]:
    try:
        return match_force(battle, typed) or [battle.ship_state(typed)]
    except InputError as failure:
        names = (name for entry in battle.entries.values() for name in (entry.side, entry.player))
        is_part_of_name = any(squash_to_ascii(typed) in squash_to_ascii(name) for name in names)
        if failure.problems[0].code == "not-found" and is_part_of_name:
            # This finds a force by the start of its name, or else offers those names and not the ships'.
            return find_force(battle, typed)
        raise


def is_survivor(ship: ShipState) -> bool:
    """Say whether a ship can go on to another battle."""
    return ship.fate in (None, "withdrawn")
