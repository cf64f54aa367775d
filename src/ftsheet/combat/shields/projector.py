"""The Shield Projector: the first 3 damage of each turn. Further projectors are spares."""

from ftsheet.combat.guns import Gun, Hit
from ftsheet.combat.shields.base import Aftermath, Recovery, Shield

_CAPACITY = 3


class ShieldProjector(Shield):
    def first_charge(self) -> int:
        return min(_CAPACITY, sum(self.marks_on([_CAPACITY] * max(1, len(self.situation.marks)))))

    def absorb(self, charge: int, gun: Gun, hit: Hit) -> tuple[int, int]:
        taken = min(hit.damage, _CAPACITY - charge)
        return charge + taken, taken

    def aftermath(self, before: int, after: int) -> Aftermath:
        return Aftermath((after,))

    def to_mark(self, before: int, after: int) -> list[str]:
        return [f"Shield Projector: {after} of {_CAPACITY} used this turn."] * (after > before)

    def recoveries(self, charge: int) -> list[Recovery]:
        return [Recovery("Shield Projector", charge, (charge,))] if charge else []


SHIELD = ShieldProjector
