"""Fire through air, up or down, and missiles launched against gravity. Air has a level, from 0 for none to 5.

Air weakens an attack as a screen does: each die scores less. A table of scores has one entry for each face of a die.
"""

from ftsheet.combat.shields.weapon_effects import modify_dice_by_screen
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.combat.weapons.ranges import reach
from ftsheet.dice.rolling import FACES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.weapon_rule import Scores

_THICK_AIR: dict[int, tuple[Scores, Scores | None]] = {
    3: ((0, 0, 0, 0, 0, 1), None),
    4: ((0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 1)),
    5: ((0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 1)),
}
"""By level: what a beam die scores, and what its one re-roll scores if it has one."""
_SCATTER_LOST_A_LEVEL = 2
_RANGE_LOST_A_GRAVITY = 2


def through_air(weapon: Fitting, air: int, nuclear_multiplier: int) -> Fitting:
    """Return a weapon whose missiles may burn up on the way. A heavy one that arrives has its damage multiplied."""
    rule = weapon.as_weapon
    if air and "nuclear" in rule.traits:
        arrives = tuple(1 if face > air else 0 for face in FACES)
        damage = tuple(face * nuclear_multiplier for face in FACES)
        return weapon.with_weapon_rule(
            rule._replace(strength="d6", strength_scores=arrives, dice=2, damage_dice=1, damage_scores=damage)
        )
    if air and _is_salvo(weapon):
        arriving = tuple(max(0, missiles - air) for missiles in rule.strength_scores)
        return weapon.with_weapon_rule(rule._replace(strength_scores=arriving))
    return weapon


def under_air(modifiers: DiceModifiers, weapon: Fitting, air: int) -> DiceModifiers:
    """Add air to what a shield does. Air is an advanced screen of its level, and whichever does more counts."""
    rule = weapon.as_weapon
    if not air or _is_salvo(weapon) or "nuclear" in rule.traits or "ignores-air" in rule.traits:
        return modifiers
    if "scatter" in rule.traits:
        of_air = DiceModifiers(damage_reduction=_SCATTER_LOST_A_LEVEL * air)
    else:
        of_air = modify_dice_by_screen(weapon, air, air)
    first_scores, last_scores = _THICK_AIR.get(of_air.screen, (None, None))
    if last_scores and rule.reroll_scores:
        # A weapon with weak re-rolls does not gain by the air.
        last_scores = tuple(map(min, last_scores, rule.reroll_scores))
    return modifiers._replace(
        screen=max(modifiers.screen, of_air.screen),
        damage_reduction=max(modifiers.damage_reduction, of_air.damage_reduction),
        high_faces_ignored=max(modifiers.high_faces_ignored, of_air.high_faces_ignored),
        doubling_penalty=max(modifiers.doubling_penalty, of_air.doubling_penalty),
        modifier=min(modifiers.modifier, of_air.modifier),
        first_scores=first_scores,
        last_scores=last_scores,
    )


def against_gravity(weapon: Fitting, gravity: int) -> Fitting:
    """Return a weapon as it is launched from the ground, which shortens a missile's range."""
    rule = weapon.as_weapon
    furthest = reach(weapon)
    if not furthest and "nuclear" in rule.traits:
        furthest = weapon.spec.play.heavy_missile_range
    if not furthest or not rule.intercepted or "missile" not in rule.traits:
        return weapon
    return weapon.with_weapon_rule(rule._replace(most_range=str(max(0, furthest - _RANGE_LOST_A_GRAVITY * gravity))))


def _is_salvo(weapon: Fitting) -> bool:
    """Return whether a die gives how many of its missiles are on target."""
    rule = weapon.as_weapon
    return rule.intercepted == "salvo" and rule.strength == "d6" and rule.to_hit is None
