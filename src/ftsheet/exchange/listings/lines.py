"""Takes a listing's lines out of a mail or a forum post: removes quoting and markup, and undoes wrapping."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ftsheet.exchange.listings.scanning import Scanned, scan_line, starts_with_label
from ftsheet.messages.english import one_line
from ftsheet.rules.catalogue import Catalogue

_QUOTING = re.compile(r"^(?:[ \t]*(?:[A-Z]{1,3}>|[>|]|&gt;|:(?= )))*")
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|code|quote|list|size|color|font)(?:=[^\]]{0,80})?\]|\*\*|```\w*|=20$|^#+ |\.{3,}|\|", re.I
)
_BULLET = re.compile(r"(?:[-*•–—·+]|\[\*\]) ")
_PLAIN_PUNCTUATION = str.maketrans("×–—−“”", 'x---""')
_LEAST_WRAPPED_LENGTH = 36
_MOST_LINES_JOINED = 6


class Line(NamedTuple):
    """One line of a listing, or several that a mail program had made of one."""

    number: int
    text: str
    """Empty for a blank line, or one that is only a rule."""
    has_bullet: bool = False
    scanned: Scanned = Scanned()
    last_number: int = 0

    @property
    def is_unread(self) -> bool:
        """Whether it has words, and none of them was understood."""
        return self.scanned.unread == (self.text,)


def clean_lines(text: str) -> list[Line]:
    """Return each line without its quoting, markup and bullet, and with single spaces."""
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        words = one_line(_MARKUP.sub(" ", _QUOTING.sub("", raw).strip()))
        bullet = _BULLET.match(words)
        words = words[bullet.end() :] if bullet else words
        if not any(character.isalnum() for character in words):
            words = ""
        lines.append(Line(number, words, bullet is not None, last_number=number))
    return lines


def scan_lines(lines: Sequence[Line], *catalogues: Catalogue) -> list[Line]:
    """Return the lines with what each says. Lines that make better sense together are joined."""
    singles = [line._replace(scanned=_scan(line.text, catalogues)) for line in lines]
    joined: list[Line] = []
    index = 0
    while index < len(singles):
        line, length = _join_wrapped(singles[index : index + _MOST_LINES_JOINED], catalogues)
        joined.append(line)
        index += length
    return joined


@lru_cache(maxsize=4096)
def _scan(text: str, catalogues: tuple[Catalogue, ...]) -> Scanned:
    plain = text.translate(_PLAIN_PUNCTUATION)
    scanned = scan_line(plain, catalogues)
    if scanned.unread == (plain,):
        return Scanned(unread=(text,))
    # A name keeps its own punctuation.
    return scan_line(text, catalogues) if plain != text and _ends_in_text(scanned) else scanned


def _ends_in_text(scanned: Scanned) -> bool:
    names = ("class", "name", "type", "faction", "credit", "notes", "tech", "house")
    return bool(scanned.facts) and scanned.facts[-1].name in names and bool(scanned.facts[-1].value)


def _join_wrapped(lines: Sequence[Line], catalogues: tuple[Catalogue, ...]) -> tuple[Line, int]:
    """Return the first line joined to as many of the next as belong to it, and the number of lines that makes."""
    best, length = lines[0], 1
    # Notes run on to a blank line or the next ship, which only the reader of a whole ship can tell.
    if any(fact.name == "notes" for fact in best.scanned.facts):
        return best, length
    for end in range(2, len(lines) + 1):
        last, before = lines[end - 1], lines[end - 2]
        if (
            not before.text
            or not last.text
            or last.has_bullet
            or (_ends_in_text(best.scanned) and best.text[-1] != ",")
        ):
            break
        parts = [best, *lines[length:end]]
        has_fault = any(part.scanned.unread for part in parts)
        may_be_wrapped = len(before.text) >= _LEAST_WRAPPED_LENGTH or starts_with_label(best.text)
        if not has_fault and not may_be_wrapped:
            break
        text = " ".join(part.text for part in parts)
        scanned = _scan(re.sub(r"(?<=[a-z]-) ", "", text), catalogues)
        if scanned.unread or (_ends_in_text(scanned) and not _ends_in_text(last.scanned) and last.scanned.facts):
            continue
        # Two lines that each make sense are one only if a single item runs from the first into the second.
        runs_on = len(scanned.facts) < sum(len(part.scanned.facts) for part in parts) and last.text[0].isalpha()
        is_cut_short = bool(best.scanned.unread) or not last.scanned.facts or bool(last.scanned.unread)
        if (has_fault and is_cut_short) or runs_on or before.text.endswith(","):
            best, length = best._replace(text=text, scanned=scanned, last_number=last.number), end
    return best, length
