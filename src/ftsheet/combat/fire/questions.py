"""What a player says about a shot: who fires what, and at which target."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.combat.shields.base import ShieldContext


class FireQuestion(NamedTuple):
    """Each field is the `resolve fire` option of the same name; `firer` is `--from`."""

    weapons: Sequence[str] = ()
    firer: str | None = None
    arc: str | None = None
    also: Sequence[str] = ()
    one_shot: bool = False
    setting: Sequence[str] = ()
    power: int | None = None
    firecons: int | None = None
    from_active: str | None = None
    focused: bool = False
    sensors_damaged: bool = False
    sensors: int | None = None
    gravity: int | None = None


class TargetQuestion(NamedTuple):
    """Each field is the `resolve` option of the same name."""

    target: str | None = None
    screen: int | None = None
    armour: Sequence[int] | None = None
    hull: int | None = None
    hull_rows: int | None = None
    shields: Sequence[str] = ()
    active: str | None = None
    target_arc: str | None = None
    hull_damage: int = 0
    lost_from_end: int = 0
    marks: Sequence[int] = ()
    tries: int = 0
    projected: int = 0
    area_absorbed: int | None = None
    pds: int | None = None
    defences: Sequence[str] = ()
    atmosphere: str | None = None
    hardening: int | None = None
    target_speed: int | None = None
    target_mass: int | None = None
    kept: Mapping[str, ShieldContext] = {}
    """No option: the marks and tries that a battle has kept, by type of shield."""
    fired: frozenset[str] = frozenset()
    """Nor this: the units that have fired this turn."""
