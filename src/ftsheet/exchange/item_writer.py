"""One system, or one group of craft, as the Ship Builder's items."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ftsheet.construction.hull import HOLDS as HOLD_COUNT
from ftsheet.construction.hull import split_evenly
from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import edition
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.shipbuilder.arcs import turret_start
from ftsheet.shipbuilder.vocabulary import BOATS, DOCKS, HOLDS, KINDS, SALVO_MASS, WING_MODS, WINGS, Kind, usual_ratio

Item = dict[str, Any]

_FLEET_BOOK_TYPES = {"mt-missile": "heavy-missile", "hangar": "tender-bay"}
_BAYS = {ours: theirs for theirs, (ours, _) in HOLDS.items()} | {ours: theirs for theirs, ours in DOCKS.items()}
_KINDS = {kind.type: kind for kind in KINDS}
_KINDS |= dict.fromkeys(_BAYS, _KINDS["cargo"])
_SAID_BY_DEFAULT = {"standard", "enhanced", "spare"}
_WIDENED = {"submunition": (-1, 3), "needle-beam": (0, 2)}
"""One-arc weapons of the Fleet Books: how far to turn the left arc, and the fewest arcs that the builder has."""
_LEAST_ROUNDS = 2
_TURRET_SIZE = 4


class CannotHold(Exception):
    """The format has no place for this. The text says what."""


def check_is_plain(system: Fitting, design: Design) -> None:
    """Refuse the house modifications, which any system may have."""
    catalogue = design.catalogue
    if catalogue.systems[system.type] != edition(catalogue.edition).systems.get(system.type):
        raise CannotHold(f"`{system.type}` as a house rule defines it")
    changes = [f"`{system.size}`"] * bool(system.size) + ["`fixed`"] * system.fixed
    if changes := changes + ["weak arcs"] * bool(system.weak_arcs):
        raise CannotHold(f"{' and '.join(changes)} on `{system.type}`")


def kind_of(system: Fitting) -> Kind:
    if (kind := _KINDS.get(_FLEET_BOOK_TYPES.get(system.type, system.type))) is None:
        raise CannotHold(f"`{system.type}`")
    if system.turret and kind.section == "systems" and not system.tagged(Tag.TURRET):
        raise CannotHold(f"`{system.type}` in a turret")
    return kind


def is_widened(system: Fitting) -> bool:
    return system.type in _WIDENED and system.arc_count == 1 and system.rating <= 1


def items_of(system: Fitting, design: Design) -> list[Item]:
    """For one unit, without ids or links."""
    kind = kind_of(system)
    if kind.name == "bay":
        return list(_bays(system, design))
    flags = _flags(system, design)
    item: Item = {"name": kind.name}
    if kind.classes:
        item["class"] = system.rating or 1
        if item["class"] > kind.classes:
            raise CannotHold(f"`{system.type}-{system.rating}`, as its classes stop at {kind.classes}")
    if kind.type == "magazine":
        item["capacity"] = _salvos(system, flags)
    elif kind.type in ("minelayer", "boarding-magazine"):
        item["capacity"] = system.rating
    if item.get("capacity", _LEAST_ROUNDS) < _LEAST_ROUNDS:
        raise CannotHold(f"`{system.type}-{system.rating}`, as it must hold at least {_LEAST_ROUNDS}")
    item |= {other.only_if: other is kind for other in KINDS if other.name == kind.name and other.only_if}
    item |= {key: flag in flags for key, flag in kind.switches.items()}
    flags -= {*kind.switches.values()}
    if kind.choice:
        key, words = kind.choice
        word = next((word for word, flag in words.items() if flag in flags), next(iter(words)))
        item |= {key: word} if words[word] else {}
        flags -= {words[word]}
    if flags:
        raise CannotHold(f"`{'` and `'.join(sorted(flags))}` on `{system.type}`")
    item |= _arcs(system, kind)
    if kind.type == "screen":
        # The price of an area screen is rounded once an entry; any other is plainest as a generator an entry.
        return [item | {"level": system.rating}] if item["area"] else [dict(item) for _ in range(system.rating)]
    return [item]


def wing_of(craft: Fitting) -> Item:
    flags = set(craft.variants) - _SAID_BY_DEFAULT
    role = flags - set(WING_MODS.values())
    name = next((name for name, words in WINGS.items() if set(words) == role), None)
    if craft.type != "fighters" or name is None:
        raise CannotHold(
            f"`{' '.join(sorted(role))}` fighters" if craft.type == "fighters" else f"`{craft.type}` craft"
        )
    return {"name": "fighters", "type": name, "mods": [mod for mod, flag in WING_MODS.items() if flag in flags]}


def squadron_of(craft: Fitting) -> Item:
    item: Item = {"boats": [{"type": theirs} for theirs, ours in BOATS.items() for _ in range(craft.settings[ours])]}
    item |= {"mods": ["ftl"]} if "ftl" in craft.variants else {}
    item |= next(({"protection": word} for word in ("heavy", "screened") if word in craft.variants), {})
    return item | ({"ecm": craft.settings["ecm"]} if craft.settings["ecm"] else {})


def _flags(system: Fitting, design: Design) -> set[str]:
    settings = design.catalogue.systems[system.type].get("settings", {})
    chosen = {rule["choices"][system.settings[key]] for key, rule in settings.items() if "choices" in rule}
    flags = {*system.variants, *chosen} - _SAID_BY_DEFAULT
    return {"advanced", "area"} if flags == {"advanced-area"} else flags


def _salvos(magazine: Fitting, flags: set[str]) -> int:
    if extended := magazine.settings["er_salvos"]:
        if extended * SALVO_MASS["er"] != magazine.rating and "er" not in flags:
            raise CannotHold("a magazine with a mixed load")
        flags.add("er")
    salvos, spare = divmod(magazine.rating, max(SALVO_MASS.get(flag, 0) for flag in ("", *flags)))
    if spare:
        raise CannotHold(f"`magazine-{magazine.rating}`, which its salvos do not fill")
    return salvos


def _arcs(system: Fitting, kind: Kind) -> Item:
    if not system.arcs:
        return {"leftArc": "FP", "numArcs": 3} if kind.section == "ordnance" else {}
    if not arcs.are_adjacent(system.arcs):
        raise CannotHold(f"`{system.type} {arcs.spelt(system.arcs)}`, whose arcs are not side by side")
    turn, count = _WIDENED[system.type] if is_widened(system) else (0, system.arc_count)
    first = system.arcs[0]
    start = "F" if count == 6 else arcs.STANDARD[arcs.set_of(first).index(first) + turn]
    if kind.name == "turret":
        facing = {"facingArc": start} if count < 6 and start != turret_start(count) else {}
        return {"leftArc": turret_start(count), "numArcs": count, **facing, "size": _TURRET_SIZE, "weapons": []}
    return {"arc": start} if kind.name == "mkp" else {"leftArc": start, "numArcs": count}


def _bays(system: Fitting, design: Design) -> Iterator[Item]:
    use = _BAYS[_FLEET_BOOK_TYPES.get(system.type, system.type)]
    usual = usual_ratio(use)
    sizes = [(system.capacity, int(price(system, design.mass, design.catalogue).mass))]
    if use in HOLDS and not system.spec.parts:
        # Under the Fleet Books the space is four holds, which are four bays to the builder.
        sizes = [(mass * HOLDS[use][1], mass) for mass in split_evenly(system.rating, HOLD_COUNT) if mass]
    for load, mass in sizes:
        ratio = {} if math.ceil(load * usual) == mass else {"ratio": _ratio(load, mass)}
        yield {"name": "bay", "type": use, "capacity": load, **ratio}


def _ratio(load: int, mass: int) -> float:
    """The shortest decimal that gives this mass, in the builder's floating point as well as exactly."""
    ratios = (Fraction(mass * 10**places // load - less, 10**places) for places in range(7) for less in (0, 1))
    return next(float(r) for r in ratios if math.ceil(load * r) == math.ceil(load * float(r)) == mass)
