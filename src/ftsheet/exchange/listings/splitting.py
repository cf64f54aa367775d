"""Finds where each ship of a listing starts."""

from collections.abc import Sequence

from ftsheet.exchange.listings.lines import ListingLine
from ftsheet.exchange.listings.phrases import FactValue
from ftsheet.exchange.listings.titles import read_class_title, read_plain_title

_SIZES = ("slots", "population")
_ONCE_IN_A_SHIP = ("mass", "thrust", "hull", *_SIZES)
_NAMING_FACTS = ("class", "name", "type", "faction", "credit", "tech", "notes")


def has_figures(line: ListingLine) -> bool:
    """Say whether a line tells anything about a ship besides what it is called."""
    return any(fact.name not in _NAMING_FACTS for fact in line.scanned.facts)


def split_ships(lines: Sequence[ListingLine]) -> list[list[ListingLine]]:
    """Return the lines of each ship. Lines that belong to no ship stay with the one before, or else with the first."""
    starts = [0]
    seen: dict[str, tuple[FactValue, int]] = {}
    for index, line in enumerate(lines):
        facts = _name_facts(line)
        is_named_again = any(name in facts and name in seen for name in ("class", "name"))
        has_body = any(name in seen for name in (*_ONCE_IN_A_SHIP, "npv"))
        is_title = bool(read_class_title(line)) or is_named_again
        if has_body and is_title and _is_ship_ahead(lines[index:]):
            start: int | None = index
        else:
            start = _find_start_of_repeat(lines, index, seen)
        if start is not None:
            starts.append(start)
            seen = {name: each for name, each in seen.items() if each[1] >= start}
        seen |= {name: (value, index) for name, value in facts.items() if name not in seen}
    return [list(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]


def _name_facts(line: ListingLine) -> dict[str, FactValue]:
    """Return a line's facts by name, with the size of any kind of design as its `mass`."""
    return {"mass" if fact.name in _SIZES else fact.name: fact.value for fact in line.scanned.facts}


def _is_ship_ahead(lines: Sequence[ListingLine]) -> bool:
    """Say whether the figures of a ship follow a title, before any other title does."""
    for line in lines[1:]:
        if any(fact.name in (*_ONCE_IN_A_SHIP, "cpv") for fact in line.scanned.facts):
            return True
        if read_class_title(line):
            break
    return False


def _find_start_of_repeat(
    lines: Sequence[ListingLine], index: int, seen: dict[str, tuple[FactValue, int]]
) -> int | None:
    """If a line gives again what a ship has only once, return the index at which the new ship starts."""
    for name, value in _name_facts(lines[index]).items():
        if name not in _ONCE_IN_A_SHIP or name not in seen:
            continue
        earlier, since = seen[name]
        gaps = [at for at in range(since + 1, index) if not lines[at].text or read_plain_title(lines[at])]
        # A panel gives its mass twice, at the top and at the foot.
        if value == earlier and (name == "mass" or not gaps):
            continue
        if not gaps:
            return index if name == "mass" and value != earlier else None
        above = next((at for at in range(gaps[-1], since, -1) if lines[at].text), gaps[-1])
        return above if read_plain_title(lines[above], is_settlement=True) else gaps[-1]
    return None
