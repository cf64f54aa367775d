"""The simple Pinpoint Shield: each unit has one try a turn. Its charge is the number of tries used."""

from ftsheet.combat.shields.base import Shield, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Reading
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least
from ftsheet.rules.weapon_rule import BEAM_SCORES

_BLOCK = DieRequest("Pinpoint Shield", on_at_least(5, "blocks"))
_BLUNT = DieRequest("Pinpoint Shield", on_at_least(4, "one class less"))
_THIN = DieRequest("Pinpoint Shield", tuple(f"stops {score}" if score else "" for score in BEAM_SCORES))


class SimplePinpointShield(Shield):
    rolls = thins = True

    def initial_state(self) -> int:
        super().initial_state()
        return self.context.tries[0]

    def thin(self, shield_state: int, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[int, int]:
        """One unit tries against each salvo or group."""
        if profile.intercepted == "bolt" or not arriving or shield_state >= len(self.units):
            return shield_state, arriving
        return shield_state + 1, max(0, arriving - BEAM_SCORES[dice.roll(_THIN) - 1])

    def intercept(self, shield_state: int, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[int, Reading]:
        profile = die.profile
        is_attack = die.step in ("score", "hit") and not profile.intercepted and "area" not in profile.traits
        if not is_attack or not (reading.hits or reading.follow) or shield_state >= len(self.units):
            return shield_state, reading
        if not profile.doubles:
            return shield_state + 1, Reading() if dice.roll(_BLOCK) >= 5 else reading
        if dice.roll(_BLUNT) < 4:
            return shield_state + 1, reading
        smaller = profile._replace(damage=(profile.damage or 1) - 1, doubles=profile.doubles - 1)
        return shield_state + 1, Reading(follow=(Die(smaller, "double"),) if smaller.damage else ())

    def changes(self, before: int, after: int) -> ShieldChanges:
        return ShieldChanges(tries=(after,) * len(self.units))

    def to_mark(self, before: int, after: int) -> list[str]:
        return [f"Pinpoint Shields: {after} of {len(self.units)} used this turn."] * (after > before)


SHIELD = SimplePinpointShield
