"""The defender's own allotment, read from orders such as `pds=2,1`, `B=0`, `CE1 pds=0,3` and `none`."""

import re
from collections.abc import Sequence

from ftsheet.combat.raid.defenders import RaidDefence
from ftsheet.messages.english import counted, listing, quote
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import matches
from ftsheet.rules.short_form import parse_short_form

NO_DEFENCE = "none"

_ORDER = re.compile(r"\s*(\S.*?)\s*=\s*([0-9]{1,4}(?:\s*,\s*[0-9]{1,4})*)\s*")


def read_choices(
    orders: Sequence[str], defences: Sequence[RaidDefence], attacks: int, catalogue: Catalogue
) -> tuple[tuple[int, ...] | None, ...]:
    """Return how many of each defence the orders send at each attack, or None for one that is left to the default."""
    rows: dict[str, tuple[int, ...]] = {}
    others: tuple[int, ...] | None = None
    for order in orders:
        if order.strip().lower() == NO_DEFENCE:
            others = (0,) * attacks
            continue
        match = _ORDER.fullmatch(order)
        if not match:
            fix = "give a defence and how many fire at each attack, as `pds=2,1`, or `none`"
            raise refuse("bad-value", f"{quote(order)} is no allotment; {fix}")
        counts = [int(count) for count in match[2].split(",")]
        if len(counts) > attacks:
            message = f"{quote(order)} has {len(counts)} numbers, and the raid {counted(attacks, 'attack')}"
            raise refuse("bad-value", f"{message}; give one number for each")
        named = _find_defences(match[1], defences, catalogue)
        if any(each.key in rows for each in named):
            raise refuse("conflict", f"{quote(match[1])} is allotted twice; give all its numbers at once, as `pds=2,1`")
        rows |= _share_out(order, counts + [0] * (attacks - len(counts)), named)
    return tuple(rows.get(each.key, others) for each in defences)


def _find_defences(text: str, defences: Sequence[RaidDefence], catalogue: Catalogue) -> list[RaidDefence]:
    """Find defences by their letter, or by a short form. That is of the target's, unless it follows a ship's name."""
    found = [each for each in defences if each.key == text.upper()]
    if not found and len(text) > 1:
        owned, form = [each for each in defences if each.defender.is_target], text
        for name in dict.fromkeys(each.defender.name for each in defences):
            if f"{text.lower()} ".startswith(f"{name.lower()} "):
                owned, form = [each for each in defences if each.defender.name == name], text[len(name) :].strip()
        found = owned
        if form:
            request = parse_short_form(form, catalogue)
            found = [each for each in owned if matches(request, each.defence.system, catalogue)]
    if not found:
        known = listing((f"`{each.key}` ({each.defence.system.name})" for each in defences), "or")
        fix = f"use {known}" if known else "no defence can, so leave the allotment out"
        raise refuse("not-fitted", f"there is no {quote(text)} that can fire at this raid; {fix}")
    return found


def _share_out(order: str, counts: Sequence[int], named: Sequence[RaidDefence]) -> dict[str, tuple[int, ...]]:
    """Take the systems that an order asks for from the defences that it names, in their order."""
    ready = sum(each.defence.system.number for each in named)
    if sum(counts) > ready:
        raise refuse("bad-count", f"{quote(order)} takes {sum(counts)}, and only {ready} can fire; allot no more")
    wanted, rows = list(counts), {}
    for each in named:
        left, row = each.defence.system.number, []
        for attack, dice in enumerate(each.defence.dice):
            taken = min(left, wanted[attack]) if dice else 0
            row.append(taken)
            left -= taken
            wanted[attack] -= taken
        rows[each.key] = tuple(row)
    for number, count in enumerate(wanted, 1):
        if count:
            raise refuse("not-a-defence", f"{quote(order)} allots more than can fire at attack {number}; allot fewer")
    return rows
