"""How a weapon fires on one bearing."""

from ftsheet.combat.guns import BEAM_SCORES
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit


def as_it_bears(weapon: Fitting, degrees: int, catalogue: Catalogue) -> Fitting | str:
    """The weapon as it fires on a bearing, or why it cannot."""
    rule = weapon.as_weapon
    if "intercepted" in rule and not weapon.spec.arcs:
        return weapon
    is_fixed = weapon.fixed or weapon.tagged("spinal")
    covered = ("F",) if weapon.tagged("spinal") else weapon.arcs or tuple(rule.get("bears", arcs.STANDARD))
    may_fire_astern = "aft-fire" in catalogue.in_force or rule.get("astern") or "ignores-air" in rule.get("traits", ())
    if arcs.is_astern(degrees) and not may_fire_astern and not weapon.tagged("point-defence"):
        return "no fire through the aft arc"
    if arcs.covers(covered, degrees, arcs.FIXED_HALF_WIDTH if is_fixed else arcs.HALF_WIDTH):
        return weapon
    if arcs.covers(weapon.weak_arcs, degrees) and weapon.rating > 1:
        return refit(weapon, catalogue, rating=weapon.rating - 1)
    return "does not bear"


def by_sensors(weapon: Fitting, sensors: int, catalogue: Catalogue) -> Fitting:
    """Fire astern: enhanced sensors hit only on a 6, to 24 mu; superior ones take 1 off, to 36."""
    rule = weapon.as_weapon
    if "aft-fire" in catalogue.in_force or "intercepted" in rule or weapon.tagged("point-defence"):
        return weapon
    if sensors > 1:
        return weapon.altered(astern=True, most_range=36, modifier=rule.get("modifier", 0) - 1)
    scores = rule.get("scores", BEAM_SCORES)
    sixes = {"to_hit": 6} if "to_hit" in rule else {"scores": (0, 0, 0, 0, 0, scores[5])}
    return weapon.altered(astern=True, most_range=24, **sixes)
