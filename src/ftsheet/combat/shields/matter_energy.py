"""The Matter/Energy Shield. It works through emitters, each of which a single heavy weapon can burn out."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield, ShieldChanges, has_damage_dice
from ftsheet.combat.weapons.dice_profile import DiceModifiers, Die, Reading, figure
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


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

    def initial_state(self) -> Charge:
        super().initial_state()
        emitters = [unit for unit in self.units if unit.spec.arcs]
        if not self.rating:
            raise refuse("missing-system", "an emitter needs its generator; add one, such as `me-shield-2`")
        if not emitters:
            # Described without its emitters, it has one for all arcs.
            return Charge(1)
        bearing = self.context.bearing
        bearings = range(15, 360, 30) if bearing is None else [bearing]
        covering = {sum(_covers(e, float(b)) for e in emitters) for b in bearings}
        if len(covering) > 1:
            raise refuse(
                "needs-arc",
                "the target's emitters do not cover every arc alike" + advice("give ", option("target_arc")),
            )
        return Charge(covering.pop())

    def cover(self, shield_state: Charge, weapon: Fitting, distance: Number) -> DiceModifiers:
        rule, half = weapon.as_weapon, self.rating // 2
        if not shield_state.emitters:
            return DiceModifiers()
        if rule.screens and rule.roll == "score":
            return DiceModifiers(screen=min(2, half))
        if "negate" in self.variants and has_damage_dice(weapon):
            return DiceModifiers(negated=min(2, half))
        if "negate" in self.variants and rule.doubles is not None:
            # A 1 always doubles.
            return DiceModifiers(doubling_less=min(half, figure(weapon, "doubles", 1) - 1))
        return DiceModifiers(less=self.rating)

    def intercept(
        self, shield_state: Charge, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[Charge, Reading]:
        load = min(shield_state.load + reading.unshielded, self.rating + 1) if shield_state.emitters else 0
        return Charge(shield_state.emitters, load), reading

    def after_weapon(self, shield_state: Charge, next_check: int, dice: Dice) -> Charge:
        check = DieRequest("Emitter check", on_at_least(next_check, "fails"))
        fails = shield_state.load > self.rating and dice.roll(check) >= next_check
        return Charge(shield_state.emitters - fails)

    def changes(self, before: Charge, after: Charge) -> ShieldChanges:
        bearing = float(self.context.bearing or 0)
        covering = [n for n, unit in enumerate(self.units) if unit.spec.arcs and _covers(unit, bearing)]
        return ShieldChanges(lost=tuple(covering[: before.emitters - after.emitters]))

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
