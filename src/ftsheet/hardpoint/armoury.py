"""Weapon families, tags, and the few figures that the rules state for particular weapons."""

from collections.abc import Mapping
from typing import Any, NamedTuple

HARDPOINT_COST = {"light": 1, "standard": 2, "heavy": 3}
ENERGY = ("beam", "plasma")
"""The families that screens work against."""
PRECISION_PENALTY = 2
BOONS_PER_RELOAD_ACTION = 2


class Family(NamedTuple):
    name: str
    tags: tuple[str, ...]
    """Those that every weapon of the family has."""
    rule: str
    magazine: tuple[int, int] | None = None


FAMILIES = {
    "kinetic": Family(
        "Kinetic", ("recoil",), "Uses ammunition. Screens, ECM and point defence do nothing against it.", (4, 40)
    ),
    "guided": Family(
        "Guided",
        ("lock-on", "tracking", "interceptable"),
        "Needs a lock and can be intercepted. Each missile is one shot. Screens do nothing against it.",
        (4, 12),
    ),
    "beam": Family("Beam", ("accurate",), "Needs no ammunition. Screens reduce it, then Armour."),
    "plasma": Family("Plasma", ("overheat", "volatile"), "Hot and short-ranged. Screens reduce it, then Armour."),
    "disruption": Family(
        "Disruption", ("disable", "boarding-support"), "Attacks systems. Hardened electronics add Bane dice."
    ),
    "gravitic": Family("Gravitic", ("armour-bypass", "unstable", "restricted"), "Ignores Armour and screens."),
    "phase": Family("Phase", ("screen-penetrating", "unstable", "restricted"), "Ignores screens, but not Armour."),
}


class Tag(NamedTuple):
    name: str
    rule: str
    families: tuple[str, ...] = ()
    """Those that can have it; all, if empty."""
    figures: tuple[int, int] | None = None
    """The least and the most that its figure can be, if it takes one."""
    needs_figure: bool = True


_EXOTIC = ("gravitic", "phase")
TAGS = {
    "piercing": Tag("Piercing", "Ignores N Armour.", (), (1, 3)),
    "armour-breaker": Tag("Armour Breaker", "Ignores N Armour.", (), (1, 3)),
    "armour-bypass": Tag("Armour Bypass", "Ignores all Armour.", _EXOTIC),
    "screen-penetrating": Tag("Screen Penetrating", "Only a Military Screen Array helps, by 1.", _EXOTIC),
    "recoil": Tag("Recoil", "Fired while evading or adrift: 1 Bane die on the pilot's action.", ("kinetic",)),
    "lock-on": Tag("Lock-On", "A lock is automatic in arc; against ECM, a Fire Control Trial.", ("guided",)),
    "tracking": Tag("Tracking", "After a miss, one more attack next round at -1 damage.", ("guided",)),
    "interceptable": Tag("Interceptable", "Point defence can stop it.", ("guided",)),
    "heavy-payload": Tag("Heavy Payload", "Each interception takes an Average Fire Control Trial.", ("guided",)),
    "salvo": Tag("Salvo", "Launches N missiles at once.", ("guided",), (2, 12)),
    "reload": Tag(
        "Reload", "N crew actions between shots; for a gun, 2 Boons do for an action.", ("kinetic", "guided"), (1, 4)
    ),
    "point-defence": Tag("Point Defence", "Intercepts N threats a round, as a free reaction.", (), (1, 12)),
    "accurate": Tag("Accurate", "Removes 1 Bane die that the target's movement adds."),
    "precision": Tag("Precision", "May aim at a system: -2 damage, and 1 System Damage to it."),
    "signature-bloom": Tag(
        "Signature Bloom", "N Bane dice on Signature Management, to the end of next round.", (), (1, 3)
    ),
    "cooldown": Tag("Cooldown", "Fired two rounds running: N more Heat.", (), (1, 20), needs_figure=False),
    "burn": Tag("Burn", "On a Boon, the target gains N Heat.", (), (2, 3)),
    "close-range": Tag("Close Range", "N more damage at Engaged range.", (), (1, 20)),
    "falloff": Tag("Falloff", "N less damage in its furthest range band.", (), (1, 20)),
    "overheat": Tag(
        "Overheat", "Fired from a hot ship: a Craft Trial, or N more Heat.", (), (1, 20), needs_figure=False
    ),
    "volatile": Tag("Volatile", "When damaged: a Craft Trial, or it stops. A Calamity may detonate it."),
    "ion": Tag("Ion", "A screen takes 1 off its System Damage.", ("disruption",)),
    "disable": Tag("Disable", "3 or more Successes disable a core system.", ("disruption",)),
    "overload": Tag("Overload", "4 or more Successes disable two core systems.", ("disruption",)),
    "boarding-support": Tag("Boarding Support", "A Disable weakens resistance to boarders.", ("disruption",)),
    "forced-drift": Tag("Forced Drift", "A hit puts the target in Uncontrolled Drift.", _EXOTIC),
    "navigation-damage": Tag(
        "Navigation Damage", "N System Damage each to Navigation Suite and Slipstream Drive.", _EXOTIC, (1, 20)
    ),
    "unstable": Tag("Unstable", "When damaged: a Craft Trial, or its field may invert or detonate."),
    "restricted": Tag("Restricted", "Needs military authorisation. Each confirmed use draws Authority Heat."),
}
TAG_SPELLINGS = {
    "armor-breaker": "armour-breaker",
    "armor-bypass": "armour-bypass",
    "point-defense": "point-defence",
    "interception": "point-defence",
}


