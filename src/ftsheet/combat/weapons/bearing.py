"""Whether and how a weapon fires on one bearing, which is in degrees clockwise from the bow."""

from collections.abc import Sequence

from ftsheet.combat.weapons.fittings import SUPERIOR_SENSORS
from ftsheet.messages.problems import Reason
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag


def as_it_bears(weapon: Fitting, degrees: int, catalogue: Catalogue) -> Fitting | Reason:
    """Return the weapon as it fires on a bearing, a class lower through a weak arc; or why it cannot fire."""
    rule = weapon.as_weapon
    if rule.intercepted and not weapon.spec.arcs:
        # Fighters and missiles that have no launcher's arcs fly wherever they are sent.
        return weapon
    if arcs.is_astern(degrees) and not _may_fire_astern(weapon, catalogue):
        return Reason("aft-arc", "no fire through the aft arc")
    covered = ("F",) if weapon.tagged(Tag.SPINAL) else weapon.arcs or rule.bears
    if arcs.covers(covered, degrees, arcs.FIXED_HALF_WIDTH if is_fixed(weapon) else arcs.HALF_WIDTH):
        return weapon
    if arcs.covers(weapon.weak_arcs, degrees) and weapon.rating > 1:
        return refit(weapon, catalogue, rating=weapon.rating - 1)
    return Reason("does-not-bear", "does not bear")


def with_turret_arcs(systems: Sequence[Fitting]) -> list[Fitting]:
    """Return a ship's systems, with each weapon in a turret covering all the arcs that its turret can turn to."""
    turret_arcs = {system.turret: system.arcs for system in systems if system.tagged(Tag.TURRET)}
    return [system._replace(arcs=turret_arcs.get(system.turret, system.arcs)) for system in systems]


def is_fixed(weapon: Fitting) -> bool:
    """Return whether a weapon covers only the middle half of its arc."""
    return weapon.fixed or weapon.tagged(Tag.SPINAL)


def _may_fire_astern(weapon: Fitting, catalogue: Catalogue) -> bool:
    rule = weapon.as_weapon
    if "aft-fire" in catalogue.in_force or rule.astern:
        return True
    return "ignores-air" in rule.traits or weapon.tagged(Tag.POINT_DEFENCE)


def aimed_astern(weapon: Fitting, sensors: int, catalogue: Catalogue) -> Fitting:
    """Return the weapon as sensors let it fire astern: enhanced ones hit only on a 6, and superior ones take 1 off."""
    rule, play = weapon.as_weapon, catalogue.play
    if "aft-fire" in catalogue.in_force or rule.intercepted or weapon.tagged(Tag.POINT_DEFENCE):
        return weapon
    if sensors >= SUPERIOR_SENSORS:
        rule = rule._replace(most_range=play.superior_astern_range, modifier=rule.modifier - 1)
    elif rule.to_hit is None:
        rule = rule._replace(most_range=play.enhanced_astern_range, scores=(0, 0, 0, 0, 0, rule.scores[-1]))
    else:
        rule = rule._replace(most_range=play.enhanced_astern_range, to_hit=6)
    return weapon.with_weapon_rule(rule._replace(astern=True))
