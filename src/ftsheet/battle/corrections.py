"""Crossing things off a ship's sheet by hand, and rubbing them out. Each returns a title for `finish_step`."""

from collections.abc import Sequence

from ftsheet.battle.outcomes import checks
from ftsheet.battle.ships.lookup import find_boxes, read_box_kind, split_count
from ftsheet.battle.ships.notes import FATES, Fate, with_added
from ftsheet.battle.ships.record import ShipRecord
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.damage import check_due
from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.tags import Tag

_FATE_WORDS: dict[str, Fate] = {"dead": "destroyed", **{fate: fate for fate in FATES}}
_LEECH_WORDS = ("leech", "leeches")
_MOST_LEECHES = 100


def mark_by_hand(
    battle: BattleState, typed: str, things: Sequence[str], *, for_good: bool = False, turns: int = 0
) -> str:
    """Cross off boxes and systems, or add a leech or a fate. `turns` starts the timer of a bridge or life support."""
    ship, things = _on_own_sheet(battle, typed, things)
    before = ship.damage
    for text in things:
        count, word = split_count(text)
        if squash(word) in _FATE_WORDS:
            ship.declared_fate = _FATE_WORDS[squash(word)]
        elif squash(word) in _LEECH_WORDS:
            _require_total(ship, text, len(ship.leeches) + count, _MOST_LEECHES)
            ship.leeches += (battle.turn,) * count
        elif squash(word) == "launched":
            _require_carried_craft(ship)
            ship.is_launched = True
        elif _is_strength(ship, word):
            _add_strength_lost(ship, text, count)
        else:
            _mark_boxes(battle, ship, text, for_good, turns)
    checks.drop_needless_checks(ship)
    for untimed in checks.list_missing_timers(ship):
        if untimed not in ship.recorded.marks:
            name = ship.boxes[untimed].name.lower()
            battle.events.append(
                f"The {name} needs a die for its timer; the end of the turn rolls it, if you give none."
            )
    rows = ship.built.rows
    if len(rows) > 1 and (check := check_due(rows, before, ship.damage, frozenset())):
        checks.record_rows_lost(ship, check, joins=True)
    return f"Marked by hand on {ship.title}: {_name_things(ship, things)}"


def clear_by_hand(battle: BattleState, typed: str, things: Sequence[str]) -> str:
    """Rub out boxes, systems, leeches or a fate; or the next `check`, spent `loads`, an `ftl-delay`, or `all`."""
    ship, things = _on_own_sheet(battle, typed, things)
    rows_lost_before = ship.rows_lost
    for text in things:
        _clear_one(battle, ship, text)
    is_refit = any(squash(text) == "all" for text in things)
    if ship.rows_lost < rows_lost_before and not is_refit:
        checks.record_rows_restored(ship, ship.rows_lost, rows_lost_before)
    return f"Cleared by hand on {ship.title}: {_name_things(ship, things)}"


def _name_things(ship: ShipState, things: Sequence[str]) -> str:
    """List what a player typed, with a name in the place of each id."""
    names = []
    for text in things:
        count, word = split_count(text)
        box = ship.boxes.get(next(iter(ship.track(word)), word))
        name = box.name if box else word
        if _is_strength(ship, word):
            name = "strength"
        names.append(f"{count}× {name}" if count > 1 else name)
    return listing(names)


def _on_own_sheet(battle: BattleState, typed: str, things: Sequence[str]) -> tuple[ShipState, Sequence[str]]:
    """Return the ship whose sheet has the things, and their names there: a group's are on its carrier's."""
    group = battle.group(typed)
    if not group:
        return battle.ship_state(typed), things
    tracks = [f"{count}x{group.bay.id}.{read_box_kind(word) or word}" for count, word in map(split_count, things)]
    return group.carrier, tracks


def _mark_boxes(battle: BattleState, ship: ShipState, text: str, for_good: bool, turns: int) -> None:
    # What is lost already can still be made permanent, or be given its timer.
    excluded = ship.lost_for_good if for_good or turns else ship.marks
    marks = find_boxes(text, ship, ship.boxes.keys() - excluded, "left to mark")
    ship.mark(marks)
    if for_good:
        ship.lost_for_good = with_added(ship.lost_for_good, marks)
    if not turns:
        return
    for each in marks:
        if each not in ship.lost(Tag.TIMER):
            fix = advice(option("turns"), " is for a bridge or life support")
            raise refuse("bad-value", f"{quote(text)} has no timer" + fix)
        checks.start_timer(ship, each, battle.turn, turns)


def _clear_one(battle: BattleState, ship: ShipState, text: str) -> None:
    count, word = split_count(text)
    keyword = squash(word)
    if keyword == "all":
        ship.reset_to(ShipRecord())
    elif keyword in _FATE_WORDS:
        if ship.declared_fate != _FATE_WORDS[keyword]:
            fix = "if damage destroyed it, clear some hull, or undo that step"
            raise refuse("not-fitted", f"{ship.title} is not marked as {_FATE_WORDS[keyword]}; {fix}")
        ship.declared_fate = None
    elif keyword in ("check", "checks"):
        checks.record_check(ship, checks.find_next_check(ship), (), battle.turn)
    elif keyword == "loads":
        ship.loads_spent = {}
    elif keyword == "ftldelay":
        ship.ftl_delay, ship.owes_ftl_delay = 0, False
    elif keyword == "launched":
        _require_carried_craft(ship)
        ship.is_launched = False
    elif keyword in _LEECH_WORDS:
        _require_total(ship, text, len(ship.leeches) - count, _MOST_LEECHES)
        ship.leeches = ship.leeches[count:]
    elif _is_strength(ship, word):
        _add_strength_lost(ship, text, -count)
    else:
        ship.clear(find_boxes(text, ship, _first_to_clear(ship, word, count), "marked", last=True))


def _first_to_clear(ship: ShipState, word: str, count: int) -> frozenset[str]:
    """Return the marks among which to clear some. A living ship's damage goes before the biomass that it consumed."""
    damage = ship.damage
    if read_box_kind(word) == "hull" and ship.built.living and damage.lost_from_end and count <= damage.hull_lost:
        return ship.marks.difference(ship.track("hull")[-damage.lost_from_end :])
    return ship.marks


def _require_carried_craft(ship: ShipState) -> None:
    if not ship.is_carried_craft:
        raise refuse("wrong-kind", f"{ship.title} is not small craft with a carrier; name the group that is launched")


def _is_strength(ship: ShipState, word: str) -> bool:
    """Say whether a word means a settlement's strength, which is a number and has no boxes."""
    return read_box_kind(word) == "hull" and ship.built.design.kind == "settlement"


def _add_strength_lost(ship: ShipState, text: str, points: int) -> None:
    _require_total(ship, text, ship.strength_lost + points, sum(ship.built.rows))
    ship.strength_lost += points


def _require_total(ship: ShipState, text: str, total: int, most: int) -> None:
    if not 0 <= total <= most:
        raise refuse("bad-count", f"{quote(text)} would bring {ship.title} to {total:,}; keep it from 0 to {most:,}")
