"""What has happened to a ship, and the same as marks on its sheet with notes for the rest."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ftsheet.hardpoint.model import ARCS, HardpointShip
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse

DAMAGE_BOXES = 3
"""For each system. The rules set no limit, so any more goes in the notes, as Heat past the Threshold does."""
Counts = Mapping[str, int]
_NONE: Counts = MappingProxyType({})


class Missiles(NamedTuple):
    """Ordnance that missed this ship and is coming round again."""

    attacker: str
    weapon: str
    number: int
    locked: bool = True
    due: bool = False
    """They missed last round, so this round is their last."""


class State(NamedTuple):
    """Counts and sets are by a part's id, and hold no zeros."""

    hull_lost: int = 0
    heat: int = 0
    damage: Counts = _NONE
    spent: Counts = _NONE
    offline: frozenset[str] = frozenset()
    detonated: frozenset[str] = frozenset()
    stunned: frozenset[str] = frozenset()
    """Disabled this round, and not to be restored before the next."""
    held: Counts = _NONE
    """Round ends until the Redundant Power Grid lets a failed system go."""
    restarted: bool = False
    """The screen has been started again since it collapsed."""
    switched: frozenset[str] = frozenset()
    """Off, if it is usually on; and the reverse."""
    extra_load: int = 0
    evading: bool = False
    drifting: bool = False
    overburn_rounds: int = 0
    ghosts: int = 0
    chaff: bool = False
    jamming: bool = False
    facing: str = "forward"
    pulsing: bool = False
    charging: int = 0
    fired: frozenset[str] = frozenset()
    fired_before: frozenset[str] = frozenset()
    unloaded: Counts = _NONE
    """Crew actions until a weapon can fire again."""
    intercepts: Counts = _NONE
    locked_by: Counts = _NONE
    """Each enemy with a lock on this ship, and the range band that it holds in, counted from 1."""
    missiles: tuple[Missiles, ...] = ()
    hindered: int = 0
    """Bane dice on this round's defensive actions."""
    hindered_next: int = 0


_ON_THE_SHEET = ("hull_lost", "heat", "damage", "spent", "offline")
_FRESH = State()


def with_count(counts: Counts, key: str, number: int) -> Counts:
    return MappingProxyType({name: count for name, count in {**counts, key: number}.items() if count})


def added(counts: Counts, key: str, change: int) -> Counts:
    return with_count(counts, key, counts.get(key, 0) + change)


def mark_ids(ship: HardpointShip) -> list[str]:
    boxes = [f"{track}.{n}" for track, length in _tracks(ship).items() for n in range(1, length + 1)]
    return [*boxes, *(part.id for part in ship.parts)]


def to_record(ship: HardpointShip, state: State) -> tuple[frozenset[str], dict[str, Any]]:
    used = {"hull": state.hull_lost, "heat": state.heat}
    used |= {f"{part}.damage": count for part, count in state.damage.items()}
    used |= {f"{part}.ammo": count for part, count in state.spent.items()}
    marks, beyond = set(state.offline), {}
    for track, length in _tracks(ship).items():
        marks |= {f"{track}.{n}" for n in range(1, min(length, used.get(track, 0)) + 1)}
        if used.get(track, 0) > length:
            beyond[track] = used[track] - length
    notes = {
        key: _plain(value)
        for key, value in state._asdict().items()
        if key not in _ON_THE_SHEET and value != getattr(_FRESH, key)
    }
    return frozenset(marks), notes | ({"beyond": beyond} if beyond else {})


def from_record(ship: HardpointShip, marks: Collection[str], notes: Mapping[str, Any]) -> State:
    """Boxes are counted, in whatever order they were crossed off."""
    beyond = _typed("beyond", notes.get("beyond", {}), _NONE)
    used = {
        track: sum(f"{track}.{n}" in marks for n in range(1, length + 1)) + beyond.get(track, 0)
        for track, length in _tracks(ship).items()
    }

    def counts(kind: str) -> Counts:
        return MappingProxyType({part.id: count for part in ship.parts if (count := used[f"{part.id}.{kind}"])})

    noted = {
        key: _typed(key, value, None if key in _ON_THE_SHEET else State._field_defaults.get(key))
        for key, value in notes.items()
        if key != "beyond"
    }
    offline = frozenset(part.id for part in ship.parts if part.id in marks)
    state = State(used["hull"], used["heat"], counts("damage"), counts("ammo"), offline, **noted)
    # Rubbing out a weapon's cross is how a player says that it was rebuilt.
    return state._replace(detonated=state.detonated & offline, stunned=state.stunned & offline)


def _tracks(ship: HardpointShip) -> dict[str, int]:
    tracks = {"hull": ship.hull, "heat": ship.heat_threshold}
    for part in ship.parts:
        tracks |= {f"{part.id}.damage": DAMAGE_BOXES, f"{part.id}.ammo": part.rounds}
    return tracks


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Mapping):
        return dict(sorted(value.items()))
    return [missiles._asdict() for missiles in value] if isinstance(value, tuple) else value


def _typed(key: str, value: Any, default: Any) -> Any:
    """A note in the type of its field. A record can have been edited, so nothing in it is trusted."""
    if isinstance(default, Mapping):
        if isinstance(value, Mapping) and all(type(count) is int and count > 0 for count in value.values()):
            return MappingProxyType(dict(value))
    elif isinstance(default, frozenset):
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return frozenset(value)
    elif isinstance(default, tuple):
        shape = Missiles.__annotations__
        if isinstance(value, list) and all(
            isinstance(item, dict) and {name: type(field) for name, field in item.items()} == shape for item in value
        ):
            return tuple(Missiles(**item) for item in value)
    elif (isinstance(default, int) and type(value) is type(default) and value >= 0) or (
        isinstance(default, str) and value in ARCS
    ):
        return value
    raise refuse("bad-record", f"the note {quote(key)} is not one that ftsheet wrote; remove it from the ship's record")
