"""Reads a list of ships and their movement orders, such as `CH1 P2+4 FF1 FF2 -2`."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.orders import Order
from ftsheet.combat.movement.reading import is_order, read_order
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, refuse


class Formation(NamedTuple):
    """The ships that one name means."""

    ships: list[ShipState]
    is_squadron: bool = False
    """Whether they keep station, so that an order which is void for one is void for all."""


def read_order_list(battle: BattleState, words: Sequence[str]) -> list[tuple[Formation, Order | None]]:
    """Pair each name with the first order after it, or with None if there is none. A ship may be named only once."""
    clauses: list[tuple[list[Formation], list[str]]] = []
    for place, word in enumerate(words):
        awaits_order = bool(clauses) and not clauses[-1][1]
        is_next_id = word in battle.entries and not awaits_order and place + 1 < len(words)
        if clauses and not is_next_id and (is_order(word) or word.strip().isdecimal() or word.endswith(":")):
            clauses[-1][1].append(word)
            continue
        try:
            formations, order_words = _split_names(battle, word)
        except InputError as failure:
            if clauses and failure.problems[0].code == "not-found":
                fix = "write an order like `P2+4`, and see `ftsheet game status` for the ships"
                raise refuse("not-found", f"{quote(word.strip())} is neither an order nor a ship; {fix}") from None
            raise
        if awaits_order:
            formations = clauses.pop()[0] + formations
        clauses.append((formations, order_words))
    pairs = [(each, read_order(" ".join(typed)) if typed else None) for named, typed in clauses for each in named]
    _refuse_repeats([ship for formation, _ in pairs for ship in formation.ships])
    return pairs


def _split_names(battle: BattleState, text: str) -> tuple[list[Formation], list[str]]:
    """Return what a text names, and the words of any order that follows in the same text, as in `CH1 P2+4`."""
    words = text.split()
    whole_names = {squash(name) for each in battle.entries.values() for name in (each.name, each.squadron, each.side)}
    end = len(words)
    if squash(text) not in whole_names:
        end = next((end for end in range(1, len(words)) if is_order(" ".join(words[end:]))), end)
    names = " ".join(words[:end]).removesuffix(":")
    return [_find_formation(battle, name.strip()) for name in names.strip(",").split(",")], words[end:]


def _find_formation(battle: BattleState, name: str) -> Formation:
    """Find a squadron, a side or `all`, unless a ship has just that id or name; or else one ship."""
    wanted, entries = squash(name), battle.entries.values()
    if not wanted or any(wanted in (squash(entry.id), squash(entry.name)) for entry in entries):
        return Formation([battle.in_action(name)])
    squadron = [entry for entry in entries if squash(entry.squadron) == wanted]
    if len({entry.side for entry in squadron}) > 1:
        raise refuse("ambiguous", f"more than one side has a squadron {quote(name)}; give the ids of its ships")
    members = squadron or [entry for entry in entries if wanted in ("all", squash(entry.side))]
    if not members:
        return Formation([battle.in_action(name)])
    ships = [battle.ship_state(entry.id) for entry in members if not entry.aboard]
    ships = [ship for ship in ships if not ship.fate and takes_orders(ship.built)]
    if not ships:
        raise refuse("wrong-kind", f"{quote(name)} has no ship that can take an order; name another")
    return Formation(ships, is_squadron=bool(squadron))


def _refuse_repeats(ships: Sequence[ShipState]) -> None:
    seen = set()
    for ship in ships:
        if ship.id in seen:
            raise refuse("conflict", f"{ship.title} is named twice; give it one order, and rewrite that if need be")
        seen.add(ship.id)
