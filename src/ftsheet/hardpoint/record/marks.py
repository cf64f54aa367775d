"""Stores a ship's state as marks on its sheet, with notes for whatever has no box, and reads it back."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple, cast

from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import ARCS
from ftsheet.hardpoint.rules.state import NO_COUNTS, Counts, Missiles, State
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse

DAMAGE_BOXES = 3
"""For each system. The rules set no limit, so any more goes in the notes, as Heat past the Threshold does."""

_FIELDS_WITH_BOXES = ("hull_lost", "heat", "damage", "spent", "offline")
_NOTE_DEFAULTS = {key: value for key, value in State._field_defaults.items() if key not in _FIELDS_WITH_BOXES}
_OVERFLOW = "beyond"
"""The note that counts, by track, what did not fit in its boxes."""


class Record(NamedTuple):
    """A state as a game file holds it."""

    marks: frozenset[str]
    notes: dict[str, object]


def track_lengths(ship: HardpointShip) -> dict[str, int]:
    """Return the number of boxes in each track of the sheet. A box's id is its track's, a dot and its number."""
    lengths = {"hull": ship.hull, "heat": ship.heat_threshold}
    for part in ship.parts:
        lengths |= {f"{part.id}.damage": DAMAGE_BOXES, f"{part.id}.ammo": part.shots}
    return lengths


def mark_ids(ship: HardpointShip) -> list[str]:
    """Return the id of everything on the sheet that can be crossed off: each box, and then each part's picture."""
    boxes = [box for track, length in track_lengths(ship).items() for box in _first_boxes(track, length)]
    return [*boxes, *(part.id for part in ship.parts)]


def to_record(ship: HardpointShip, state: State) -> Record:
    """Return the marks and notes that stand for a state. Each track is marked from its first box."""
    used = {"hull": state.hull_lost, "heat": state.heat}
    used |= {f"{part}.damage": count for part, count in state.damage.items()}
    used |= {f"{part}.ammo": count for part, count in state.spent.items()}
    marks, overflow = set(state.offline), {}
    for track, length in track_lengths(ship).items():
        count = used.get(track, 0)
        marks.update(_first_boxes(track, min(length, count)))
        if count > length:
            overflow[track] = count - length
    notes = {
        key: _to_json(getattr(state, key)) for key, usual in _NOTE_DEFAULTS.items() if getattr(state, key) != usual
    }
    if overflow:
        notes[_OVERFLOW] = overflow
    return Record(frozenset(marks), notes)


def from_record(ship: HardpointShip, marks: Collection[str], notes: Mapping[str, object]) -> State:
    """Return the state that marks and notes stand for. Boxes are counted, in whatever order they were crossed off."""
    overflow = cast(Counts, _read_note(_OVERFLOW, notes.get(_OVERFLOW, {}), NO_COUNTS))
    used = {
        track: sum(box in marks for box in _first_boxes(track, length)) + overflow.get(track, 0)
        for track, length in track_lengths(ship).items()
    }

    def used_by_part(kind: str) -> Counts:
        counts = {part.id: used[f"{part.id}.{kind}"] for part in ship.parts}
        return MappingProxyType({part_id: count for part_id, count in counts.items() if count})

    noted = {key: _read_note(key, value, _NOTE_DEFAULTS.get(key)) for key, value in notes.items() if key != _OVERFLOW}
    state = State._make(noted.get(key, usual) for key, usual in State._field_defaults.items())
    offline = frozenset(part.id for part in ship.parts if part.id in marks)
    return state._replace(
        hull_lost=used["hull"],
        heat=used["heat"],
        damage=used_by_part("damage"),
        spent=used_by_part("ammo"),
        offline=offline,
        # Rubbing out a weapon's cross is how a player says that it was rebuilt.
        detonated=state.detonated & offline,
        stunned=state.stunned & offline,
    )


def _first_boxes(track: str, count: int) -> list[str]:
    return [f"{track}.{number}" for number in range(1, count + 1)]


def _to_json(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Mapping):
        return dict(sorted(value.items()))
    if isinstance(value, tuple):
        return [missiles._asdict() for missiles in value]
    return value


def _read_note(key: str, value: object, default: object) -> object:
    """Return a note in the type of its field's `default`. Refuse any other, since a game file can be edited."""
    match default, value:
        case Mapping(), Mapping() as counts if all(type(count) is int and count > 0 for count in counts.values()):
            return MappingProxyType(dict(counts))
        case frozenset(), list(ids) if all(isinstance(part_id, str) for part_id in ids):
            return frozenset(ids)
        case tuple(), list(flights) if all(map(_has_missile_fields, flights)):
            return tuple(Missiles(**fields) for fields in flights)
        case int(), int(number) if type(number) is type(default) and number >= 0:
            return number
        case str(), str(arc) if arc in ARCS:
            return arc
    raise refuse("bad-record", f"the note {quote(key)} is not one that ftsheet wrote; remove it from the ship's record")


def _has_missile_fields(item: object) -> bool:
    return isinstance(item, dict) and {name: type(field) for name, field in item.items()} == Missiles.__annotations__
