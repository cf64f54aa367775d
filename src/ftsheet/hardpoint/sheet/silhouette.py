"""What the silhouette of a hardpoint ship shows."""

from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.sheet.pictures.features import Features, Mount, MountKind, find_middle_bearing

_BEARINGS = {"forward": 0, "starboard": 90, "aft": 180, "port": -90}
_USUAL_THRUST = 4
_HEAVIEST_ARMOUR = 5


def read_features(ship: HardpointShip) -> Features:
    """Return a ship's features, with its Scale as the mass of a Full Thrust ship that looks as large."""
    mounts = sorted(map(_mount_of, ship.weapons), key=lambda mount: -mount.size)
    return Features(
        name=ship.class_name,
        mass=max(1, ship.scale**3 / 5),
        thrust=_USUAL_THRUST,
        armour=min(1, ship.armour / _HEAVIEST_ARMOUR),
        mounts=tuple(mounts),
        screens=1 if ship.screen else 0,
    )


def _mount_of(weapon: Weapon) -> Mount:
    size = 3 if weapon.is_heavy else 2
    if weapon.fixed:
        return Mount(MountKind.FIXED, size, 0)
    return Mount(MountKind.TURRET, size, find_middle_bearing(_BEARINGS[arc] for arc in weapon.arcs))
