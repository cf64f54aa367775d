"""The simple Pinpoint Shield: each unit has one try a turn. Its charge is the number of tries used."""

from ftsheet.combat.guns import BEAM_SCORES, Die, Gun, Reading
from ftsheet.combat.shields.base import Aftermath, Shield
from ftsheet.dice.rolling import Ask, Dice, on_at_least

_BLOCK = Ask("Pinpoint Shield", on_at_least(5, "blocks"))
_BLUNT = Ask("Pinpoint Shield", on_at_least(4, "one class less"))
_THIN = Ask("Pinpoint Shield", tuple(f"stops {score}" if score else "" for score in BEAM_SCORES))


class SimplePinpointShield(Shield):
    rolls = thins = True

    def first_charge(self) -> int:
        super().first_charge()
        return self.situation.tries[0]

    def thin(self, charge: int, gun: Gun, arriving: int, dice: Dice) -> tuple[int, int]:
        """One unit tries against each salvo or group."""
        if gun.intercepted == "bolt" or not arriving or charge >= len(self.units):
            return charge, arriving
        return charge + 1, max(0, arriving - BEAM_SCORES[dice.roll(_THIN) - 1])

    def intercept(self, charge: int, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[int, Reading]:
        gun = die.gun
        is_attack = die.step in ("score", "hit") and not gun.intercepted and "area" not in gun.traits
        if not is_attack or not (reading.hits or reading.follow) or charge >= len(self.units):
            return charge, reading
        if not gun.doubles:
            return charge + 1, Reading() if dice.roll(_BLOCK) >= 5 else reading
        if dice.roll(_BLUNT) < 4:
            return charge + 1, reading
        smaller = gun._replace(damage=(gun.damage or 1) - 1, doubles=gun.doubles - 1)
        return charge + 1, Reading(follow=(Die(smaller, "double"),) if smaller.damage else ())

    def aftermath(self, before: int, after: int) -> Aftermath:
        return Aftermath(tries=(after,) * len(self.units))

    def to_mark(self, before: int, after: int) -> list[str]:
        return [f"Pinpoint Shields: {after} of {len(self.units)} used this turn."] * (after > before)


SHIELD = SimplePinpointShield
