"""The dice that a volley calls for, and what each of their faces does."""

from collections.abc import Sequence

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import Die
from ftsheet.combat.weapons.die_wording import describe_addition, die_request
from ftsheet.dice.rolling import FACES, DieRequest
from ftsheet.messages.english import listing
from ftsheet.messages.text import bold, dim
from ftsheet.phrases.chances import dice_count, face_effects

_HOW_IT_MEETS_ARMOUR = {
    "half": "half to armour, half to hull",
    "split": "half of each hit to a layer, half to the next",
    "pierce": "1 to each armour layer, the rest to hull",
    "bypass": "straight to hull",
}
_REROLLS = "re-rolls"

_LikeDice = tuple[Die, tuple[DieRequest, ...]]
"""Dice that read alike, and the point defence that fires at each of their weapons."""


def dice_rows(engagement: Engagement) -> list[list[str]]:
    """Rows of how many dice, what for, and what their faces do. Weapons that roll alike share a row."""
    state = engagement.target.damage_state
    counts: dict[_LikeDice, int] = {}
    labels: dict[_LikeDice, list[str]] = {}
    for shot in engagement.shots:
        if dice := engagement.first_dice(shot, state.shield_state):
            like = (dice[0], tuple(defence.request for defence in shot.defences))
            counts[like] = counts.get(like, 0) + len(dice)
            labels.setdefault(like, []).append(shot.label)
    rows: list[list[str]] = []
    for like, count in counts.items():
        die, defences = like
        needs_name = len(counts) > 1 or defences
        own = _own_row(die, defences, count, _name_for(labels[like]) if needs_name else "")
        defending = _defence_rows(defences, at_several=len(labels[like]) > 1)
        # A salvo rolls for its strength before it is fired at.
        rows += [own, *defending] if die.step == "strength" else [*defending, own]
        rows += _later_rows(die)
        if any(state.armour + state.void) and (note := _armour_note(die)):
            rows[-1][2] += dim(f"  ({note})")
    return rows


def _name_for(labels: Sequence[str]) -> str:
    different = list(dict.fromkeys(labels))
    return listing(different) if len(different) < 3 else f"{labels[0]} and others"


def _own_row(die: Die, defences: tuple[DieRequest, ...], count: int, name: str) -> list[str]:
    may_be_fewer = defences and die.step != "strength"
    number = f"up to {dice_count(count)}" if may_be_fewer else dice_count(count)
    purpose = _purpose(die)
    return [bold(number), f"{name}: {purpose}" if name else purpose, _effects(die)]


def _purpose(die: Die) -> str:
    if die.step == "hit":
        return "to hit"
    if die.step == "strength":
        return "through the air" if "nuclear" in die.profile.traits else "missiles on target"
    if die.step == "score" and (die.profile.tally or die.profile.damage == dice_profile.A_DIE):
        return "hits"
    return "damage"


def _defence_rows(defences: tuple[DieRequest, ...], *, at_several: bool) -> list[list[str]]:
    at = " at each" if at_several else ""
    return [
        [dice_count(defences.count(request)), f"{request.purpose}{at}: kills", face_effects(request)]
        for request in dict.fromkeys(defences)
    ]


def _later_rows(die: Die) -> list[list[str]]:
    """The dice that this one may call for, each kind once."""
    effects: dict[str, str] = {}
    for face in FACES:
        for later in dice_profile.read(die, face).follow:
            if not later.rolled:
                effects[_later_purpose(die, later)] = _effects(later)
    if die.step == "damage" and die.profile.damage_dice > 1:
        effects[f"{die.profile.damage_dice - 1} more, added{describe_addition(die.profile)}"] = _effects(die)
    # Re-rolls come first, as they may add to the hits.
    return [["then", purpose, effects[purpose]] for purpose in sorted(effects, key=lambda each: each != _REROLLS)]


def _later_purpose(die: Die, later: Die) -> str:
    profile = die.profile
    if later.step == "score":
        purpose = _REROLLS if later.depth else f"{dice_count(profile.beam_dice)} a hit"
    else:
        purpose = "damage" if later.step == "damage" else "each hit"
    if die.step == "strength" and profile.dice_each > 1:
        purpose += f", {dice_count(profile.dice_each)} each"
    if later.step == "damage" and die.step == "score":
        purpose += " of each hit"
    if later.step == "damage" and profile.damage_dice > 1:
        purpose += f", {profile.damage_dice} dice added{describe_addition(profile)}"
    return purpose


def _effects(die: Die) -> str:
    return face_effects(die_request(die, ""))


def _armour_note(die: Die) -> str:
    if die.profile.mode == "reroll" and die.profile.reroll_scores:
        return "these skip a layer of armour"
    return _HOW_IT_MEETS_ARMOUR.get(die.profile.mode, "")
