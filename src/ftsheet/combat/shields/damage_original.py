"""Noam Izenberg's original Damage Shield: its points are fresh each turn, but each one used may burn out."""

from typing import NamedTuple

from ftsheet.combat.shields.base import Shield, ShieldMemory, fill_tracks
from ftsheet.combat.shields.changes import Recovery, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.messages.english import counted, roll_needed


class OriginalState(NamedTuple):
    """The points of each generator that are used or burnt out, and whether damage has got past them all."""

    marks: tuple[int, ...]
    is_overwhelmed: bool = False


class OriginalDamageShield(Shield[OriginalState]):
    """Absorbs damage point for point. Each point used rolls a check, and so does each generator if damage gets past."""

    def initial_state(self) -> OriginalState:
        return OriginalState(self.marks_by_generator(self.ratings), is_overwhelmed=any(self.counts_this_turn()))

    def save(self, shield_state: OriginalState) -> ShieldMemory:
        # The generators check once in a turn, however many attacks get past them.
        return ShieldMemory(this_turn=(1,) * len(self.units) if shield_state.is_overwhelmed else ())

    def absorb(self, shield_state: OriginalState, profile: DiceProfile, hit: Hit) -> tuple[OriginalState, int]:
        marks, taken = fill_tracks(shield_state.marks, self.ratings, hit.damage)
        return OriginalState(marks, shield_state.is_overwhelmed or taken < hit.damage), taken

    def list_changes(self, before: OriginalState, after: OriginalState) -> ShieldChanges:
        checking = tuple(range(len(self.units))) if _is_newly_overwhelmed(before, after) else ()
        return ShieldChanges(after.marks, checking=checking, points_check=True)

    def describe_changes(self, before: OriginalState, after: OriginalState) -> list[str]:
        notes, fails = [], roll_needed(self.context.next_check)
        for index, (was, now) in enumerate(zip(before.marks, after.marks, strict=True)):
            if now > was:
                name = self.generator_name("Damage Shield", index)
                notes.append(f"{name}: check the {counted(now - was, 'point')} used; each burns out on {fails}.")
        if _is_newly_overwhelmed(before, after):
            notes.append(f"The shield is overwhelmed: check each generator, which fails on {fails}.")
        return notes

    def name_failure(self, before: OriginalState, after: OriginalState) -> str:
        return "Shield overwhelmed" if _is_newly_overwhelmed(before, after) else ""

    def list_recoveries(self, shield_state: OriginalState) -> list[Recovery]:
        used = sum(shield_state.marks)
        return [Recovery("Damage Shield points that did not burn out", used, (used,))] if used else []

    def describe_repair(self) -> str:
        return "Its burnt-out points each need a repair of their own."


def _is_newly_overwhelmed(before: OriginalState, after: OriginalState) -> bool:
    return after.is_overwhelmed and not before.is_overwhelmed


SHIELD = OriginalDamageShield
