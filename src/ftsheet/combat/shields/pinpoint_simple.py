"""The simple Pinpoint Shield: each generator has one try a turn."""

from ftsheet.combat.shields.base import Shield, ShieldMemory
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Reading
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least
from ftsheet.rules.weapon_rule import BEAM_SCORES

_BLOCKS_ON = 5
_WEAKENS_ON = 4
"""A shot whose damage may double, such as a K-gun's, cannot be blocked, but can be made a class smaller."""
_BLOCK_DIE = DieRequest("Pinpoint Shield", on_at_least(_BLOCKS_ON, "blocks"))
_WEAKEN_DIE = DieRequest("Pinpoint Shield", on_at_least(_WEAKENS_ON, "one class less"))
_STOP_DIE = DieRequest("Pinpoint Shield", tuple(f"stops {score}" if score else "" for score in BEAM_SCORES))


class SimplePinpointShield(Shield[int]):
    """Tries to block one die, salvo or group with each generator. Its state is the number of tries used."""

    sees_each_die = stops_ordnance = True

    def initial_state(self) -> int:
        self.refuse_marks()
        return self.counts_this_turn()[0]

    def save(self, shield_state: int) -> ShieldMemory:
        return ShieldMemory(this_turn=(shield_state,) * len(self.units))

    def stop_ordnance(self, shield_state: int, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[int, int]:
        """Use one try against a salvo or a group."""
        if profile.intercepted == "bolt" or not arriving or shield_state >= len(self.units):
            return shield_state, arriving
        return shield_state + 1, max(0, arriving - BEAM_SCORES[dice.roll(_STOP_DIE) - 1])

    def intercept(self, shield_state: int, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[int, Reading]:
        profile = die.profile
        is_attack = die.step in ("score", "hit") and not profile.intercepted and "area" not in profile.traits
        if not is_attack or not (reading.hits or reading.follow) or shield_state >= len(self.units):
            return shield_state, reading
        if not profile.doubles:
            is_blocked = dice.roll(_BLOCK_DIE) >= _BLOCKS_ON
            return shield_state + 1, (Reading() if is_blocked else reading)
        if dice.roll(_WEAKEN_DIE) < _WEAKENS_ON:
            return shield_state + 1, reading
        smaller = profile._replace(damage=(profile.damage or 1) - 1, doubles=profile.doubles - 1)
        return shield_state + 1, Reading(follow=(Die(smaller, "double"),) if smaller.damage else ())

    def describe_changes(self, before: int, after: int) -> list[str]:
        return [f"Pinpoint Shields: {after} of {len(self.units)} used this turn."] if after > before else []


SHIELD = SimplePinpointShield
