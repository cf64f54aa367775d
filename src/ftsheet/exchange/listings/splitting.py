"""Finds where each ship of a listing starts, and reads its title."""

import re
from collections.abc import Sequence

from ftsheet.exchange.listings.lines import Line
from ftsheet.exchange.listings.phrases import FactValue

_CLASS_TITLE = re.compile(
    r"(?:(?P<name>[^,:]+), )?(?!\d+ ?x? class)(?P<class>[^,:]{1,200}?)[ -]class\b"
    r"(?: (?!(?:is|was|has|are|were|of|in|and|with)\b)(?P<type>[^\W\d][^,:]{0,60}?))?(?:, (?P<faction>[^:]{1,200}))?:?",
    re.IGNORECASE,
)
_SETTLEMENT_TITLE = re.compile(r"(?P<class>.+?), an? (?P<type>[^,]+)(?:, (?P<faction>.+))?")
_MAIL_LINE = re.compile(
    r"(?:from|to|cc|date|sent|subject|re):|.*\b(?:wrote|writes):$|(?:hi|hello|dear)\b", re.IGNORECASE
)
_MOST_WORDS_IN_A_NAME = 6
_SIZES = ("slots", "population", "scale")
_ONCE_IN_A_SHIP = ("mass", "thrust", "hull", *_SIZES)
_NAMING_FACTS = ("class", "name", "type", "faction", "credit", "tech", "notes")


def read_class_title(line: Line) -> dict[str, str] | None:
    """Return the keys that a line such as `Huron class Light Cruiser` gives, or None if it is no such title."""
    is_sentence = line.text.endswith((".", "?", "!")) and ", " not in line.text
    if not line.is_unread or line.has_bullet or is_sentence or _MAIL_LINE.match(line.text):
        return None
    match = _CLASS_TITLE.fullmatch(line.text)
    if match is None or any(len((match[key] or "").split()) > _MOST_WORDS_IN_A_NAME for key in ("class", "type")):
        return None
    return {key: _tidy_name(text) for key, text in match.groupdict().items() if text}


def read_plain_title(line: Line, *, is_settlement: bool = False) -> dict[str, str] | None:
    """Return the keys of a line that could be a ship's name, if it stood just above the ship's figures."""
    if not line.is_unread or line.has_bullet or _MAIL_LINE.match(line.text):
        return None
    if is_settlement and (match := _SETTLEMENT_TITLE.fullmatch(line.text)):
        return {key: text for key, text in match.groupdict().items() if text}
    is_name = len(line.text.split()) <= _MOST_WORDS_IN_A_NAME and not line.text.endswith((".", ",", "?", "!"))
    return {"class": _tidy_name(line.text)} if is_name and not re.match(r"\d+ ?x? ", line.text) else None


def has_figures(line: Line) -> bool:
    """Say whether a line tells anything about a ship besides what it is called."""
    return any(fact.name not in _NAMING_FACTS for fact in line.scanned.facts)


def split_ships(lines: Sequence[Line]) -> list[list[Line]]:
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


def _name_facts(line: Line) -> dict[str, FactValue]:
    """Return a line's facts by name, with the size of any kind of design as its `mass`."""
    return {"mass" if fact.name in _SIZES else fact.name: fact.value for fact in line.scanned.facts}


def _is_ship_ahead(lines: Sequence[Line]) -> bool:
    """Say whether the figures of a ship follow a title, before any other title does."""
    for line in lines[1:]:
        if any(fact.name in (*_ONCE_IN_A_SHIP, "cpv") for fact in line.scanned.facts):
            return True
        if read_class_title(line):
            break
    return False


def _find_start_of_repeat(lines: Sequence[Line], index: int, seen: dict[str, tuple[FactValue, int]]) -> int | None:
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


def _tidy_name(text: str) -> str:
    name = text.strip(" :*_=-")
    if len(name) > 2 and name[0] in "'\"‘“" and name[-1] in "'\"’”":
        name = name[1:-1]
    return name
