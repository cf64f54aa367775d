"""Reads one line of a listing into facts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.exchange.listings.phrases import Fact, match_phrase
from ftsheet.exchange.system_text import ReadSystem, read_system, split_items
from ftsheet.messages.english import squash
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.tags import Tag

_TEXT_LABELS = {
    "class": "class name|ship class|class",
    "name": "ship name|name",
    "type": "classification|ship type|clas|type|role",
    "faction": "govt|government|faction|nationality|nation|navy|race",
    "credit": "designed by|designer|design|author|credit",
    "notes": "notes?|description|comments?",
    "tech": "tech|technology",
    "rules": "rules",
    "options": "options",
    "include": "include",
    "house": "house rules",
}
_LIST_LABELS = (
    r"technical specifications?|specifications?|armaments?|weapons?(?: systems| fit)?|weaponry|defen[cs]es?|"
    r"(?:defensive|offensive|drive|other|ship) systems|sensor suite|systems|equipment|electronics|ordnance|other|"
    r"(?:hangar|fighter) bays(?=:.*[a-z])|fighters carried|craft|drives(?=: ?[a-z])|sensors(?=:.*(?:,|sensors))"
)
_FIGURE_LABELS = (
    r"displacement|hull type|hull|crew|tmf|npv|cpv|mass|cost|points|strm|ftl|md|thrust|armr|armou?r|damg|hits|sens|"
    r"cargo/passenger space|magazine capacity"
)
_LABELS = "|".join([*_TEXT_LABELS.values(), _LIST_LABELS, _FIGURE_LABELS])
_NEXT_LABEL = re.compile(rf"(?<![\w/])(?:{_LABELS}) ?:", re.IGNORECASE)
_TEXT_LABEL = re.compile("|".join(f"(?P<{name}>{words}) ?:" for name, words in _TEXT_LABELS.items()), re.IGNORECASE)
_LIST_LABEL = re.compile(rf"(?:{_LIST_LABELS})(?: ?:|$)", re.IGNORECASE)
_HEADING_WORDS = r"(?:(?:items?|systems?|component|description|qty|no|mass|cost|points|pts|npv|cpv)\b[ ./]*)"
_TABLE_HEADING = re.compile(rf"{_HEADING_WORDS}{{2,6}}", re.IGNORECASE)
_FIGURE = r"\d{1,6}(?:\.\d)?(?: ?\+ ?\d{1,6}){0,3}|-+"
_TABLE_ROW = re.compile(rf"(.*?\S) ({_FIGURE})(?: mass,?)? ({_FIGURE})(?: pts| points)?", re.IGNORECASE)
_SEPARATORS = r"[,;&]|\. (?=\d)| \+ |(?i: and | with (?=.*magazine)| plus )"
_BARE_CLASS = re.compile(r"(?:\w+ ?[x×]? )?class[ -]?\d", re.IGNORECASE)
_CLASS_OF_WEAPON = re.compile(r"class[ -]?\d ([a-z][a-z -]+)", re.IGNORECASE)
_PUNCTUATION = " ,;./()[]&+-:"
_LONGEST_LINE = 1000
_MOST_WORDS_IN_AN_ITEM = 5


class Scanned(NamedTuple):
    """What one line says."""

    facts: tuple[Fact, ...] = ()
    unread: tuple[str, ...] = ()
    """The parts of it that were not understood."""
    mass: float | None = None
    """With `points`, the figures at the end of a table's row."""
    points: float | None = None


def scan_line(text: str, catalogues: Sequence[Catalogue]) -> Scanned:
    """Return what a line says. A system is read by the first of the catalogues that has it."""
    if len(text) > _LONGEST_LINE:
        return Scanned(unread=(text,))
    if _TABLE_HEADING.fullmatch(text):
        return Scanned()
    if (row := _TABLE_ROW.fullmatch(text)) and (scanned := _scan_table_row(row, catalogues)):
        return scanned
    if read := _read_whole_system(text, catalogues):
        return Scanned((Fact("system", read),))
    scanned = _scan_list(text, catalogues)
    is_prose = any(len(part.split()) > _MOST_WORDS_IN_AN_ITEM or text.startswith(part) for part in scanned.unread)
    starts_as_list = _NEXT_LABEL.match(text) or (text[:1].isdecimal() and len(scanned.facts) > 1)
    return Scanned(unread=(text,)) if is_prose and not starts_as_list else scanned


def starts_with_label(text: str) -> bool:
    """Say whether a line starts with a label such as `Armament:`."""
    return _NEXT_LABEL.match(text) is not None


def _read_whole_system(text: str, catalogues: Sequence[Catalogue]) -> ReadSystem | None:
    """Return the system of a line that has just one, whose name may have a comma in it."""
    read = _read_system(text, catalogues)
    parts = split_items(text, _SEPARATORS)
    is_list = len(parts) > 1 and all(_read_system(part, catalogues) for part in parts)
    return None if is_list else read


