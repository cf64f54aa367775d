"""The Matter/Energy Shield. It works through emitters, each of which a single heavy weapon can burn out."""

from typing import NamedTuple

from ftsheet.combat.guns import Cover, Die, Reading, figure
from ftsheet.combat.shields.base import Aftermath, Shield, has_damage_dice
from ftsheet.dice.rolling import Ask, Dice, on_at_least
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.source.problems import refuse
from ftsheet.source.wording import counted


class Charge(NamedTuple):
    emitters: int
    """Those that work and cover the arc struck."""
    load: int = 0
    """The full damage of the weapon that is firing, counted only until it is too much."""


class MatterEnergyShield(Shield):
    rolls = True

    @property
    def name(self) -> str:
        return f"Level-{self.rating} Matter/Energy Shield"

    def first_charge(self) -> Charge:
        super().first_charge()
        emitters = [unit for unit in self.units if unit.spec.arcs]
        if not self.rating:
            raise refuse("missing-system", "an emitter needs its generator; add one, such as `me-shield-2`")
        if not emitters:
            # Described without its emitters, it has one for all arcs.
            return Charge(1)
        bearing = self.situation.bearing
        bearings = range(15, 360, 30) if bearing is None else [bearing]
        covering = {sum(_covers(e, float(b)) for e in emitters) for b in bearings}
        if len(covering) > 1:
            raise refuse("needs-arc", "the target's emitters do not cover every arc alike; give --target-arc")
        return Charge(covering.pop())

    def cover(self, charge: Charge, weapon: Fitting, distance: Number) -> Cover:
        rule, half = weapon.as_weapon, self.rating // 2
        if not charge.emitters:
            return Cover()
        if rule.get("screens") and rule.get("roll", "score") == "score":
            return Cover(screen=min(2, half))
        if "negate" in self.variants and has_damage_dice(weapon):
            return Cover(negated=min(2, half))
        if "negate" in self.variants and "doubles" in rule:
            # A 1 always doubles.
            return Cover(doubling_less=min(half, figure(weapon, "doubles", 1) - 1))
        return Cover(less=self.rating)

    def intercept(self, charge: Charge, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[Charge, Reading]:
        load = min(charge.load + reading.unshielded, self.rating + 1) if charge.emitters else 0
        return Charge(charge.emitters, load), reading

    def after_weapon(self, charge: Charge, next_check: int, dice: Dice) -> Charge:
        check = Ask("Emitter check", on_at_least(next_check, "fails"))
        fails = charge.load > self.rating and dice.roll(check) >= next_check
        return Charge(charge.emitters - fails)

    def aftermath(self, before: Charge, after: Charge) -> Aftermath:
        bearing = float(self.situation.bearing or 0)
        covering = [n for n, unit in enumerate(self.units) if unit.spec.arcs and _covers(unit, bearing)]
        return Aftermath(lost=tuple(covering[: before.emitters - after.emitters]))

    def to_mark(self, before: Charge, after: Charge) -> list[str]:
        if not before.emitters:
            return ["No emitter covers that arc, so the shield does nothing."]
        lost = before.emitters - after.emitters
        return [f"Cross off {counted(lost, 'emitter')} on the arc struck."] if lost else []

    def mishap(self, before: Charge, after: Charge) -> str:
        return "An emitter fails" if after.emitters < before.emitters else ""


def _covers(emitter: Fitting, bearing: float) -> bool:
    return arcs.covers(emitter.arcs or arcs.STANDARD, bearing)


SHIELD = MatterEnergyShield
