"""The types of shield that a ship has, and which of them a player names as active."""

from collections.abc import Iterable

from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting

NO_SHIELD = "none"


def shield_types(systems: Iterable[Fitting]) -> dict[str, list[Fitting]]:
    """Group the generators that work together, by the name that a player makes them active by."""
    generators = [system for system in systems if system.spec.shield]
    # The first of a group names it, so a plain generator goes before a variant or an emitter.
    generators.sort(key=lambda system: (system.spec.panel == "emitters", bool(system.variants)))
    by_rule: dict[str, list[Fitting]] = {}
    for system in generators:
        by_rule.setdefault(system.spec.shield, []).append(system)
    types: dict[str, list[Fitting]] = {}
    for units in by_rule.values():
        name = units[0].type
        if name in types:
            name = "-".join((name, *units[0].variants))
        types[name] = units
    return types


def find_shield_type(typed: str, types: dict[str, list[Fitting]], catalogue: Catalogue) -> str:
    """Return the one of a ship's `types` that a player names, or `NO_SHIELD`. Refuse a name that fits none."""
    if typed in types or typed == NO_SHIELD:
        return typed
    word = squash(typed)
    if word in (NO_SHIELD, "off"):
        return NO_SHIELD
    word = word.rstrip("0123456789")
    for kind in types:
        if squash(kind) in (word, f"{word}shield"):
            return kind
    meanings = {*catalogue.spellings.get(word, ()), *catalogue.spellings.get(word.removesuffix("s"), ())}
    for kind, units in types.items():
        if word == units[0].spec.shield or any(unit.type in meanings for unit in units):
            return kind
    has = f"choose {listing((f'`{kind}`' for kind in (*types, NO_SHIELD)), 'or')}" if types else "it has no shields"
    raise refuse("needs-active", f"the ship has no {quote(typed)} to make active; {has}")
