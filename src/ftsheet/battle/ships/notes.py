"""A ship's notes: all that a battle remembers about it and that its sheet has no box for."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import (
    Generic,
    Literal,
    NamedTuple,
    NewType,
    NotRequired,
    Self,
    TypedDict,
    TypeVar,
    cast,
    get_args,
    overload,
)

from ftsheet.combat.movement.motion import Motion
from ftsheet.combat.shields.base import LastingMemory

_Value = TypeVar("_Value")

Fate = Literal["destroyed", "abandoned", "captured", "withdrawn"]
"""Why a ship takes no further part."""
FATES: tuple[Fate, ...] = get_args(Fate)

Counts = Mapping[str, int]
NoteValues = Mapping[str, object]
"""Notes by the names that they are stored under. Each value has the type of its field in `ShipNotes`."""
KindState = NewType("KindState", Mapping[str, object])
"""The state of a ship that plays by other rules. Only the code of those rules looks inside it."""

_NO_COUNTS: Counts = MappingProxyType({})


class CheckJson(TypedDict):
    """An `OwedCheck` in a step or a status report."""

    fails_on: int
    rows: NotRequired[list[int]]
    parts: NotRequired[list[str]]


class OwedCheck(NamedTuple):
    """A check that a ship has yet to roll, in which each system is lost on `fails_on` or more."""

    fails_on: int
    rows: tuple[int, ...] = ()
    """For a threshold check of the whole ship: the hull rows whose loss called for it."""
    shield_parts: tuple[str, ...] = ()
    """For a shield's own check: the ids of the generators and points that roll."""

    def as_json(self) -> CheckJson:
        """Return the check as steps and status reports give it."""
        if self.shield_parts:
            return {"fails_on": self.fails_on, "parts": list(self.shield_parts)}
        return {"fails_on": self.fails_on, "rows": list(self.rows)}


class RepairOrderJson(TypedDict):
    """A `RepairOrder` in a step or a status report."""

    id: str
    parties: int


class RepairOrder(NamedTuple):
    """Damage control parties that are to work on one lost system or box."""

    id: str
    parties: int
    """0 where a living ship regrows the system."""

    def as_json(self) -> RepairOrderJson:
        """Return the order as steps and status reports give it."""
        return {"id": self.id, "parties": self.parties}


class Timer(NamedTuple):
    """A lost core system whose failure ends (the bridge) or proves fatal (life support) at the end of a turn."""

    id: str
    last_turn: int


def _plain(value: object) -> object:
    """Return a value with lists for its tuples and dicts for its mappings, as JSON has them."""
    if isinstance(value, OwedCheck | RepairOrder):
        return value.as_json()
    if isinstance(value, Motion):
        return value._asdict()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value


class Note(Generic[_Value]):
    """One typed field of `ShipNotes`. Its value is immutable, and is held only while it is not empty."""

    def __init__(
        self, stored_as: str, empty: _Value, *, this_turn: bool = False, as_json: Callable[[_Value], object] = _plain
    ) -> None:
        self.stored_as = stored_as
        """Its key in a step."""
        self.this_turn = this_turn
        """Whether the end of the turn empties it."""
        self._empty = empty
        self._as_json = as_json

    @overload
    def __get__(self, notes: None, owner: type) -> Self: ...
    @overload
    def __get__(self, notes: "ShipNotes", owner: type) -> _Value: ...
    def __get__(self, notes: "ShipNotes | None", owner: type) -> object:
        return self if notes is None else notes.note_values.get(self.stored_as, self._empty)

    def __set__(self, notes: "ShipNotes", value: _Value) -> None:
        if value:
            notes.note_values[self.stored_as] = value
        else:
            notes.note_values.pop(self.stored_as, None)

    def as_json(self, value: object) -> object:
        """Return one of this note's values as a step stores it."""
        return self._as_json(cast(_Value, value))


