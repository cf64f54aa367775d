"""Missiles and plasma bolts on the table: their markers are placed before the ships move."""

from copy import copy

from ftsheet.battle.ships.ammunition import spend_shots
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.movement.craft import MISSILE_TURNS
from ftsheet.combat.weapons import ranges
from ftsheet.combat.weapons.areas import BOLT_RADIUS
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.lab.estimates import list_asked_types
from ftsheet.lab.streams import DiceUse
from ftsheet.lab.table import Combatant, Point, Table, measure_between, move_towards
from ftsheet.lab.volleys import Aspect, VolleyCache
from ftsheet.rules.fitting import Fitting

_MOST_SHORTFALL = 2
"""How far beyond its reach a marker may fall short of where the target is expected."""


class Marker:
    """Some like salvos, missiles or bolts that one ship has launched at one point."""

    def __init__(self, ship: Combatant, target: Combatant, battery: Battery, distance: float) -> None:
        self.ship = ship
        self.target = target
        self.battery = battery
        """Its ship's battery, cut down to the one weapon that was launched."""
        self.weapon = battery.weapons[0]
        self.turns_left = 1 if ranges.reach(self.weapon) else MISSILE_TURNS
        self._move = _find_reach(self.weapon, ship) / self.turns_left
        self.distance = min(distance, self._move)
        """The range that it was launched at."""
        self.position: Point = ship.position

    def advance(self) -> None:
        """Move it towards where its target would be after carrying straight on."""
        self.position = move_towards(self.position, self.target.predict_position(), self._move)
        self.turns_left -= 1


def launch_ordnance(table: Table, ship: Combatant, volleys: VolleyCache) -> list[Marker]:
    """Launch all that bears and reaches, at the best target first, and return the markers."""
    furthest = max(_find_reach(weapon, ship) for weapon in ship.ship_class.launchers) + _MOST_SHORTFALL
    markers: list[Marker] = []
    table.dice.start_stream(DiceUse.LAUNCH, ship.place, table.battle.turn)
    for enemy in sorted(table.list_enemies(ship), key=Combatant.rate_as_target, reverse=True):
        point = enemy.predict_position()
        distance = measure_between(ship.position, point)
        if distance > furthest:
            continue
        also = list_launcher_types(ship)
        if not also:
            break
        battery = volleys.find_battery(
            table.battle, ship, enemy, table.find_sector(ship, point), also, Aspect()
        ).battery
        for weapon in battery.weapons:
            has_control = battery.firecons or weapon.as_weapon.firecon == "none"
            if has_control and weapon.as_weapon.intercepted and _is_worth_launching(table, ship, weapon, point):
                launched = copy(battery)
                launched.weapons = [weapon]
                markers.append(Marker(ship, enemy, launched, distance))
                spend_shots(ship.state, [weapon])
                if table.keeps_log:
                    table.write(f"{ship.id} launches {counted_name(weapon)} towards {enemy.id}")
    return markers


def list_launcher_types(ship: Combatant) -> tuple[str, ...]:
    """Return the types of a ship's launchers that are neither lost nor spent."""
    working = (unit.fitting for unit in ship.state.as_it_stands.units)
    return list_asked_types(each for each in working if each.as_weapon.intercepted)


def _is_worth_launching(table: Table, ship: Combatant, weapon: Fitting, point: Point) -> bool:
    distance = measure_between(ship.position, point)
    shortfall = _MOST_SHORTFALL if table.fixed_range is None else 0
    if not ranges.least_range(weapon) <= distance <= _find_reach(weapon, ship) + shortfall:
        return False
    if weapon.as_weapon.intercepted != "bolt" or table.fixed_range is not None:
        return True
    return all(measure_between(friend.predict_position(), point) > BOLT_RADIUS for friend in table.in_action[ship.side])


def _find_reach(weapon: Fitting, ship: Combatant) -> float:
    return float(ranges.reach(weapon) or ship.ship_class.catalogue.play.heavy_missile_range)
