"""A ship's marks and notes as one immutable value, and the difference between two such values."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypedDict

from ftsheet.battle.ships.notes import NOTES, NoteValues

_NO_NOTES: NoteValues = MappingProxyType({})
_MOST_DIGITS = 6


class ChangeJson(TypedDict, total=False):
    """A `ShipChange` as a step stores it. Empty parts are left out."""

    mark: list[str]
    clear: list[str]
    notes: dict[str, object]
    drop: list[str]


class ShipChange(NamedTuple):
    """What one step does to one ship."""

    marked: Collection[str] = ()
    cleared: Collection[str] = ()
    notes_set: NoteValues = _NO_NOTES
    notes_dropped: Collection[str] = ()

    def followed_by(self, later: "ShipChange") -> "ShipChange":
        """Return the one change that does what this one and then a later one do."""
        kept = {name: value for name, value in self.notes_set.items() if name not in later.notes_dropped}
        return ShipChange(
            {*self.marked, *later.marked}.difference(later.cleared),
            {*self.cleared}.difference(later.marked).union(later.cleared),
            {**kept, **later.notes_set},
            {*self.notes_dropped}.difference(later.notes_set).union(later.notes_dropped),
        )

    def as_json(self) -> ChangeJson:
        """Return the change as a step stores it."""
        change: ChangeJson = {}
        if self.marked:
            change["mark"] = in_id_order(self.marked)
        if self.cleared:
            change["clear"] = in_id_order(self.cleared)
        if self.notes_set:
            change["notes"] = {name: NOTES[name].as_json(value) for name, value in self.notes_set.items()}
        if self.notes_dropped:
            change["drop"] = sorted(self.notes_dropped)
        return change


class ShipRecord(NamedTuple):
    """All that has happened to one ship."""

    marks: frozenset[str] = frozenset()
    """The ids of all that is crossed off on its sheet."""
    notes: NoteValues = _NO_NOTES

    def after(self, changes: Iterable[ShipChange]) -> "ShipRecord":
        """Return the record that some changes, made in order, turn this one into."""
        marks, notes = set(self.marks), dict(self.notes)
        for change in changes:
            marks.update(change.marked)
            marks.difference_update(change.cleared)
            notes.update(change.notes_set)
            for name in change.notes_dropped:
                notes.pop(name, None)
        return ShipRecord(frozenset(marks), notes)

    def change_to(self, marks: frozenset[str], notes: NoteValues) -> ShipChange | None:
        """Return the change from this record to the given marks and notes, or None if they are the same."""
        if marks == self.marks and notes == self.notes:
            return None
        notes_set = {name: value for name, value in notes.items() if self.notes.get(name) != value}
        return ShipChange(marks - self.marks, self.marks - marks, notes_set, self.notes.keys() - notes.keys())


def in_id_order(marks: Iterable[str]) -> list[str]:
    """Sort ids with their numbers read as numbers, so that `hull.9` comes before `hull.10`."""
    return sorted(marks, key=_padded)


@lru_cache(maxsize=4096)
def _padded(mark: str) -> tuple[str, ...]:
    return tuple(word.zfill(_MOST_DIGITS) if word.isdecimal() else word for word in mark.split("."))
