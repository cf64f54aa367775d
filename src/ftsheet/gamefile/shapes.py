"""What each line of a game file must look like. Thousands are read for one shot, which is too many for a schema."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from ftsheet.battle.ships.notes import FATES
from ftsheet.battle.ships.record import ChangeJson
from ftsheet.combat.movement.motion import Motion

Shape = Callable[[object], bool]
"""Says whether a JSON value is of the right form."""

_MOST_COUNTED = 10**15


class DocumentLine(TypedDict):
    """A design or a set of house rules."""

    document: str
    data: dict[str, object]
    valid: NotRequired[str]
    icons: NotRequired[dict[str, str]]


class DesignKeys(TypedDict):
    """The keys of a ship's line that say how to read its design."""

    design: str
    options: NotRequired[list[str]]
    include: NotRequired[list[str]]
    craft: NotRequired[list[object]]
    valid: NotRequired[str]


_ClassKey = TypedDict("_ClassKey", {"class": str})


class ShipLine(DesignKeys, _ClassKey):
    """A ship as it enters the battle."""

    ship: str
    side: str
    name: NotRequired[str]
    kind: NotRequired[str]
    player: NotRequired[str]
    source: NotRequired[str]
    colour: NotRequired[str]
    squadron: NotRequired[str]
    aboard: NotRequired[bool]
    start: NotRequired[ChangeJson]


class ScenarioLine(TypedDict):
    """The scenario that the game plays."""

    scenario: str
    turns: NotRequired[int]


def _text(value: object) -> bool:
    return type(value) is str


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < _MOST_COUNTED


def _flag(value: object) -> bool:
    return type(value) is bool


def _mapping(value: object) -> bool:
    return type(value) is dict


def _texts(value: object) -> bool:
    if type(value) is not list:
        return False
    try:
        # `join` refuses all but text, faster than a loop could.
        "".join(value)
    except TypeError:
        return False
    return True


def _between(least: int, most: int) -> Shape:
    return lambda value: type(value) is int and least <= value <= most


def _list_of(item: Shape) -> Shape:
    return lambda value: type(value) is list and all(map(item, value))


def _mapping_of(item: Shape) -> Shape:
    return lambda value: type(value) is dict and all(map(item, value.values()))


def _object(*required: str, **shapes: Shape) -> Shape:
    """Return the shape of an object that has the `required` keys, and no keys but those in `shapes`."""
    needed = set(required)

    def fits(value: object) -> bool:
        if type(value) is not dict:
            return False
        for key, item in value.items():
            if key not in shapes or not shapes[key](item):
                return False
        return not needed or needed <= value.keys()

    return fits


def _course(value: object) -> bool:
    return isinstance(value, int | float) and 0 < value <= 12


_MOTION = _object(*Motion._fields, velocity=_count, course=_course, facing=_between(1, 12), is_rolled=_flag)
_NOTES = _object(
    active=_text,
    burnt_out=_texts,
    checks=_list_of(_object("fails_on", fails_on=_between(1, 6), rows=_list_of(_between(1, 20)), parts=_texts)),
    emergency_uses=_between(0, 10_000),
    evasion=_count,
    fate=lambda value: value in FATES,
    fire_controls=_mapping_of(_texts),
    fired=_texts,
    fired_last_turn=_mapping_of(_text),
    for_good=_texts,
    gone_active=_flag,
    ftl_delay=_count,
    ftl_delay_due=_flag,
    groups_launched=_texts,
    launching=_flag,
    recovering=_flag,
    hardpoint=_mapping,
    launched=_flag,
    leeches=_list_of(_count),
    loads_spent=_mapping_of(_count),
    lost_to_fire=_texts,
    motion=_MOTION,
    motion_before=_MOTION,
    order=_text,
    parties_used=_count,
    power_spent=_count,
    projected=_count,
    regenerated=_flag,
    repaired=_texts,
    repairs=_list_of(_object("id", "parties", id=_text, parties=_between(0, 3))),
    rows_checked=_list_of(_between(1, 20)),
    settings=_texts,
    settings_fired=_mapping_of(_text),
    shield_memory=_mapping_of(_list_of(lambda item: type(item) in (int, str))),
    slowed=_flag,
    strained=_flag,
    strength_lost=_count,
    tallies=_mapping_of(_count),
    timers=_mapping_of(_count),
    tries=_mapping_of(_count),
    turned=_flag,
    turned_last_turn=_flag,
)
_CHANGE = _object(mark=_texts, clear=_texts, notes=_NOTES, drop=_texts)
_SHIP_TEXTS: dict[str, Shape] = dict.fromkeys(
    ("ship", "name", "class", "kind", "side", "player", "source", "colour", "squadron", "design", "valid"), _text
)

LINE_SHAPES: dict[str, Shape] = {
    "step": _object(
        "title",
        step=_count,
        turn=_count,
        title=_text,
        dice=_texts,
        lines=_texts,
        changes=_mapping_of(_CHANGE),
        ends_turn=_flag,
        undoes=_count,
        redoes=_count,
        change_id=_text,
        attacks=_list_of(
            _object("by", "target", "damage", "kills", by=_texts, target=_text, damage=_count, kills=_flag)
        ),
        in_port=_flag,
    ),
    "scenario": _object(scenario=_text, turns=_count),
    "document": _object("data", document=_text, data=_mapping, valid=_text, icons=_mapping_of(_text)),
    "ship": _object(
        "class",
        "side",
        "design",
        **_SHIP_TEXTS,
        options=_texts,
        include=_texts,
        craft=_list_of(lambda item: True),
        aboard=_flag,
        start=_CHANGE,
    ),
}
"""The shape of each kind of line, by its first key."""
