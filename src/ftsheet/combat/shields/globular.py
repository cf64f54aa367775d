"""The Globular Shield: it stops its rating in damage each turn, and overloads past that."""

from typing import NamedTuple

from ftsheet.combat.shields.base import AttackEnd, Shield, ShieldMemory, fill_tracks
from ftsheet.combat.shields.changes import Recovery, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import roll_needed
from ftsheet.rules.fitting import Fitting


class GlobularState(NamedTuple):
    """The points used this turn, and what has come of damage beyond them."""

    used: int
    overloaded: bool = False
    collapsed: bool = False


class GlobularShield(Shield[GlobularState]):
    """Its ship neither fires nor thrusts while it is up. An overload calls for a check; in a variant, it collapses."""

    delays_ftl = True

    def initial_state(self) -> GlobularState:
        return GlobularState(sum(self.marks_by_generator(self.ratings)), overloaded=any(self.counts_this_turn()))

    def save(self, shield_state: GlobularState) -> ShieldMemory:
        # However many attacks add to a turn's overload, it calls for one check.
        is_standing_overload = shield_state.overloaded and not shield_state.collapsed
        return ShieldMemory(this_turn=(1,) * len(self.units) if is_standing_overload else ())

    def absorb(self, shield_state: GlobularState, profile: DiceProfile, hit: Hit) -> tuple[GlobularState, int]:
        taken = min(hit.damage, self.rating - shield_state.used)
        overloaded = shield_state.overloaded or taken < hit.damage
        return GlobularState(shield_state.used + taken, overloaded, shield_state.collapsed), taken

    def after_attack(self, shield_state: GlobularState, dice: Dice) -> AttackEnd[GlobularState]:
        if shield_state.overloaded and not shield_state.collapsed and "collapse" in self.variants:
            return AttackEnd(shield_state._replace(collapsed=True), beam_dice=self.rating)
        return AttackEnd(shield_state)

    def list_changes(self, before: GlobularState, after: GlobularState) -> ShieldChanges:
        marks, _ = fill_tracks([0] * len(self.units), self.ratings, after.used)
        every_generator = tuple(range(len(self.units)))
        if after.collapsed:
            return ShieldChanges(marks, lost=every_generator)
        if after.overloaded and not before.overloaded:
            return ShieldChanges(marks, checking=every_generator)
        return ShieldChanges(marks)

    def describe_changes(self, before: GlobularState, after: GlobularState) -> list[str]:
        if after.collapsed:
            return [
                "The Globular Shield collapses: cross it off. Roll two dice for the number of turns until FTL may"
                " be used."
            ]
        if after.overloaded and not before.overloaded:
            return [f"The Globular Shield overloads: check it now; it fails on {roll_needed(self.context.next_check)}."]
        if after.used > before.used:
            return [f"Globular Shield: {after.used} of {self.rating} used this turn."]
        return []

    def name_failure(self, before: GlobularState, after: GlobularState) -> str:
        if after.collapsed:
            return "Shield collapses"
        return "Shield overloads" if after.overloaded and not before.overloaded else ""

    def forbids_weapon(self, weapon: Fitting) -> bool:
        return True

    def limit_thrust(self, usual: int) -> int:
        return 0

    def list_recoveries(self, shield_state: GlobularState) -> list[Recovery]:
        return [Recovery("Globular Shield", shield_state.used, (shield_state.used,))] if shield_state.used else []

    def describe_repair(self) -> str:
        half = (self.units[0].rating + 1) // 2
        figure = f", {half}," if half else ""
        return f"It works at half its rating{figure} for one turn, and then in full."

    def marks_when_repaired(self) -> int:
        return self.rating // 2


SHIELD = GlobularShield
