"""For a player who picks from lists: who can fire, and with which arcs, settings and weapons."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.fire.battery import Battery, battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.weapons.bearing import as_it_bears
from ftsheet.combat.weapons.fittings import UnfiredWeapon, name_with_arcs, settings_to_choose
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
    from ftsheet.design.model import Design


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


class PickedWeapons(NamedTuple):
    """A battery of just the weapons that were picked, and the list that they were picked from."""

    battery: Battery
    weapons: list[WeaponCount]


def can_be_target(design: "Design") -> bool:
    """Return whether a design can be fired at. One that is built for another game cannot."""
    return not design.plugin


def can_fire(design: "Design") -> bool:
    """Return whether a design is of a kind that fires, whatever weapons it has."""
    return can_be_target(design) and design.kind != "settlement"


def arc_choices(ship: "Ship") -> list[ArcChoice]:
    """Return the six arcs of the set that the ship's weapons use."""
    weapons = [system for system in ship.systems if system.spec.weapon and not system.tagged(Tag.POINT_DEFENCE)]
    sets = {arcs.set_of(weapon.arcs[0]) for weapon in weapons if 0 < len(weapon.arcs) < 6}
    choices = []
    for name in arcs.BROADSIDE if sets == {arcs.BROADSIDE} else arcs.STANDARD:
        bearing = arcs.CENTRE[name]
        bears = any(isinstance(as_it_bears(weapon, bearing, ship.design.catalogue), Fitting) for weapon in weapons)
        choices.append(ArcChoice(name, str(bearing) if len(sets) > 1 else name, bearing, bears))
    return choices


def setting_choices(ship: "Ship") -> list[str]:
    """Return the settings for those weapons that the design leaves unset."""
    weapons = [system for system in ship.systems if system.spec.weapon and not ship.boats]
    return list(dict.fromkeys(name for weapon in weapons for name in settings_to_choose(weapon, ship.design.catalogue)))


def pick_weapons(
    fire: FireQuestion, target: TargetQuestion, ships: ShipSource, counts: Mapping[str, int], *, at_craft: bool
) -> PickedWeapons:
    """Return a battery of so many of each weapon as `counts` says, by its key, and the list to pick from.

    A weapon that `counts` leaves out fires as it would if the whole ship fired.
    """

    def battery_with(question: FireQuestion) -> Battery:
        return battery_for(question, target, ships, at_craft=at_craft)

    battery = battery_with(fire)
    if not fire.firer:
        return PickedWeapons(battery, [])
    # Missiles and the like fire only when asked for. Each such type is tried alone, to learn how many could fire.
    on_request = dict.fromkeys(each.weapon.type for each in battery.unfired if _was_not_asked_for(each))
    alone = {weapon_type: battery_with(fire._replace(weapons=[weapon_type])) for weapon_type in on_request}
    usual = _count_by_key(battery.weapons)
    able = [battery.weapons, *(each.weapons for each in alone.values())]
    offered = {key: count for weapons in able for key, count in _count_by_key(weapons).items()}
    by_key = {_key(weapon): weapon for weapons in able for weapon in weapons}
    wanted = {key: min(most, counts.get(key, usual.get(key, 0))) for key, most in offered.items()}
    types_wanted = {by_key[key].type for key, count in wanted.items() if count}
    if also := [weapon_type for weapon_type in on_request if weapon_type in types_wanted]:
        battery = battery_with(fire._replace(also=also))
    battery.weapons = list(_limit_to(wanted, battery.weapons))
    battery.unfired = _unable_to_fire(battery, alone.values())
    listed = [WeaponCount(key, _name_in_list(by_key[key]), wanted[key], most) for key, most in offered.items()]
    return PickedWeapons(battery, listed)


def _unable_to_fire(battery: Battery, tried_alone: Iterable[Battery]) -> list[UnfiredWeapon]:
    """Return the weapons that could not fire even if they were picked."""
    of_others = [each for other in tried_alone for each in other.unfired]
    unfired = [each for each in (*battery.unfired, *of_others) if not _was_not_asked_for(each)]
    if not of_others:
        return unfired
    # Every battery lists the weapons that are out of action, and once is enough.
    return list({(each.name, each.reason): each for each in unfired}.values())


def idle_keys(firing: Iterable[Fitting], unfired: Iterable[UnfiredWeapon]) -> set[str]:
    """Return the keys of the weapons of which none fires, whether or not they were picked."""
    return {_key(each.weapon) for each in unfired} - {_key(weapon) for weapon in firing}


def _was_not_asked_for(unfired: UnfiredWeapon) -> bool:
    return unfired.reason.code == "not-asked"


def _key(weapon: Fitting) -> str:
    """Return the key by which a player's counts name some like weapons."""
    return f"{weapon.type}:{_name_in_list(weapon)}"


def _name_in_list(weapon: Fitting) -> str:
    return name_with_arcs(weapon._replace(number=1))


def _count_by_key(weapons: Iterable[Fitting]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for weapon in weapons:
        counts[_key(weapon)] = counts.get(_key(weapon), 0) + weapon.number
    return counts


def _limit_to(wanted: Mapping[str, int], weapons: Iterable[Fitting]) -> Iterator[Fitting]:
    """Yield the weapons, but no more of each key than are wanted."""
    left = dict(wanted)
    for weapon in weapons:
        if number := min(weapon.number, left.get(_key(weapon), 0)):
            left[_key(weapon)] -= number
            yield weapon._replace(number=number)
