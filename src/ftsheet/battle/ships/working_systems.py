"""Which of a ship's systems still work. It is worked out once for each set of losses, however many shots follow."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from ftsheet.battle.ships.boxes import Box
from ftsheet.combat.movement.drive import thrust_after_hit
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD, shield_types
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit, group_like_units
from ftsheet.messages.problems import Reason
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag, TagName

_ANY_THRUST = 12
"""A thrust to try a shield on, to learn whether it slows its ship."""


class WorkingSystems:
    """A built ship under some marks on its systems, ammunition and craft. It never changes."""

    def __init__(
        self, built: Ship, title: str, marked: Mapping[str, Box], same_shields: "WorkingSystems | None"
    ) -> None:
        """`marked` is in the sheet's order. `same_shields` is the ship with only the marks that bear on its shields."""
        self._built = built
        self._title = title
        self._marked = marked
        self._marks = frozenset(marked)
        self._same_shields = same_shields
        self._lost: dict[TagName, tuple[str, ...]] = {}

    @cached_property
    def ship(self) -> Ship:
        """The ship less the systems that are lost or spent. Each fitting has the `ids` of its units."""
        built = self._built
        units = [unit for unit in map(self._as_it_works, built.units) if unit]
        types = {unit.fitting.type for unit in units} | {""}
        units = [unit for unit in units if not unit.fitting.spec.shield or unit.fitting.spec.needs in types]
        generators = tuple(
            0 if f"power.{row}" in self._marks else power for row, power in enumerate(built.generators, 1)
        )
        design = built.design._replace(name=self._title)
        return built._replace(design=design, units=_with_ids(units), generators=generators)

    @cached_property
    def hits_left(self) -> tuple[int, ...]:
        """For each of a group of small craft, the hits that it can still take."""
        return tuple(
            0
            if boat.id in self._marks
            else sum(f"{boat.id}.hit.{number}" not in self._marks for number in range(1, boat.hits + 1))
            for boat in self._built.boats
        )

    @cached_property
    def has_fatal_loss(self) -> bool:
        """Whether it has lost a system that it cannot survive without."""
        return bool(self.lost(Tag.FATAL))

    @cached_property
    def shields(self) -> dict[str, list[Fitting]]:
        """The working generators of each type of shield."""
        return self._same_shields.shields if self._same_shields else shield_types(self.ship.systems)

    @cached_property
    def generator_ids(self) -> dict[str, list[str]]:
        """The ids of the working generators of each type of shield, one for each."""
        if self._same_shields:
            return self._same_shields.generator_ids
        return {
            kind: unit_ids(generator for generator in generators for _ in range(generator.number))
            for kind, generators in self.shields.items()
        }

    @cached_property
    def default_shield(self) -> str | None:
        """The type of shield that is active without an order, or None if the player must choose among several.

        A shield that would hamper its own ship is off until it is ordered.
        """
        if self._same_shields:
            return self._same_shields.default_shield
        harmless = [kind for kind, generators in self.shields.items() if not self._hampers(generators)]
        if len(harmless) > 1:
            return None
        return harmless[0] if harmless else NO_SHIELD

    @cached_property
    def weapons_out_of_action(self) -> tuple[UnfiredWeapon, ...]:
        """The weapons that are spent or knocked out, with like ones counted together."""
        first_alike = {unit.id: alike[0].id for alike in group_like_units(self._built.units) for unit in alike}
        unfired: dict[tuple[str, str], UnfiredWeapon] = {}
        for unit in self._built.units:
            cause = self._why_out_of_action(unit)
            if cause and unit.fitting.spec.weapon and not unit.fitting.tagged(Tag.POINT_DEFENCE):
                key = first_alike[unit.id], cause
                number = unfired[key].weapon.number + 1 if key in unfired else 1
                unfired[key] = UnfiredWeapon(unit.fitting._replace(number=number), Reason("out-of-action", cause))
        return tuple(unfired.values())

    def lost(self, tag: TagName) -> tuple[str, ...]:
        """Return the ids of the systems with a tag that are knocked out."""
        if tag not in self._lost:
            self._lost[tag] = tuple(
                [mark for mark, box in self._marked.items() if box.fitting and box.fitting.tagged(tag)]
            )
        return self._lost[tag]

    def is_spent(self, unit: Unit) -> bool:
        """Say whether a unit is a weapon or a defence that has fired all its own shots."""
        spec = unit.fitting.spec
        shots = unit.marks("ammo") if unit.tracks and (spec.weapon or spec.point_defence) else ()
        return bool(shots) and self._marks.issuperset(shots)

    def _is_knocked_out(self, unit: Unit) -> bool:
        """Say whether all of a unit's icons are crossed off, or it is aboard a craft that is destroyed."""
        if unit.parts and self._marks.issuperset(unit.parts):
            return True
        boats = zip(self._built.boats, self.hits_left, strict=True)
        return any(not hits and unit in boat.units for boat, hits in boats)

    def _why_out_of_action(self, unit: Unit) -> str:
        if self.is_spent(unit):
            return "spent"
        return "knocked out" if self._is_knocked_out(unit) else ""

    def _as_it_works(self, unit: Unit) -> Unit | None:
        """Return a unit at the rating that damage has left it, or None if it does not work at all."""
        fitting = unit.fitting
        # A turret that fails is only stuck.
        if self.is_spent(unit) or (self._is_knocked_out(unit) and not fitting.tagged(Tag.TURRET)):
            return None
        parts = tuple(part for part in unit.parts if part not in self._marks)
        if f"{unit.id}.hit" in self._marks:
            fitting = fitting._replace(rating=thrust_after_hit(fitting.rating))
        elif 0 < len(parts) < len(unit.parts) == fitting.rating:
            fitting = refit(fitting, self._built.design.catalogue, rating=len(parts))
        return unit._replace(fitting=fitting, parts=parts)

    def _hampers(self, generators: Sequence[Fitting]) -> bool:
        """Say whether a shield costs its own ship thrust or fire, or is one that works only when ordered."""
        shield = make_shield(generators, ShieldContext())
        return (
            shield.limit_thrust(_ANY_THRUST) < _ANY_THRUST
            or any(shield.forbids_weapon(system) for system in self._built.systems if system.spec.weapon)
            or any(generator.tagged(Tag.ORDERED) for generator in generators)
        )


def unit_ids(fittings: Iterable[Fitting]) -> list[str]:
    """Return a unit id for each fitting, taking the next of its `ids` each time that it is repeated.

    The id is empty for a fitting that the ship does not carry.
    """
    taken: dict[tuple[str, ...], int] = {}
    ids = []
    for fitting in fittings:
        index = taken.get(fitting.ids, 0)
        ids.append(fitting.ids[index] if index < len(fitting.ids) else "")
        taken[fitting.ids] = index + 1
    return ids


def _with_ids(units: Sequence[Unit]) -> tuple[Unit, ...]:
    """Give each fitting the ids of all the units that share it."""
    fittings: dict[str, Fitting] = {}
    for alike in group_like_units(units):
        ids = tuple(unit.id for unit in alike)
        fittings |= dict.fromkeys(ids, alike[0].fitting._replace(ids=ids))
    return tuple(unit._replace(fitting=fittings[unit.id]) for unit in units)
