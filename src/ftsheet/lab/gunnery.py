"""The ships' fire: which enemy each one fires at, with which weapons, and in what sequence."""

from collections.abc import Sequence
from itertools import zip_longest
from math import inf
from operator import itemgetter
from typing import NamedTuple

from ftsheet.battle.outcomes.fire import list_needle_targets, record_fire, record_range
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.combat.attack.rolled import roll_fire
from ftsheet.combat.fire.fire_control import controls_needed
from ftsheet.combat.fire.firepower import ready_forms
from ftsheet.combat.movement.geometry import measure_range
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.lab.allotment import CandidateTarget, Gun, allot_guns, find_enough_damage
from ftsheet.lab.estimates import DamageEstimator, index_range, list_asked_types
from ftsheet.lab.memo import Memo
from ftsheet.lab.ship_class import ShipClass
from ftsheet.lab.streams import DiceUse
from ftsheet.lab.table import Combatant, Table
from ftsheet.lab.volleys import Aspect, ReadyBattery, StandIn, VolleyCache, aim_volley, as_number
from ftsheet.messages.english import listing
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_PLAIN = Aspect()
_WORTH_ONE_SHOT = 0.6
"""The share of its best damage that a weapon must expect before it spends its only shot."""


class _Aim(NamedTuple):
    """An enemy as a firing ship sees it."""

    enemy: Combatant
    distance: float
    sector: int
    withheld: frozenset[str] = frozenset()
    """The ids of the guns that are not to fire at it."""


