"""One system to and from text: a short form, the name that a bill gives it, or the words of a posted listing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ftsheet.messages.problems import InputError, Problem
from ftsheet.rules.arcs import format_arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, fit
from ftsheet.rules.ratings import rating_rule
from ftsheet.rules.short_form import is_only_arcs, try_short_form
from ftsheet.rules.tags import Tag

_LONGEST = 300
_EXACT = re.compile(r".* \[= (.+)\]")
_BILL_TITLE = re.compile(r"(?:(\d+) ?[x×] )?(.*?)(?: \((mini|maxi)\))?(?: \(((?:all|[FASP]{1,2})\b[\w ]*)\))?")
_BAYS_IN_ALL = re.compile(
    r"(\d+) (?:x )?(?:fighter |hangar )?bays,? (?:holding|for|with) (\d+) fighters", re.IGNORECASE
)
_FIGHTERS_IN_A_BAY = 6
_REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<=torpedo) (?:tubes?|launchers?)\b", ""),
        # In `two class 1s`, the `s` is a plural and not the starboard arc.
        (r"\b(class[ -]?\d)'?(?-i:s)\b", r"\1"),
        (r"^((?:\d+ (?:x )?)?(?:sml? |missile )?magazines?) \(capacity:? (\d+)(?: mass)?\)$", r"\1 (\2 mass)"),
        (r"\bsm (?=racks?\b|launchers?\b)", "salvo missile "),
        (r"\bneedle guns?\b", "needle beam"),
        (r"\blevel[ -]one\b", "level 1"),
        (r"\blevel[ -]two\b", "level 2"),
        (r"^(\d+) (cargo|passenger|troop)$", r"\2 space \1"),
        (r"^turret \d+\b", "turret"),
        (r" in turret (\d+)\b(.*)", r"\2 turret=\1"),
        (
            r"^(\w+ )(?:x )?(?:fighter |hangar )?bays?,? (?:each )?(?:holding|for|with) (?:6|six) fighters$",
            r"\1fighter bays",
        ),
        (
            r"^(?:sml? |missile )?magazine (?:capacity|space|size):? (?:of )?(\d+)(?: mass)?(?: \(.*\))?$",
            r"magazine-\1",
        ),
        (r"^magazine capacity:? (\d+ .*salvoe?s?)$", r"magazine (\1)"),
        (r"(\d) (?:mass )?capacity magazine$", r"\1 mass magazine"),
        (r"^(cargo|passenger|troop)s?(?: capacity| holds?| spaces?)?:? (\d+)(?: mass| spaces?)?$", r"\1 space \2"),
        # These are a screen's first half, and a price. They would be read as a beam and as pulse torpedoes.
        (r"^(?:level|lvl)[ -]?\d$|^\d{2,} ?pts$", ""),
    )
]


class ReadSystem(NamedTuple):
    """What some words say about a system."""

    fitting: Fitting | None
    """None for something that every ship has for nothing."""
    is_number_given: bool = True
    warnings: tuple[Problem, ...] = ()


def write_short_form(system: Fitting, catalogue: Catalogue) -> str:
    """Return the short form that gives this system again."""
    entry = catalogue.systems[system.type]
    words = [f"{system.number}x"] if system.number > 1 else []
    is_rated = system.rating and not rating_rule(entry, system.variants).get("in_play")
    words += [f"{system.type}-{system.rating}" if is_rated else system.type, *system.variants]
    for key, setting in entry.get("settings", {}).items():
        value = setting["choices"][system.settings[key]] if "choices" in setting else system.settings[key]
        if value != setting["default"]:
            words.append(f"{key}={value}")
    words.append(system.size)
    if system.turret and not system.tagged(Tag.TURRET):
        words.append(f"turret={system.turret}")
    if system.label:
        words.append(f"label='{system.label}'" if '"' in system.label else f'label="{system.label}"')
    words.append(system.bearing or (format_arcs(system.arcs) if system.weak_arcs else ""))
    return " ".join(filter(None, words))


def make_title_exact(title: str, system: Fitting, catalogue: Catalogue) -> str:
    """Return a bill's title for a system, followed by its short form if the title alone would be read as another."""
    short_form, read = write_short_form(system._replace(label=""), catalogue), read_system(title, catalogue)
    if read and read.fitting and write_short_form(read.fitting, catalogue) == short_form:
        return title
    return f"{title} [= {short_form}]"


