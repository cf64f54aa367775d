"""What each line of a game file must look like. Thousands are read for one shot, which is too many for a schema."""

from collections.abc import Callable
from typing import Any

Shape = Callable[[Any], bool]

FATES = ("destroyed", "abandoned", "captured", "withdrawn")


def _text(value: Any) -> bool:
    return type(value) is str


def _count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 10**15


def _flag(value: Any) -> bool:
    return type(value) is bool


def _mapping(value: Any) -> bool:
    return type(value) is dict


def _texts(value: Any) -> bool:
    """`join` refuses all but text, faster than a loop could."""
    try:
        return type(value) is list and "".join(value) is not None
    except TypeError:
        return False


def _list(item: Shape) -> Shape:
    return lambda value: type(value) is list and all(map(item, value))


def _values(item: Shape) -> Shape:
    return lambda value: type(value) is dict and all(map(item, value.values()))


def _keys(*required: str, **shapes: Shape) -> Shape:
    needed = set(required)

    def fits(value: Any) -> bool:
        if type(value) is not dict or not needed <= value.keys() <= shapes.keys():
            return False
        for key, item in value.items():  # noqa: SIM110
            if not shapes[key](item):
                return False
        return True

    return fits


def _between(least: int, most: int) -> Shape:
    return lambda value: type(value) is int and least <= value <= most


NOTES: dict[str, Shape] = {
    "active": _text,
    "burnt_out": _texts,
    "checks": _list(_keys("fails_on", fails_on=_between(1, 6), rows=_list(_between(1, 20)), parts=_texts)),
    "evasion": _count,
    "fate": lambda value: value in FATES,
    "fired": _texts,
    "for_good": _texts,
    "hardpoint": _mapping,
    "leeches": _list(_count),
    "loads_spent": _values(_count),
    "parties_used": _count,
    "projected": _count,
    "regenerated": _flag,
    "repaired": _texts,
    "repairs": _list(_keys("id", "parties", id=_text, parties=_between(0, 3))),
    "settings": _texts,
    "slowed": _flag,
    "strength_lost": _count,
    "tallies": _values(_count),
    "timers": _values(_count),
    "tries": _values(_count),
}
"""All that a sheet has no box for."""

_NOTES = _keys(**NOTES)


def _change(change: Any) -> bool:
    if type(change) is not dict:
        return False
    for key, value in change.items():
        if not (_NOTES(value) if key == "notes" else key in ("mark", "clear", "drop") and _texts(value)):
            return False
    return True


_SETTING: dict[str, Shape] = {"options": _texts, "include": _texts, "craft": _list(lambda item: True)}
_NAMES: dict[str, Shape] = dict.fromkeys(
    ("ship", "name", "class", "kind", "side", "source", "squadron", "design", "valid"), _text
)

LINES: dict[str, Shape] = {
    "step": _keys(
        "title",
        step=_count,
        turn=_count,
        title=_text,
        dice=_texts,
        lines=_texts,
        changes=_values(_change),
        ends_turn=_flag,
        undoes=_count,
    ),
    "document": _keys("data", document=_text, data=_mapping, valid=_text, icons=_values(_text)),
    "ship": _keys("class", "side", "design", **_NAMES, **_SETTING, aboard=_flag, start=_change),
}
"""By a line's first key."""
