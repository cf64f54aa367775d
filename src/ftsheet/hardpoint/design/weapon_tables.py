"""Weapon families, tags, and the few figures that the rules state for particular weapons."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict, Unpack

from ftsheet.hardpoint.design.terms import Family, Mount, RangeBand, Tag

HARDPOINT_COST: dict[Mount, int] = {"light": 1, "standard": 2, "heavy": 3}
"""A capital mount has no fixed cost: its file gives one."""
ENERGY_FAMILIES = (Family.BEAM, Family.PLASMA)
"""The families that screens work against."""
PRECISION_PENALTY = 2
"""The damage that aiming at a system costs."""
BOONS_PER_RELOAD_ACTION = 2


class FamilySpec(NamedTuple):
    """What all the weapons of one family share."""

    name: str
    tags: tuple[Tag, ...]
    """Those that every weapon of the family has."""
    rule: str
    magazine: tuple[int, int] | None = None
    """The least and the most shots that its weapons usually hold, if they must have ammunition."""


FAMILIES = {
    Family.KINETIC: FamilySpec(
        "Kinetic", (Tag.RECOIL,), "Uses ammunition. Screens, ECM and point defence do nothing against it.", (4, 40)
    ),
    Family.GUIDED: FamilySpec(
        "Guided",
        (Tag.LOCK_ON, Tag.TRACKING, Tag.INTERCEPTABLE),
        "Needs a lock and can be intercepted. Each missile is one shot. Screens do nothing against it.",
        (4, 12),
    ),
    Family.BEAM: FamilySpec("Beam", (Tag.ACCURATE,), "Needs no ammunition. Screens reduce it, then Armour."),
    Family.PLASMA: FamilySpec(
        "Plasma", (Tag.OVERHEAT, Tag.VOLATILE), "Hot and short-ranged. Screens reduce it, then Armour."
    ),
    Family.DISRUPTION: FamilySpec(
        "Disruption", (Tag.DISABLE, Tag.BOARDING_SUPPORT), "Attacks systems. Hardened electronics add Bane dice."
    ),
    Family.GRAVITIC: FamilySpec(
        "Gravitic", (Tag.ARMOUR_BYPASS, Tag.UNSTABLE, Tag.RESTRICTED), "Ignores Armour and screens."
    ),
    Family.PHASE: FamilySpec(
        "Phase", (Tag.SCREEN_PENETRATING, Tag.UNSTABLE, Tag.RESTRICTED), "Ignores screens, but not Armour."
    ),
}


class TagSpec(NamedTuple):
    """What a tag does, with N for its figure, and which weapons can have it."""

    name: str
    rule: str
    families: tuple[Family, ...] = ()
    """Those that can have it; all, if empty."""
    figures: tuple[int, int] | None = None
    """The least and the most that its figure can be, if it takes one."""
    needs_figure: bool = True
    """False if the figure may be left to the GM."""


_EXOTIC = (Family.GRAVITIC, Family.PHASE)
TAGS = {
    Tag.PIERCING: TagSpec("Piercing", "Ignores N Armour.", (), (1, 3)),
    Tag.ARMOUR_BREAKER: TagSpec("Armour Breaker", "Ignores N Armour.", (), (1, 3)),
    Tag.ARMOUR_BYPASS: TagSpec("Armour Bypass", "Ignores all Armour.", _EXOTIC),
    Tag.SCREEN_PENETRATING: TagSpec("Screen Penetrating", "Only a Military Screen Array helps, by 1.", _EXOTIC),
    Tag.RECOIL: TagSpec(
        "Recoil", "Firing while evading or adrift adds 1 Bane die to the pilot's action.", (Family.KINETIC,)
    ),
    Tag.LOCK_ON: TagSpec(
        "Lock-On", "It locks on to a target in arc. Against ECM, that takes a Fire Control Trial.", (Family.GUIDED,)
    ),
    Tag.TRACKING: TagSpec(
        "Tracking", "After a miss, it attacks once more next round, for 1 less damage.", (Family.GUIDED,)
    ),
    Tag.INTERCEPTABLE: TagSpec("Interceptable", "Point defence can stop it.", (Family.GUIDED,)),
    Tag.HEAVY_PAYLOAD: TagSpec(
        "Heavy Payload", "Each interception takes an Average Fire Control Trial.", (Family.GUIDED,)
    ),
    Tag.SALVO: TagSpec("Salvo", "Launches N missiles at once.", (Family.GUIDED,), (2, 12)),
    Tag.RELOAD: TagSpec(
        "Reload",
        "It takes N crew actions to reload. For a gun, 2 Boons can replace an action.",
        (Family.KINETIC, Family.GUIDED),
        (1, 4),
    ),
    Tag.POINT_DEFENCE: TagSpec("Point Defence", "Intercepts N threats a round, as a free reaction.", (), (1, 12)),
    Tag.ACCURATE: TagSpec("Accurate", "Removes 1 Bane die that the target's movement adds."),
    Tag.PRECISION: TagSpec("Precision", "It may aim at a system, and then does 2 less damage and 1 System Damage."),
    Tag.SIGNATURE_BLOOM: TagSpec(
        "Signature Bloom", "Adds N Bane dice to Signature Management, until the next round ends.", (), (1, 3)
    ),
    Tag.COOLDOWN: TagSpec(
        "Cooldown", "Firing it in two rounds running makes N more Heat.", (), (1, 20), needs_figure=False
    ),
    Tag.BURN: TagSpec("Burn", "On a Boon, the target gains N Heat.", (), (2, 3)),
    Tag.CLOSE_RANGE: TagSpec("Close Range", "Does N more damage at Engaged range.", (), (1, 20)),
    Tag.FALLOFF: TagSpec("Falloff", "Does N less damage in its furthest range band.", (), (1, 20)),
    Tag.OVERHEAT: TagSpec(
        "Overheat", "If the ship is hot, pass a Craft Trial or it makes N more Heat.", (), (1, 20), needs_figure=False
    ),
    Tag.VOLATILE: TagSpec("Volatile", "If it is damaged, pass a Craft Trial or it stops. A Calamity may detonate it."),
    Tag.ION: TagSpec("Ion", "A screen takes 1 off its System Damage.", (Family.DISRUPTION,)),
    Tag.DISABLE: TagSpec("Disable", "3 or more Successes disable a core system.", (Family.DISRUPTION,)),
    Tag.OVERLOAD: TagSpec("Overload", "4 or more Successes disable two core systems.", (Family.DISRUPTION,)),
    Tag.BOARDING_SUPPORT: TagSpec(
        "Boarding Support", "A Disable weakens resistance to boarders.", (Family.DISRUPTION,)
    ),
    Tag.FORCED_DRIFT: TagSpec("Forced Drift", "A hit puts the target in Uncontrolled Drift.", _EXOTIC),
    Tag.NAVIGATION_DAMAGE: TagSpec(
        "Navigation Damage",
        "Does N System Damage each to the Navigation Suite and the Slipstream Drive.",
        _EXOTIC,
        (1, 20),
    ),
    Tag.UNSTABLE: TagSpec("Unstable", "If it is damaged, pass a Craft Trial or its field may invert or detonate."),
    Tag.RESTRICTED: TagSpec("Restricted", "Needs military authorisation. Each confirmed use draws Authority Heat."),
}
TAG_SPELLINGS = {
    "armor-breaker": Tag.ARMOUR_BREAKER,
    "armor-bypass": Tag.ARMOUR_BYPASS,
    "point-defense": Tag.POINT_DEFENCE,
    "interception": Tag.POINT_DEFENCE,
}


class WeaponFigures(TypedDict, total=False):
    """A weapon's figures, by the keys of a design file."""

    family: Family
    mount: Mount
    hardpoints: int
    scale_minimum: int
    arcs: list[str]
    range: RangeBand
    damage: int
    small_craft_damage: int
    system_damage: int
    heat: int
    power: int
    ammo: int
    payload: str


