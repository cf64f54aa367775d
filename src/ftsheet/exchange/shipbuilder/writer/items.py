"""Writes one system as the Ship Builder's items, or raises `UnsupportedSystemError` if it has none."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ftsheet.construction.costs.pricing import price
from ftsheet.design.model import Design
from ftsheet.exchange.shipbuilder.vocabulary import (
    ALL_ARCS,
    DOCKS,
    HOLDS,
    KINDS,
    LEAST_ROUNDS,
    SALVO_MASS,
    UNWRITTEN_FLAGS,
    ItemKind,
    JsonObject,
    default_turret_arc,
    usual_bay_ratio,
)
from ftsheet.exchange.shipbuilder.writer.obstacles import UnsupportedSystemError
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import edition
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.hull import HOLDS as HOLD_COUNT
from ftsheet.rules.hull import split_evenly
from ftsheet.rules.tags import Tag


class _Widening(NamedTuple):
    """How a one-arc weapon of the Fleet Books becomes the narrowest that the builder has."""

    left_arc_shift: int
    arc_count: int


_WIDENINGS = {"submunition": _Widening(-1, 3), "needle-beam": _Widening(0, 2)}
_FLEET_BOOK_TYPES = {"mt-missile": "heavy-missile", "hangar": "tender-bay"}
"""Types of the Fleet Books that the builder's edition knows by another name."""
_BAY_USES = {hold.type: use for use, hold in HOLDS.items()} | {ours: use for use, ours in DOCKS.items()}
_KINDS_BY_TYPE = {kind.type: kind for kind in KINDS}
_KINDS_BY_TYPE |= dict.fromkeys(_BAY_USES, _KINDS_BY_TYPE["cargo"])
_TURRET_SIZE = 4
_MOST_RATIO_DECIMALS = 6


def require_unmodified(system: Fitting, design: Design) -> None:
    """Refuse a system that a house rule defines or changes."""
    catalogue = design.catalogue
    if catalogue.systems[system.type] != edition(catalogue.edition).systems.get(system.type):
        raise UnsupportedSystemError(f"`{system.type}` as a house rule defines it")
    changes = []
    if system.size:
        changes.append(f"`{system.size}`")
    if system.fixed:
        changes.append("`fixed`")
    if system.weak_arcs:
        changes.append("weak arcs")
    if changes:
        raise UnsupportedSystemError(f"{' and '.join(changes)} on `{system.type}`")


def find_kind(system: Fitting) -> ItemKind:
    """Return the kind of item that the system is to the builder."""
    kind = _KINDS_BY_TYPE.get(_type_in_builder_edition(system))
    if kind is None:
        raise UnsupportedSystemError(f"`{system.type}`")
    if system.turret and kind.section == "systems" and not system.tagged(Tag.TURRET):
        raise UnsupportedSystemError(f"`{system.type}` in a turret")
    return kind


def gains_arcs(system: Fitting) -> bool:
    """Return whether the system has one arc, and is exported with more because the builder has none so narrow."""
    return system.type in _WIDENINGS and system.arc_count == 1 and system.rating <= 1


def write_items(system: Fitting, design: Design) -> list[JsonObject]:
    """Return the items for one unit of the system, without ids or links. Only a screen or a hold needs several."""
    kind = find_kind(system)
    if kind.name == "bay":
        return list(_write_bays(system, design))
    flags = _list_flags(system, design)
    if kind.type == "magazine" and _holds_only_extended_range(system, flags):
        flags.add("er")
    item: JsonObject = {
        "name": kind.name,
        **_write_rating_keys(system, kind, flags),
        **_write_flag_keys(system, kind, flags),
        **_write_arc_keys(system, kind),
    }
    if kind.type != "screen":
        return [item]
    # The price of an area screen is rounded once for each item, so its levels must stay together.
    if "area" in flags:
        return [item | {"level": system.rating}]
    return [dict(item) for _ in range(system.rating)]


def _type_in_builder_edition(system: Fitting) -> str:
    return _FLEET_BOOK_TYPES.get(system.type, system.type)


def _list_flags(system: Fitting, design: Design) -> set[str]:
    """Return the system's variants and the words that it chose for its settings, less those that go without saying."""
    settings = design.catalogue.systems[system.type].get("settings", {})
    chosen = {rule["choices"][system.settings[key]] for key, rule in settings.items() if "choices" in rule}
    flags = {*system.variants, *chosen} - UNWRITTEN_FLAGS
    return {"advanced", "area"} if flags == {"advanced-area"} else flags


