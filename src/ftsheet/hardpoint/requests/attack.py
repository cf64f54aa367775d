"""The fields that the two attacks, `fire` and `pursue`, share."""

from typing import Annotated

from ftsheet.fields.kinds import Switch, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.design.model import Weapon
from ftsheet.hardpoint.design.terms import Arc, RangeBand
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ARC_CHOICE, COUNT, SYSTEMS
from ftsheet.hardpoint.rules.shot import HitChoices, Shot
from ftsheet.procedures.shared_fields import labels_of_given
from ftsheet.structs import Struct

TargetCondition = Annotated[
    ShipCondition,
    # As in the Full Thrust procedures, hull damage and overload are the target's when there are two ships.
    Includes(without=("spent", "drifting", "load"), prefix="target_", also_unprefixed=("hull_damage", "overload")),
]
"""The condition of the ship that is attacked."""


class Declaration(Struct):
    """What the gunner declares before the roll."""

    target_arc: Annotated[Arc | None, Field(ARC_CHOICE, "The target's arc that is struck.", "ARC")] = None
    aim: Annotated[str | None, Field(Words(), "Make a Precision attack on this system.", "SYSTEM")] = None
    by_sensor: Annotated[bool, Field(Switch(), "It is aimed by sensor lock, so ECM counts.")] = False
    small_craft: Annotated[bool, Field(Switch(), "The target is a small craft.")] = False
    intercepted: Annotated[int, Field(COUNT, "Missiles that point defence stopped.")] = 0
    bane_dice: Annotated[int, Field(COUNT, "Further Bane dice from the GM, such as for range.")] = 0
    boon_dice: Annotated[int, Field(COUNT, "Further Boon dice from the GM, such as for Fire Control.")] = 0

    def make_shot(self, weapon: Weapon, band: RangeBand | None = None, arc: Arc | None = None) -> Shot:
        """Return the shot of a weapon at a target in this range band and arc."""
        return Shot(
            weapon,
            band,
            arc,
            facing=self.target_arc,
            aim=self.aim,
            by_sensor=self.by_sensor,
            small_craft=self.small_craft,
            intercepted=self.intercepted,
            bane_dice=self.bane_dice,
            boon_dice=self.boon_dice,
        )


class HitFields(Struct):
    """Where a hit's System Damage goes, and what the Successes beyond the first are spent on."""

    system: Annotated[str | None, Field(Words(), "Where the weapon's own System Damage lands.", "SYSTEM")] = None
    disable: Annotated[tuple[str, ...], Field(SYSTEMS, "The core system to disable. Repeatable.", "SYSTEM")] = ()
    extra_damage: Annotated[int, Field(COUNT, "Spend N Successes on Hull Damage.")] = 0
    extra_burn: Annotated[bool, Field(Switch(), "Spend a Success on Burn.")] = False
    extra_system: Annotated[
        tuple[str, ...], Field(SYSTEMS, "Spend a Success on System Damage. Repeatable.", "SYSTEM")
    ] = ()
    extra_bane: Annotated[int, Field(COUNT, "Spend N Successes to hinder the target's next defence.")] = 0

    @property
    def needing_a_roll(self) -> list[str]:
        """The labels of the given fields that make no sense before the roll."""
        return labels_of_given(self, ("disable", "extra_damage", "extra_burn", "extra_system", "extra_bane"))

    @property
    def choices(self) -> HitChoices:
        """The fields as the rules take them."""
        return HitChoices(
            damage=self.extra_damage,
            burn=self.extra_burn,
            systems=self.extra_system,
            hinder=self.extra_bane,
            struck=self.system,
            disable=self.disable,
        )