class NamedWeapon(NamedTuple):
    """A weapon that the rules name, with the figures and tags that they state for it. A file gives the rest."""

    name: str
    figures: WeaponFigures
    tags: Mapping[Tag, int]


def _define_weapon(name: str, tags: Mapping[Tag, int] | None = None, **figures: Unpack[WeaponFigures]) -> NamedWeapon:
    return NamedWeapon(name, figures, tags or {})


NAMED_WEAPONS = {
    "light-rotary-cannon": _define_weapon("Light Rotary Cannon", {Tag.POINT_DEFENCE: 0}, family=Family.KINETIC),
    "flak-cannon": _define_weapon(
        "Flak Cannon", {Tag.POINT_DEFENCE: 0}, family=Family.KINETIC, damage=4, small_craft_damage=6
    ),
    "heavy-mass-driver": _define_weapon("Heavy Mass Driver", {Tag.RELOAD: 1}, family=Family.KINETIC),
    "capital-mass-driver": _define_weapon("Capital Mass Driver", {Tag.RELOAD: 2}, family=Family.KINETIC),
    "salvo-missile-system": _define_weapon("Salvo Missile System", {Tag.SALVO: 4}, family=Family.GUIDED),
    "torpedo-launcher": _define_weapon(
        "Torpedo Launcher", {Tag.RELOAD: 1, Tag.HEAVY_PAYLOAD: 0}, family=Family.GUIDED, ammo=4
    ),
    "capital-torpedo-battery": _define_weapon(
        "Capital Torpedo Battery", {Tag.RELOAD: 2, Tag.HEAVY_PAYLOAD: 0}, family=Family.GUIDED, ammo=4
    ),
    "point-defence-laser": _define_weapon("Point-Defence Laser", {Tag.POINT_DEFENCE: 0}, family=Family.BEAM),
    "laser-battery": _define_weapon("Laser Battery", family=Family.BEAM, heat=3),
    "particle-lance": _define_weapon("Particle Lance", {Tag.COOLDOWN: 0}, family=Family.BEAM),
    "capital-lance-array": _define_weapon("Capital Lance Array", {Tag.COOLDOWN: 0}, family=Family.BEAM),
    "plasma-projector": _define_weapon("Plasma Projector", family=Family.PLASMA, heat=4),
    "heavy-plasma-cannon": _define_weapon("Heavy Plasma Cannon", family=Family.PLASMA, heat=5),
    "ion-cannon": _define_weapon("Ion Cannon", {Tag.ION: 0}, family=Family.DISRUPTION),
    "heavy-ion-cannon": _define_weapon("Heavy Ion Cannon", {Tag.ION: 0, Tag.OVERLOAD: 0}, family=Family.DISRUPTION),
    "disruption-lance": _define_weapon("Disruption Lance", {Tag.ION: 0, Tag.OVERLOAD: 0}, family=Family.DISRUPTION),
    "emp-projector": _define_weapon("EMP Projector", family=Family.DISRUPTION, ammo=3),
    "phase-shear": _define_weapon("Phase Shear", family=Family.PHASE),
    "slipstream-interdiction-system": _define_weapon("Slipstream Interdiction System", family=Family.GRAVITIC, ammo=4),
}


def tag_label(tag: Tag, figure: int) -> str:
    """Return a tag's name and figure, such as `Piercing 2`. A figure of 0 is left out."""
    return f"{TAGS[tag].name} {figure}" if figure else TAGS[tag].name
