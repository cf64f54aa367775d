"""A carrier's fighter groups and gunboat squadrons, each named by its ship and its bay: `CV1:2`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.battle.ships.carrier import may_launch
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.craft.fire_at_craft import Flight
from ftsheet.combat.weapons.fittings import armament_of, counted_name
from ftsheet.combat.weapons.point_defence import craft_kind
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, refit
from ftsheet.rules.tags import Tag


class CraftGroup(NamedTuple):
    """The fighters or gunboats of one bay. Their losses and endurance are marked on their carrier's sheet."""

    carrier: ShipState
    number: int
    bay: Unit

    @property
    def title(self) -> str:
        """What a player calls it."""
        return f"{self.carrier.id}:{self.number}"

    @property
    def strength(self) -> int:
        """How many craft are left."""
        return len(self.carrier.left(f"{self.bay.id}.craft"))

    @property
    def endurance(self) -> int:
        """How many turns of combat are left."""
        return len(self.carrier.left(f"{self.bay.id}.endurance"))

    @property
    def load(self) -> Fitting:
        """The group as it embarked. A living ship's womb has no load in its design, and grows drones."""
        return self.bay.load or fit(SystemRequest("fighters", flags=("drones",)), self.carrier.built.design.catalogue)

    @property
    def is_gunboats(self) -> bool:
        """Whether they are gunboats, and not fighters."""
        return bool(self.load.spec.armament)

    @property
    def is_launched(self) -> bool:
        """Whether it is out of its bay. A group that has fought must be."""
        return self.bay.id in self.carrier.groups_launched

    @property
    def launch_warning(self) -> str:
        """A warning if it is still aboard a carrier that may not launch in this turn; otherwise empty."""
        if self.is_launched or may_launch(self.carrier):
            return ""
        cause = f"{self.carrier.id} has manoeuvred, and cannot launch in this turn"
        return f"{self.title} may fight only if it was launched in an earlier turn: {cause}."

    @property
    def has_fought(self) -> bool:
        """Whether it has made its one attack of this turn, or has been in a dogfight."""
        return any(f"{self.bay.id}.{cost}" in self.carrier.fired for cost in ("endurance.0", "broke-off"))

    @property
    def fitting(self) -> Fitting:
        """The group as it is now. One that is destroyed is refused."""
        self.require_in_action()
        load, catalogue = self.load._replace(number=1), self.carrier.built.design.catalogue
        if load.spec.armament:
            boats = [boat for boat, _ in load.spec.armament for _ in range(load.settings[boat])]
            boxes = zip(boats, self.bay.marks("craft"), strict=True)
            flying = [boat for boat, mark in boxes if mark not in self.carrier.marks]
            return load._replace(settings={**load.settings, **{boat: flying.count(boat) for boat in boats}})
        flags = []
        if self.carrier.marked(f"{self.bay.id}.ammo"):
            flags.append("empty")
        if not self.endurance:
            flags.append("spent")
        known = catalogue.systems[load.type].get("variants", {})
        return refit(load, catalogue, rating=self.strength, flags=tuple(flag for flag in flags if flag in known))

    @property
    def description(self) -> str:
        """The craft that are left, in few words: `4 heavy fighters`, or `6 fighters` in the standard role."""
        group = self.fitting
        variants = tuple(name for name in group.variants if name != "standard")
        return counted_name(refit(group._replace(variants=variants), self.carrier.built.design.catalogue))

    def require_in_action(self) -> None:
        """Refuse to go on if it has no craft left."""
        if not self.strength:
            raise refuse("destroyed", f"the group {self.title} is destroyed" + advice("name another"))

    def as_ship(self) -> Ship:
        """Return the group as a ship with just its weapons, for it to fire from."""
        design, group = self.carrier.built.design, self.fitting
        weapons = armament_of(group, design.catalogue) if self.is_gunboats else [group]
        spent = self.carrier.loads_spent
        units = tuple(
            Unit("", weapon, 0, (), entry=entry)
            for entry, weapon in enumerate(weapons)
            for _ in range(weapon.number - spent.get(f"{self.bay.id}.{weapon.type}", 0))
        )
        return Ship(design._replace(name=self.title, kind="ship", ground=None), built=True, units=units)

    def as_flight(self) -> Flight:
        """Return the group as a target."""
        group = self.fitting
        return Flight(f"{self.title} {group.name}", craft_kind(group), (1,) * self.strength)

    def record_losses(self, craft: int) -> None:
        """Cross off so many craft."""
        self.carrier.mark_next(f"{self.bay.id}.craft", craft, from_end=True)

    def record_launch(self) -> None:
        """Note that it is out of its bay. If its carrier may not launch in this turn, it left earlier."""
        if not self.is_launched and may_launch(self.carrier):
            self.carrier.has_launched = True
        self.carrier.groups_launched = with_added(self.carrier.groups_launched, [self.bay.id])

    def record_breaking_off(self) -> None:
        """Note an attack that was not pressed home. It costs no endurance, but it was the group's one for the turn."""
        self.record_launch()
        self.carrier.fired = with_added(self.carrier.fired, [f"{self.bay.id}.broke-off"])

    def spend_endurance(self, cost: int = 1) -> None:
        """Pay for a turn of combat. However much happens in a turn, only its highest cost is paid."""
        self.record_launch()
        points = [f"{self.bay.id}.endurance.{point}" for point in range(cost)]
        unpaid = [point for point in points if point not in self.carrier.fired]
        self.carrier.mark_next(f"{self.bay.id}.endurance", len(unpaid))
        self.carrier.fired = with_added(self.carrier.fired, unpaid)

    def pay_for_second_move(self) -> None:
        """Spend the point of endurance that moving again after the ships costs, on top of any for combat."""
        self.carrier.mark_next(f"{self.bay.id}.endurance", 1)

    def record_fire(self, weapons: Sequence[Fitting], *, at_craft: bool = False) -> None:
        """Spend the endurance and the one-shot loads that firing some of its weapons costs."""
        if not weapons:
            return
        costs_double = not at_craft and any(weapon.tagged(Tag.DOUBLE_ENDURANCE) for weapon in weapons)
        self.spend_endurance(2 if costs_double else 1)
        if self.is_gunboats:
            spent = Counter(self.carrier.loads_spent)
            for weapon in weapons:
                if weapon.tagged(Tag.ONE_SHOT) or weapon.tagged(Tag.ORDNANCE):
                    spent[f"{self.bay.id}.{weapon.type}"] += weapon.number
            self.carrier.loads_spent = dict(spent)


def list_groups(carrier: ShipState) -> list[CraftGroup]:
    """Return a ship's groups, numbered as its sheet captions their bays."""
    bays = enumerate(carrier.built.in_panel("bays"), 1)
    return [CraftGroup(carrier, number, bay) for number, bay in bays if bay.marks("craft")]


def find_group_in_bay(carrier: ShipState, number: int) -> CraftGroup:
    """Return the group in one of a ship's bays, or refuse with those that it has."""
    groups = list_groups(carrier)
    for group in groups:
        if group.number == number:
            return group
    has = f"use {listing((f'`{group.title}`' for group in groups), 'or')}" if groups else "it carries none"
    raise refuse("not-found", f"{carrier.title} has no group in bay {number}; {has}")
