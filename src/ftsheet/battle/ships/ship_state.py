"""One ship of a battle: its marks and notes, and what they leave of it."""

from collections.abc import Iterable

from ftsheet.battle.ships.boxes import Box
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.notes import Fate, ShipNotes
from ftsheet.battle.ships.record import ShipChange, ShipRecord
from ftsheet.battle.ships.working_systems import WorkingSystems
from ftsheet.combat.damage import DamageState, rows_completed
from ftsheet.combat.shields.base import Shield, ShieldContext, ShieldMemory, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.construction.ship import Ship
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import TagName


class ShipState(ShipNotes):
    """A ship as it is now. A mark is the id of a box or a system that is crossed off; `ShipNotes` has the rest.

    What follows from the marks is kept until a mark changes it.
    """

    def __init__(self, entry: ShipEntry, record: ShipRecord) -> None:
        super().__init__(record.notes)
        self.entry = entry
        self.id = entry.id
        self.name = entry.shown_name
        self.title = entry.title
        self.recorded = record
        """Its marks and notes when the last step was finished."""
        self._marks = record.marks
        self._systems: WorkingSystems | None = None
        self._damage: DamageState | None = None
        self._hull_marked: int | None = None
        self._as_it_stands: Ship | None = None

    @property
    def built(self) -> Ship:
        """The ship as it was built, with no damage."""
        return self.entry.built

    @property
    def boxes(self) -> dict[str, Box]:
        """All that can be crossed off on its sheet, by id."""
        return self.entry.boxes

    @property
    def marks(self) -> frozenset[str]:
        """The ids of all that is crossed off."""
        return self._marks

    def track(self, track: str) -> tuple[str, ...]:
        """Return the ids along a track, in the order that they are marked; none if it has no such track."""
        return self.entry.tracks.get(track, ())

    def left(self, track: str) -> list[str]:
        """Return the ids along a track that are not marked."""
        marks = self._marks
        return [mark for mark in self.track(track) if mark not in marks]

    def marked(self, track: str) -> list[str]:
        """Return the ids along a track that are marked."""
        marks = self._marks
        return [mark for mark in self.track(track) if mark in marks]

    def count_marked(self, track: str) -> int:
        """Return how many boxes of a track are marked."""
        return len(self._marks.intersection(self.track(track)))

    def mark(self, ids: Iterable[str]) -> None:
        """Cross off some boxes or systems."""
        self.set_marks(self._marks.union(ids))

    def mark_next(self, track: str, count: int, *, from_end: bool = False) -> list[str]:
        """Cross off the next `count` boxes of a track, or all that are left, and return their ids."""
        if count <= 0 or track not in self.entry.tracks:
            return []
        left = self.left(track)
        if from_end:
            left.reverse()
        self.mark(left[:count])
        return left[:count]

    def clear(self, ids: Iterable[str]) -> None:
        """Rub out some marks, with all that was noted about them."""
        cleared = frozenset(ids)
        self.set_marks(self._marks - cleared)
        self.lost_for_good = tuple(mark for mark in self.lost_for_good if mark not in cleared)
        self.lost_to_fire = tuple(mark for mark in self.lost_to_fire if mark not in cleared)
        self.burnt_out = tuple(mark for mark in self.burnt_out if mark not in cleared)
        self.timers = tuple(timer for timer in self.timers if timer.id not in cleared)
        self.repair_orders = tuple(order for order in self.repair_orders if order.id not in cleared)

    def set_marks(self, marks: frozenset[str]) -> None:
        """Replace all its marks, and leave its notes alone."""
        changed = marks ^ self._marks
        if not changed:
            return
        self._marks = marks
        self._damage = self._hull_marked = None
        if self._systems and not changed <= self.entry.damage_boxes:
            self._systems = self._as_it_stands = None

    def reset_to(self, record: ShipRecord) -> None:
        """Replace all its marks and notes."""
        self.set_marks(record.marks)
        self.note_values = dict(record.notes)

    def unrecorded_change(self) -> ShipChange | None:
        """Return what has changed since the last step was finished, if anything has."""
        return self.recorded.change_to(self._marks, self.note_values)

    def record(self, change: ShipChange) -> None:
        """Make its `unrecorded_change` part of its record."""
        # The notes take the order that reading the steps back would give them.
        self.note_values = {**self.recorded.notes, **change.notes_set}
        for name in change.notes_dropped:
            del self.note_values[name]
        self.recorded = ShipRecord(self._marks, self.note_values.copy())

    @property
    def systems(self) -> WorkingSystems:
        """Which of its systems still work."""
        if self._systems is None:
            self._systems = self.entry.working_systems(self._marks)
        return self._systems

    def lost(self, tag: TagName) -> tuple[str, ...]:
        """Return the ids of its systems with a tag that are knocked out."""
        return self.systems.lost(tag)

    @property
    def as_it_stands(self) -> Ship:
        """The same kind of value that a design gives, less the systems, armour and void boxes that are gone."""
        ship, damage = self._as_it_stands or self.systems.ship, self.damage
        if ship.armour != damage.armour or ship.void != damage.void:
            ship = ship._replace(armour=damage.armour, void=damage.void)
        self._as_it_stands = ship
        return ship

    @property
    def damage(self) -> DamageState:
        """Its void boxes and armour that are left, and its hull that is lost."""
        if self._damage is None:
            self._damage = self._marked_damage()
        if self.strength_lost:
            return self._damage._replace(hull_lost=self._damage.hull_lost + self.strength_lost)
        return self._damage

    @property
    def hull_left(self) -> int:
        """Its hull boxes that are left; for small craft, the hits that they can still take."""
        if self.entry.built.boats:
            return sum(self.hits_left)
        if self._hull_marked is None:
            self._hull_marked = self.count_marked("hull")
        left = self.entry.hull_boxes - self._hull_marked - self.strength_lost
        return left if left > 0 else 0

    @property
    def boxes_left(self) -> int:
        """Its hull, armour and void boxes that are not marked."""
        damage = self.damage
        return self.hull_left + sum(damage.armour) + sum(damage.void)

    @property
    def rows_lost(self) -> int:
        """The rows of hull boxes that damage has completed."""
        return rows_completed(self.built.rows, self.damage.hull_lost)

    @property
    def is_carried_craft(self) -> bool:
        """Whether it is a group of small craft that came with a carrier."""
        return bool(self.entry.aboard and self.built.boats)

    @property
    def hits_left(self) -> tuple[int, ...]:
        """For each of a group of small craft, the hits that it can still take."""
        return self.systems.hits_left

    @property
    def fate(self) -> Fate | None:
        """Why it takes no further part, or None while it is in action."""
        if declared := self.declared_fate:
            return declared
        return "destroyed" if not self.hull_left or (self._systems or self.systems).has_fatal_loss else None

    def require_in_action(self) -> None:
        """Refuse to go on if the ship takes no further part."""
        if self.fate:
            fix = advice("name another ship, or take back a mistake with `ftsheet game undo` or `ftsheet game clear`")
            raise refuse("destroyed", f"{self.title} is {self.fate}" + fix)

    @property
    def shields(self) -> dict[str, list[Fitting]]:
        """The working generators of each type of shield."""
        return self.systems.shields

    @property
    def active_shield(self) -> str | None:
        """The type of shield that is up, `none` if none is, or None while the player has yet to choose."""
        ordered = self.ordered_shield
        if not ordered:
            return self.systems.default_shield
        return ordered if ordered in self.systems.shields else NO_SHIELD

    @property
    def raised_shield(self) -> Shield:
        """The rule of the shield that is up, to ask what it costs its ship. With none up, it costs nothing."""
        generators = self.shields.get(self.active_shield or NO_SHIELD)
        return make_shield(generators, ShieldContext()) if generators else Shield()

    def shield_context(self, kind: str) -> ShieldContext:
        """Return what the battle has kept for one type of its shields."""
        if kind not in self.shields:
            return ShieldContext(projected=self.projected)
        ids = self.systems.generator_ids[kind]
        generator = self.shields[kind][0]
        marks = tuple(self.count_marked(f"{unit_id}.shield-point") for unit_id in ids)
        counts = self.generator_counts
        memory = ShieldMemory(
            this_turn=tuple(counts.get(unit_id, 0) for unit_id in ids) if counts else (),
            lasting=self.shield_memory.get(generator.spec.shield, ()),
        )
        return ShieldContext(marks if any(marks) else (), memory=memory, projected=self.projected)

    def _marked_damage(self) -> DamageState:
        """Count the marks. They count wherever they are, but a run that ends the hull was lost from the end."""
        built, hull = self.entry.built, self.track("hull")
        lost, from_end = self.count_marked("hull"), 0
        if lost < len(hull):
            while hull[-1 - from_end] in self._marks:
                from_end += 1
        return DamageState(
            void=self._layers_left("void", built.void),
            armour=self._layers_left("armour", built.armour),
            hull_lost=lost - from_end,
            lost_from_end=from_end,
        )

    def _layers_left(self, kind: str, layers: tuple[int, ...]) -> tuple[int, ...]:
        if not layers:
            return ()
        return tuple([boxes - self.count_marked(f"{kind}.{layer}") for layer, boxes in enumerate(layers, 1)])
