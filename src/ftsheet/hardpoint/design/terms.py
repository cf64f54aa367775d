"""The fixed words of the hardpoint rules, spelt as design files spell them."""

from enum import StrEnum
from typing import Literal, get_args

Mount = Literal["light", "standard", "heavy", "capital"]
MOUNTS: tuple[Mount, ...] = get_args(Mount)
"""The sizes of weapon mount, smallest first."""

RangeBand = Literal["engaged", "short", "medium", "long", "extreme"]
RANGE_BANDS: tuple[RangeBand, ...] = get_args(RangeBand)
"""Nearest first."""

Arc = Literal["forward", "starboard", "aft", "port"]
ARCS: tuple[Arc, ...] = get_args(Arc)
"""The quarters around a ship, clockwise."""


class Family(StrEnum):
    """A family of weapons. `weapon_tables.FAMILIES` gives each one's rule."""

    KINETIC = "kinetic"
    GUIDED = "guided"
    BEAM = "beam"
    PLASMA = "plasma"
    DISRUPTION = "disruption"
    GRAVITIC = "gravitic"
    PHASE = "phase"


class Tag(StrEnum):
    """A special rule that a weapon can have. `weapon_tables.TAGS` says what each one does."""

    PIERCING = "piercing"
    ARMOUR_BREAKER = "armour-breaker"
    ARMOUR_BYPASS = "armour-bypass"
    SCREEN_PENETRATING = "screen-penetrating"
    RECOIL = "recoil"
    LOCK_ON = "lock-on"
    TRACKING = "tracking"
    INTERCEPTABLE = "interceptable"
    HEAVY_PAYLOAD = "heavy-payload"
    SALVO = "salvo"
    RELOAD = "reload"
    POINT_DEFENCE = "point-defence"
    ACCURATE = "accurate"
    PRECISION = "precision"
    SIGNATURE_BLOOM = "signature-bloom"
    COOLDOWN = "cooldown"
    BURN = "burn"
    CLOSE_RANGE = "close-range"
    FALLOFF = "falloff"
    OVERHEAT = "overheat"
    VOLATILE = "volatile"
    ION = "ion"
    DISABLE = "disable"
    OVERLOAD = "overload"
    BOARDING_SUPPORT = "boarding-support"
    FORCED_DRIFT = "forced-drift"
    NAVIGATION_DAMAGE = "navigation-damage"
    UNSTABLE = "unstable"
    RESTRICTED = "restricted"


class ScreenType(StrEnum):
    """A type of energy screen. `equipment.SCREENS` gives each one's rule."""

    STANDARD = "standard"
    DIRECTIONAL = "directional"
    PULSE = "pulse"
    THERMAL = "thermal"
    MILITARY = "military"


class ModuleType(StrEnum):
    """A type of module or upgrade. `equipment.MODULES` gives each one's figures and rule."""

    DEFENCE_GRID = "automated-defence-grid"
    COUNTERMISSILES = "countermissile-launcher"
    DEFENCE_DRONES = "defence-drone-bay"
    CLOSE_IN_DEFENCE = "military-close-in-defence-system"
    SCRAMBLER = "signal-scrambler"
    CHAFF = "chaff-and-decoy-pods"
    GHOST_ARRAY = "ghost-transmitter-array"
    WARFARE_SUITE = "military-electronic-warfare-suite"
    VECTOR_THRUSTERS = "vector-thruster-package"
    OVERBURN = "combat-thruster-overburn"
    EVASION_PLOT = "evasion-plot-system"
    GRAVITIC_PACKAGE = "gravitic-manoeuvring-package"
    REPAIR_DRONES = "repair-drone-network"
    REDUNDANT_GRID = "redundant-power-grid"
    BULKHEADS = "emergency-bulkhead-system"
    DAMAGE_CONTROL_GRID = "military-damage-control-grid"


ModuleGroup = Literal["interception", "ecm", "evasion", "repair"]
"""What a module is for. ECM is electronic countermeasures."""
