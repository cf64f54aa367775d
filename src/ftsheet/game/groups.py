"""A carrier's fighter groups and gunboat squadrons, each named by its ship and its bay: `CV1:2`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.craft.fire_at_craft import Flight
from ftsheet.combat.weapons.fittings import armament_of
from ftsheet.combat.weapons.point_defence import craft_kind
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.game.combatant import Combatant
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, refit
from ftsheet.rules.tags import Tag


class Group(NamedTuple):
    carrier: Combatant
    number: int
    bay: Unit

    @property
    def title(self) -> str:
        return f"{self.carrier.id}:{self.number}"

    @property
    def strength(self) -> int:
        return len(self.carrier.left(f"{self.bay.id}.craft"))

    @property
    def endurance(self) -> int:
        return len(self.carrier.left(f"{self.bay.id}.endurance"))

    @property
    def load(self) -> Fitting:
        """As it embarked. A womb grows its own."""
        return self.bay.load or fit(SystemRequest("fighters", flags=("drones",)), self.carrier.ship.design.catalogue)

    @property
    def fitting(self) -> Fitting:
        """As it is now."""
        if not self.strength:
            raise refuse("destroyed", f"the group {self.title} is destroyed; name another")
        load, catalogue = self.load._replace(number=1), self.carrier.ship.design.catalogue
        if load.spec.armament:
            boats = [boat for boat, _ in load.spec.armament for _ in range(load.settings[boat])]
            flying = [
                b for b, mark in zip(boats, self.bay.marks("craft"), strict=True) if mark not in self.carrier.marks
            ]
            return load._replace(settings={**load.settings, **{boat: flying.count(boat) for boat in boats}})
        is_empty = bool(self.carrier.marked(f"{self.bay.id}.ammo"))
        flags = ("empty",) * is_empty + ("spent",) * (not self.endurance)
        known = catalogue.systems[load.type].get("variants", {})
        return refit(load, catalogue, rating=self.strength, flags=tuple(flag for flag in flags if flag in known))

    def as_ship(self) -> Ship:
        """Something to fire from."""
        carrier, group = self.carrier.ship, self.fitting
        weapons = armament_of(group, carrier.design.catalogue) if group.spec.armament else [group]
        spent = self.carrier.notes.get("loads_spent", {})
        units = tuple(
            Unit("", weapon, 0, ())
            for weapon in weapons
            for _ in range(weapon.number - spent.get(f"{self.bay.id}.{weapon.type}", 0))
        )
        return Ship(carrier.design._replace(name=self.title, kind="ship", ground=None), built=True, units=units)

    def as_flight(self) -> Flight:
        """Something to fire at."""
        group = self.fitting
        kind = craft_kind(group)
        return Flight(f"{self.title} {group.name}", kind, (1,) * self.strength)

    def lose(self, craft: int) -> None:
        self.carrier.spend(f"{self.bay.id}.craft", craft, from_end=True)

    def fight(self, cost: int = 1) -> None:
        """A turn of combat costs endurance once, however much happens in it."""
        points = [f"{self.bay.id}.endurance.{point}" for point in range(cost)]
        self.carrier.spend(f"{self.bay.id}.endurance", len(set(points) - set(self.carrier.listed("fired"))))
        self.carrier.add_to("fired", points)

    def fire(self, weapons: Sequence[Fitting], *, at_craft: bool = False) -> None:
        """Gunboats' one-shot loads have no boxes, so they are counted by type."""
        if weapons:
            self.fight(1 + (not at_craft and any(weapon.tagged(Tag.DOUBLE_ENDURANCE) for weapon in weapons)))
        spent = Counter(self.carrier.notes.get("loads_spent", {}))
        for weapon in weapons if self.load.spec.armament else ():
            spent[f"{self.bay.id}.{weapon.type}"] += weapon.number * (
                weapon.tagged(Tag.ONE_SHOT) or weapon.tagged(Tag.ORDNANCE)
            )
        self.carrier.note("loads_spent", dict(+spent))


def groups_of(carrier: Combatant) -> list[Group]:
    """Bays are numbered as the sheet captions them."""
    bays = enumerate(carrier.ship.in_panel("bays"), 1)
    return [Group(carrier, number, bay) for number, bay in bays if bay.marks("craft")]


def group_in(carrier: Combatant, number: int) -> Group:
    groups = groups_of(carrier)
    if found := next((group for group in groups if group.number == number), None):
        return found
    has = f"use {listing((f'`{group.title}`' for group in groups), 'or')}" if groups else "it carries none"
    raise refuse("not-found", f"{carrier.title} has no group in bay {number}; {has}")
