"""What the lab does with each system aboard, so that it can name all those that it does nothing with."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.lab.sides import Side, can_fight
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_PASSIVE_TAGS = (
    *(Tag.DRIVE, Tag.FIRECON, Tag.AREA_DEFENCE, Tag.STEALTH, Tag.JAMMER, Tag.TURRET, Tag.REPAIR_PARTY),
    *(Tag.TIMER, Tag.RANGING, Tag.FATAL, Tag.CATAPULT),
)
"""A system with one of these tags works through the rules, with no order from the captain."""
_PASSIVE_PANELS = ("void", "regenerative", "power")

_NO_PART = "it has no part in the lab's battles"
_NO_CRAFT = "gunboats and small craft stay aboard"
_NO_BOARDING = "nobody boards"


class Unused(NamedTuple):
    """Something aboard a class of ship that the lab does not use, or uses only in part."""

    ship: str
    system: str
    reason: str


def list_unused(side: Side) -> list[Unused]:
    """Return all that a side has and the lab does not use, once for each class."""
    return list(dict.fromkeys(each for vessel in side.vessels for each in _unused_aboard(vessel.ship)))


def why_unused(system: Fitting, ship: Ship) -> str:
    """Return why the lab does not use a system, or uses only a part of it; or an empty string if it uses it all."""
    spec = system.spec
    if spec.armament:
        return _NO_CRAFT
    if spec.stowed == "fighters":
        if not spec.weapon:
            return "they attack only other fighters"
        return "" if ship.in_panel("bays") else "they have no bay to launch from"
    if spec.weapon:
        return _why_weapon_unused(system)
    if system.tagged(Tag.AREA_SCREEN) or system.tagged(Tag.AREA):
        return "it covers only its own ship"
    if spec.can_be_projected:
        return "it covers only its own ship, and is never projected"
    if spec.shield == "pinpoint":
        return "it absorbs nothing from area weapons, as ftsheet lacks its table for them"
    if system.tagged(Tag.MARINES):
        return _NO_BOARDING
    if system.tagged(Tag.FLAK):
        return "no barrage is fired"
    if spec.shield or spec.point_defence or spec.panel in _PASSIVE_PANELS or any(map(system.tagged, _PASSIVE_TAGS)):
        return ""
    if system.tagged(Tag.CORE) and system.tagged(Tag.EXPLODES):
        return ""
    if system.tagged(Tag.SENSORS) and _uses_sensors(ship):
        return ""
    if spec.panel == "magazines":
        return "" if any(unit.fitting.spec.needs == system.type for unit in ship.units) else "no launcher draws on it"
    if spec.panel == "bays":
        return _why_bay_unused(system, ship)
    return "no ship leaves the battle" if "ftl" in system.type else _NO_PART


def is_fired(weapon: Fitting) -> bool:
    """Say whether the captain ever fires a weapon at a ship."""
    rule = weapon.spec.weapon
    if not rule or rule.tally or any(map(weapon.tagged, (Tag.ALONE, Tag.HOUSE_FIRE, Tag.POINT_DEFENCE))):
        return False
    return bool(rule.intercepted) or not weapon.tagged(Tag.ORDNANCE)


def _why_weapon_unused(weapon: Fitting) -> str:
    rule = weapon.as_weapon
    if weapon.tagged(Tag.POINT_DEFENCE):
        return ""
    if rule.tally:
        return "its hits do no damage, and what else they do is not played"
    if weapon.tagged(Tag.ALONE):
        return "its template is not played"
    if not is_fired(weapon):
        return "the captain never fires it"
    if weapon.tagged(Tag.OVERLOAD):
        return "it is never overloaded"
    if weapon.tagged(Tag.FLAK):
        return "it fires at ships, but no barrage"
    if rule.after_hit and not weapon.tagged(Tag.LEECH):
        return "only its damage counts"
    return ""


def _why_bay_unused(bay: Fitting, ship: Ship) -> str:
    loads = [unit.load for unit in ship.units if unit.fitting.type == bay.type and unit.load]
    if any(load.spec.stowed == "fighters" for load in loads):
        return ""
    if ship.living:
        return "no drones are grown"
    return _NO_CRAFT if loads or ship.carried else "it holds no fighters"


def _uses_sensors(ship: Ship) -> bool:
    has_needle = any(unit.fitting.as_weapon.snipes for unit in ship.units)
    return has_needle or "sensors-fire-astern" in ship.design.catalogue.in_force


def _unused_aboard(ship: Ship) -> Iterator[Unused]:
    design = ship.design
    if not can_fight(ship):
        yield Unused(design.class_name, "All of it", "only Full Thrust ships and bases fight")
        return
    for system in (*design.systems, *design.craft, *(unit.fitting for unit in ship.units)):
        if reason := why_unused(system, ship):
            yield Unused(design.class_name, system.name, reason)
    for carried in ship.carried:
        yield Unused(design.class_name, carried.design.class_name, "carried ships and small craft stay aboard")
    if "vector" in design.catalogue.in_force:
        yield Unused(design.class_name, "Vector movement", "all ships move cinematically")
