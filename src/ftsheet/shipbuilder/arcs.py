"""Arcs as the builder stores them: a left arc, and a count that goes clockwise from it."""

from ftsheet.messages.english import counted
from ftsheet.messages.problems import Problem, warning
from ftsheet.rules.arcs import BROADSIDE, STANDARD, Arcs, spelt
from ftsheet.rules.spec import Spec
from ftsheet.rules.tags import Tag
from ftsheet.shipbuilder.fields import Fields
from ftsheet.shipbuilder.vocabulary import Kind

_BROADSIDE_STARTS = ("AP", "FS")
_ROUNDED_UP = {
    # Where the builder prices a count that does not exist as the next one up, not the next one down.
    "graser": 1,
    "heavy-graser": 1,
    "ads": 0,
    "pulser": 0,
}


def turret_start(count: int) -> str:
    """The builder centres every turret on the bow."""
    return ("F", "FP", "AP")[(count - 1) // 2]


def read_arcs(item: Fields, kind: Kind, rating: int, spec: Spec, beta: bool, problems: list[Problem]) -> str:
    """A mount's arcs in a short form's words, with its count mended as the builder mends it."""
    if not spec.arcs:
        return ""
    if kind.name == "mkp":
        return spelt(_run(item.choice("arc", STANDARD, "F"), 1, beta))
    only = spec.arcs[0] if len(spec.arcs) == 1 else None
    stored = item.whole("numArcs", 1, 6, only)
    if kind.name == "turret":
        item.choice("leftArc", STANDARD, "F")
        return spelt(_run(item.choice("facingArc", STANDARD, turret_start(stored)), stored, beta))
    start = item.choice("leftArc", STANDARD, "FP" if only == 3 else "F" if 6 in (stored, only) else None)
    is_paired = Tag.BROADSIDE_PAIR in spec.tags
    counts = [count for count in spec.arcs if not (count == 2 and is_paired and beta)]
    if stored in counts:
        count = stored
    elif _ROUNDED_UP.get(kind.type) == rating or stored < counts[0] or (stored == 2 and is_paired):
        count = min(count for count in counts if count > stored)
    else:
        count = max(count for count in counts if count < stored)
    is_moved = count == 2 and is_paired and start not in _BROADSIDE_STARTS
    arcs = spelt(_run(_BROADSIDE_STARTS[0] if is_moved else start, count, beta))
    if count != stored or is_moved:
        fault = (
            f"does not come with {counted(stored, 'arc')}" if count != stored else "has two arcs only as a broadside"
        )
        message = f"this `{kind.name}` {fault}, so it is read as the builder prices it, on `{arcs}`; check its arcs"
        problems.append(warning("arcs-changed", message, item.place_of("numArcs" if count != stored else "leftArc")))
    return "" if spec.arcs == (6,) else arcs


def _run(start: str, count: int, beta: bool) -> Arcs:
    """Beta orientation keeps the six names and turns them by 30 degrees, which gives our broadside set."""
    return tuple((BROADSIDE if beta else STANDARD)[(STANDARD.index(start) + step) % 6] for step in range(count))
