"""The builder's names beside ours. Import and export read the same tables."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

EDITION = "continuum"
SECTIONS = ("systems", "ordnance", "weapons")


class Kind(NamedTuple):
    """One of the builder's items, and the type that it is here."""

    name: str
    type: str
    section: str = "systems"
    switches: Mapping[str, str] = {}
    """Its true-or-false keys, each with our flag."""
    choice: tuple[str, Mapping[str, str]] | None = None
    """Its key that takes a word, and our flag for each word. The first is what an absent key means."""
    classes: int = 0
    """The highest class that the format allows."""
    only_if: str = ""
    """The true-or-false key that tells it from another kind of the same name."""


_ADVANCED = {"advanced": "advanced"}
_MOTOR = ("modifier", {"none": "", "er": "er", "twostage": "two-stage"})
_LINE = ("modifier", {"none": "", "short": "short", "long": "long"})
_REACH = ("range", {"short": "short", "medium": "medium", "long": "long"})
_SETTING = ("range", {"undefined": "", "short": "close", "medium": "medium", "long": "long"})

KINDS = (
    Kind("fireControl", "firecon", switches=_ADVANCED),
    Kind("adfc", "adfc", switches=_ADVANCED),
    Kind("sensors", "sensors", switches={"advanced": "superior"}),
    Kind("screen", "screen", switches={**_ADVANCED, "area": "area"}),
    Kind("ecm", "ecm", switches={"area": "area"}),
    Kind("stealthField", "stealth-field"),
    Kind("holofield", "holofield"),
    Kind("cloakDevice", "cloak-device"),
    Kind("cloakField", "cloak-field"),
    Kind("reflex", "reflex-field"),
    Kind("shroud", "vapour-shroud"),
    Kind("suicide", "suicide-charge"),
    Kind("mineSweeper", "minesweeper"),
    Kind("ortillery", "ortillery"),
    Kind("damageControl", "damage-control"),
    Kind("marines", "marines"),
    Kind("mineLayer", "minelayer"),
    Kind("decoy", "decoy", choice=("type", {"cruiser": "cruiser", "capital": "capital"})),
    Kind("bay", "cargo"),
    Kind("magazine", "magazine", choice=_MOTOR),
    Kind("boardingTorpedoMagazine", "boarding-magazine"),
    Kind("hangar", "fighter-rack", only_if="isRack"),
    Kind("hangar", "fighter-bay", switches={"critRules": "critical"}),
    Kind("launchTube", "launch-tube", switches={"catapult": "catapult"}),
    Kind("gunboatRack", "gunboat-rack"),
    Kind("turret", "turret"),
    Kind("missile", "heavy-missile", "ordnance", choice=_MOTOR),
    Kind("salvo", "smr", "ordnance", choice=_MOTOR),
    Kind("amt", "antimatter-missile", "ordnance"),
    Kind("rocketPod", "rocket-pod", "ordnance"),
    Kind("salvoLauncher", "sml", "ordnance"),
    Kind("beam", "beam", "weapons", classes=4),
    Kind("emp", "emp", "weapons", classes=4),
    Kind("plasmaCannon", "plasma-cannon", "weapons", classes=4),
    Kind("phaser", "phaser", "weapons", classes=4),
    Kind("transporter", "transporter", "weapons", classes=4),
    Kind("needle", "needle-beam", "weapons", classes=4),
    Kind("graser", "heavy-graser", "weapons", {"highIntensity": "high-intensity"}, classes=3, only_if="heavy"),
    Kind("graser", "graser", "weapons", classes=4),
    Kind("gravitic", "gravitic-gun", "weapons", classes=3),
    Kind("kgun", "k-gun", "weapons", choice=_LINE, classes=6),
    Kind("pbl", "plasma-bolt", "weapons", classes=6),
    Kind("gatling", "gatling", "weapons"),
    Kind("particle", "particle-array", "weapons"),
    Kind("meson", "meson", "weapons"),
    Kind("pulser", "pulser", "weapons", choice=_SETTING),
    Kind(
        "fusion", "fusion-array", "weapons", choice=("mode", {"undefined": "", "flare": "flare", "torpedo": "torpedo"})
    ),
    Kind("torpedoPulse", "pulse-torpedo", "weapons", choice=_LINE),
    Kind("submunition", "submunition", "weapons"),
    Kind("boardingTorpedoLauncher", "boarding-torpedo", "weapons"),
    Kind("mkp", "mkp", "weapons"),
    Kind("ads", "ads", "weapons"),
    Kind("pds", "pds", "weapons"),
    Kind("scatterGun", "scattergun", "weapons"),
    Kind("grapeshot", "grapeshot", "weapons"),
    Kind("spinalBeam", "spinal-beam", "weapons", choice=_REACH),
    Kind("spinalPlasma", "spinal-plasma", "weapons", choice=_REACH),
    Kind("spinalSingularity", "spinal-singularity", "weapons", choice=_REACH),
    Kind("spinalNova", "nova-cannon", "weapons"),
    Kind("spinalWave", "wave-gun", "weapons"),
)
OLD_NAMES = {"antiMatterMissile": "amt", "submuntion": "submunition"}

HOLDS = {"cargo": ("cargo", 1), "passenger": ("passengers", 4), "troop": ("troops", 3)}
"""Each type of `bay` that we rate by its mass, and how much one mass of it holds."""
DOCKS = {"boat": "boat-bay", "tender": "tender-bay"}
"""Those that we rate by their load."""
SALVO_MASS = {"": 2, "er": 3, "two-stage": 4}
MAGAZINE_OF = {"salvoLauncher": "magazine", "boardingTorpedoLauncher": "boardingTorpedoMagazine"}

WINGS = {
    "standard": (),
    "interceptor": ("interceptor",),
    "attack": ("attack",),
    "torpedo": ("torpedo",),
    "graser": ("graser",),
    "plasma": ("plasma",),
    "MKP": ("mkp",),
    "missile": ("missile",),
    "multiRole": ("multi-role",),
    "light": ("light",),
    "lightInterceptor": ("light", "interceptor"),
    "lightAttack": ("light", "attack"),
    "assault": ("assault",),
}
WING_MODS = {"heavy": "heavy", "fast": "fast", "longRange": "long-range", "ftl": "ftl", "robot": "robot"}
BOATS = {
    "beam": "beam",
    "plasma": "plasma",
    "graser": "graser",
    "needle": "needle",
    "pointDefense": "pds",
    "pulseTorpedo": "torpedo",
    "submunition": "submunition",
    "kGun": "k_gun",
    "missile": "missile",
    "rocket": "rocket",
    "ads": "ads",
    "gatling": "gatling",
    "mkp": "mkp",
    "scatterpack": "scatterpack",
    "plasmaBomber": "bomber",
}


def usual_ratio(use: str) -> Fraction:
    """The mass of a type of `bay` for each unit that it holds, if its item gives no `ratio`."""
    return Fraction(1, HOLDS[use][1]) if use in HOLDS else Fraction(3, 2)