def _read_system(text: str, catalogues: Sequence[Catalogue]) -> ReadSystem | None:
    text = re.sub(r"^sens:(.*)", r"\1 sensors", re.sub(r"^strm:(.*)", r"\1 streamlining", text, flags=re.I), flags=re.I)
    read = next(filter(None, (read_system(text.strip(), catalogue) for catalogue in catalogues)), None)
    is_drive = read and read.fitting and read.fitting.tagged(Tag.BY_KEY)
    phrase = match_phrase(text)
    return None if is_drive and phrase and phrase[1] == len(text) else read


def _scan_table_row(row: re.Match[str], catalogues: Sequence[Catalogue]) -> Scanned | None:
    """Read an item that is followed by its mass and its cost, in either order."""
    item = row[1].rstrip(" .:")
    first, second = (sum(map(float, re.findall(r"[\d.]+", figure))) for figure in (row[2], row[3]))
    # Nothing costs less than its mass, but for space that is free.
    mass, points = (tidy_mass(figure) for figure in ((second, first) if 0 < second < first else (first, second)))
    if squash(item) in ("total", "totals"):
        return Scanned((Fact("total", int(mass)), Fact("npv", int(points))))
    if squash(item) in ("basichull", "basehull"):
        return Scanned((Fact("mass", int(points)),))
    counted_last = re.sub(r"(.*\D) (\d+)$", r"\2x \1", item)
    for text in (item, _add_size(item, mass), counted_last):
        read = _read_whole_system(text, catalogues)
        scanned = Scanned((Fact("system", read),)) if read else _scan_list(text, catalogues)
        if scanned.facts and not scanned.unread and not _TEXT_LABEL.match(text):
            facts = list(scanned.facts)
            if [fact.name for fact in facts] == ["grade"] and mass:
                facts.append(Fact("hull", int(mass)))
            return Scanned(tuple(facts), (), mass, points) if len(facts) == 1 else Scanned(tuple(facts))
    return None


def _add_size(item: str, mass: float) -> str:
    """Return an item such as `Armour` or `2 Magazines` with the size that its mass implies, if it is just one item."""
    counted = re.fullmatch(r"(?:(\d+) ?x? )?([^\d,&+]+)", item)
    if counted is None:
        return item
    number = int(counted[1] or 1)
    if number in (0, 1, mass):
        return f"{counted[2]} {mass}"
    return f"{number}x {counted[2]} {tidy_mass(mass / number)}"


def _scan_list(text: str, catalogues: Sequence[Catalogue]) -> Scanned:
    """Read labels, phrases and systems from left to right."""
    facts: list[Fact] = []
    unread: list[str] = []
    while text.strip(_PUNCTUATION):
        # A phrase may start with its bracket.
        if not (text.startswith("(") and match_phrase(text)):
            text = re.sub(r"^(?:and|plus) ", "", text.lstrip(_PUNCTUATION), flags=re.IGNORECASE)
        own_label = _NEXT_LABEL.match(text)
        next_label = _NEXT_LABEL.search(text, own_label.end() if own_label else 1)
        clause = text[: next_label.start()] if next_label else text
        item = next(iter(split_items(clause, _SEPARATORS)), clause)
        item_length = _measure_item(item, clause)
        if heading := _LIST_LABEL.match(text):
            length = heading.end()
        elif label := _TEXT_LABEL.match(text):
            name = str(label.lastgroup)
            length = len(text) if name in ("notes", "credit") else len(clause)
            facts.append(Fact(name, text[label.end() : length].strip(" " if name == "notes" else " ,;")))
        elif read := _read_system(_name_weapon(item, clause).rstrip(" ."), catalogues):
            facts.append(Fact("system", read))
            length = item_length
        elif phrase := match_phrase(text):
            facts += phrase[0]
            length = phrase[1]
        elif (pair := re.fullmatch(r"(.+?) ?[\[(](?:with )?(.*magazine.*)[\])]", item, re.I)) and all(
            reads := [_read_system(part, catalogues) for part in pair.groups()]
        ):
            facts += [Fact("system", read) for read in reads if read]
            length = item_length
        else:
            unread.append(item)
            length = item_length
        text = re.sub(r"(?i)^ with (?=.*magazine)", "", text[max(1, length) :]).lstrip()
    return Scanned(tuple(facts), tuple(unread))


def _measure_item(item: str, clause: str) -> int:
    """Return where an item ends in its clause, which may have had spaces between the item's arcs."""
    match = re.match(r" ?(?:[,;&+]|and) ?".join(re.escape(part.strip()) for part in item.split(",")), clause)
    return match.end() if match else len(item)


def _name_weapon(item: str, clause: str) -> str:
    """Complete the first item of `1 x Class 1, 2 x Class 3 K-guns` with the weapon that its list goes on to name."""
    if _BARE_CLASS.fullmatch(item) and (weapon := _CLASS_OF_WEAPON.search(clause, len(item))):
        return f"{item} {split_items(weapon[1], _SEPARATORS)[0]}"
    return item