@lru_cache(maxsize=4096)
def read_system(text: str, catalogue: Catalogue) -> ReadSystem | None:
    """Return the system that the whole text names, or None if it names none."""
    if len(text) > _LONGEST:
        return None
    if exact := _EXACT.fullmatch(text):
        return _read_short_form(exact[1], catalogue)
    bays = _BAYS_IN_ALL.fullmatch(text)
    if bays and int(bays[2]) == _FIGHTERS_IN_A_BAY * int(bays[1]):
        text = f"{bays[1]} fighter bays"
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    return read_bill_title(text, catalogue) or _read_short_form(text, catalogue)


def read_bill_title(text: str, catalogue: Catalogue) -> ReadSystem | None:
    """Return the system whose title in a bill is just this text, such as `2x Hangar for mass 4`."""
    title = _BILL_TITLE.fullmatch(text)
    if title is None:
        return None
    count, name, size, arcs = title.groups("")
    for pattern, type_id, variant in _name_patterns(catalogue):
        if match := pattern.fullmatch(name):
            settings = [f"{key}={value}" for key, value in match.groupdict().items() if value]
            words = [f"{count}x" if count else "", type_id, variant, *settings, size, arcs]
            if read := _read_short_form(" ".join(filter(None, words)), catalogue):
                return read
    return None


def split_items(text: str, separators: str = r"[,;]") -> list[str]:
    """Split a list at its separators, but not inside brackets or quotes, nor between a weapon's arcs."""
    items: list[str] = []
    start = depth = 0
    for match in re.finditer(rf"\"[^\"]*\"|([(\[{{])|([)\]}}])|({separators}|\Z)", text):
        if match[1]:
            depth += 1
        elif match[2]:
            depth = max(0, depth - 1)
        elif match[3] is not None and (not depth or not match[0]):
            item, start = text[start : match.start()].strip(), match.end()
            if items and is_only_arcs(item):
                items[-1] += f",{item}"
            elif item:
                items.append(item)
    return items


def _read_short_form(text: str, catalogue: Catalogue) -> ReadSystem | None:
    request = try_short_form(text, catalogue)
    if request is None:
        return None
    if request.is_free:
        return ReadSystem(None)
    try:
        fitting = fit(request, catalogue)
    except InputError:
        return None
    if fitting.tagged(Tag.IN_PLAY):
        return None
    # Two generators, with no level given, are a level-2 screen.
    if (request.type, request.number, request.rating, request.flags) == ("screen", 2, None, ()):
        fitting = fit(request._replace(number=1, rating=2), catalogue)
    return ReadSystem(fitting, request.is_number_given or request.rating is not None, request.warnings)


@lru_cache(maxsize=16)
def _name_patterns(catalogue: Catalogue) -> list[tuple[re.Pattern[str], str, str]]:
    """Return a pattern for each name of each type, with the type and the variant that it stands for."""
    patterns = []
    for type_id in catalogue.systems:
        for template, variant in _list_names(type_id, catalogue):
            parts = re.split(r"\{(\w+)\}", template)
            if len(set(parts[1::2])) < len(parts[1::2]) or not all(part.isidentifier() for part in parts[1::2]):
                continue
            # A name has `1 box` where its template has `boxes`.
            words = [re.sub(r"(?<=box)es\b|s\b", r"(?:\g<0>)?", re.escape(part)) for part in parts[::2]]
            groups = [rf"(?P<{key}>\d+)" for key in parts[1::2]]
            pattern = "".join(word + group for word, group in zip(words, [*groups, ""], strict=True))
            patterns.append((re.compile(pattern, re.IGNORECASE), type_id, variant))
    return patterns


def _list_names(type_id: str, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Yield the templates of a type's names, each with its variant, if it has one."""
    entry = catalogue.systems[type_id]
    name = entry["name"]
    yield name, ""
    for case in entry.get("cases", ()):
        # A case's name can be read back only if it shows the figure that brings the case about.
        if re.search(r"\{(?!name)", template := case.get("name", "")):
            yield template.replace("{name}", name), ""
    for variant, change in entry.get("variants", {}).items():
        yield change.get("name", f"{{name}} ({variant})").replace("{name}", name), variant
