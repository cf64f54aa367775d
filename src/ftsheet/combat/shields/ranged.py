"""The Ranged Damage Shield: a Damage Shield whose points also kill, and that loses one for each mu projected."""

from ftsheet.combat.shields.damage import DamageShield, DamageShieldState
from ftsheet.combat.shields.tracks import fill_tracks
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice


class RangedDamageShield(DamageShield):
    """Spends a point to kill each missile or fighter that reaches it."""

    title = "Ranged Damage Shield"
    stops_ordnance = kills_fighters = True

    @property
    def capacities(self) -> list[int]:
        return [max(0, unit.rating - self.context.projected) for unit in self.units]

    def spend_points(self, shield_state: DamageShieldState, most: int) -> tuple[DamageShieldState, int]:
        """Spend up to `most` points on attack, and return how many were spent. This never burns a generator out."""
        marks, spent = fill_tracks(shield_state.marks, self.capacities, most)
        return shield_state._replace(marks=marks), spent

    def stop_ordnance(
        self, shield_state: DamageShieldState, profile: DiceProfile, arriving: int, dice: Dice
    ) -> tuple[DamageShieldState, int]:
        shield_state, killed = self.spend_points(shield_state, 0 if profile.intercepted == "bolt" else arriving)
        return shield_state, arriving - killed


SHIELD = RangedDamageShield
