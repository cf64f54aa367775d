"""The Globular Shield: it stops its rating in damage each turn, and overloads past that."""

from typing import NamedTuple

from ftsheet.combat.guns import Gun, Hit
from ftsheet.combat.shields.base import Aftermath, Backlash, Recovery, Shield, filled
from ftsheet.dice.rolling import Dice
from ftsheet.rules.fitting import Fitting
from ftsheet.source.wording import roll_needed


class Charge(NamedTuple):
    used: int
    overloaded: bool = False
    collapsed: bool = False


class GlobularShield(Shield):
    def first_charge(self) -> Charge:
        return Charge(sum(self.marks_on([unit.rating for unit in self.units])))

    def absorb(self, charge: Charge, gun: Gun, hit: Hit) -> tuple[Charge, int]:
        taken = min(hit.damage, self.rating - charge.used)
        return Charge(charge.used + taken, charge.overloaded or taken < hit.damage, charge.collapsed), taken

    def after_attack(self, charge: Charge, dice: Dice) -> Backlash:
        if charge.overloaded and not charge.collapsed and "collapse" in self.variants:
            return Backlash(charge._replace(collapsed=True), beam_dice=self.rating)
        return Backlash(charge)

    def aftermath(self, before: Charge, after: Charge) -> Aftermath:
        marks = filled([0] * len(self.units), [unit.rating for unit in self.units], after.used)[0]
        overloaded = tuple(range(len(self.units))) * after.overloaded
        return Aftermath(marks, lost=overloaded) if after.collapsed else Aftermath(marks, checking=overloaded)

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        if after.collapsed:
            return ["The Globular Shield collapses: cross it off. Roll two dice for the turns until FTL may be used."]
        if after.overloaded:
            return [
                f"The Globular Shield overloads: check it now; it fails on {roll_needed(self.situation.next_check)}."
            ]
        return [f"Globular Shield: {after.used} of {self.rating} used this turn."] * (after.used > before.used)

    def mishap(self, before: Charge, after: Charge) -> str:
        return "Shield collapses" if after.collapsed else "Shield overloads" if after.overloaded else ""

    def forbids(self, weapon: Fitting) -> bool:
        return True

    def thrust(self, usual: int) -> int:
        return 0

    def recoveries(self, charge: Charge) -> list[Recovery]:
        return [Recovery("Globular Shield", charge.used, (charge.used,))] if charge.used else []

    def when_repaired(self) -> str:
        half = (self.units[0].rating + 1) // 2
        return f"It works at half its rating{f', {half},' if half else ''} for one turn, and then in full."

    def marks_when_repaired(self) -> int:
        return self.rating // 2


SHIELD = GlobularShield
