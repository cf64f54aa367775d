"""Fire arcs. A bearing is in degrees, clockwise from the bow."""

from collections.abc import Iterable

STANDARD = ("F", "FS", "AS", "A", "AP", "FP")
BROADSIDE = ("SF", "S", "SA", "PA", "P", "PF")
CENTRE = {name: 60 * n for n, name in enumerate(STANDARD)} | {name: 30 + 60 * n for n, name in enumerate(BROADSIDE)}
HALF_WIDTH = 30
FIXED_HALF_WIDTH = 15

Arcs = tuple[str, ...]


def set_of(arc: str) -> Arcs:
    return BROADSIDE if arc in BROADSIDE else STANDARD


def clockwise(arcs: Iterable[str]) -> Arcs:
    """Arcs in the order that players write them: clockwise from the start of their run."""
    given = set(arcs)
    names = sorted(given, key=CENTRE.__getitem__)
    starts = [n for n, arc in enumerate(names) if _before(arc) not in given]
    first = starts[-1] if starts else 0
    return tuple(names[first:] + names[:first])


def sweep(first: str, last: str) -> Arcs:
    """The arcs from one to another, the short way round; clockwise if the ways are equal."""
    ring = set_of(first)
    steps = (ring.index(last) - ring.index(first)) % 6
    if steps > 3:
        return sweep(last, first)
    return tuple(ring[(ring.index(first) + step) % 6] for step in range(steps + 1))


def are_adjacent(arcs: Arcs) -> bool:
    return sum(_before(arc) not in arcs for arc in arcs) <= 1


def centred_on_bow(count: int) -> Arcs:
    return clockwise(("F", "FS", "FP", "AS", "AP", "A")[:count])


def spelt(arcs: Arcs) -> str:
    return "all" if len(arcs) == 6 else " ".join(arcs)


def angle_between(first: float, second: float) -> float:
    return abs((first - second + 180) % 360 - 180)


def covers(arcs: Arcs, bearing: float, half_width: int = HALF_WIDTH) -> bool:
    return any(angle_between(CENTRE[arc], bearing) <= half_width for arc in arcs)


def is_astern(bearing: float) -> bool:
    return angle_between(bearing, 180) < HALF_WIDTH


def bearing_of(typed: str) -> int | None:
    """The middle of an arc given by name, or a bearing given in degrees."""
    word = typed.strip().upper().removesuffix("-ARC").removesuffix("°")
    if word.isdecimal() and len(word) <= 3 and int(word) <= 360:
        return int(word) % 360
    return CENTRE.get({"FORE": "F", "FORWARD": "F", "FRONT": "F", "AFT": "A", "REAR": "A"}.get(word, word))


def proper(typed: str) -> str:
    """An arc by its own name, or a bearing with its degree sign. What is neither is left as it is."""
    degrees = bearing_of(typed)
    if degrees is None or typed.strip()[0].isdecimal():
        return typed if degrees is None else f"{degrees}°"
    return next(name for name, middle in CENTRE.items() if middle == degrees)


def _before(arc: str) -> str:
    ring = set_of(arc)
    return ring[ring.index(arc) - 1]
