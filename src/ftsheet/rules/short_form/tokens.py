"""Splitting a short form into its counts, words and settings. This step knows nothing of the catalogue."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.rules import arcs

MAX_LENGTH = 300

_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012–—−", "-") | {"×": "x", "“": '"', "”": '"', "’": "'"}
)
_NUMBER_WORDS = {"single": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_ANY_ARC = "|".join(arc.lower() for arc in arcs.CENTRE)

# `label=Bow` or `label="Bow gun"`
_SETTING = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']\S*))""")
_MARKED_COUNTS = (
    re.compile(r"^([0-9]+)\s*[x*]\s"),  # `2 x beam`
    re.compile(r"^([0-9]+)[x*]"),  # `2xbeam`
    re.compile(r"(?:^|(?<=[\s)0-9]))[x*]\s?([0-9]+)\b(?![\s-]*arc)"),  # `beam x2`
)
# `2 beams` or `2b3`
_BARE_COUNT = re.compile(r"^([0-9]+)(?:\s+|(?=[a-z]+-?[0-9]))(?!arc)")
# `3 arcs` or `three-arc`
_ARC_COUNT = re.compile(rf"(?:(?<![\w-])|(?<=[0-9]-))([0-9]+|{'|'.join(_NUMBER_WORDS)})[\s-]*arcs?\b")
# `fp-fs`
_ARC_RANGE = re.compile(rf"(?<![\w-])({_ANY_ARC})\s?-\s?({_ANY_ARC})(?![\w-])")
# `fore port` or `aft-starboard`; the groups are the initials.
_ARC_IN_WORDS = re.compile(r"\b(f)(?:ore|orward)[ -](?:(p)ort|(s)tarboard)\b|\b(a)ft[ -](?:(p)ort|(s)tarboard)\b")
# The `.0` of `3.0`
_ZERO_FRACTION = re.compile(r"(?<=[0-9])\.0+\b")
_NUMBER_OR_WORD = re.compile(r"[0-9]+|[^\W0-9_]+")


class Tokens(NamedTuple):
    """The pieces of a short form."""

    number: int | None
    """How many of the system there are, if it says."""
    arc_count: int | None
    """How many arcs the system has, if it gives a number of them."""
    words: list[str]
    """Each is all digits or all letters, in lower case."""
    settings: list[tuple[str, str]]
    """The `KEY=VALUE` pairs, in the case that they were typed in."""


def tokenise(typed: str) -> Tokens:
    """Split a short form into tokens. Refuse one with a character or a number that no short form may have."""
    if len(typed) > MAX_LENGTH:
        raise refuse("bad-system", f"{quote(typed)} is too long for one system; give each its own line")
    text = simplify_punctuation(typed)
    settings = [(match[1], match[2] or match[3] or match[4] or "") for match in _SETTING.finditer(text)]
    text = unicodedata.normalize("NFKC", _SETTING.sub(" ", text)).lower().strip()
    _check_characters(text, typed)
    number, text = _take_number(text, _MARKED_COUNTS, typed)
    if number is None:
        number, text = _take_number(text, [_BARE_COUNT], typed)
    arc_count, text = take_arc_count(text, typed)
    return Tokens(number, arc_count, split_words(text), settings)


def simplify_punctuation(text: str) -> str:
    """Replace the dashes, quotes and times signs of a word processor with those of a keyboard."""
    return text.translate(_PLAIN_PUNCTUATION)


def take_arc_count(text: str, typed: str) -> tuple[int | None, str]:
    """Return the number in a phrase such as `3 arcs`, and the text without that phrase. Errors quote `typed`."""
    return _take_number(text, [_ARC_COUNT], typed)


def split_words(text: str) -> list[str]:
    """Split lower-case text into numbers and words. `fore port` becomes `fp`, and `fp-fs` becomes `fp`, `f`, `fs`."""
    text = _ARC_IN_WORDS.sub(_abbreviate_arc, text)
    text = _ARC_RANGE.sub(_expand_arc_range, text)
    text = _ZERO_FRACTION.sub("", text.replace("'", ""))
    return _NUMBER_OR_WORD.findall(text)


def _check_characters(text: str, typed: str) -> None:
    if re.search(r"(^-|--|[\s(]-)[0-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a negative number; remove the minus sign")
    if re.search(r"[0-9][.,][0-9]*[1-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a fraction; use a whole number")
    if re.search(r"[0-9]{10}", text):
        raise refuse("bad-system", f"{quote(typed)} has a huge number; use a smaller one")
    if stray := re.search(r"[^\w\s,/()\[\]+.*'°:;&-]", text):
        raise refuse("bad-system", f"{quote(typed)} has a stray {quote(stray[0])}; write it like `2x beam-2 FP F FS`")


def _take_number(text: str, patterns: Iterable[re.Pattern[str]], typed: str) -> tuple[int | None, str]:
    """Return the number that one of the patterns finds, if any does, and the text without it."""
    numbers = []
    for pattern in patterns:
        while match := pattern.search(text):
            numbers.append(int(_NUMBER_WORDS.get(match[1], match[1])))
            text = f"{text[: match.start()]} {text[match.end() :]}"
    if len(numbers) > 1:
        raise refuse("bad-system", f"{quote(typed)} has two counts; give each system its own line, with one count")
    return (numbers[0] if numbers else None), text


def _abbreviate_arc(match: re.Match[str]) -> str:
    return "".join(initial for initial in match.groups() if initial)


def _expand_arc_range(match: re.Match[str]) -> str:
    first, last = match[1].upper(), match[2].upper()
    if arcs.set_of(first) != arcs.set_of(last):
        return f"{first} {last}".lower()
    return " ".join(arcs.arcs_between(first, last)).lower()
