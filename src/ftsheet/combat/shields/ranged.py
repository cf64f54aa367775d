"""The Ranged Damage Shield: a Damage Shield whose points also kill, and that loses one for each mu projected."""

from ftsheet.combat.guns import Gun
from ftsheet.combat.shields.base import filled
from ftsheet.combat.shields.damage import Charge, DamageShield
from ftsheet.dice.rolling import Dice


class RangedDamageShield(DamageShield):
    title = "Ranged Damage Shield"
    thins = kills = True

    @property
    def capacities(self) -> list[int]:
        return [max(0, unit.rating - self.situation.projected) for unit in self.units]

    def strike(self, charge: Charge, most: int) -> tuple[Charge, int]:
        """Spend points on attack, which never burns a generator out."""
        marks, spent = filled(charge.marks, self.capacities, most)
        return charge._replace(marks=marks), spent

    def thin(self, charge: Charge, gun: Gun, arriving: int, dice: Dice) -> tuple[Charge, int]:
        charge, killed = self.strike(charge, 0 if gun.intercepted == "bolt" else arriving)
        return charge, arriving - killed


SHIELD = RangedDamageShield