class NamedWeapon(NamedTuple):
    name: str
    figures: Mapping[str, Any]
    """By the keys of a file."""
    tags: Mapping[str, int]


def _named(name: str, family: str, tags: Mapping[str, int] | None = None, **figures: Any) -> NamedWeapon:
    return NamedWeapon(name, {"family": family, **figures}, tags or {})


NAMED_WEAPONS = {
    "light-rotary-cannon": _named("Light Rotary Cannon", "kinetic", {"point-defence": 0}),
    "flak-cannon": _named("Flak Cannon", "kinetic", {"point-defence": 0}, damage=4, small_craft_damage=6),
    "heavy-mass-driver": _named("Heavy Mass Driver", "kinetic", {"reload": 1}),
    "capital-mass-driver": _named("Capital Mass Driver", "kinetic", {"reload": 2}),
    "salvo-missile-system": _named("Salvo Missile System", "guided", {"salvo": 4}),
    "torpedo-launcher": _named("Torpedo Launcher", "guided", {"reload": 1, "heavy-payload": 0}, ammo=4),
    "capital-torpedo-battery": _named("Capital Torpedo Battery", "guided", {"reload": 2, "heavy-payload": 0}, ammo=4),
    "point-defence-laser": _named("Point-Defence Laser", "beam", {"point-defence": 0}),
    "laser-battery": _named("Laser Battery", "beam", heat=3),
    "particle-lance": _named("Particle Lance", "beam", {"cooldown": 0}),
    "capital-lance-array": _named("Capital Lance Array", "beam", {"cooldown": 0}),
    "plasma-projector": _named("Plasma Projector", "plasma", heat=4),
    "heavy-plasma-cannon": _named("Heavy Plasma Cannon", "plasma", heat=5),
    "ion-cannon": _named("Ion Cannon", "disruption", {"ion": 0}),
    "heavy-ion-cannon": _named("Heavy Ion Cannon", "disruption", {"ion": 0, "overload": 0}),
    "disruption-lance": _named("Disruption Lance", "disruption", {"ion": 0, "overload": 0}),
    "emp-projector": _named("EMP Projector", "disruption", ammo=3),
    "phase-shear": _named("Phase Shear", "phase"),
    "slipstream-interdiction-system": _named("Slipstream Interdiction System", "gravitic", ammo=4),
}


def tag_label(tag: str, figure: int) -> str:
    return f"{TAGS[tag].name} {figure}" if figure else TAGS[tag].name
