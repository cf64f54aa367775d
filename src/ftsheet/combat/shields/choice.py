"""The types of shield that a ship has, and which of them a player names as active."""

from collections.abc import Iterable

from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting

NO_SHIELD = "none"


def shield_types(systems: Iterable[Fitting]) -> dict[str, list[Fitting]]:
    """Generators that work together, by the name that a player makes them active by."""
    by_rule: dict[str, list[Fitting]] = {}
    for system in sorted(systems, key=lambda system: (system.spec.panel == "emitters", bool(system.variants))):
        if system.spec.shield:
            by_rule.setdefault(system.spec.shield, []).append(system)
    types: dict[str, list[Fitting]] = {}
    for units in by_rule.values():
        name = units[0].type
        types["-".join((name, *units[0].variants)) if name in types else name] = units
    return types


def named_type(typed: str, types: dict[str, list[Fitting]], catalogue: Catalogue) -> str:
    word = squash(typed)
    if word in (NO_SHIELD, "off"):
        return NO_SHIELD
    word = word.rstrip("0123456789")
    meanings = {*catalogue.spellings.get(word, ()), *catalogue.spellings.get(word.removesuffix("s"), ())}
    for is_meant in (
        lambda kind: squash(kind) in (word, f"{word}shield"),
        lambda kind: word == types[kind][0].spec.shield or any(unit.type in meanings for unit in types[kind]),
    ):
        if found := next(filter(is_meant, types), None):
            return found
    has = f"choose {listing((f'`{kind}`' for kind in (*types, NO_SHIELD)), 'or')}" if types else "it has no shields"
    raise refuse("needs-active", f"the ship has no {quote(typed)} to make active; {has}")
