"""What several shields ask about a weapon, and what a screen does to its dice."""

from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.dice.rolling import FACES
from ftsheet.rules.fitting import Fitting


def strikes_from_close(weapon: Fitting) -> bool:
    """Say whether a weapon flies up to its target, as missiles, bolts and fighters do and unguided rockets do not."""
    return weapon.as_weapon.intercepted is not None and "unguided" not in weapon.as_weapon.traits


def has_damage_dice(weapon: Fitting) -> bool:
    """Say whether a weapon's damage is the face of a die, or a sum of faces."""
    rule = weapon.as_weapon
    return rule.roll == "sum" or rule.damage == "d6" or _scores_its_face(weapon)


def negate_damage_dice(weapon: Fitting, faces: int) -> DiceModifiers:
    """Return the modifiers by which so many of the highest faces of a weapon's damage dice score nothing."""
    if _scores_its_face(weapon):
        return DiceModifiers(scores=weapon.as_weapon.scores[: len(FACES) - faces] + (0,) * faces)
    return DiceModifiers(high_faces_ignored=faces)


def _scores_its_face(weapon: Fitting) -> bool:
    """Say whether the die that hits is also the damage, as a torpedo fighter's is."""
    rule = weapon.as_weapon
    is_face_or_miss = all(score in (0, face) for face, score in zip(FACES, rule.scores, strict=True))
    return rule.roll == "score" and rule.damage is None and is_face_or_miss


def modify_dice_by_screen(weapon: Fitting, level: int, advanced: int = 0) -> DiceModifiers:
    """Return what screens of a level do to a weapon's dice, when so many of those levels are `advanced`."""
    rule = weapon.as_weapon
    effect = rule.screens or rule.advanced_screens
    level = min(level if rule.screens else advanced, rule.most_screen or level)
    if effect is True:
        # The catalogue says only that screens apply, so the effect is the usual one for its kind of roll.
        effect = "table" if rule.roll == "score" or rule.beam_dice is not None else "negate"
    match effect:
        case "table":
            return DiceModifiers(screen=level)
        case "modifier":
            return DiceModifiers(modifier=-level, no_rerolls=level >= 3)
        case "less":
            return DiceModifiers(damage_reduction=level)
        case "negate":
            return DiceModifiers(high_faces_ignored=level)
        case "doubling":
            return DiceModifiers(doubling_penalty=level)
        case "stop":
            return DiceModifiers(stops=level > 0)
    return DiceModifiers()