class Gunnery:
    """Plays the fire phase of every battle of a run."""

    def __init__(self, estimator: DamageEstimator, volleys: VolleyCache) -> None:
        self._estimator = estimator
        self._volleys = volleys
        self._asked: Memo[tuple[str, ...]] = Memo()
        self._guns: Memo[list[Gun]] = Memo()

    def play_fire(self, table: Table, first_side: int) -> None:
        """Have the sides take turns to fire one ship, the dearest first. Then roll any checks that had to wait."""
        for pair in zip_longest(table.in_action[first_side], table.in_action[1 - first_side]):
            for ship in pair:
                if ship and ship.ship_class.gun_ids and not as_it_fires(ship.state).fate:
                    self._fire_ship(table, ship)
        for ship in table.list_in_action():
            table.roll_checks_due(ship)

    def _fire_ship(self, table: Table, ship: Combatant) -> None:
        """Declare all of a ship's targets and the guns for each, then roll them, then roll the checks that are owed."""
        table.dice.start_stream(DiceUse.FIRE, ship.place, table.battle.turn)
        struck = []
        for aim in self._declare_fire(table, ship):
            if as_it_fires(ship.state).fate:
                break
            if self._fire_at(table, ship, aim):
                struck.append(aim.enemy)
        for each in (*struck, ship):
            if each.state.checks_due and not each.ship_class.checks_after_phase:
                table.roll_checks_due(each)

    def _list_aims(self, table: Table, ship: Combatant) -> list[_Aim]:
        """Return the enemies that a ship might fire at. The first is where its damage destroys the most points."""
        enemies = [enemy for enemy in table.list_enemies(ship) if not enemy.state.fate]
        rated = []
        for enemy in enemies:
            distance = measure_range(enemy.x - ship.x, enemy.y - ship.y)
            aim = _Aim(enemy, distance, table.find_sector(ship, enemy.position))
            if len(enemies) == 1:
                return [aim]
            chart = self._estimator.chart(ship, enemy.ship_class).guns
            if damage := chart.rows[aim.sector][index_range(distance)]:
                rated.append((damage * enemy.rate_as_target(), aim))
        rated.sort(key=itemgetter(0), reverse=True)
        return [aim for _, aim in rated]

    def _declare_fire(self, table: Table, ship: Combatant) -> list[_Aim]:
        """Return the targets that a ship fires at, each with its share of the guns."""
        aims = self._list_aims(table, ship)
        if len(aims) < 2:
            return aims
        own, firecons = ship.ship_class, 0
        candidates: dict[_Aim, CandidateTarget] = {}
        unplaced = set(own.gun_ids - as_it_fires(ship.state).marks).difference(ship.state.fired)
        bearings_tried = set()
        has_spare_fire = True
        for aim in aims:
            bearing = own.bearings[aim.sector]
            needs_target = has_spare_fire and len(candidates) <= firecons
            if not needs_target and (not unplaced or bearing in bearings_tried):
                continue
            bearings_tried.add(bearing)
            ready, stand_in = self._find_sides(table, ship, aim)
            guns = self._list_guns(ship, aim, ready, stand_in)
            if not guns:
                continue
            if ready.battery.firecons is None:
                return [aim]
            firecons = ready.battery.firecons
            # The captain cannot judge what other shields will stop, so it holds nothing back from them.
            is_judged = stand_in.target.shield.only_modifies_dice
            candidates[aim] = CandidateTarget(
                guns, find_enough_damage(aim.enemy.state.boxes_left) if is_judged else inf
            )
            has_spare_fire = sum([gun.mean for gun in guns]) > candidates[aim].enough
            unplaced.difference_update([gun.id for gun in guns])
        if len(candidates) < 2:
            return list(candidates)
        shares = zip(candidates, allot_guns(list(candidates.values()), firecons), strict=True)
        return [aim._replace(withheld=own.gun_ids - ids) for aim, ids in shares if ids]

    def _find_sides(self, table: Table, ship: Combatant, aim: _Aim) -> tuple[ReadyBattery, StandIn]:
        """Return the weapons that a ship has for a target, and that target as they meet it."""
        battle, enemy = table.battle, aim.enemy
        aspect = find_aspect(table, ship, enemy)
        also = self._choose_asked(table, ship, enemy, aim.distance) if ship.ship_class.has_asked_guns else ()
        ready = self._volleys.find_battery(battle, ship, enemy, aim.sector, also, aspect)
        if aim.withheld:
            ready = self._volleys.withhold_guns(ready, aim.withheld)
        return ready, self._volleys.find_stand_in(battle, ship, enemy, aspect)

    def _list_guns(self, ship: Combatant, aim: _Aim, ready: ReadyBattery, stand_in: StandIn) -> list[Gun]:
        """Return each gun that would fire at a target, if it were the ship's only one."""
        index = index_range(aim.distance)
        key = (ready, stand_in, index, ready.round_range(aim.distance, stand_in.target))
        if key not in self._guns:
            guns = []
            for weapon in self._volleys.find_volley(ready, aim.distance, stand_in).weapons:
                mean = self._estimator.list_means(weapon, ship.ship_class, aim.enemy.ship_class)[index]
                control = next(iter(controls_needed([weapon])), None)
                guns += [Gun(unit_id, mean, control) for unit_id in weapon.ids[: weapon.number]]
            self._guns.keep(key, guns)
        return self._guns[key]

    def _fire_at(self, table: Table, ship: Combatant, aim: _Aim) -> bool:
        """Fire one volley, and say whether anything fired."""
        battle, enemy, distance = table.battle, aim.enemy, aim.distance
        ready, stand_in = self._find_sides(table, ship, aim)
        if not ready.battery.weapons:
            return False
        volley = self._volleys.find_volley(ready, distance, stand_in)
        if not volley.weapons:
            return False
        volley = aim_volley(volley, stand_in.fill_in(enemy.state))
        outcome = roll_fire(volley.engagement, table.dice)
        aims = _choose_needle_aims(enemy, outcome.after.systems_sniped)
        record_fire(battle, ship.id, enemy.id, volley, outcome, aims)
        if ready.battery.stealth:
            record_range(battle, ready.battery, as_number(distance))
        table.last_active_turn = battle.turn
        if table.keeps_log:
            weapons = _name_weapons(volley.weapons)
            table.write(f"{ship.id} fires {weapons} at {enemy.id}, range {distance:.1f}: {outcome.damage} damage")
        return True

    def _choose_asked(self, table: Table, ship: Combatant, enemy: Combatant, distance: float) -> tuple[str, ...]:
        """Return the types of the guns that fire only when asked, such as one-shot packs, and are worth it now."""
        own, state = ship.ship_class, as_it_fires(ship.state)
        faces_ordnance = any(
            each.ship_class.launchers or each.ship_class.has_fighters for each in table.list_enemies(ship)
        )
        key = (own, enemy.ship_class, state.marks & own.firing_marks, index_range(distance), faces_ordnance)
        if key not in self._asked:
            guns = [unit.fitting for unit in state.as_it_stands.units if not unit.fitting.as_weapon.intercepted]
            has_stinger = any(gun.tagged(Tag.POWERED) for gun in guns)
            least = 0 if table.fixed_range is not None else _WORTH_ONE_SHOT
            chosen = [
                gun
                for gun in guns
                if list_asked_types([gun])
                and not (faces_ordnance and gun.spec.point_defence and gun.tagged(Tag.ONE_SHOT))
                and not (has_stinger and gun.tagged(Tag.CONSUMES))
                and self._find_share(gun, own, enemy.ship_class, distance) > (0 if gun.tagged(Tag.SPINAL) else least)
            ]
            self._asked.keep(key, list_asked_types(chosen))
        return self._asked[key]

    def _find_share(self, gun: Fitting, own: ShipClass, enemy: ShipClass, distance: float) -> float:
        """Return a gun's mean damage at a range, as a share of that at its best range."""
        means = self._estimator.list_means(ready_forms(gun, 0, own.catalogue)[0], own, enemy)
        return means[index_range(distance)] / max(means) if any(means) else 0


def find_aspect(table: Table, ship: Combatant, enemy: Combatant) -> Aspect:
    """Return the enemy's side that is struck and its speed, where either matters."""
    own, theirs = ship.ship_class, enemy.ship_class
    if not (own.needs_target_speed or own.needs_arc_struck or theirs.needs_arc_struck):
        return _PLAIN
    return Aspect(str(table.find_bearing(enemy, ship.position)), enemy.velocity if own.needs_target_speed else None)


def _choose_needle_aims(enemy: Combatant, hits: int) -> list[str]:
    """Return the ids of the systems that some needle beams pick out: fire controls, then the drive, then weapons."""
    if not hits:
        return []
    parts = list_needle_targets(enemy.state)
    parts.sort(
        key=lambda part: (part.tagged(Tag.FIRECON), part.tagged(Tag.DRIVE), part.id in enemy.ship_class.gun_ids),
        reverse=True,
    )
    return [part.id for part in parts[:hits]]


def _name_weapons(weapons: Sequence[Fitting]) -> str:
    """List weapons, with those that differ only in their arcs counted together."""
    alike: dict[str, Fitting] = {}
    for weapon in weapons:
        name = weapon.label or weapon.name
        alike[name] = weapon._replace(number=weapon.number + (alike[name].number if name in alike else 0))
    return listing(map(counted_name, alike.values()))
