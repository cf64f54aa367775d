"""What a silhouette shows of a design: its size, drives, armour, weapons and bays."""

import cmath
import math
from collections.abc import Iterable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.rules.arcs import CENTRE
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_MOST_OF_A_KIND = 16
"""More copies than this of one system would not find room on a drawing."""
_MOST_MOUNTS = 48
_MASS_PER_HATCH = 6
_MOST_BAYS = 10
_MOST_THRUST = 8
_LIVING_THRUST = 4
_MOST_DETAILED_MASS = 600
_HEAVIEST_CLASS = 6


class MountKind(Enum):
    """How a weapon looks from above."""

    TURRET = auto()
    FIXED = auto()
    """A gun that fires only straight ahead."""
    LAUNCHER = auto()
    DEFENCE = auto()
    HOLD = auto()
    """No weapon, but the hatch of a hold, which needs room on the deck in the same way."""


class Mount(NamedTuple):
    """One weapon."""

    kind: MountKind
    size: int
    """From 1 to 6, as for the class of a beam."""
    bearing: int | None
    """The middle of its arcs, from -180 to 180 degrees; None if it fires all round."""

    @property
    def radius(self) -> float:
        """Half of its width, in sketch units."""
        return 0.42 if self.kind is MountKind.DEFENCE else 0.55 + 0.24 * min(self.size, 4)


class Features(NamedTuple):
    """All that a style needs to know of a design."""

    name: str
    """The class's name, which decides each choice that the figures leave open."""
    mass: float
    thrust: int = 0
    armour: float = 0
    """From 0 for none to 1 for the heaviest."""
    mounts: tuple[Mount, ...] = ()
    bays: int = 0
    has_spinal_mount: bool = False
    screens: int = 0
    """Generators of screens and shields."""
    cargo: float = 0
    """The share of its mass that is holds."""
    has_cabins: bool = False

    @property
    def length(self) -> float:
        """The length to draw the hull, in sketch units: about 19 for a scout, and 55 for a superdreadnought."""
        return 11 * math.pow(min(max(self.mass, 4), _MOST_DETAILED_MASS), 0.29)

    @property
    def bulk(self) -> float:
        """From 0 for a scout to 1 for a superdreadnought."""
        return min(1, max(0, math.log(self.mass / 6) / math.log(40)))

    @property
    def is_carrier(self) -> bool:
        """Whether it has enough bays to be shaped round them."""
        return self.bays >= 4

    def mounts_of(self, kind: MountKind) -> list[Mount]:
        """Return the weapons of one kind, the heaviest first."""
        return [mount for mount in self.mounts if mount.kind is kind]

    def vary(self, choice: str, low: float = 0, high: float = 1) -> float:
        """Return a number in a range that is always the same for this class and this named choice."""
        return Random(f"{self.name} {choice}").uniform(low, high)


def read_features(ship: Ship) -> Features:
    """Return the features of a Full Thrust design of any kind."""
    design = ship.design.members[0] if ship.design.members else ship.design
    systems, mass = design.systems, max(design.mass, 1)
    if design.kind == "settlement":
        mass = math.ceil(math.sqrt(ship.population))
    mounts = [mount for system in systems for mount in _mounts_of(system)]
    drives = [system.rating or _LIVING_THRUST for system in systems if system.tagged(Tag.DRIVE)]
    holds = [system for system in systems if system.spec.panel == "holds"]
    screens = [system for system in systems if system.tagged(Tag.FIELD) or system.spec.panel in ("shields", "void")]
    return Features(
        name=design.class_name,
        mass=mass,
        thrust=min(max(drives, default=0), _MOST_THRUST),
        armour=min(1, 10 * sum(design.armour) / mass),
        mounts=tuple(sorted(mounts, key=lambda mount: -mount.size)[:_MOST_MOUNTS]),
        bays=min(sum(system.number for system in systems if system.spec.panel == "bays"), _MOST_BAYS),
        has_spinal_mount=any(system.tagged(Tag.SPINAL) for system in systems),
        screens=len(screens),
        cargo=min(1, sum(system.number * system.rating for system in holds) / mass),
        has_cabins=any(system.type != "cargo" for system in holds),
    )


def _mounts_of(system: Fitting) -> list[Mount]:
    copies = min(system.number, _MOST_OF_A_KIND)
    if system.tagged(Tag.POINT_DEFENCE) or system.type in ("scattergun", "grapeshot"):
        return [Mount(MountKind.DEFENCE, 1, None)] * copies
    if system.spec.panel == "holds":
        return [Mount(MountKind.HOLD, 3, None)] * min(1 + system.number * system.rating // _MASS_PER_HATCH, 6)
    if system.spec.panel != "weapons" or system.tagged(Tag.SPINAL) or system.tagged(Tag.TURRET):
        return []
    kind, bearing = MountKind.TURRET, find_middle_bearing(CENTRE[arc] for arc in system.arcs)
    if system.tagged(Tag.ORDNANCE):
        kind = MountKind.LAUNCHER
    elif system.arcs == ("F",) and not system.turret:
        kind = MountKind.FIXED
    return [Mount(kind, min(system.rating or 2, _HEAVIEST_CLASS), bearing)] * copies


def find_middle_bearing(bearings: Iterable[float]) -> int | None:
    """Return the direction, in degrees, on which some arcs are centred; or None if they favour none."""
    total = sum(cmath.rect(1, math.radians(bearing)) for bearing in bearings)
    return round(math.degrees(cmath.phase(total))) if abs(total) > 0.1 else None
