"""One ship of a battle, with its record as a command changes it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import takewhile
from typing import Any

from ftsheet.combat.damage import DamageState
from ftsheet.construction.ship import Ship
from ftsheet.game.boxes import Box, boxes_of
from ftsheet.game.lines import Line
from ftsheet.game.log import Record
from ftsheet.messages.problems import refuse
from ftsheet.rules.tags import Tag

THIS_TURN = ("evasion", "fired", "parties_used", "regenerated", "repaired", "repairs", "tallies", "tries")
"""The notes that the end of a turn wipes."""


class Combatant:
    def __init__(self, entry: Line, record: Record, build: Callable[[Line], Ship]) -> None:
        self.entry = entry
        self.id: str = entry["ship"]
        self.name: str = entry.get("name") or entry["class"]
        self.title = f"{self.id} {self.name}"
        self.was = record
        self.marks, self.notes = set(record.marks), dict(record.notes)
        """A note's value is replaced and never changed, since `was` shares it."""
        self._build = build

    @cached_property
    def ship(self) -> Ship:
        """As it was built."""
        return self._build(self.entry)

    @cached_property
    def boxes(self) -> dict[str, Box]:
        return boxes_of(self.ship)

    @property
    def change(self) -> dict[str, Any]:
        return self.was.change_to(Record(self.marks, self.notes))

    def note(self, key: str, value: Any) -> None:
        if value:
            self.notes[key] = value
        else:
            self.notes.pop(key, None)

    def listed(self, key: str) -> list[Any]:
        return list(self.notes.get(key, ()))

    def add_to(self, key: str, ids: Iterable[str]) -> None:
        self.note(key, list(dict.fromkeys([*self.listed(key), *ids])))

    def track(self, track: str) -> list[str]:
        return [mark for mark, box in self.boxes.items() if box.track == track]

    def left(self, track: str) -> list[str]:
        return [mark for mark in self.track(track) if mark not in self.marks]

    def marked(self, track: str) -> list[str]:
        return [mark for mark in self.track(track) if mark in self.marks]

    def spend(self, track: str, count: int, *, from_end: bool = False) -> list[str]:
        """Mark so many boxes, or all that are left."""
        spent = self.left(track)[:: -1 if from_end else 1][:count]
        self.marks.update(spent)
        return spent

    def clear(self, ids: Iterable[str]) -> None:
        """Rub out marks, with all that was noted about them."""
        gone = set(ids)
        self.marks -= gone
        for key in ("for_good", "burnt_out"):
            self.note(key, [mark for mark in self.listed(key) if mark not in gone])
        self.note("timers", {mark: turn for mark, turn in self.notes.get("timers", {}).items() if mark not in gone})
        self.note("repairs", [order for order in self.listed("repairs") if order["id"] not in gone])

    def lost(self, tag: Tag) -> list[str]:
        """The ids of the systems of one kind that are knocked out."""
        return [m for m, box in self.boxes.items() if m in self.marks and box.fitting and box.fitting.tagged(tag)]

    @property
    def condition(self) -> DamageState:
        """Boxes count wherever they are marked, but a run that ends the hull was lost from the end."""
        ship, hull = self.ship, self.track("hull")
        void, armour = (
            tuple(len(self.left(f"{kind}.{layer}")) for layer in range(1, len(layers) + 1))
            for kind, layers in (("void", ship.void), ("armour", ship.armour))
        )
        lost = len(self.marked("hull"))
        from_end = len(list(takewhile(self.marks.__contains__, reversed(hull)))) * (lost < len(hull))
        return DamageState(void, armour, lost - from_end + self.notes.get("strength_lost", 0), from_end)

    @property
    def hull_left(self) -> int:
        """Of small craft, the hits that they can still take."""
        if self.ship.boats:
            return sum(self.hits_left)
        return max(0, sum(self.ship.rows) - len(self.marked("hull")) - int(self.notes.get("strength_lost", 0)))

    @property
    def hits_left(self) -> list[int]:
        return [len(self.left(f"{boat.id}.hit")) * (boat.id not in self.marks) for boat in self.ship.boats]

    @property
    def fate(self) -> str | None:
        """Why it takes no further part."""
        return self.notes.get("fate") or ("destroyed" if not self.hull_left or self.lost(Tag.FATAL) else None)

    def require_in_action(self) -> None:
        if fate := self.fate:
            fix = "take back a mistake with `ftsheet game undo` or `ftsheet game clear`"
            raise refuse("destroyed", f"{self.title} is {fate}; name another ship, or {fix}")
