"""Splitting a short form into its counts, words and settings. This step knows nothing of the catalogue.

To compile a pattern takes far longer than to use it, so each is tried only on text that has what it looks for.
"""

import re
from collections.abc import Iterable
from functools import partial

from ftsheet.messages.english import plain_letters, quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules import arcs
from ftsheet.rules.short_form.remarks import Remarks
from ftsheet.rules.short_form.vocabulary import ARC_WORDS, ARTICLES, NUMBER_WORDS, WEAK_KEYS
from ftsheet.structs import Struct

MAX_LENGTH = 300
AFTER_WEAK_SETTING = "="
"""Stands among a word's signs where a setting such as `weak=FP` was taken out."""

_PLAIN_PUNCTUATION = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-") | {"“": '"', "”": '"', "’": "'"})
_ANY_ARC = "|".join(arc.lower() for arc in arcs.CENTRE)
_ANY_NUMBER = "|".join(("[0-9]+", *NUMBER_WORDS))

# `label=Bow` or `label="Bow gun"`
_SETTING = r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']\S*))"""
_MARKED_COUNTS = (
    r"^([0-9]+)(?:\s*[x*]\s|[x*])",  # `2 x beam` or `2xbeam`
    r"(?:(?<![^\W0-9])x|(?:^|(?<=[\s)0-9]))\*)\s?([0-9]+)\b(?![\s-]*arc)",  # `beam x2`
    r"(?<=[\s(])([0-9]+)x(?=\)?$)",  # `beam (2x)`
)
# `2 beams` or `2b3`
_BARE_COUNT = r"^([0-9]+)(?:\s+|(?=[a-z]+-?[0-9]))(?!arc)"
# `3 arcs` or `three-arc`
_ARC_COUNT = rf"(?:(?<![\w-])|(?<=[0-9]-))({_ANY_NUMBER})[\s-]*arcs?\b"
# `fp-fs` or `fp to fs`
_ARC_SPAN = rf"(?<![\w-])({_ANY_ARC})(?:\s?-\s?| to )({_ANY_ARC})(?![\w-])"
# `fore port` or `aft-starboard`; the groups are the initials.
_ARC_IN_WORDS = r"\b(f)(?:ore|orward)[ -](?:(p)ort|(s)tarboard)\b|\b(a)ft[ -](?:(p)ort|(s)tarboard)\b"
# The `.0` of `3.0`
_ZERO_FRACTION = r"(?<=[0-9])\.0+\b"
_SIGNS_AND_WORD = r"([\W_]*)([0-9]+|[^\W0-9_]+)"
# Signs that seem to say something. The rest only part one word from the next.
_UNUSED_SIGN = r"\*(?!\s?[0-9])|(?<!360)(?<!360 )°|\+(?=\W*$|\s?[0-9])|^\+|\.{2,}|(?<!\w)\.(?=[0-9])"


class Word(Struct):
    """A run of digits, or of letters in lower case."""

    text: str
    signs: str = " "
    """The spaces and punctuation before it."""


class Tokens(Struct):
    """The pieces of a short form."""

    number: int | None
    """How many of the system there are, if it says."""
    is_number_bare: bool
    """Whether that number has no `x`, and so may be a size, as in `18 cargo spaces`."""
    article: str
    """Any `a` or `the` that it starts with."""
    arc_count: int | None
    """How many arcs the system has, if it gives a number of them."""
    words: list[Word]
    settings: list[tuple[str, str]]
    """The `KEY=VALUE` pairs, in the case that they were typed in."""


def tokenise(remarks: Remarks) -> Tokens:
    """Split the short form that `remarks` is about. Refuse a character or a number that no short form may have."""
    typed = remarks.typed
    if len(typed) > MAX_LENGTH:
        raise refuse("bad-system", f"{quote(typed)} is too long for one system; give each its own line")
    text = simplify_punctuation(typed)
    settings, without_settings = [], text
    if "=" in text:
        settings = [(match[1], match[2] or match[3] or match[4] or "") for match in re.finditer(_SETTING, text)]
        without_settings, text = re.sub(_SETTING, " ", text), re.sub(_SETTING, _replace_setting, text)
    _check_characters(_normalise(without_settings), typed)
    number, text = _take_number(_normalise(text), _MARKED_COUNTS, typed, if_it_has="x*")
    is_marked = number is not None
    if not is_marked:
        number, text = _take_number(text, [_BARE_COUNT], typed, if_it_has="0123456789")
    arc_count, text = take_arc_count(text, typed)
    words, article = split_words(text, remarks), ""
    if number is None and _starts_with_article(words):
        article, words = words[0].text, words[1:]
    return Tokens(number, number is not None and not is_marked, article, arc_count, words, settings)


