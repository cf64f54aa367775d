"""The short form of a system, `2x beam-3 FP F FS`, in all the ways that players type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from ftsheet.messages.english import listing, nearest, quote, squash
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.rules import arcs as arc_rules
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, flag_names

MAX_LENGTH = 300

_TYPOGRAPHY = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-") | {"×": "x", "“": '"', "”": '"', "’": "'"})
_SETTING = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']\S*))""")
_COUNTS = tuple(
    re.compile(pattern)
    for pattern in (r"^([0-9]+)\s*[x*]\s", r"^([0-9]+)[x*]", r"(?:^|(?<=[\s)0-9]))[x*]\s?([0-9]+)\b(?![\s-]*arc)")
)
_BARE_COUNT = re.compile(r"^([0-9]+)(?:\s+|(?=[a-z]+-?[0-9]))(?!arc)")
_ARC_WORDS = {"fore": "F", "forward": "F", "front": "F", "aft": "A", "rear": "A"}
_ARC_WORDS |= {arc.lower(): arc for arc in arc_rules.CENTRE}
_NUMBER_WORDS = {"single": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_ARC_COUNT = re.compile(rf"(?:(?<![\w-])|(?<=[0-9]-))([0-9]+|{'|'.join(_NUMBER_WORDS)})[\s-]*arcs?\b")
_ARC = "|".join(arc.lower() for arc in arc_rules.CENTRE)
_ARC_RANGE = re.compile(rf"(?<![\w-])({_ARC})\s?-\s?({_ARC})(?![\w-])")
_RATING_WORDS = ("class", "cl", "level", "lvl", "rating")
_FILLERS = (
    "arc",
    "arcs",
    "round",
    "and",
    "mount",
    "point",
    "points",
    "box",
    "boxes",
    "mass",
    "group",
    "groups",
    "wing",
    "wings",
)
_DESIGN_KEYS = ("armour", "armor", "hull", "thrust")
_SPELT_ARC = re.compile(r"\b(f)(?:ore|orward)[ -](?:(p)ort|(s)tarboard)\b|\b(a)ft[ -](?:(p)ort|(s)tarboard)\b")
_LONGEST_NAME = 6
"""In words."""


def read_short_form(text: str, catalogue: Catalogue, place: Place | None = None) -> Fitting:
    return fit(parse_short_form(text, catalogue), catalogue, place)


def parse_short_form(text: str, catalogue: Catalogue, settings: Iterable[tuple[str, str]] = ()) -> SystemRequest:
    """Read a short form. `settings` are further `KEY=VALUE` pairs, as the keys of a long form give them."""
    if len(text) > MAX_LENGTH:
        raise refuse("bad-system", f"{quote(text)} is too long for one system; give each its own line")
    typed, text = text, text.translate(_TYPOGRAPHY)
    pairs = [(match[1], match[2] or match[3] or match[4] or "") for match in _SETTING.finditer(text)]
    text = unicodedata.normalize("NFKC", _SETTING.sub(" ", text)).lower().strip()
    _check_characters(text, typed)
    count, text = _take(text, _COUNTS, typed)
    if count is None:
        count, text = _take(text, [_BARE_COUNT], typed)
    arc_count, text = _take(text, [_ARC_COUNT], typed)
    words = _words(text)
    type_id = _take_type(words, catalogue, typed)
    parts = _Parts(typed, count, arc_count, type_id, catalogue)
    parts.read(words)
    for key, value in [*pairs, *settings]:
        parts.read_setting(key, value)
    return parts.request()


def read_craft(text: str, catalogue: Catalogue, read: Callable[[str, Catalogue], Fitting]) -> Fitting:
    """Where a craft is expected, the word `fighters` may be left out."""
    try:
        return read(f"{text} fighters", catalogue)
    except InputError as failure:
        try:
            return read(text, catalogue)
        except InputError as other:
            raise failure if other.problems[0].code == "unknown-system" else other from None


def is_only_arcs(text: str) -> bool:
    words = re.findall(r"\w+", re.sub(r"[x×] ?[0-9]+$", "", text.lower()))
    return bool(words) and words[0] in _ARC_WORDS and all(w in (*_ARC_WORDS, "weak", "fixed") for w in words)


def _check_characters(text: str, typed: str) -> None:
    if re.search(r"(^-|--|[\s(]-)[0-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a negative number; remove the minus sign")
    if re.search(r"[0-9][.,][0-9]*[1-9]", text):
        raise refuse("bad-system", f"{quote(typed)} has a fraction; use a whole number")
    if re.search(r"[0-9]{10}", text):
        raise refuse("bad-system", f"{quote(typed)} has a huge number; use a smaller one")
    if stray := re.search(r"[^\w\s,/()\[\]+.*'°:;&-]", text):
        raise refuse("bad-system", f"{quote(typed)} has a stray {quote(stray[0])}; write it like `2x beam-2 FP F FS`")


def _take(text: str, patterns: Iterable[re.Pattern[str]], typed: str) -> tuple[int | None, str]:
    """The number that one of the patterns finds, and the text without it."""
    numbers = []
    for pattern in patterns:
        while match := pattern.search(text):
            numbers.append(int(_NUMBER_WORDS.get(match[1], match[1])))
            text = f"{text[: match.start()]} {text[match.end() :]}"
    if len(numbers) > 1:
        raise refuse("bad-system", f"{quote(typed)} has two counts; give each system its own line, with one count")
    return (numbers[0] if numbers else None), text


def _words(text: str) -> list[str]:
    def swept(match: re.Match[str]) -> str:
        first, last = match[1].upper(), match[2].upper()
        same_set = arc_rules.set_of(first) == arc_rules.set_of(last)
        return " ".join(arc_rules.sweep(first, last) if same_set else (first, last)).lower()

    text = _SPELT_ARC.sub(lambda match: "".join(filter(None, match.groups())), text)
    text = re.sub(r"(?<=[0-9])\.0+\b", "", _ARC_RANGE.sub(swept, text).replace("'", ""))
    return re.findall(r"[0-9]+|[^\W0-9_]+", text)


def _take_type(words: list[str], catalogue: Catalogue, typed: str) -> str:
    """Remove the longest run of words that names a type, and return that type."""
    best: tuple[int, int, int, list[str]] | None = None
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            if end > start + 1 and words[end - 1] == "s":
                # It is the starboard arc, not a plural.
                break
            name = "".join(words[start:end])
            singulars = (
                name,
                name.removesuffix("s"),
                name.removesuffix("es"),
                name.removesuffix("ies") + "y",
                name.replace("fence", "fense"),
            )
            # `Class` alone means a beam, but yields to any other name.
            length = 0 if name in _RATING_WORDS else len(name)
            for singular in singulars:
                if singular in catalogue.spellings and (best is None or length > best[0]):
                    best = (length, start, end, catalogue.spellings[singular])
    if best is None or (best[0] == 0 and _unknown_words(words)):
        raise _unknown_type(words, catalogue, typed)
    _, start, end, meanings = _with_only_flags(words, catalogue) or best
    if len(meanings) > 1:
        choices = listing((f"`{meaning}`" for meaning in meanings), "or")
        raise refuse("ambiguous-system", f"{quote(typed)} means different things to different players; say {choices}")
    rest = words[:start] + words[end:]
    # In `pulse torpdo` or `void sheild`, a part of the name is a name too, but not the one that was meant.
    flags = flag_names(catalogue.systems[meanings[0]])
    if catalogue.systems[meanings[0]].get("panel") == "magazines" and {"salvo", "salvos", "salvoes"} & {*rest}:
        raise refuse(
            "bad-system", "a magazine's number is its mass, and a salvo takes 2; for 3 salvos write `magazine-6`"
        )
    strange = [word for word in _unknown_words(rest) if not any(word in flag for flag in flags)]
    if strange:
        if any(word in catalogue.spellings for word in strange) and re.search("[,;+&]| and ", typed):
            raise refuse("bad-system", f"{quote(typed)} names more than one system; give each its own line")
        meant = nearest("".join(_unknown_words(words)), _proper_names(catalogue))
        is_arcs = all(map(_is_meant_as_an_arc, strange))
        if meant is not None and not is_arcs and (meant != meanings[0] or nearest(strange[0], meant.split("-"))):
            raise _unknown_type(words, catalogue, typed)
    words[:] = rest
    return meanings[0]


def _with_only_flags(words: list[str], catalogue: Catalogue) -> tuple[int, int, int, list[str]] | None:
    """In `fighters heavy graser`, the longest name is that of a weapon, but the words are the craft's own flags."""
    for index, word in enumerate(words):
        name = word if word in catalogue.systems else f"{word}s"
        entry = catalogue.systems.get(name, {})
        if entry.get("stowed"):
            flags = flag_names(entry)
            if all(any(other in flag for flag in flags) for other in _unknown_words(words) if other != word):
                return len(word), index, index + 1, [name]
    return None


def _is_meant_as_an_arc(word: str) -> bool:
    return len(word) <= 2 or word in ("port", "starboard")


def _unknown_words(words: list[str]) -> list[str]:
    known = (*_ARC_WORDS, *_FILLERS, *_RATING_WORDS, "all", "weak", *flag_names({}))
    return [word for word in words if not word.isdecimal() and word not in known]


def _proper_names(catalogue: Catalogue) -> dict[str, str]:
    return {spelling: meanings[0] for spelling, meanings in catalogue.spellings.items()}


def _unknown_type(words: list[str], catalogue: Catalogue, typed: str) -> Exception:
    meant = nearest("".join(_unknown_words(words)), _proper_names(catalogue))
    fix = f"did you mean `{meant}`?" if meant else "`ftsheet catalog` lists the known ones"
    if key := next((word for word in words if word in _DESIGN_KEYS), None):
        fix = f"`{key}` is not a system but a key of the design, on a line of its own"
    return refuse("unknown-system", f"unknown system {quote(typed)}; {fix}")


class _Parts:
    """What is left of a short form once its count and type are known."""

    def __init__(self, typed: str, count: int | None, arc_count: int | None, type_id: str, catalogue: Catalogue):
        self._typed = typed
        self._type = type_id
        self._entry = catalogue.systems[type_id]
        self._numbers = {"count": count, "arc count": arc_count, "rating": None}
        self._arcs: dict[str, list[str]] = {"arcs": [], "weak": []}
        self._flags: list[str] = []
        self._settings: list[tuple[str, str]] = []

    def read(self, words: list[str]) -> None:
        flags, arcs = flag_names(self._entry), "arcs"
        while words:
            length = max((n for n in range(1, min(len(words), 4) + 1) if "".join(words[:n]) in flags), default=0)
            word, words = "".join(words[: length or 1]), words[length or 1 :]
            if length:
                self._flags.append(word)
            elif word == "weak":
                arcs = "weak"
            elif word == "all" or (word == "360" and "arcs" in self._entry) or word in _ARC_WORDS:
                self._add_arcs(arcs, word)
            elif word.isdecimal():
                self._set("rating", int(word))
            elif word not in (*_FILLERS, *_RATING_WORDS):
                self._add_unknown(word)
        if arcs == "weak" and not self._arcs["weak"]:
            raise refuse("bad-arcs", f"{quote(self._typed)} names no weak arcs; list them after `weak`")

    def read_setting(self, typed: str, value: str) -> None:
        key = squash(typed)
        rating_name = squash(self._entry.get("rating", {}).get("name", "rating"))
        if key in ("arcs", "arc", "weakarcs", "weak"):
            self._read_arcs("weak" if key.startswith("weak") else "arcs", value.translate(_TYPOGRAPHY).lower())
        elif key in (*_RATING_WORDS, rating_name, "count"):
            if not re.fullmatch(r"[0-9]{1,9}(\.0+)?", value):
                raise refuse("bad-value", f"`{key}` cannot be {quote(value)}; make it a whole number")
            self._set("count" if key == "count" else "rating", int(float(value)))
        elif key in ("variant", "variants"):
            self._settings += [("variant", name) for name in re.split(r"[,+/]", value)]
        else:
            self._settings.append((typed, value))

    def request(self) -> SystemRequest:
        count, arc_count, rating = self._numbers.values()
        arcs, weak = (tuple(arcs) for arcs in self._arcs.values())
        if repeated := [arc for arc in arcs + weak if (arcs + weak).count(arc) > 1]:
            raise refuse("bad-arcs", f"{quote(self._typed)} names arc {repeated[0]} twice; name each arc once")
        number = 1 if count is None else count
        flags, settings = tuple(self._flags), tuple(self._settings)
        return SystemRequest(self._type, number, rating, arcs, arc_count, weak, flags, settings, count is not None)

    def _read_arcs(self, which: str, value: str) -> None:
        count, rest = (int(value), "") if value in tuple("123456") else _take(value, [_ARC_COUNT], self._typed)
        if count is not None and which == "arcs":
            self._set("arc count", count)
        elif count is not None:
            raise refuse("bad-arcs", "weak arcs must be named; write them like `FP FS`")
        for word in _words(rest):
            if word not in _FILLERS:
                self._add_arcs(which, word)

    def _add_arcs(self, which: str, word: str) -> None:
        if word in ("all", "360"):
            self._arcs[which] += arc_rules.STANDARD
        elif word in _ARC_WORDS:
            self._arcs[which].append(_ARC_WORDS[word])
        else:
            raise _unknown_arc(word)

    def _add_unknown(self, word: str) -> None:
        if "arcs" in self._entry and _is_meant_as_an_arc(word):
            raise _unknown_arc(word)
        self._flags.append(word)

    def _set(self, name: str, number: int) -> None:
        if self._numbers[name] not in (None, number):
            message = f"{quote(self._typed)} has two numbers for its {name}; write it like `2x beam-3 FP F FS`"
            raise refuse("bad-system", message)
        self._numbers[name] = number


def _unknown_arc(word: str) -> Exception:
    return refuse("bad-arcs", f"{quote(word.upper())} is not an arc; use {' '.join(arc_rules.STANDARD)} or `all`")
