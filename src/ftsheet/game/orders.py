"""What a player sets or corrects by hand. Each is one step; None means that nothing changed."""

from collections.abc import Sequence

from ftsheet.combat.damage import check_due, rows_completed
from ftsheet.combat.shields.choice import NO_SHIELD, named_type
from ftsheet.game import checks, repairs, standing
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import Combatant
from ftsheet.game.lines import Line
from ftsheet.game.naming import boxes_named, counted_words, kind_named
from ftsheet.game.shapes import FATES
from ftsheet.messages.english import counted, listing, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.tags import Tag

_IF_BY_DAMAGE = "if damage destroyed it, clear some hull, or use `game undo`"


def set_active(battle: Battle, typed: str, shield: str, projected: int = 0) -> Line | None:
    ship = battle.in_action(typed)
    types = standing.shields_of(ship)
    kind = named_type(shield, types, ship.ship.design.catalogue)
    if projected and (kind == NO_SHIELD or not types[kind][0].spec.can_be_projected):
        raise refuse(
            "not-a-shield", "only a Ranged Damage Shield is projected" + advice("leave out ", option("projected"))
        )
    ship.note("active", kind)
    ship.note("projected", projected)
    what = "no shield" if kind == NO_SHIELD else kind + f", projected {projected} mu" * bool(projected)
    return battle.commit(f"Active on {ship.title}: {what}")


def assign(battle: Battle, typed: str, texts: Sequence[str]) -> Line | None:
    """These orders replace any earlier ones."""
    ship = battle.in_action(typed)
    orders = repairs.orders_from(ship, texts)
    if dropped := [order for order in repairs.as_assigned(ship) if order not in orders]:
        battle.events.append(f"This replaces the order for {listing(repair_names(ship, dropped))}.")
    ship.note("repairs", orders)
    return battle.commit(f"Repairs on {ship.title}: {listing(repair_names(ship, orders)) or 'none'}")


def repair_names(ship: Combatant, orders: Sequence[Line]) -> list[str]:
    jobs = repairs.jobs_for(ship, orders)
    return [job.name + f" with {counted(job.parties, 'party', 'parties')}" * bool(job.parties) for job in jobs]


def mark(battle: Battle, typed: str, things: Sequence[str], *, for_good: bool = False, turns: int = 0) -> Line | None:
    """`turns` is how long a core system's failure lasts, or how long until it tells."""
    ship, things = _owner(battle, typed, things)
    before = ship.condition
    for text in things:
        if _set_noted(battle, ship, text, 1):
            continue
        # What is lost already can still be made permanent, or be given its timer.
        among = ship.boxes.keys() - (set(ship.listed("for_good")) if for_good or turns else ship.marks)
        marks = boxes_named(text, ship, among, "left to mark")
        ship.marks.update(marks)
        ship.add_to("for_good", marks * for_good)
        if turns and not set(marks) <= set(ship.lost(Tag.TIMER)):
            raise refuse(
                "bad-value", f"{quote(text)} has no timer" + advice(option("turns"), " is for a bridge or life support")
            )
        ship.note("timers", ship.notes.get("timers", {}) | dict.fromkeys(marks * bool(turns), battle.turn + turns))
    if len(ship.ship.rows) > 1 and (check := check_due(ship.ship.rows, before, ship.condition, frozenset())):
        checks.rows_gone(ship, check, joins=True)
    return battle.commit(f"Marked by hand on {ship.title}: {listing(things)}")


def clear(battle: Battle, typed: str, things: Sequence[str]) -> Line | None:
    ship, things = _owner(battle, typed, things)
    was = rows_completed(ship.ship.rows, ship.condition.hull_lost)
    for text in things:
        if not _set_noted(battle, ship, text, -1):
            ship.clear(boxes_named(text, ship, ship.marks, "marked", last=True))
    if (now := rows_completed(ship.ship.rows, ship.condition.hull_lost)) < was:
        checks.rows_restored(ship, now)
    return battle.commit(f"Cleared by hand on {ship.title}: {listing(things)}")


def _owner(battle: Battle, typed: str, things: Sequence[str]) -> tuple[Combatant, Sequence[str]]:
    """A group's boxes are on its carrier's sheet."""
    if group := battle.group(typed):
        counted_things = map(counted_words, things)
        return group.carrier, [f"{count}x{group.bay.id}.{kind_named(word) or word}" for count, word in counted_things]
    return battle.combatant(typed), things


def _set_noted(battle: Battle, ship: Combatant, text: str, sign: int) -> bool:
    """Add or take away something that has no box. False if the text names no such thing."""
    count, word = counted_words(text)
    word = "destroyed" if squash(word) == "dead" else word
    if squash(word) == "all" and sign < 0:
        ship.marks.clear()
        ship.notes.clear()
    elif squash(word) in FATES:
        if sign < 0 and ship.notes.get("fate") != squash(word):
            raise refuse("not-fitted", f"{ship.title} has no mark that says {squash(word)}; {_IF_BY_DAMAGE}")
        ship.note("fate", squash(word) * (sign > 0))
    elif squash(word) in ("check", "checks") and sign < 0:
        checks.made(ship, checks.next_due(ship), (), battle.turn)
    elif squash(word) == "loads" and sign < 0:
        ship.note("loads_spent", {})
    elif squash(word) in ("leech", "leeches"):
        leeches = ship.listed("leeches")
        _require(ship, text, len(leeches) + sign * count, 100)
        ship.note("leeches", leeches + [battle.turn] * count if sign > 0 else leeches[count:])
    elif kind_named(word) == "hull" and ship.ship.design.kind == "settlement":
        lost = ship.notes.get("strength_lost", 0) + sign * count
        _require(ship, text, lost, sum(ship.ship.rows))
        ship.note("strength_lost", lost)
    else:
        return False
    return True


def _require(ship: Combatant, text: str, total: int, most: int) -> None:
    if not 0 <= total <= most:
        raise refuse("bad-count", f"{quote(text)} would bring {ship.title} to {total:,}; keep it from 0 to {most:,}")
