"""The Ranged Damage Shield: a Damage Shield whose points also kill, and that loses one for each mu projected."""

from collections.abc import Iterable
from typing import NamedTuple

from ftsheet.combat.shields.base import fill_tracks
from ftsheet.combat.shields.damage import DamageShield, DamageShieldState
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice
from ftsheet.rules.formula import Number


class MovingShip(NamedTuple):
    """A ship that moves near a projected shield, with its range from the shield's ship at each end of the turn."""

    name: str
    mass: int
    start: Number
    end: Number


def pick_victim(ships: Iterable[MovingShip], radius: int) -> MovingShip | None:
    """Return the ship that a projected shield strikes, or None if none starts and ends on different sides of its edge.

    It is the furthest at the start, then the largest, then the closest at the end, and then the first given.
    """
    crossing = [ship for ship in ships if (ship.start <= radius) != (ship.end <= radius)]
    return min(crossing, key=lambda ship: (-ship.start, -ship.mass, ship.end), default=None)


class RangedDamageShield(DamageShield):
    """Spends a point to kill each missile or fighter that reaches it."""

    title = "Ranged Damage Shield"
    stops_ordnance = kills_fighters = True

    @property
    def capacities(self) -> list[int]:
        return [max(0, unit.rating - self.context.projected) for unit in self.units]

    def spend_points(self, shield_state: DamageShieldState, most: int) -> tuple[DamageShieldState, int]:
        """Spend up to `most` points on attack, and return how many were spent. This never burns a generator out."""
        marks, spent = fill_tracks(shield_state.marks, self.capacities, most)
        return shield_state._replace(marks=marks), spent

    def stop_ordnance(
        self, shield_state: DamageShieldState, profile: DiceProfile, arriving: int, dice: Dice
    ) -> tuple[DamageShieldState, int]:
        shield_state, killed = self.spend_points(shield_state, 0 if profile.intercepted == "bolt" else arriving)
        return shield_state, arriving - killed


SHIELD = RangedDamageShield
