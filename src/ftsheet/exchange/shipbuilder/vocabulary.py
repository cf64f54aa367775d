"""The Ship Builder's names for things, beside ours. Import and export read the same tables."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

JsonObject = dict[str, object]

FORMAT_NAME = "shipbuilder"
"""Its entry in `design.foreign_formats.FOREIGN_FORMATS`."""
EDITION = "continuum"
"""The edition of the rules that the builder follows."""
SECTIONS = ("systems", "ordnance", "weapons")
"""A ship's lists of items."""
DRIVE_NAMES = ("drive", "ftl")
TOTAL_KEYS = {"total_npv": "points", "total_cpv": "cpv"}
"""Our name for each of a ship's totals, and the builder's."""
UNWRITTEN_FLAGS = frozenset({"standard", "enhanced", "spare"})
"""Our flags that say only what the builder assumes."""
ALL_ARCS = 6
LEAST_ROUNDS = 2
"""The smallest `capacity` of a magazine or a minelayer, and what a missing one means."""
TUG_LOAD_STEP = 5
"""The builder counts the mass that a tug tows in fives, as its price does."""


class WordChoice(NamedTuple):
    """A key of an item that takes one of several words."""

    key: str
    flags: Mapping[str, str]
    """Our flag for each word, or nothing if it needs none."""

    @property
    def default(self) -> str:
        """The word that a missing key means."""
        return next(iter(self.flags))


class ItemKind(NamedTuple):
    """One kind of the builder's items, and the type of system that it is here."""

    name: str
    type: str
    section: str = "systems"
    switches: Mapping[str, str] = {}
    """Its true-or-false keys, each with our flag."""
    choice: WordChoice | None = None
    highest_class: int = 0
    """The highest `class` that the format allows, or 0 if it has no classes."""
    only_if: str = ""
    """The true-or-false key that tells it from another kind of the same name."""


class Hold(NamedTuple):
    """A use of a `bay` that we rate by its mass."""

    type: str
    load_per_mass: int


_ADVANCED = {"advanced": "advanced"}
_MISSILE_MOTOR = WordChoice("modifier", {"none": "", "er": "er", "twostage": "two-stage"})
_GUN_RANGE = WordChoice("modifier", {"none": "", "short": "short", "long": "long"})
_SPINAL_RANGE = WordChoice("range", {"short": "short", "medium": "medium", "long": "long"})
_PULSER_RANGE = WordChoice("range", {"undefined": "", "short": "close", "medium": "medium", "long": "long"})
_FUSION_MODE = WordChoice("mode", {"undefined": "", "flare": "flare", "torpedo": "torpedo"})

