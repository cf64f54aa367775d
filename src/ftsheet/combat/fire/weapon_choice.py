"""For a player who picks from lists: the arcs, settings and weapons that a ship can fire with."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.fire.answers import battery_for
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.weapons.bearing import as_it_bears
from ftsheet.combat.weapons.fittings import UnfiredWeapon, counted_name, settings_to_choose
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship


class ArcChoice(NamedTuple):
    """One of a ship's arcs."""

    name: str
    arc: str
    """What to give as the arc of a question: the name, or a bearing if the ship mixes both sets of arcs."""
    bearing: int
    bears: bool
    """Some weapon can fire through it."""


class WeaponCount(NamedTuple):
    """How many of some like weapons fire, and how many could."""

    key: str
    name: str
    firing: int
    of: int


class WeaponChoice(NamedTuple):
    """A battery of just the weapons that were picked, and the list that they were picked from."""

    battery: Battery
    weapons: list[WeaponCount]


def arc_choices(ship: "Ship") -> list[ArcChoice]:
    """The six arcs of the set that the ship's weapons use."""
    weapons = [system for system in ship.systems if system.spec.weapon and not system.tagged(Tag.POINT_DEFENCE)]
    sets = {arcs.set_of(weapon.arcs[0]) for weapon in weapons if 0 < len(weapon.arcs) < 6}
    choices = []
    for name in arcs.BROADSIDE if sets == {arcs.BROADSIDE} else arcs.STANDARD:
        bearing = arcs.CENTRE[name]
        bears = any(isinstance(as_it_bears(weapon, bearing, ship.design.catalogue), Fitting) for weapon in weapons)
        choices.append(ArcChoice(name, str(bearing) if len(sets) > 1 else name, bearing, bears))
    return choices


def setting_choices(ship: "Ship") -> list[str]:
    """The settings for those weapons that the design leaves unset."""
    weapons = [system for system in ship.systems if system.spec.weapon and not ship.boats]
    return list(dict.fromkeys(name for weapon in weapons for name in settings_to_choose(weapon, ship.design.catalogue)))


def choose_weapons(
    fire: FireQuestion, target: TargetQuestion, ships: ShipSource, counts: Mapping[str, int], *, at_craft: bool
) -> WeaponChoice:
    """Fire so many of each weapon as `counts` says, by its key. One that is not counted fires as it would unasked."""
    battery = battery_for(fire, target, ships, at_craft=at_craft)
    if not fire.firer:
        return WeaponChoice(battery, [])
    usual = _count_by_key(battery.weapons)
    offered, unable = dict(usual), []
    types_held_back = list(dict.fromkeys(each.weapon.type for each in battery.unfired if _is_held_back(each)))
    for weapon_type in types_held_back:
        alone = battery_for(fire._replace(weapons=[weapon_type]), target, ships, at_craft=at_craft)
        offered |= _count_by_key(alone.weapons)
        unable += alone.unfired
    wanted = {key: min(most, counts.get(key, usual.get(key, 0))) for key, most in offered.items()}
    types_wanted = {key.partition(":")[0] for key, count in wanted.items() if count}
    if also := [weapon_type for weapon_type in types_held_back if weapon_type in types_wanted]:
        battery = battery_for(fire._replace(also=also), target, ships, at_craft=at_craft)
    unfired = [each for each in (*battery.unfired, *unable) if not _is_held_back(each)]
    if unable:
        # Each of the batteries lists the weapons that are out of action.
        unfired = list({(each.name, each.reason): each for each in unfired}.values())
    battery.weapons, battery.unfired = list(_limited(battery.weapons, wanted)), unfired
    listed = [WeaponCount(key, key.partition(":")[2], wanted[key], most) for key, most in offered.items()]
    return WeaponChoice(battery, listed)


def idle_keys(firing: Iterable[Fitting], unfired: Iterable[UnfiredWeapon]) -> set[str]:
    """The keys of the weapons of which none fires, whether or not they were picked."""
    return {_key(each.weapon) for each in unfired} - {_key(weapon) for weapon in firing}


def _is_held_back(unfired: UnfiredWeapon) -> bool:
    return unfired.reason.code == "not-asked"


def _key(weapon: Fitting) -> str:
    return f"{weapon.type}:{counted_name(weapon._replace(number=1))} {weapon.bearing}".strip()


def _count_by_key(weapons: Iterable[Fitting]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for weapon in weapons:
        counts[_key(weapon)] = counts.get(_key(weapon), 0) + weapon.number
    return counts


def _limited(weapons: Iterable[Fitting], wanted: Mapping[str, int]) -> Iterator[Fitting]:
    left = dict(wanted)
    for weapon in weapons:
        if number := min(weapon.number, left.get(_key(weapon), 0)):
            left[_key(weapon)] -= number
            yield weapon._replace(number=number)
