"""Reads one item of `systems`, `ordnance` or `weapons` as a design's short form, such as `beam-2 FP-FS`."""

import math

from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.reader.arcs import read_arcs
from ftsheet.exchange.shipbuilder.vocabulary import (
    DOCKS,
    DRIVE_NAMES,
    EDITION,
    HOLDS,
    KINDS,
    LEAST_ROUNDS,
    SALVO_MASS,
    ItemKind,
    usual_bay_ratio,
)
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import edition

_HIGHEST_CLASS = 20


def find_kind(item: ObjectReader, name: str) -> ItemKind:
    """Return the kind of an item that has this name. Refuse a name that is unknown."""
    for kind in KINDS:
        if kind.name == name and (not kind.only_if or item.read_boolean(kind.only_if)):
            return kind
    names = [*DRIVE_NAMES, *(kind.name for kind in KINDS)]
    fix = suggestion(name, names, "remove it from the file, or upgrade ftsheet if the builder has gained it")
    raise refuse("unknown-system", f"unknown system {quote(name)}; {fix}", item.place_of("name"))


def read_short_form(item: ObjectReader, kind: ItemKind, orientation: str, log: ReadLog) -> str:
    """Return the item's short form without its links to others, or nothing if it is to be left out."""
    if kind.name == "bay":
        return _read_bay(item, orientation, log)
    flags = [flag for key, flag in kind.switches.items() if item.read_boolean(key)]
    if kind.choice:
        word = item.read_choice(kind.choice.key, kind.choice.flags, kind.choice.default)
        flags.append(kind.choice.flags[word])
    if kind.type == "graser" and item.read_boolean("highIntensity"):
        message = "only a heavy graser can be of high intensity, so this is read as a plain one, at 1 point less a mass"
        log.warn("no-such-weapon", message, item.place_of("highIntensity"))
    rating = _read_rating(item, kind, flags)
    catalogue = edition(EDITION)
    settings = dict.fromkeys(catalogue.systems[kind.type].get("settings", ()), 0)
    spec = catalogue.spec(kind.type, (), {**settings, "rating": rating})
    arcs = read_arcs(item, kind, rating, spec, orientation == "beta", log)
    name = f"{kind.type}-{rating}" if rating else kind.type
    return " ".join(word for word in (name, arcs, *flags) if word)


def _read_rating(item: ObjectReader, kind: ItemKind, flags: list[str]) -> int:
    """Return the number that follows the type in a short form, or 0 if there is none."""
    match kind.type:
        case "screen":
            return item.read_integer("level", 1, 2, default=1)
        case "magazine":
            return item.read_integer("capacity", 1, default=LEAST_ROUNDS) * SALVO_MASS[flags[0]]
        case "minelayer" | "boarding-magazine":
            return item.read_integer("capacity", 1, default=LEAST_ROUNDS)
    return item.read_integer("class", 1, _HIGHEST_CLASS) if kind.highest_class else 0


def _read_bay(item: ObjectReader, orientation: str, log: ReadLog) -> str:
    """Return the short form of space for cargo, people or other ships."""
    use = item.read_choice("type", [*HOLDS, *DOCKS])
    capacity = item.read_number("capacity")
    usual_ratio = usual_bay_ratio(use)
    # A third written as a decimal may be a hair too large, which must not cost a whole point of mass.
    ratio = item.read_number("ratio").limit_denominator(10**6) if "ratio" in item else usual_ratio
    mass, load = math.ceil(capacity * ratio), math.ceil(capacity)
    place = item.place_of("capacity")
    if not load:
        log.warn("left-out", "this bay holds nothing and weighs nothing, and is left out", place)
        return ""
    if not mass:
        raise refuse("bad-value", "a bay cannot be weightless; raise `ratio`, or remove it", item.place_of("ratio"))
    if load != capacity:
        log.warn("rounded", f"a capacity of {float(capacity):g} is rounded up to {load}, at the same mass", place)
    # Only old files lack an orientation.
    if not orientation and use != "cargo" and "ratio" not in item:
        message = f"this bay is read as holding {load}, at mass {mass}, but before April 2023 `capacity` was its mass"
        log.warn("old-bay", f'{message}; if the file is that old, add `"ratio": 1` to the bay', place)
    if use in DOCKS:
        dock = f"{DOCKS[use]}-{load}"
        return dock if mass == math.ceil(load * usual_ratio) else f"{dock} weight={mass}"
    hold = f"{HOLDS[use].type}-{mass}"
    return hold if load == mass / usual_ratio else f"{hold} capacity={load}"
