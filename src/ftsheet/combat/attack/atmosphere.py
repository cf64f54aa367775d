"""Fire through air, up or down, and missiles launched against gravity."""

from ftsheet.combat.shields.base import screen_cover
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.dice.rolling import FACES
from ftsheet.rules.fitting import Fitting

_THICK_AIR: dict[int, tuple[tuple[int, ...], tuple[int, ...] | None]] = {
    3: ((0, 0, 0, 0, 0, 1), None),
    4: ((0,) * 6, (0, 0, 0, 0, 1, 1)),
    5: ((0,) * 6, (0, 0, 0, 0, 0, 1)),
}
"""What a beam die scores, and its one re-roll if it has one."""


def through_air(weapon: Fitting, air: int, nuclear_multiplier: int) -> Fitting:
    """Missiles burn up on the way, before point defence. A heavy one that arrives is multiplied."""
    rule, traits = weapon.as_weapon, weapon.as_weapon.traits
    if air and "nuclear" in traits:
        survives = tuple(int(face > air) for face in FACES)
        damage = tuple(face * nuclear_multiplier for face in FACES)
        return weapon.altered(
            weapon.as_weapon._replace(
                strength="d6", strength_scores=survives, dice=2, damage_dice=1, damage_scores=damage
            )
        )
    if air and _is_salvo(weapon):
        return weapon.altered(
            weapon.as_weapon._replace(strength_scores=tuple(max(0, n - air) for n in rule.strength_scores))
        )
    return weapon


def under_air(cover: DiceModifiers, weapon: Fitting, air: int) -> DiceModifiers:
    """Air is an advanced screen of its level. Above a ship with screens, whichever does more counts."""
    traits = weapon.as_weapon.traits
    if not air or _is_salvo(weapon) or not traits.isdisjoint(("nuclear", "ignores-air")):
        return cover
    own = DiceModifiers(less=2 * air) if "scatter" in traits else screen_cover(weapon, air, air)
    first, last = _THICK_AIR.get(own.screen, (None, None))
    if last and weapon.as_weapon.reroll_scores is not None:
        # A weapon with weak re-rolls does not gain by the air.
        last = tuple(map(min, last, weapon.as_weapon.reroll_scores))
    return cover._replace(
        **{
            name: max(getattr(cover, name), getattr(own, name))
            for name in ("screen", "less", "negated", "doubling_less")
        },
        modifier=min(cover.modifier, own.modifier),
        first_scores=first,
        last_scores=last,
    )


def against_gravity(weapon: Fitting, gravity: int) -> Fitting:
    furthest = dice_profile.reach(weapon) or weapon.spec.play.heavy_missile_range * (
        "nuclear" in weapon.as_weapon.traits
    )
    is_missile = "missile" in weapon.as_weapon.traits and weapon.as_weapon.intercepted is not None
    return (
        weapon.altered(weapon.as_weapon._replace(most_range=str(max(0, furthest - 2 * gravity))))
        if is_missile and furthest
        else weapon
    )


def _is_salvo(weapon: Fitting) -> bool:
    rule = weapon.as_weapon
    return rule.intercepted == "salvo" and rule.strength == "d6" and rule.to_hit is None
