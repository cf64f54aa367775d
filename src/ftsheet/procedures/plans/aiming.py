"""One question about fire, worked out part by part, up to the plan that answers it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery, battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.targets import defensive_systems, targets_against
from ftsheet.combat.shields.choice import shield_types
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.fire_at_ship import FireAtShip
from ftsheet.procedures.shared_fields import SmallCraftState
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.combat.craft.fire_at_craft import Flight
    from ftsheet.combat.fire.pick_lists import PickedWeapons
    from ftsheet.procedures.plans.fire_at_craft import FireAtCraft


class Aim:
    """A firer and a target. Each part is worked out when it is wanted, so a page can show all that precedes a fault.

    `counts` says how many of each of a ship's weapons fire, for a player who picks them from a list. `flight` gives
    craft that have no design.
    """

    def __init__(
        self,
        context: Context,
        fire: FireQuestion,
        target: TargetQuestion,
        craft: SmallCraftState | None = None,
        *,
        counts: Mapping[str, int] | None = None,
        flight: "Flight | None" = None,
    ) -> None:
        self.context, self.fire, self.target = context, fire, target
        self._craft = craft or SmallCraftState()
        self._counts = counts
        self._described_flight = flight

    @cached_property
    def flight(self) -> "Flight | None":
        """The target, if it is craft."""
        ships, battle = self.context.ships, self.context.battle
        typed = self.target.target
        if not typed or not is_craft(typed, self.context):
            return self._described_flight
        if battle:
            from ftsheet.battle.outcomes.craft import find_flight

            return find_flight(battle, typed, self._craft.evasion)

        from ftsheet.combat.craft.fire_at_craft import make_flight

        return make_flight(ships.ship(typed), self._craft.evasion, self._craft.hits, ships.ship(typed).endurance)

    @cached_property
    def picked_weapons(self) -> "PickedWeapons":
        """The battery that `counts` leaves, with all the weapons that could be picked."""
        from ftsheet.combat.fire.pick_lists import pick_weapons

        ships = self.context.ships
        return pick_weapons(self.fire, self.target, ships, self._counts or {}, at_craft=bool(self.flight))

    @cached_property
    def battery(self) -> Battery:
        """The weapons that bear."""
        if self._counts is not None:
            return self.picked_weapons.battery
        return battery_for(self.fire, self.target, self.context.ships, at_craft=bool(self.flight))

    @cached_property
    def targets(self) -> dict[str, Target]:
        """The target, if it has a hull, under each type of shield that may be the active one."""
        return targets_against(self.fire, self.target, self.context.ships)

    def shield_choices(self) -> dict[str, list[Fitting]]:
        """The target's types of shield, if there is a choice to make.

        In a battle, an order that stands has made it. A shield that is off unless ordered is offered all the same,
        since its player may have said nothing until now.
        """
        ships, battle = self.context.ships, self.context.battle
        typed = self.target.target
        types = shield_types(defensive_systems(self.target, ships, ships.catalogue(typed, self.fire.firer)))
        may_be_off = any(unit.tagged(Tag.ORDERED) for units in types.values() for unit in units)
        is_ordered = battle and typed and battle.as_target(TargetQuestion(typed)).active
        return types if may_be_off or (len(types) > 1 and not is_ordered) else {}

    def plan(self, distance: Number | None, needle_aims: Sequence[str] = ()) -> "FireAtShip | FireAtCraft":
        """The plan for firing at a range, or at every range if none is given."""
        if self.flight:
            return self.plan_at_craft(distance)
        return self.plan_at_ship(distance, needle_aims)

    def plan_at_ship(self, distance: Number | None, needle_aims: Sequence[str] = ()) -> FireAtShip:
        """As `plan`, for a target that is known to have a hull."""
        return FireAtShip(self.context, self.battery, self.targets, self.target.target, distance, needle_aims)

    def plan_at_craft(self, distance: Number | None, *, as_point_defence: bool = False) -> "FireAtCraft":
        """As `plan`, for a target that is known to be craft."""
        from ftsheet.procedures.plans.fire_at_craft import FireAtCraft

        assert self.flight
        return FireAtCraft(self.battery, self.flight, self.target.target, distance, as_point_defence=as_point_defence)


def is_craft(typed: str, context: Context) -> bool:
    """Whether a name is that of small craft, or of a battle's group of fighters or gunboats."""
    return bool((context.battle and context.battle.group(typed)) or context.ships.ship(typed).boats)