def simplify_punctuation(text: str) -> str:
    """Replace the dashes, quotes and times signs of a word processor with those of a keyboard."""
    if "×" in text:
        text = re.sub(r"(?<=[^\W\d])×(?=\s?[0-9])", " x", text).replace("×", "x")
    return text.translate(_PLAIN_PUNCTUATION)


def take_arc_count(text: str, typed: str) -> tuple[int | None, str]:
    """Return the number in a phrase such as `3 arcs`, and the text without that phrase. Errors quote `typed`."""
    return _take_number(text, [_ARC_COUNT], typed, if_it_has=["arc"])


def split_words(text: str, remarks: Remarks) -> list[Word]:
    """Split lower-case text into numbers and words. `fore port` becomes `fp`, and `fp-fs` becomes `fp`, `f`, `fs`."""
    if not text.strip().isalnum():
        for sign in re.findall(_UNUSED_SIGN, text):
            remarks.report_unused(sign)
        text = re.sub(_ARC_IN_WORDS, _abbreviate_arc, text)
        text = re.sub(_ARC_SPAN, partial(_expand_arc_span, remarks), text)
        text = re.sub(_ZERO_FRACTION, "", text.replace("'", ""))
    return [Word(word, signs) for signs, word in re.findall(_SIGNS_AND_WORD, text)]


def _normalise(text: str) -> str:
    return plain_letters(text).lower().strip()


def _replace_setting(match: re.Match[str]) -> str:
    """Return what stands in the text for a setting. The value of `weak=FP FS` goes on past its space."""
    is_whole_list = match[4] is None or bool(re.search(r"\w\W+\w", match[4]))
    return f" {AFTER_WEAK_SETTING} " if squash(match[1]) in WEAK_KEYS and not is_whole_list else " "


def _starts_with_article(words: list[Word]) -> bool:
    """Say whether the first word is English, as in `a beam`, and not an arc, as in `A AP beam` or `A/beam`."""
    if len(words) < 2 or words[0].text not in ARTICLES:
        return False
    return words[1].signs.isspace() and words[1].text not in (*ARC_WORDS, "arc", "and")


def _check_characters(text: str, typed: str) -> None:
    if text.isalnum() and len(text) < 10:
        return
    if re.search(r"(^-|--|[\s(]-)[0-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a negative number; remove the minus sign")
    if re.search(r"[0-9][.,][0-9]*[1-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a fraction; use a whole number")
    if re.search(r"[0-9]{10}", text):
        raise refuse("bad-system", f"{quote(typed)} has a huge number; use a smaller one")
    if stray := re.search(r"[^\w\s,/()\[\]+.*'°:;&-]", text):
        raise refuse("bad-system", f"{quote(typed)} has a stray {quote(stray[0])}; write it like `2x beam-2 FP F FS`")


def _take_number(text: str, patterns: Iterable[str], typed: str, *, if_it_has: Iterable[str]) -> tuple[int | None, str]:
    """Return the number that one of the patterns finds, if any does, and the text without it.

    The patterns match only text that has one of `if_it_has`.
    """
    numbers = []
    for pattern in patterns:
        while any(sign in text for sign in if_it_has) and (match := re.search(pattern, text)):
            numbers.append(NUMBER_WORDS.get(match[1]) or int(match[1]))
            text = f"{text[: match.start()]} {text[match.end() :]}"
    if len(numbers) > 1:
        raise refuse("bad-system", f"{quote(typed)} has two counts; give each system its own line, with one count")
    return (numbers[0] if numbers else None), text


def _abbreviate_arc(match: re.Match[str]) -> str:
    return "".join(initial for initial in match.groups() if initial)


def _expand_arc_span(remarks: Remarks, match: re.Match[str]) -> str:
    """Return the arcs of a span, the short way round. Warn if that way is not clockwise."""
    first, last = match[1].upper(), match[2].upper()
    if arcs.set_of(first) != arcs.set_of(last):
        return f"{first} {last}".lower()
    short_way, clockwise = arcs.arcs_between(first, last), arcs.arcs_clockwise(first, last)
    if first == last:
        remarks.report_repeat(first)
    elif short_way != clockwise:
        meaning = "for the arcs clockwise from the first to the last"
        remarks.report_two_readings(f"{first}-{last}", " ".join(short_way), " ".join(clockwise), meaning)
    return " ".join(short_way).lower()
