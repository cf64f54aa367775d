"""Reads the directions in which a weapon fires. The builder stores a left arc, and a count that runs clockwise."""

from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.vocabulary import ALL_ARCS, ItemKind, default_turret_arc
from ftsheet.messages.english import counted
from ftsheet.rules.arcs import BROADSIDE, STANDARD, format_arcs
from ftsheet.rules.spec import Spec
from ftsheet.rules.tags import Tag

_BROADSIDE_STARTS = ("AP", "FS")
"""Where a pair of arcs must start if it is to face directly to one side."""
_ROUNDED_UP = {("graser", 1), ("heavy-graser", 1), ("ads", 0), ("pulser", 0)}
"""Each type and rating for which the builder prices a count that does not exist as the next one up, not down."""


def read_arcs(item: ObjectReader, kind: ItemKind, rating: int, spec: Spec, is_beta: bool, log: ReadLog) -> str:
    """Return a mount's arcs in a short form's words, or nothing if it has no choice of arcs.

    A count that the rules do not offer is changed to the one that the builder charges for, with a warning.
    """
    if not spec.arcs:
        return ""
    if kind.name == "mkp":
        return _spell_arcs(item.read_choice("arc", STANDARD, "F"), 1, is_beta)
    only_count = spec.arcs[0] if len(spec.arcs) == 1 else None
    stored_count = item.read_integer("numArcs", 1, ALL_ARCS, only_count)
    if kind.name == "turret":
        # It must be valid, but `facingArc` is what turns a turret.
        item.read_choice("leftArc", STANDARD, "F")
        start = item.read_choice("facingArc", STANDARD, default_turret_arc(stored_count))
        return _spell_arcs(start, stored_count, is_beta)

    start = item.read_choice("leftArc", STANDARD, _find_default_start(stored_count, only_count))
    count = _find_priced_count(stored_count, spec, is_beta, rounds_up=(kind.type, rating) in _ROUNDED_UP)
    is_moved = count == 2 and Tag.BROADSIDE_PAIR in spec.tags and start not in _BROADSIDE_STARTS
    arcs = _spell_arcs(_BROADSIDE_STARTS[0] if is_moved else start, count, is_beta)
    if count != stored_count or is_moved:
        if count != stored_count:
            key, fault = "numArcs", f"does not come with {counted(stored_count, 'arc')}"
        else:
            key, fault = "leftArc", "has two arcs only as a broadside"
        message = f"this `{kind.name}` {fault}, so it is read as the builder prices it, on `{arcs}`; check its arcs"
        log.warn("arcs-changed", message, item.place_of(key))
    return "" if spec.arcs == (ALL_ARCS,) else arcs


def _find_default_start(stored_count: int, only_count: int | None) -> str | None:
    """Return the left arc of a mount that gives none, or None if it must give one."""
    if only_count == 3:
        return "FP"
    return "F" if ALL_ARCS in (stored_count, only_count) else None


def _find_priced_count(stored: int, spec: Spec, is_beta: bool, *, rounds_up: bool) -> int:
    """Return the number of arcs that the builder charges for."""
    is_paired = Tag.BROADSIDE_PAIR in spec.tags
    offered = [count for count in spec.arcs if not (count == 2 and is_paired and is_beta)]
    if stored in offered:
        return stored
    if rounds_up or stored < offered[0] or (stored == 2 and is_paired):
        return min(count for count in offered if count > stored)
    return max(count for count in offered if count < stored)


def _spell_arcs(start: str, count: int, is_beta: bool) -> str:
    # Beta orientation keeps the six names and turns them by 30 degrees, which gives our broadside set.
    names = BROADSIDE if is_beta else STANDARD
    return format_arcs(tuple(names[(STANDARD.index(start) + step) % ALL_ARCS] for step in range(count)))
