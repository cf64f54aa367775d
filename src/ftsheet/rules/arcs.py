"""Fire arcs: the six sectors of 60 degrees around a ship. A bearing is in degrees, clockwise from the bow.

An arc is named by the initials of fore, aft, port and starboard. A ship uses one of two sets: the standard arcs, with
one centred on the bow, or the broadside arcs, which are turned by 30 degrees so that one is centred on each side.
"""

from collections.abc import Iterable

from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse

Arcs = tuple[str, ...]

STANDARD = ("F", "FS", "AS", "A", "AP", "FP")
BROADSIDE = ("SF", "S", "SA", "PA", "P", "PF")
CENTRE = {name: 60 * n for n, name in enumerate(STANDARD)} | {name: 30 + 60 * n for n, name in enumerate(BROADSIDE)}
"""The bearing of the middle of each arc."""
LONG_NAMES = {"FORE": "F", "FORWARD": "F", "FRONT": "F", "AFT": "A", "REAR": "A"}
HALF_WIDTH = 30
FIXED_HALF_WIDTH = 15
"""For a weapon on a fixed mount."""

_ARC_AT = {bearing: name for name, bearing in CENTRE.items()}


def set_of(arc: str) -> Arcs:
    """Return the set of six arcs that an arc belongs to."""
    return BROADSIDE if arc in BROADSIDE else STANDARD


def clockwise(arcs: Iterable[str]) -> Arcs:
    """Return arcs in the order that players write them: clockwise from the start of their run."""
    given = set(arcs)
    names = sorted(given, key=lambda arc: CENTRE[arc])
    starts = [index for index, arc in enumerate(names) if _previous_arc(arc) not in given]
    first = starts[-1] if starts else 0
    return tuple(names[first:] + names[:first])


def arcs_between(first: str, last: str) -> Arcs:
    """Return the arcs from one to another, with both: the short way round, or clockwise if the ways are equal."""
    run = arcs_clockwise(first, last)
    return run if len(run) <= 4 else arcs_clockwise(last, first)


def arcs_clockwise(first: str, last: str) -> Arcs:
    """Return the arcs clockwise from one to another, with both."""
    ring = set_of(first)
    steps = (ring.index(last) - ring.index(first)) % 6
    return tuple(ring[(ring.index(first) + step) % 6] for step in range(steps + 1))


def are_adjacent(arcs: Arcs) -> bool:
    """Say whether some arcs make one unbroken run."""
    starts = [arc for arc in arcs if _previous_arc(arc) not in arcs]
    return len(starts) <= 1


def centred_on_bow(count: int) -> Arcs:
    """Return the given number of standard arcs that are nearest to the bow."""
    return clockwise(("F", "FS", "FP", "AS", "AP", "A")[:count])


def format_arcs(arcs: Arcs) -> str:
    """Return arcs as a short form writes them."""
    return "all" if len(arcs) == 6 else " ".join(arcs)


def angle_between(first: float, second: float) -> float:
    """Return the angle between two bearings, from 0 to 180."""
    return abs((first - second + 180) % 360 - 180)


def covers(arcs: Arcs, bearing: float, half_width: int = HALF_WIDTH) -> bool:
    """Say whether a bearing is in any of some arcs, or on the edge of one."""
    return any(angle_between(CENTRE[arc], bearing) <= half_width for arc in arcs)


def is_astern(bearing: float) -> bool:
    """Say whether a bearing is inside the standard aft arc."""
    return angle_between(bearing, 180) < HALF_WIDTH


def bearing_of(typed: str) -> int | None:
    """Return a bearing typed in degrees, or the middle of an arc typed by name, or None if the text is neither."""
    word = typed.strip().upper().removesuffix("-ARC").removesuffix("°")
    if word.isdecimal() and len(word) <= 3 and int(word) <= 360:
        return int(word) % 360
    return CENTRE.get(LONG_NAMES.get(word, word))


def read_bearing(typed: str | None) -> int | None:
    """Read an arc's name or a number of degrees as a bearing. None is left as it is."""
    if typed is None:
        return None
    degrees = bearing_of(typed)
    if degrees is None:
        raise refuse("bad-arcs", f"{quote(typed)} is not an arc; use one of {' '.join(STANDARD)}, or degrees")
    return degrees


def normalise_bearing(typed: str) -> str:
    """Return a typed arc by its usual name, or a typed bearing with its degree sign. Other text is left as it is."""
    degrees = bearing_of(typed)
    if degrees is None:
        return typed
    if typed.strip()[0].isdecimal():
        return f"{degrees}°"
    return _ARC_AT[degrees]


def mirror(typed: str) -> str:
    """Return a typed arc or bearing with port and starboard traded. Other text is left as it is."""
    degrees = bearing_of(typed)
    if degrees is None:
        return typed
    return f"{-degrees % 360}°" if typed.strip()[0].isdecimal() else _ARC_AT[-degrees % 360]


def _previous_arc(arc: str) -> str:
    """Return the next arc anticlockwise."""
    ring = set_of(arc)
    return ring[ring.index(arc) - 1]
