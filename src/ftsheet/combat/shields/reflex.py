"""The reflex field: it holds all of an attack that screens would affect, and then one die decides where that goes."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Backlash, Shield, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import Dice, DieRequest
from ftsheet.rules.fitting import Fitting

_ASK = DieRequest(
    "Reflex field", ("all lands", "half lands", "none lands", "none lands", "half goes back", "all goes back")
)


class Charge(NamedTuple):
    held: int = 0
    reflected: int = 0


class ReflexField(Shield):
    def initial_state(self) -> Charge:
        super().initial_state()
        return Charge()

    def absorb(self, shield_state: Charge, profile: DiceProfile, hit: Hit) -> tuple[Charge, int]:
        taken = hit.damage if profile.screened else 0
        return shield_state._replace(held=shield_state.held + taken), taken

    def after_attack(self, shield_state: Charge, dice: Dice) -> Backlash:
        if not shield_state.held:
            return Backlash(shield_state)
        whole, half = shield_state.held, (shield_state.held + 1) // 2
        lands, goes_back = [(whole, 0), (half, 0), (0, 0), (0, 0), (0, half), (0, whole)][dice.roll(_ASK) - 1]
        return Backlash(Charge(0, shield_state.reflected + goes_back), released=lands)

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        return ShieldChanges(reflected=after.reflected)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        return [f"The firer takes {after.reflected} damage."] if after.reflected else []

    def mishap(self, before: Charge, after: Charge) -> str:
        return "Damage goes back" if after.reflected else ""

    def forbids(self, weapon: Fitting) -> bool:
        return True


SHIELD = ReflexField
