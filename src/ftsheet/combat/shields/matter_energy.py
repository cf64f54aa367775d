"""The Matter/Energy Shield. It works through emitters, each of which a single heavy weapon can burn out."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield, ShieldChanges
from ftsheet.combat.shields.weapon_effects import has_damage_dice
from ftsheet.combat.weapons.dice_profile import DiceModifiers, Die, Reading, figure
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number

_ALL_ROUND = range(15, 360, 30)
"""A bearing inside each half of each arc."""
_MOST_SCREEN = 2


class EmitterState(NamedTuple):
    """The emitters that face the attacker, and the strain on them."""

    emitters: int
    """How many work and cover the arc struck."""
    load: int = 0
    """The full damage of the weapon that is firing, counted only until it is too much."""


class MatterEnergyShield(Shield[EmitterState]):
    """Screens beams and weakens other weapons. A weapon that does more than its rating makes an emitter check."""

    sees_each_die = True

    @property
    def name(self) -> str:
        return f"Level-{self.rating} Matter/Energy Shield"

    def initial_state(self) -> EmitterState:
        self.refuse_marks()
        emitters = [unit for unit in self.units if unit.spec.arcs]
        if not self.rating:
            raise refuse("missing-system", "an emitter needs its generator; add one, such as `me-shield-2`")
        if not emitters:
            # Described without its emitters, it has one for all arcs.
            return EmitterState(1)
        bearing = self.context.bearing
        bearings = _ALL_ROUND if bearing is None else [bearing]
        covering = {sum(_covers(emitter, float(each)) for emitter in emitters) for each in bearings}
        if len(covering) > 1:
            raise refuse(
                "needs-arc",
                "the target's emitters do not cover every arc alike" + advice("give ", option("target_arc")),
            )
        return EmitterState(covering.pop())

    def modify_dice(self, shield_state: EmitterState, weapon: Fitting, distance: Number) -> DiceModifiers:
        rule, half = weapon.as_weapon, self.rating // 2
        if not shield_state.emitters:
            return DiceModifiers()
        if rule.screens and rule.roll == "score":
            return DiceModifiers(screen=min(_MOST_SCREEN, half))
        if "negate" in self.variants and has_damage_dice(weapon):
            return DiceModifiers(high_faces_ignored=min(_MOST_SCREEN, half))
        if "negate" in self.variants and rule.doubles is not None:
            # A 1 always doubles.
            return DiceModifiers(doubling_penalty=min(half, figure(weapon, "doubles", 1) - 1))
        return DiceModifiers(damage_reduction=self.rating)

    def intercept(
        self, shield_state: EmitterState, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[EmitterState, Reading]:
        load = min(shield_state.load + reading.unshielded, self.rating + 1) if shield_state.emitters else 0
        return EmitterState(shield_state.emitters, load), reading

    def after_weapon(self, shield_state: EmitterState, next_check: int, dice: Dice) -> EmitterState:
        check = DieRequest("Emitter check", on_at_least(next_check, "fails"))
        if shield_state.load > self.rating and dice.roll(check) >= next_check:
            return EmitterState(shield_state.emitters - 1)
        return EmitterState(shield_state.emitters)

    def list_changes(self, before: EmitterState, after: EmitterState) -> ShieldChanges:
        bearing = float(self.context.bearing or 0)
        covering = [index for index, unit in enumerate(self.units) if unit.spec.arcs and _covers(unit, bearing)]
        return ShieldChanges(lost=tuple(covering[: before.emitters - after.emitters]))

    def describe_changes(self, before: EmitterState, after: EmitterState) -> list[str]:
        if not before.emitters:
            return ["No emitter covers that arc, so the shield does nothing."]
        lost = before.emitters - after.emitters
        return [f"Cross off {counted(lost, 'emitter')} on the arc struck."] if lost else []

    def name_failure(self, before: EmitterState, after: EmitterState) -> str:
        return "An emitter fails" if after.emitters < before.emitters else ""


def _covers(emitter: Fitting, bearing: float) -> bool:
    return arcs.covers(emitter.arcs or arcs.STANDARD, bearing)


SHIELD = MatterEnergyShield
