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
_MOST_LINES_JOINED = 30
_MOST_LINES_OF_AN_ITEM = 4


class ListingLine(NamedTuple):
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


def clean_lines(text: str) -> list[ListingLine]:
    """Return each line without its quoting, markup and bullet, and with single spaces."""
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        words = one_line(_MARKUP.sub(" ", _QUOTING.sub("", raw).strip()))
        bullet = _BULLET.match(words)
        words = words[bullet.end() :] if bullet else words
        if not any(character.isalnum() for character in words):
            words = ""
        lines.append(ListingLine(number, words, bullet is not None, last_number=number))
    return lines


def scan_lines(lines: Sequence[ListingLine], *catalogues: Catalogue) -> list[ListingLine]:
    """Return the lines with what each says. Lines that make better sense together are joined."""
    singles = [line._replace(scanned=_scan(line.text, catalogues)) for line in lines]
    for index, line in enumerate(singles):
        if _is_name_of_ship(singles, index):
            singles[index] = line._replace(scanned=Scanned(unread=(line.text,)))
    joined: list[ListingLine] = []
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


def _is_name_of_ship(lines: Sequence[ListingLine], index: int) -> bool:
    """Say whether a word such as `Minesweeper` is a title and no system: it stands apart, just above a ship's mass."""
    line = lines[index]
    is_one_system = [fact.name for fact in line.scanned.facts] == ["system"]
    if not is_one_system or line.has_bullet or re.search(r"\d", line.text) or (index and lines[index - 1].text):
        return False
    return any(_starts_with_mass(below) for below in lines[index + 1 : index + 2])


def _starts_with_mass(line: ListingLine) -> bool:
    return any(fact.name == "mass" for fact in line.scanned.facts[:1])


def _join_wrapped(lines: Sequence[ListingLine], catalogues: tuple[Catalogue, ...]) -> tuple[ListingLine, int]:
    """Return the first line joined to as many of the next as belong to it, and the number of lines that makes."""
    best, length = lines[0], 1
    for end in range(2, len(lines) + 1):
        parts = [best, *lines[length:end]]
        if len(parts) > _MOST_LINES_OF_AN_ITEM or not _may_be_wrapped(parts, lines[end - 2]):
            break
        text = " ".join(part.text for part in parts)
        scanned = _scan(re.sub(r"(?<=[a-z]-) ", "", text), catalogues)
        if _reads_better(parts, scanned):
            best, length = best._replace(text=text, scanned=scanned, last_number=parts[-1].number), end
    return best, length


def _may_be_wrapped(parts: Sequence[ListingLine], last_but_one: ListingLine) -> bool:
    """Say whether the last of some lines could go on from those before it."""
    first, last = parts[0], parts[-1]
    if not first.text or not last.text or last.has_bullet:
        return False
    if _ends_in_text(parts[-2].scanned) and not parts[-2].text.endswith(","):
        return False
    # Notes run on to a blank line or the next ship, which only the reader of a whole ship can tell.
    if any(fact.name == "notes" for fact in parts[-2].scanned.facts):
        return False
    if _starts_with_mass(last) and first.is_unread:
        return False
    has_fault = any(part.scanned.unread for part in parts)
    return has_fault or len(last_but_one.text) >= _LEAST_WRAPPED_LENGTH or starts_with_label(first.text)


def _reads_better(parts: Sequence[ListingLine], joined: Scanned) -> bool:
    """Say whether some lines make more sense as one, which says `joined`, than apart."""
    last = parts[-1]
    if _ends_in_text(joined) and not _ends_in_text(last.scanned) and last.scanned.facts:
        return False
    has_fault = any(part.scanned.unread for part in parts)
    if joined.unread and not has_fault:
        return False
    for unread in joined.unread:
        crosses_a_break = not any(unread in part.text for part in parts)
        if crosses_a_break or parts[0].text.endswith(unread) or any(part.text.startswith(unread) for part in parts):
            return False
    if parts[-2].text.endswith(",") or has_fault:
        return True
    # Lines that each make sense are one only if a single item runs from one into the next.
    return len(joined.facts) < sum(len(part.scanned.facts) for part in parts) and last.text[0].isalpha()
