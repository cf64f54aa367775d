"""The Matter/Energy Shield. It works through emitters, each of which a single heavy weapon can burn out."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.changes import ShieldChanges
from ftsheet.combat.shields.weapon_effects import has_damage_dice, negate_damage_dice
from ftsheet.combat.weapons.dice_profile import DiceModifiers, Die, Reading, figure, opening_die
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


class _Fighter(NamedTuple):
    """One fighter of a group, whose dice are still being rolled."""

    load: int
    """Its full damage so far, counted only until it is too much."""
    dice_now: int
    """Its dice that are still to be read in this throw."""
    dice_next: int = 0
    """Its dice in the next throw."""


class EmitterState(NamedTuple):
    """The emitters that face the attacker, and the strain on them."""

    emitters: int
    """How many work and cover the arc struck."""
    load: int = 0
    """The full damage of the weapon that is firing, counted only until it is too much."""
    fighters: tuple[_Fighter, ...] = ()
    """In a group of fighters, each is a weapon of its own. These have dice to come, and are in their order."""
    checks: int = 0
    """How many fighters of the group have done too much."""


class MatterEnergyShield(Shield[EmitterState]):
    """Screens beams and weakens other weapons. A weapon that does more than its rating makes an emitter check."""

    sees_each_die = True
    meets_fighters_singly = True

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
            return negate_damage_dice(weapon, min(_MOST_SCREEN, half))
        if "negate" in self.variants and rule.doubles is not None:
            # A 1 always doubles.
            return DiceModifiers(doubling_penalty=min(half, figure(weapon, "doubles", 1) - 1))
        return DiceModifiers(damage_reduction=self.rating)

    def intercept(
        self, shield_state: EmitterState, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[EmitterState, Reading]:
        if not shield_state.emitters or die.step == "strength":
            return shield_state, reading
        if die.profile.intercepted == "fighters":
            return self._load_from_fighter(shield_state, die, reading), reading
        return EmitterState(shield_state.emitters, self._add_load(shield_state.load, reading)), reading

    def _add_load(self, load: int, reading: Reading) -> int:
        return min(load + reading.unshielded, self.rating + 1)

    def _load_from_fighter(self, shield_state: EmitterState, die: Die, reading: Reading) -> EmitterState:
        """Count a die against the fighter that rolled it. Further dice come in the order of those that earned them."""
        waiting, checks = list(shield_state.fighters), shield_state.checks
        fighter = _Fighter(0, 1) if die == opening_die(die.profile) else waiting.pop(0)
        load, dice_next = self._add_load(fighter.load, reading), fighter.dice_next + len(reading.follow)
        if fighter.load <= self.rating < load:
            checks += 1
        if fighter.dice_now > 1:
            waiting.insert(0, _Fighter(load, fighter.dice_now - 1, dice_next))
        elif dice_next:
            waiting.append(_Fighter(load, dice_next))
        return EmitterState(shield_state.emitters, 0, tuple(waiting), checks)

    def after_weapon(self, shield_state: EmitterState, next_check: int, dice: Dice) -> EmitterState:
        check = DieRequest("Emitter check", on_at_least(next_check, "fails"))
        emitters, checks = shield_state.emitters, 1 if shield_state.load > self.rating else shield_state.checks
        if not checks:
            return EmitterState(emitters)
        if dice.roll(check) >= next_check:
            emitters -= 1
        return EmitterState(emitters, checks=checks - 1 if emitters else 0)

    def rolls_again(self, shield_state: EmitterState) -> bool:
        return bool(shield_state.checks)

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
