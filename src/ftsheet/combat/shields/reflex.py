"""The reflex field: it holds all of an attack that screens would affect, and then one die decides where that goes."""

from typing import NamedTuple

from ftsheet.combat.guns import Gun, Hit
from ftsheet.combat.shields.base import Aftermath, Backlash, Shield
from ftsheet.dice.rolling import Ask, Dice
from ftsheet.rules.fitting import Fitting

_ASK = Ask("Reflex field", ("all lands", "half lands", "none lands", "none lands", "half goes back", "all goes back"))


class Charge(NamedTuple):
    held: int = 0
    reflected: int = 0


class ReflexField(Shield):
    def first_charge(self) -> Charge:
        super().first_charge()
        return Charge()

    def absorb(self, charge: Charge, gun: Gun, hit: Hit) -> tuple[Charge, int]:
        taken = hit.damage if gun.screened else 0
        return charge._replace(held=charge.held + taken), taken

    def after_attack(self, charge: Charge, dice: Dice) -> Backlash:
        if not charge.held:
            return Backlash(charge)
        whole, half = charge.held, (charge.held + 1) // 2
        lands, goes_back = [(whole, 0), (half, 0), (0, 0), (0, 0), (0, half), (0, whole)][dice.roll(_ASK) - 1]
        return Backlash(Charge(0, charge.reflected + goes_back), released=lands)

    def aftermath(self, before: Charge, after: Charge) -> Aftermath:
        return Aftermath(reflected=after.reflected)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        return [f"The firer takes {after.reflected} damage."] if after.reflected else []

    def mishap(self, before: Charge, after: Charge) -> str:
        return "Damage goes back" if after.reflected else ""

    def forbids(self, weapon: Fitting) -> bool:
        return True


SHIELD = ReflexField
