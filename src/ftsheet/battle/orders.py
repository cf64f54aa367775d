"""What a player sets or corrects by hand. Each order changes the battle and returns a title for `finish_step`."""

from collections.abc import Sequence

from ftsheet.battle.outcomes import checks, ftl_delay, repairs
from ftsheet.battle.ships.lookup import box_kind, find_boxes, split_count
from ftsheet.battle.ships.notes import FATES, Fate, with_added
from ftsheet.battle.ships.record import ShipRecord
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.stealth import can_go_active, stealth_level
from ftsheet.battle.state import BattleState
from ftsheet.combat.damage import check_due
from ftsheet.combat.shields.choice import NO_SHIELD, find_shield_type
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.tags import Tag

_FATE_WORDS: dict[str, Fate] = {"dead": "destroyed", **{fate: fate for fate in FATES}}
_LEECH_WORDS = ("leech", "leeches")
_MOST_LEECHES = 100


def set_active(battle: BattleState, typed: str, shield: str, projected: int = 0, dice: Dice | None = None) -> str:
    """Choose a ship's active type of shield, or `none`, and how far a Ranged Damage Shield is projected.

    The dice are for the FTL delay of a Globular Shield that goes down.
    """
    ship = battle.in_action(typed)
    kind = find_shield_type(shield, ship.shields, ship.built.design.catalogue)
    if projected and (kind == NO_SHIELD or not ship.shields[kind][0].spec.can_be_projected):
        fix = advice("leave out ", option("projected"))
        raise refuse("not-a-shield", "only a Ranged Damage Shield is projected" + fix)
    if projected and projected > (points := max(unit.rating for unit in ship.shields[kind])):
        message = f"projecting takes a point for each mu, and {ship.title} has {points}; project {points} mu or less"
        raise refuse("bad-value", message)
    ftl_delay.order_shield(ship, kind)
    ftl_delay.roll_ftl_delay(battle, ship, dice or RandomDice())
    ship.projected = projected
    title = f"Active on {ship.title}: {'no shield' if kind == NO_SHIELD else ship.shields[kind][0].short_name}"
    return f"{title}, projected {projected} mu" if projected else title


def go_active(battle: BattleState, typed: str) -> str:
    """Have a ship at stealth 2 give up a level for this turn, so that it can target at any range."""
    ship = battle.in_action(typed)
    if not can_go_active(ship):
        level = stealth_level(ship)
        message = f"{ship.title} has stealth {level}, and so targets at any range; only a ship at stealth 2 goes active"
        raise refuse("not-fitted", message)
    ship.has_gone_active = True
    return f"{ship.title} goes active, and has stealth 1 for this turn"


def assign(battle: BattleState, typed: str, texts: Sequence[str]) -> str:
    """Give a ship its repair orders for the end of this turn, in place of any earlier ones."""
    ship = battle.in_action(typed)
    orders = repairs.read_orders(ship, texts)
    dropped = [order for order in repairs.standing_orders(ship) if order not in orders]
    if dropped:
        battle.events.append(f"This replaces the order for {listing(repairs.describe_orders(ship, dropped))}.")
    ship.repair_orders = tuple(orders)
    return _describe_repairs(ship)


def change_parties(battle: BattleState, typed: str, job: str, more: int) -> str:
    """Put `more` parties on one job, or take some off, and leave the ship's other repair orders as they are."""
    ship = battle.in_action(typed)
    if job not in repairs.repairable(ship):
        raise refuse("not-fitted", f"{ship.title} no longer has that to repair")
    # A living ship's orders have no parties: it either regrows a system or does not.
    parties = {order.id: order.parties or 1 for order in repairs.standing_orders(ship)}
    parties[job] = parties.get(job, 0) + more
    orders = repairs.read_orders(ship, [f"{mark}={number}" for mark, number in parties.items() if number > 0])
    ship.repair_orders = tuple(orders)
    return _describe_repairs(ship)


def mark(battle: BattleState, typed: str, things: Sequence[str], *, for_good: bool = False, turns: int = 0) -> str:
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


def clear(battle: BattleState, typed: str, things: Sequence[str]) -> str:
    """Take back what `mark` can add; or the next `check`, its gunboats' spent `loads`, an `ftl-delay`, or `all`."""
    ship, things = _on_own_sheet(battle, typed, things)
    rows_lost_before = ship.rows_lost
    for text in things:
        _clear_one(battle, ship, text)
    is_refit = any(squash(text) == "all" for text in things)
    if ship.rows_lost < rows_lost_before and not is_refit:
        checks.record_rows_restored(ship, ship.rows_lost, rows_lost_before)
    return f"Cleared by hand on {ship.title}: {_name_things(ship, things)}"


def _describe_repairs(ship: ShipState) -> str:
    return f"Repairs on {ship.title}: {listing(repairs.describe_orders(ship, ship.repair_orders)) or 'none'}"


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
    tracks = [f"{count}x{group.bay.id}.{box_kind(word) or word}" for count, word in map(split_count, things)]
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
            raise refuse("not-fitted", f"{ship.title} has no mark that says {_FATE_WORDS[keyword]}; {fix}")
        ship.declared_fate = None
    elif keyword in ("check", "checks"):
        checks.record_check(ship, checks.next_due(ship), (), battle.turn)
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
    if box_kind(word) == "hull" and ship.built.living and damage.lost_from_end and count <= damage.hull_lost:
        return ship.marks.difference(ship.track("hull")[-damage.lost_from_end :])
    return ship.marks


def _require_carried_craft(ship: ShipState) -> None:
    if not ship.is_carried_craft:
        raise refuse("wrong-kind", f"{ship.title} is not small craft with a carrier; name the group that is launched")


def _is_strength(ship: ShipState, word: str) -> bool:
    """Say whether a word means a settlement's strength, which is a number and has no boxes."""
    return box_kind(word) == "hull" and ship.built.design.kind == "settlement"


def _add_strength_lost(ship: ShipState, text: str, points: int) -> None:
    _require_total(ship, text, ship.strength_lost + points, sum(ship.built.rows))
    ship.strength_lost += points


def _require_total(ship: ShipState, text: str, total: int, most: int) -> None:
    if not 0 <= total <= most:
        raise refuse("bad-count", f"{quote(text)} would bring {ship.title} to {total:,}; keep it from 0 to {most:,}")
