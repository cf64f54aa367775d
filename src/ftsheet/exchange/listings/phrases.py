"""The phrases in which a listing gives a ship's mass, points, hull, armour, drives and crew."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.exchange.system_text import ReadSystem

Figure = int | str | tuple[int, ...]
FactValue = Figure | ReadSystem


class Fact(NamedTuple):
    """One thing that a listing says. Its name is a key of a design, or one that `ship_reader.py` knows."""

    name: str
    value: FactValue


_PARTS = {
    "N": r"\d{1,3}(?:,\d{3})(?![\d,])|\d{1,9}(?:\.0+)?(?![\d%]|\.\d)",
    "IS": r"\s*(?:[:=-]|\bof\b)?\s*",
    "GRADE": r"fragile|weak|average|strong|super",
    "TRACK": r"\d{1,4}(?:\s*/\s*\d{1,4})+",
    "BOXES": r"(?:\s*(?:boxes|box|pts|points|dp|hits)\b\.?)",
    "ARMOUR": r"(?:armou?r|armr|shell|carapace)",
    "POINTS": r"(?:npv|points? (?:value|cost)|points|pts|pv|cost)",
    "CRAFT": r"\s*\(?(?:\+|plus) ?(?:\d+ for )?fighters\)?",
    "THRUST": r"(?:(?:main )?drives?(?: rating)?|thrust(?: rating| factor)?|md)",
}
"""The pieces of pattern that a phrase names in braces."""
_PHRASES = (
    # The first that matches is used, and each named group in it gives a fact of that name.
    # Our own listing.
    r"hull, (?P<hull>{N}) box(?:es)?(?: in \d+ rows?)?(?P<complete>)",
    r"structure, (?P<structure>{N}) box(?:es)?(?: \({TRACK}\))?",
    r"armour(?: layer (?P<layer>[1-8]))?, (?P<armour>{N}) box(?:es)?",
    r"\((?:with craft|group): NPV (?P<total_npv>{N}), CPV (?P<total_cpv>{N})\)",
    r"(?:(?P<others>{N}) ?x )?another of the group(?P<sister>)",
    r"slots (?P<slots>{N})",
    r"population (?P<population>\d{1,3}(?:,\d{3}){0,3})",
    r"strength [\d,]+$|not legal$|(?P<atmosphere>\w+) air$|no atmosphere$|airless$",
    # Mass and points.
    r"displacement{IS}[\d,. ]+ ?(?:tonnes|tons|t)\b\s*[\[(]mass(?: factor)?{IS}(?P<mass>{N})[\])]",
    r"displacement{IS}(?P<tonnes>{N}) ?(?:tonnes|tons|t)",
    r"(?:total mass used|mass used|used mass){IS}(?P<mass_used>{N})",
    r"total mass{IS}(?P<total>{N})",
    r"(?:tmf|(?:total )?mass factor|(?:basic |base )?hull,? mass|(?:ship |basic |base )?mass|size){IS}(?P<mass>{N})",
    r"(?:basic|base) hull{IS}\(?(?:mass )?(?P<mass>{N})\)?",
    r"(?:total |nominal )?{POINTS}{IS}(?P<npv>{N})(?: ?(?:pts|points|npv))?{CRAFT}?",
    r"cpv{IS}(?P<cpv>{N})|totals?{IS}(?P<total>{N})",
    # Hull and armour.
    r"(?:hull(?: type| strength| integrity)?{IS}\(?(?P<grade>{GRADE})\)?|(?P<grade_>{GRADE}) hull(?: integrity)?)"
    r"(?:\s*\(?\d\d ?%\)?)?(?:\s*[\[(]?(?P<hull>{N}){BOXES}?(?:[\])]|$|(?=[,;])))?",
    r"hull(?: integrity)?{IS}\(?(?P<grade>\d{1,2} ?%)\)?|(?P<grade_>\d{1,2} ?%) hull",
    r"(?:hull(?: integrity| boxes| points)?|hits|damage(?: points| track)?|damg|dp){IS}[\[(]?(?P<track>{TRACK})[\])]?",
    r"(?:hull(?: integrity| boxes| points| strength)?|hits|damage(?: points)?|damg|dp|biomass){IS}(?P<hull>{N}){BOXES}?"
    r"(?:\s*\((?P<grade>{GRADE})\))?",
    r"(?P<hull>{N})(?: ?x)? (?:hull(?: integrity)?|biomass|damage){BOXES}?(?:\s*\((?P<grade>{GRADE})\))?",
    r"(?:in )?(?P<rows>\d) rows|(?:hull )?rows{IS}(?P<rows_>\d)(?!/)",
    r"(?P<service>military|civilian|merchant)(?: hull)?(?=\)|$|,)",
    r"{ARMOUR}(?: layers)?{IS}[\[(]?(?P<layers>{TRACK})[\])]?|(?P<layers_>{TRACK}) (?:layered )?{ARMOUR}",
    r"{ARMOUR}(?: grade| boxes| points)?{IS}(?:grade )?(?P<armour>{N}){BOXES}?",
    r"(?:grade[ -])?(?P<armour>{N})(?: ?x)?{BOXES}?(?: of)? (?:hull )?{ARMOUR}{BOXES}?",
    r"{ARMOUR}{IS}(?:none|nil|no)|no {ARMOUR}|unarmou?red",
    r"(?P<track>{TRACK})",
    # Drives.
    r"(?P<advanced>advanced (?:grav(?:itic)? )?)?(?:main drive,? )?{THRUST}{IS}(?P<thrust>\d{1,2}(?: ?a\b)?)(?![\d.]\d)"
    r"(?P<advanced_> ?\(advanced\))?",
    r"(?P<thrust>\d{1,2}a?) thrust",
    r"(?:{THRUST}{IS}(?:none|nil)|no (?:main )?drives?)(?P<no_thrust>)",
    r"(?:(?:no|non|not)[ -]ftl(?: drive| capable)?|ftl(?: drive)?{IS}(?:none|no|nil|false|n/a|n|0)\b)(?P<no_ftl>)",
    r"(?:ftl(?: drive)?{IS}adv(?:anced|\.)?|advanced ftl(?: drive)?)(?P<advanced_ftl>)",
    r"(?:with |standard |1 ?x? )?(?:ftl(?: ?\(jump\))?|jump)(?:[ -](?:drives?|capable))?"
    r"(?:{IS}\(?(?:standard|std|yes|true|y)\b\)?)?(?P<ftl>)",
    # Crew, and things that every ship has or lacks.
    r"crew{IS}\d[^\[(]{0,80}[\[(]crew factors?{IS}(?P<crew>{N})[\])]",
    r"crew{IS}\d+ officers?,? (?:and )?\d+ (?:ratings?|crew)|(?:\d+ )?(?:fighter )?pilots",
    r"(?:crew(?: factors?| units)?|cf){IS}(?P<crew>{N})(?:\s*[;,(]\s*{TRACK}\)?)?|(?P<crew_>{N}) crew(?: factors?)?",
    r"crew{IS}(?P<service>merchant|military)",
    r"(?:strm|streamlining|screens?|sens|sensors|cargo(?:/passenger)?(?: space)?) ?: ?"
    r"(?:none|nil|no|0|std|standard|basic)",
    r"none|nil|unarmed",
    r"(?P<npv>{N}) ?(?:pts|points|npv)\b\.?{CRAFT}?|(?P<mass>{N}) (?:mass|tmf)",
)
_FIXED_FACTS = {
    "no_thrust": Fact("thrust", 0),
    "ftl": Fact("ftl", True),
    "no_ftl": Fact("ftl", False),
    "advanced_ftl": Fact("ftl", "advanced"),
}
"""What it means when a group of one of these names matches, whatever its text."""
_NUMBERS = re.compile(r"[\d,]+(\.0+)?")


def _expand(phrase: str) -> re.Pattern[str]:
    pattern = re.sub(r"\{([A-Z]+)\}", lambda match: f"(?:{_PARTS[match[1]]})", phrase)
    # A word that a colon follows is the label of the next phrase.
    return re.compile(rf"(?:{pattern})(?!\w|:)", re.IGNORECASE)


_PATTERNS = [_expand(phrase) for phrase in _PHRASES]


def match_phrase(text: str) -> tuple[list[Fact], int] | None:
    """Return what the phrase at the start of a text says, and its length; or None if it starts with no such phrase."""
    for pattern in _PATTERNS:
        if match := pattern.match(text):
            # A group's name may be used only once in a pattern, so a second use ends in an underscore.
            groups = {name.rstrip("_"): value for name, value in match.groupdict().items() if value is not None}
            return list(_make_facts(groups)), match.end()
    return None


def _make_facts(groups: dict[str, str]) -> Iterator[Fact]:
    if "thrust" in groups:
        rating = int(groups["thrust"].rstrip(" aA"))
        is_advanced = "advanced" in groups or not groups["thrust"].isdecimal()
        yield Fact("thrust", f"{rating}A" if is_advanced else rating)
    elif "layer" in groups:
        yield Fact("layer", (int(groups["layer"]), _read_number(groups["armour"])))
    elif "sister" in groups:
        yield Fact("group", 1 + _read_number(groups.get("others", "1")))
    else:
        for name, text in groups.items():
            yield _FIXED_FACTS.get(name) or Fact(name, _read_figure(name, text))


def _read_figure(name: str, text: str) -> Figure:
    if name in ("track", "layers"):
        return tuple(map(int, text.split("/")))
    return _read_number(text) if _NUMBERS.fullmatch(text) else text.lower()


def _read_number(text: str) -> int:
    return int(text.replace(",", "").partition(".")[0])
