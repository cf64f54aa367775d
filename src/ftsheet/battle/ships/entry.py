"""A ship as it enters a battle, and all about it that no damage changes."""

from collections.abc import Callable, Iterable
from functools import cached_property

from ftsheet.battle.ships.boxes import Box, count_plain_armour, list_full_thrust_boxes
from ftsheet.battle.ships.plugin_hooks import box_hooks
from ftsheet.battle.ships.record import ShipRecord
from ftsheet.battle.ships.working_systems import WorkingSystems
from ftsheet.combat.checks.parts import Part, list_working_parts
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.rules.tags import Tag, TagName

_DAMAGE_KINDS = ("hull", "armour", "void", "shield-point")
"""The kinds of box that take damage without changing which systems work."""
_MOST_CACHED = 256


def boxes_of(ship: Ship) -> dict[str, Box]:
    """Return all that can be crossed off on the sheet of a ship of any kind, by id, in the order that it is marked."""
    plugin = ship.design.plugin
    return box_hooks(plugin).boxes(ship.design) if plugin else list_full_thrust_boxes(ship)


class ShipEntry:
    """Who a ship is, and how to build it. Many battles can share one entry, and with it all that it has worked out."""

    def __init__(
        self,
        ship_id: str,
        build: Callable[[], Ship],
        *,
        class_name: str,
        kind: str,
        name: str = "",
        side: str = "",
        player: str = "",
        source: str = "",
        colour: str = "",
        squadron: str = "",
        aboard: bool = False,
        start: ShipRecord = ShipRecord(),  # noqa: B008
    ) -> None:
        """`build` is called only when the design is needed, so a large battle reads just the designs in use."""
        self.id = ship_id
        self.name = name
        """The ship's own name, which is empty if it goes by its class."""
        self.shown_name = name or class_name
        self.title = f"{ship_id} {self.shown_name}"
        self.class_name = class_name
        self.kind = kind
        self.side = side
        self.player = player
        """The name of its player, which is empty unless a scenario gives one."""
        self.source = source
        """The stem of the fleet or design file that it came from."""
        self.colour = colour
        """The colour that its fleet is printed in, if the fleet has one."""
        self.squadron = squadron
        self.aboard = aboard
        """Whether another ship carries it."""
        self.start = start
        """The damage that it brings from an earlier battle."""
        self._build = build
        self._systems: dict[frozenset[str], WorkingSystems] = {}
        self._tagged: dict[TagName, tuple[Unit, ...]] = {}

    @classmethod
    def of_ship(cls, ship_id: str, ship: Ship, side: str = "") -> "ShipEntry":
        """Return the entry of an undamaged ship that is already built."""
        design = ship.design
        return cls(ship_id, lambda: ship, class_name=design.class_name, kind=design.kind, name=design.name, side=side)

    @cached_property
    def built(self) -> Ship:
        """The ship as it was built, with no damage."""
        return self._build()

    @cached_property
    def has_stealth(self) -> bool:
        """Whether it was built with a stealth hull or a stealth field."""
        return any(system.tagged(Tag.STEALTH) for system in self.built.systems)

    @cached_property
    def boxes(self) -> dict[str, Box]:
        """All that can be crossed off on its sheet, by id, in the order that it is marked."""
        return boxes_of(self.built)

    @cached_property
    def box_order(self) -> dict[str, int]:
        """The place of each id in `boxes`."""
        return {mark: place for place, mark in enumerate(self.boxes)}

    @cached_property
    def tracks(self) -> dict[str, tuple[str, ...]]:
        """The ids along each track, in the order that they are marked."""
        tracks: dict[str, list[str]] = {}
        for mark, box in self.boxes.items():
            if box.track:
                tracks.setdefault(box.track, []).append(mark)
        return {track: tuple(marks) for track, marks in tracks.items()}

    @cached_property
    def icons(self) -> frozenset[str]:
        """The ids of all that is not on a track: its systems, holds and craft."""
        return frozenset(mark for mark, box in self.boxes.items() if not box.track)

    @cached_property
    def damage_boxes(self) -> frozenset[str]:
        """The ids of the boxes whose marks leave every system as it was."""
        return frozenset(mark for mark, box in self.boxes.items() if box.kind in _DAMAGE_KINDS)

    @cached_property
    def _system_boxes(self) -> frozenset[str]:
        return frozenset(self.boxes) - self.damage_boxes

    @cached_property
    def hull_boxes(self) -> int:
        """How many hull boxes it was built with."""
        return sum(self.built.rows)

    @cached_property
    def is_living(self) -> bool:
        """Whether it is a living creature, which has no crew."""
        return self.built.living

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """All that rolls at a threshold while nothing is lost."""
        return tuple(list_working_parts(self.built))

    @cached_property
    def part_masses(self) -> dict[str, float]:
        """The mass of the system that each icon belongs to, by the icon's id."""
        return {part: unit.mass for unit in self.built.units for part in unit.parts}

    @cached_property
    def party_boxes(self) -> tuple[str, ...]:
        """For each damage control party, the id that it is lost with. One hull box may have several parties' stars."""
        stars = [f"hull.{star}" for star in self.built.stars]
        return (*stars, *(unit.id for unit in self.tagged(Tag.REPAIR_PARTY)))

    @cached_property
    def plain_boxes(self) -> frozenset[str]:
        """The ids of its hull boxes and plain armour, which can be neither repaired nor regenerated."""
        plain = set(self.tracks.get("hull", ()))
        for layer in range(1, len(self.built.armour) + 1):
            plain.update(self.tracks.get(f"armour.{layer}", ())[: count_plain_armour(self.built, layer)])
        return frozenset(plain)

    @cached_property
    def recovering_boxes(self) -> frozenset[str]:
        """The ids of the boxes that may come back by themselves: shield points, void boxes and regenerative armour."""
        return self.damage_boxes - self.plain_boxes

    def tagged(self, tag: TagName) -> tuple[Unit, ...]:
        """Return the units that it was built with and that have a tag."""
        if tag not in self._tagged:
            self._tagged[tag] = tuple(self.built.tagged(tag))
        return self._tagged[tag]

    def working_systems(self, marks: frozenset[str]) -> WorkingSystems:
        """Return the ship's systems under some marks. The same losses give the same object."""
        system_marks = marks & self._system_boxes
        if system_marks not in self._systems:
            if len(self._systems) >= _MOST_CACHED:
                self._systems.clear()
            shield_marks = system_marks & self._shield_marks
            same_shields = None if shield_marks == system_marks else self.working_systems(shield_marks)
            lost = {mark: self.boxes[mark] for mark in sorted(system_marks, key=self.box_order.__getitem__)}
            self._systems[system_marks] = WorkingSystems(self.built, self.title, lost, same_shields)
        return self._systems[system_marks]

    @cached_property
    def _shield_marks(self) -> frozenset[str]:
        """The ids of all whose loss may change which of its shields work."""
        if self.built.boats:
            return frozenset(self.boxes)
        shields = [unit.fitting for unit in self.built.units if unit.fitting.spec.shield]
        types = {name for shield in shields for name in (shield.type, shield.spec.needs)}
        return self.list_marks_of(unit for unit in self.built.units if unit.fitting.type in types)

    def list_marks_of(self, units: Iterable[Unit]) -> frozenset[str]:
        """Return the ids of all that can be crossed off on some of its units: their icons and their tracks."""
        stems = tuple(f"{stem}." for unit in units for stem in (unit.id, *unit.parts))
        return frozenset(mark for mark in self.boxes if f"{mark}.".startswith(stems))
