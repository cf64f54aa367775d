"""A weapon's die in a player's words: what it is rolled for, and what each face does."""

from functools import cache

from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, read
from ftsheet.dice.rolling import FACES, DieRequest


@cache
def die_request(die: Die, label: str) -> DieRequest:
    """Word a die for a player: what it is for, after its weapon's `label`, and what each face does."""
    step = _step_name(die)
    return DieRequest(f"{label}, {step}" if step else label, tuple(_describe_face(die, face) for face in FACES))


def describe_addition(profile: DiceProfile) -> str:
    """Word what is added to the total of several damage dice, such as `, +1 to the total`; or return nothing."""
    return f", {profile.damage_added:+} to the total" if profile.damage_added and profile.damage_dice > 1 else ""


def _step_name(die: Die) -> str:
    if die.step == "score":
        return "re-roll" if die.depth else ""
    if die.step == "strength":
        return "through the air" if "nuclear" in die.profile.traits else "missiles on target"
    return {"hit": "to hit", "damage": "damage", "double": "doubling"}[die.step]


def _describe_face(die: Die, face: int) -> str:
    profile, reading = die.profile, read(die, face)
    if die.step == "strength" and "nuclear" in profile.traits:
        return "arrives" if reading.follow else ""
    if die.step == "strength":
        return str(profile.strength_scores[face - 1] or "")
    if die.step == "damage" and profile.damage_dice > 1:
        alone = read(Die(profile._replace(damage_dice=1, damage_added=0), "damage"), face)
        return str(sum(hit.damage for hit in alone.hits) or "")
    if die.step == "hit" and profile.beam_dice:
        return "hit" if reading.follow else ""
    sizes = [hit.damage for hit in reading.hits]
    words = []
    if len(sizes) > 1 and not profile.pools:
        words.append(f"{len(sizes)} hits of {sizes[0]}")
    elif sizes:
        words.append(str(sum(sizes)))
    if any(hit.snipes for hit in reading.hits):
        words.append("knocks out")
    if hits := sum(later.step != "score" for later in reading.follow):
        words.append("hit" if hits == 1 else f"{hits} hits")
    if any(later.step == "score" for later in reading.follow):
        words.append("re-roll")
    return " + ".join(words)
