"""The Globular Shield: it stops its rating in damage each turn, and overloads past that."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Backlash, Recovery, Shield, ShieldChanges, filled
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import roll_needed
from ftsheet.rules.fitting import Fitting


class Charge(NamedTuple):
    used: int
    overloaded: bool = False
    collapsed: bool = False


class GlobularShield(Shield):
    def initial_state(self) -> Charge:
        return Charge(sum(self.marks_on([unit.rating for unit in self.units])))

    def absorb(self, shield_state: Charge, profile: DiceProfile, hit: Hit) -> tuple[Charge, int]:
        taken = min(hit.damage, self.rating - shield_state.used)
        return Charge(
            shield_state.used + taken, shield_state.overloaded or taken < hit.damage, shield_state.collapsed
        ), taken

    def after_attack(self, shield_state: Charge, dice: Dice) -> Backlash:
        if shield_state.overloaded and not shield_state.collapsed and "collapse" in self.variants:
            return Backlash(shield_state._replace(collapsed=True), beam_dice=self.rating)
        return Backlash(shield_state)

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        marks = filled([0] * len(self.units), [unit.rating for unit in self.units], after.used)[0]
        overloaded = tuple(range(len(self.units))) * after.overloaded
        return ShieldChanges(marks, lost=overloaded) if after.collapsed else ShieldChanges(marks, checking=overloaded)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        if after.collapsed:
            return ["The Globular Shield collapses: cross it off. Roll two dice for the turns until FTL may be used."]
        if after.overloaded:
            return [f"The Globular Shield overloads: check it now; it fails on {roll_needed(self.context.next_check)}."]
        return [f"Globular Shield: {after.used} of {self.rating} used this turn."] * (after.used > before.used)

    def mishap(self, before: Charge, after: Charge) -> str:
        return "Shield collapses" if after.collapsed else "Shield overloads" if after.overloaded else ""

    def forbids(self, weapon: Fitting) -> bool:
        return True

    def thrust(self, usual: int) -> int:
        return 0

    def recoveries(self, shield_state: Charge) -> list[Recovery]:
        return [Recovery("Globular Shield", shield_state.used, (shield_state.used,))] if shield_state.used else []

    def when_repaired(self) -> str:
        half = (self.units[0].rating + 1) // 2
        return f"It works at half its rating{f', {half},' if half else ''} for one turn, and then in full."

    def marks_when_repaired(self) -> int:
        return self.rating // 2


SHIELD = GlobularShield
