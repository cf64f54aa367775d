"""One entry of `systems`, `ordnance` or `weapons` to its short form."""

import math

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import edition
from ftsheet.shipbuilder.arcs import read_arcs
from ftsheet.shipbuilder.fields import Fields
from ftsheet.shipbuilder.reading import Reading
from ftsheet.shipbuilder.vocabulary import DOCKS, EDITION, HOLDS, KINDS, SALVO_MASS, Kind, usual_ratio

_HIGHEST_CLASS = 20


def kind_of(item: Fields, name: str) -> Kind:
    for kind in KINDS:
        if kind.name == name and (not kind.only_if or item.truth(kind.only_if)):
            return kind
    names = ["drive", "ftl", *(kind.name for kind in KINDS)]
    fix = suggestion(name, names, "remove it from the file, or upgrade ftsheet if the builder has gained it")
    raise refuse("unknown-system", f"unknown system {quote(name)}; {fix}", item.place_of("name"))


def short_form(item: Fields, kind: Kind, orientation: str, reading: Reading) -> str:
    """Without its links to other items. Empty for one that comes to nothing."""
    if kind.name == "bay":
        return _bay(item, orientation, reading)
    flags = [flag for key, flag in kind.switches.items() if item.truth(key)]
    if kind.choice:
        key, words = kind.choice
        flags.append(words[item.choice(key, words, next(iter(words)))])
    if kind.type == "graser" and item.truth("highIntensity"):
        message = "only a heavy graser can be of high intensity, so this is read as a plain one, at 1 point less a mass"
        reading.warn("no-such-weapon", message, item.place_of("highIntensity"))
    rating = _rating(item, kind, flags)
    catalogue = edition(EDITION)
    settings = dict.fromkeys(catalogue.systems[kind.type].get("settings", ()), 0)
    spec = catalogue.spec(kind.type, (), {**settings, "rating": rating})
    arcs = read_arcs(item, kind, rating, spec, orientation == "beta", reading.problems)
    return " ".join(filter(None, (f"{kind.type}-{rating}" if rating else kind.type, arcs, *flags)))


def _rating(item: Fields, kind: Kind, flags: list[str]) -> int:
    match kind.type:
        case "screen":
            return item.whole("level", 1, 2, default=1)
        case "magazine":
            return item.whole("capacity", 1, default=2) * SALVO_MASS[flags[0]]
        case "minelayer" | "boarding-magazine":
            return item.whole("capacity", 1, default=2)
    return item.whole("class", 1, _HIGHEST_CLASS) if kind.classes else 0


def _bay(item: Fields, orientation: str, reading: Reading) -> str:
    use, exact = item.choice("type", [*HOLDS, *DOCKS]), item.number("capacity")
    usual = usual_ratio(use)
    # A third written as a decimal may be a hair too large, which must not cost a whole point of mass.
    ratio = item.number("ratio").limit_denominator(10**6) if "ratio" in item else usual
    mass, load = math.ceil(exact * ratio), math.ceil(exact)
    place = item.place_of("capacity")
    if not load:
        reading.warn("left-out", "this bay holds nothing and weighs nothing, and is left out", place)
        return ""
    if not mass:
        raise refuse("bad-value", "a bay cannot be weightless; raise `ratio`, or remove it", item.place_of("ratio"))
    if load != exact:
        reading.warn("rounded", f"a capacity of {float(exact):g} is rounded up to {load}, at the same mass", place)
    if not orientation and use != "cargo" and "ratio" not in item:
        message = f"this bay is read as holding {load}, at mass {mass}, but before April 2023 `capacity` was its mass"
        reading.warn("old-bay", f'{message}; if the file is that old, add `"ratio": 1` to the bay', place)
    if use in DOCKS:
        return f"{DOCKS[use]}-{load}" + f" weight={mass}" * (mass != math.ceil(load * usual))
    return f"{HOLDS[use][0]}-{mass}" + f" capacity={load}" * (load != mass / usual)
