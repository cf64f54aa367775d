"""How a weapon fires on one bearing."""

from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag


def as_it_bears(weapon: Fitting, degrees: int, catalogue: Catalogue) -> Fitting | Reason:
    """The weapon as it fires on a bearing, or why it cannot."""
    rule = weapon.as_weapon
    if rule.intercepted is not None and not weapon.spec.arcs:
        return weapon
    is_fixed = weapon.fixed or weapon.tagged(Tag.SPINAL)
    covered = ("F",) if weapon.tagged(Tag.SPINAL) else weapon.arcs or tuple(rule.bears)
    may_fire_astern = "aft-fire" in catalogue.in_force or rule.astern or "ignores-air" in rule.traits
    if arcs.is_astern(degrees) and not may_fire_astern and not weapon.tagged(Tag.POINT_DEFENCE):
        return Reason("aft-arc", "no fire through the aft arc")
    if arcs.covers(covered, degrees, arcs.FIXED_HALF_WIDTH if is_fixed else arcs.HALF_WIDTH):
        return weapon
    if arcs.covers(weapon.weak_arcs, degrees) and weapon.rating > 1:
        return refit(weapon, catalogue, rating=weapon.rating - 1)
    return Reason("does-not-bear", "does not bear")


def by_sensors(weapon: Fitting, sensors: int, catalogue: Catalogue) -> Fitting:
    """Fire astern: enhanced sensors hit only on a 6, to 24 mu; superior ones take 1 off, to 36."""
    rule = weapon.as_weapon
    if "aft-fire" in catalogue.in_force or rule.intercepted is not None or weapon.tagged(Tag.POINT_DEFENCE):
        return weapon
    if sensors > 1:
        return weapon.altered(
            weapon.as_weapon._replace(
                astern=True, most_range=catalogue.play.superior_astern_range, modifier=rule.modifier - 1
            )
        )
    scores = rule.scores
    sixes = rule._replace(to_hit=6) if rule.to_hit is not None else rule._replace(scores=(0, 0, 0, 0, 0, scores[5]))
    return weapon.altered(sixes._replace(astern=True, most_range=catalogue.play.enhanced_astern_range))


def read_bearing(typed: str | None) -> int | None:
    if typed is None:
        return None
    degrees = arcs.bearing_of(typed)
    if degrees is None:
        raise refuse("bad-arcs", f"{quote(typed)} is not an arc; use one of {' '.join(arcs.STANDARD)}, or degrees")
    return degrees
