"""Reads a ship's title, such as `Huron class Light Cruiser`, as the keys of a design."""

import re

from ftsheet.exchange.listings.lines import ListingLine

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


def read_class_title(line: ListingLine) -> dict[str, str] | None:
    """Return the keys that a line such as `Huron class Light Cruiser` gives, or None if it is no such title."""
    is_sentence = line.text.endswith((".", "?", "!")) and ", " not in line.text
    if not line.is_unread or line.has_bullet or is_sentence or _MAIL_LINE.match(line.text):
        return None
    match = _CLASS_TITLE.fullmatch(line.text)
    if match is None or any(len((match[key] or "").split()) > _MOST_WORDS_IN_A_NAME for key in ("class", "type")):
        return None
    return {key: _tidy_name(text) for key, text in match.groupdict().items() if text}


def read_plain_title(line: ListingLine, *, is_settlement: bool = False) -> dict[str, str] | None:
    """Return the keys of a line that could be a ship's name, if it stood just above the ship's figures."""
    if not line.is_unread or line.has_bullet or _MAIL_LINE.match(line.text):
        return None
    if is_settlement and (match := _SETTLEMENT_TITLE.fullmatch(line.text)):
        return {key: text for key, text in match.groupdict().items() if text}
    is_name = len(line.text.split()) <= _MOST_WORDS_IN_A_NAME and not line.text.endswith((".", ",", "?", "!"))
    return {"class": _tidy_name(line.text)} if is_name and not re.match(r"\d+ ?x? ", line.text) else None


def _tidy_name(text: str) -> str:
    name = text.strip(" :*_=-")
    if len(name) > 2 and name[0] in "'\"‘“" and name[-1] in "'\"’”":
        name = name[1:-1]
    return name