def _holds_only_extended_range(magazine: Fitting, flags: set[str]) -> bool:
    """Return whether `er_salvos` fills the magazine. Refuse one that it fills only in part."""
    salvos = magazine.settings["er_salvos"]
    if salvos and salvos * SALVO_MASS["er"] != magazine.rating and "er" not in flags:
        raise UnsupportedSystemError("a magazine with a mixed load")
    return salvos > 0


def _write_rating_keys(system: Fitting, kind: ItemKind, flags: set[str]) -> JsonObject:
    """Return the `class` of a weapon, or the `capacity` of something that holds ammunition."""
    if kind.highest_class:
        if system.rating > kind.highest_class:
            raise UnsupportedSystemError(
                f"`{system.type}-{system.rating}`, as its classes stop at {kind.highest_class}"
            )
        return {"class": system.rating or 1}
    if kind.type == "magazine":
        capacity = _count_salvos(system, flags)
    elif kind.type in ("minelayer", "boarding-magazine"):
        capacity = system.rating
    else:
        return {}
    if capacity < LEAST_ROUNDS:
        raise UnsupportedSystemError(f"`{system.type}-{system.rating}`, as it must hold at least {LEAST_ROUNDS}")
    return {"capacity": capacity}


def _count_salvos(magazine: Fitting, flags: set[str]) -> int:
    salvo_mass = max(SALVO_MASS.get(flag, 0) for flag in ("", *flags))
    salvos, spare_mass = divmod(magazine.rating, salvo_mass)
    if spare_mass:
        raise UnsupportedSystemError(f"`magazine-{magazine.rating}`, which its salvos do not fill")
    return salvos


def _write_flag_keys(system: Fitting, kind: ItemKind, flags: set[str]) -> JsonObject:
    """Return the keys that say what our flags say. Refuse a flag that has no key."""
    keys: JsonObject = {other.only_if: other is kind for other in KINDS if other.name == kind.name and other.only_if}
    keys |= {key: flag in flags for key, flag in kind.switches.items()}
    unwritten = flags - set(kind.switches.values())
    if choice := kind.choice:
        word = next((word for word, flag in choice.flags.items() if flag in unwritten), choice.default)
        if flag := choice.flags[word]:
            keys[choice.key] = word
            unwritten.discard(flag)
    if unwritten:
        raise UnsupportedSystemError(f"`{'` and `'.join(sorted(unwritten))}` on `{system.type}`")
    return keys


def _write_arc_keys(system: Fitting, kind: ItemKind) -> JsonObject:
    if not system.arcs:
        return {"leftArc": "FP", "numArcs": 3} if kind.section == "ordnance" else {}
    if not arcs.are_adjacent(system.arcs):
        raise UnsupportedSystemError(
            f"`{system.type} {arcs.format_arcs(system.arcs)}`, whose arcs are not side by side"
        )
    shift, count = _WIDENINGS[system.type] if gains_arcs(system) else (0, system.arc_count)
    first = system.arcs[0]
    start = "F" if count == ALL_ARCS else arcs.STANDARD[arcs.set_of(first).index(first) + shift]
    if kind.name == "mkp":
        return {"arc": start}
    if kind.name != "turret":
        return {"leftArc": start, "numArcs": count}
    keys: JsonObject = {"leftArc": default_turret_arc(count), "numArcs": count}
    if count < ALL_ARCS and start != default_turret_arc(count):
        keys["facingArc"] = start
    return keys | {"size": _TURRET_SIZE, "weapons": []}


def _write_bays(system: Fitting, design: Design) -> Iterator[JsonObject]:
    use = _BAY_USES[_type_in_builder_edition(system)]
    loads_and_masses = [(system.capacity, int(price(system, design.mass, design.catalogue).mass))]
    if use in HOLDS and not system.spec.parts:
        # Under the Fleet Books the space is four holds, which are four bays to the builder.
        masses = [mass for mass in split_evenly(system.rating, HOLD_COUNT) if mass]
        loads_and_masses = [(mass * HOLDS[use].load_per_mass, mass) for mass in masses]
    for load, mass in loads_and_masses:
        item: JsonObject = {"name": "bay", "type": use, "capacity": load}
        if math.ceil(load * usual_bay_ratio(use)) != mass:
            item["ratio"] = _shortest_ratio(load, mass)
        yield item


def _shortest_ratio(load: int, mass: int) -> float:
    """Return the shortest decimal that turns the load into the mass, both exactly and in floating point."""
    scales = (10**decimals for decimals in range(_MOST_RATIO_DECIMALS + 1))
    ratios = (Fraction(mass * scale // load - less, scale) for scale in scales for less in (0, 1))
    return next(float(ratio) for ratio in ratios if math.ceil(load * ratio) == math.ceil(load * float(ratio)) == mass)