KINDS = (
    ItemKind("fireControl", "firecon", switches=_ADVANCED),
    ItemKind("adfc", "adfc", switches=_ADVANCED),
    ItemKind("sensors", "sensors", switches={"advanced": "superior"}),
    ItemKind("screen", "screen", switches={**_ADVANCED, "area": "area"}),
    ItemKind("ecm", "ecm", switches={"area": "area"}),
    ItemKind("stealthField", "stealth-field"),
    ItemKind("holofield", "holofield"),
    ItemKind("cloakDevice", "cloak-device"),
    ItemKind("cloakField", "cloak-field"),
    ItemKind("reflex", "reflex-field"),
    ItemKind("shroud", "vapour-shroud"),
    ItemKind("suicide", "suicide-charge"),
    ItemKind("mineSweeper", "minesweeper"),
    ItemKind("ortillery", "ortillery"),
    ItemKind("damageControl", "damage-control"),
    ItemKind("marines", "marines"),
    ItemKind("mineLayer", "minelayer"),
    ItemKind("decoy", "decoy", choice=WordChoice("type", {"cruiser": "cruiser", "capital": "capital"})),
    ItemKind("bay", "cargo"),
    ItemKind("magazine", "magazine", choice=_MISSILE_MOTOR),
    ItemKind("boardingTorpedoMagazine", "boarding-magazine"),
    ItemKind("hangar", "fighter-rack", only_if="isRack"),
    ItemKind("hangar", "fighter-bay", switches={"critRules": "critical"}),
    ItemKind("launchTube", "launch-tube", switches={"catapult": "catapult"}),
    ItemKind("gunboatRack", "gunboat-rack"),
    ItemKind("turret", "turret"),
    ItemKind("missile", "heavy-missile", "ordnance", choice=_MISSILE_MOTOR),
    ItemKind("salvo", "smr", "ordnance", choice=_MISSILE_MOTOR),
    ItemKind("amt", "antimatter-missile", "ordnance"),
    ItemKind("rocketPod", "rocket-pod", "ordnance"),
    ItemKind("salvoLauncher", "sml", "ordnance"),
    ItemKind("beam", "beam", "weapons", highest_class=4),
    ItemKind("emp", "emp", "weapons", highest_class=4),
    ItemKind("plasmaCannon", "plasma-cannon", "weapons", highest_class=4),
    ItemKind("phaser", "phaser", "weapons", highest_class=4),
    ItemKind("transporter", "transporter", "weapons", highest_class=4),
    ItemKind("needle", "needle-beam", "weapons", highest_class=4),
    ItemKind(
        "graser", "heavy-graser", "weapons", {"highIntensity": "high-intensity"}, highest_class=3, only_if="heavy"
    ),
    ItemKind("graser", "graser", "weapons", highest_class=4),
    ItemKind("gravitic", "gravitic-gun", "weapons", highest_class=3),
    ItemKind("kgun", "k-gun", "weapons", choice=_GUN_RANGE, highest_class=6),
    ItemKind("pbl", "plasma-bolt", "weapons", highest_class=6),
    ItemKind("gatling", "gatling", "weapons"),
    ItemKind("particle", "particle-array", "weapons"),
    ItemKind("meson", "meson", "weapons"),
    ItemKind("pulser", "pulser", "weapons", choice=_PULSER_RANGE),
    ItemKind("fusion", "fusion-array", "weapons", choice=_FUSION_MODE),
    ItemKind("torpedoPulse", "pulse-torpedo", "weapons", choice=_GUN_RANGE),
    ItemKind("submunition", "submunition", "weapons"),
    ItemKind("boardingTorpedoLauncher", "boarding-torpedo", "weapons"),
    ItemKind("mkp", "mkp", "weapons"),
    ItemKind("ads", "ads", "weapons"),
    ItemKind("pds", "pds", "weapons"),
    ItemKind("scatterGun", "scattergun", "weapons"),
    ItemKind("grapeshot", "grapeshot", "weapons"),
    ItemKind("spinalBeam", "spinal-beam", "weapons", choice=_SPINAL_RANGE),
    ItemKind("spinalPlasma", "spinal-plasma", "weapons", choice=_SPINAL_RANGE),
    ItemKind("spinalSingularity", "spinal-singularity", "weapons", choice=_SPINAL_RANGE),
    ItemKind("spinalNova", "nova-cannon", "weapons"),
    ItemKind("spinalWave", "wave-gun", "weapons"),
)
OLD_NAMES = {"antiMatterMissile": "amt", "submuntion": "submunition"}
"""Names that early versions of the builder saved."""

HOLDS = {"cargo": Hold("cargo", 1), "passenger": Hold("passengers", 4), "troop": Hold("troops", 3)}
DOCKS = {"boat": "boat-bay", "tender": "tender-bay"}
"""Each use of a `bay` that we rate by its load, with our type."""
SALVO_MASS = {"": 2, "er": 3, "two-stage": 4}
"""The mass of one salvo of missiles, by our flag for its motor."""
MAGAZINE_OF = {"salvoLauncher": "magazine", "boardingTorpedoLauncher": "boardingTorpedoMagazine"}

WING_TYPES = {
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
GUNBOAT_PROTECTIONS = ("heavy", "screened")
GUNBOAT_TYPES = {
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


def usual_bay_ratio(use: str) -> Fraction:
    """Return the mass of a `bay` for each unit that it holds, if its item gives no `ratio`."""
    return Fraction(1, HOLDS[use].load_per_mass) if use in HOLDS else Fraction(3, 2)


def default_turret_arc(arc_count: int) -> str:
    """Return the left arc of a turret that is centred on the bow, as the builder places every one at first."""
    return ("F", "FP", "AP")[(arc_count - 1) // 2]