class ShipNotes:
    """The notes of one ship, as typed fields. To add one, add it here and in `gamefile/shapes.py`."""

    declared_fate = Note[Fate | None]("fate", None)
    """A fate that its marks do not show."""
    strength_lost = Note[int]("strength_lost", 0)
    """The damage to a settlement, which has no hull boxes."""
    checks_due = Note[tuple[OwedCheck, ...]]("checks", ())
    rows_checked = Note[tuple[int, ...]]("rows_checked", ())
    """The hull rows that a correction has made whole again after their check was made."""
    lost_for_good = Note[tuple[str, ...]]("for_good", ())
    """The marks that can be neither repaired nor regenerated."""
    timers = Note[tuple[Timer, ...]]("timers", (), as_json=dict)
    leeches = Note[tuple[int, ...]]("leeches", ())
    """For each leech that is burning its hull, the turn in which it hit."""
    tallies = Note[Counts]("tallies", _NO_COUNTS, this_turn=True)
    """Hits that do no damage, such as an EMP's, by what they are."""

    fired = Note[tuple[str, ...]]("fired", (), this_turn=True)
    """The ids of the weapons that have fired, and of the endurance that fighting has cost."""
    fire_controls = Note[Mapping[str, tuple[str, ...]]]("fire_controls", MappingProxyType({}), this_turn=True)
    """The fire controls that it has put on each target, by the target's id. A target with no name has an empty id."""
    power_spent = Note[int]("power_spent", 0, this_turn=True)
    """The power that a living ship has put into its weapons."""
    settings_fired = Note[Mapping[str, str]]("settings_fired", MappingProxyType({}), this_turn=True)
    """The setting that each weapon has fired in, by its id, if it takes a turn to change it."""
    fired_last_turn = Note[Mapping[str, str]]("fired_last_turn", MappingProxyType({}))
    """The ids of the weapons whose shot in the last turn bears on this one, each with its setting if that matters."""
    has_gone_active = Note[bool]("gone_active", False, this_turn=True)
    """Whether it has given up a level of stealth to target further."""
    lost_to_fire = Note[tuple[str, ...]]("lost_to_fire", (), this_turn=True)
    """Where fire is simultaneous: the marks that ships' guns have cost it, which do not yet hinder its own."""
    weapon_settings = Note[tuple[str, ...]]("settings", ())
    """The settings that its adjustable weapons last fired in."""
    loads_spent = Note[Counts]("loads_spent", _NO_COUNTS)
    """Its gunboats' one-shot weapons that are used, by `BAY-ID.WEAPON-TYPE`."""

    motion = Note[Motion | None]("motion", None)
    """Its course and velocity, after any order in this turn; None until a player gives it some."""
    motion_before_order = Note[Motion | None]("motion_before", None, this_turn=True)
    """What a rewritten order starts from."""
    order = Note[str]("order", "", this_turn=True)
    """The movement order that it has carried out, in its usual spelling."""
    has_turned = Note[bool]("turned", False, this_turn=True)
    turned_last_turn = Note[bool]("turned_last_turn", False)
    emergency_uses = Note[int]("emergency_uses", 0)
    has_strained_drive = Note[bool]("strained", False, this_turn=True)
    """Whether it has rolled for emergency thrust."""

    repair_orders = Note[tuple[RepairOrder, ...]]("repairs", (), this_turn=True)
    parties_used = Note[int]("parties_used", 0, this_turn=True)
    """The damage control parties that have already worked or fought."""
    has_regenerated = Note[bool]("regenerated", False, this_turn=True)

    ordered_shield = Note[str]("active", "")
    """The type of shield that its player made active; `none` is an order too."""
    projected = Note[int]("projected", 0)
    """How far its shield is projected, in mu."""
    burnt_out = Note[tuple[str, ...]]("burnt_out", ())
    """The shield points that are lost until repaired, and not merely used."""
    shields_repaired = Note[tuple[str, ...]]("repaired", (), this_turn=True)
    """The ids of the shield generators that were just repaired."""
    generator_counts = Note[Counts]("tries", _NO_COUNTS, this_turn=True)
    """What its shields remember for the turn, by generator id."""
    shield_memory = Note[Mapping[str, LastingMemory]]("shield_memory", MappingProxyType({}))
    """What its shields remember from turn to turn, by the name of each one's rule."""
    owes_ftl_delay = Note[bool]("ftl_delay_due", False)
    """Whether a shield that delays FTL has gone down, and the delay has yet to be rolled."""
    ftl_delay = Note[int]("ftl_delay", 0)
    """The turns in which it still cannot use FTL, counting this one."""

    is_launched = Note[bool]("launched", False)
    """Whether its player has said that these small craft have left their carrier."""
    groups_launched = Note[tuple[str, ...]]("groups_launched", ())
    """The ids of the bays whose fighters or gunboats are out."""
    has_launched = Note[bool]("launching", False, this_turn=True)
    """Whether it has launched craft, which bars it from manoeuvring unless it has a catapult."""
    has_recovered = Note[bool]("recovering", False, this_turn=True)
    """Whether it has taken craft aboard, which bars it from manoeuvring."""
    evasion = Note[int]("evasion", 0, this_turn=True)
    """The endurance that small craft have paid to evade."""
    is_slowed = Note[bool]("slowed", False)
    """Whether damage has left small craft at half speed."""

    kind_state = Note[KindState]("hardpoint", KindState(MappingProxyType({})))

    def __init__(self, values: NoteValues) -> None:
        self.note_values = dict(values)
        """The notes that are not empty, in the order first set, which is the order that a step stores them in."""

    @property
    def is_rolled(self) -> bool:
        """Whether it is upside down, so that its port and starboard sides have traded places."""
        return bool(self.motion and self.motion.is_rolled)

    def forget_this_turn(self) -> None:
        """Empty the notes that last only until the end of the turn."""
        self.note_values = {name: value for name, value in self.note_values.items() if not NOTES[name].this_turn}

    def set_shield_memory(self, rule: str, memory: LastingMemory) -> None:
        """Replace what one shield remembers from turn to turn."""
        self.shield_memory = {name: kept for name, kept in {**self.shield_memory, rule: memory}.items() if kept}

    def set_timer(self, mark: str, last_turn: int) -> None:
        """Start a lost core system's timer, or move the one that it has."""
        last_turns = {**dict(self.timers), mark: last_turn}
        self.timers = tuple(Timer(*pair) for pair in last_turns.items())


NOTES: Mapping[str, Note[object]] = {
    note.stored_as: note for note in vars(ShipNotes).values() if isinstance(note, Note)
}
"""Every note, by the name that it is stored under."""


def with_added(ids: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    """Return `ids`, followed by those of `more` that it lacks."""
    return tuple(dict.fromkeys((*ids, *more)))
