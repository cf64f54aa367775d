"""Batteries, targets and volleys from the rules, remembered by the little that each of them depends on."""

from bisect import bisect_left
from collections.abc import Hashable
from copy import copy
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.damage import DamageState, rows_completed
from ftsheet.combat.fire.bands import possible_edges
from ftsheet.combat.fire.battery import Battery, battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.fire.volley import Volley, volley_at
from ftsheet.lab.memo import Memo
from ftsheet.lab.table import Combatant
from ftsheet.lab.unused import is_fired
from ftsheet.messages.problems import InputError
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class Aspect(NamedTuple):
    """How a firer meets a target, as far as either one's rules care."""

    struck: str | None = None
    """The target's bearing that is struck, in degrees."""
    speed: int | None = None
    active: str | None = None
    """A type of shield to suppose raised, in place of the one that is."""


class StandIn:
    """A target with its shield as it is, but with no point defence and a hull that never runs out."""

    def __init__(self, target: Target) -> None:
        state = target.damage_state
        self._layers = len(state.armour)
        self._target = target
        self.target = target._replace(
            rows=(), damage_state=DamageState((0,), (int(state.has_layers),), shield_state=state.shield_state)
        )

    def fill_in(self, ship: ShipState) -> Target:
        """Return the real target, with the armour and the hull that a ship has left."""
        damage, layers = ship.damage, (0,) * self._layers
        state = DamageState(
            damage.void + layers[len(damage.void) :],
            damage.armour + layers[len(damage.armour) :],
            damage.hull_lost,
            damage.lost_from_end,
            self.target.damage_state.shield_state,
        )
        return self._target._replace(damage_state=state)


class ReadyBattery:
    """A battery, and the ranges between which its dice cannot change."""

    def __init__(self, battery: Battery) -> None:
        self.battery = battery
        self.frozen = battery.frozen()
        self._edges: dict[int, list[float]] = {}

    def round_range(self, distance: float, target: Target) -> float:
        """Return one range for all those at which the battery's dice are sure to be the same."""
        if target.stealth not in self._edges:
            try:
                self._edges[target.stealth] = sorted(map(float, possible_edges(self.battery, target)))
            except InputError:
                # It has too many bands to list.
                self._edges[target.stealth] = []
        edges = self._edges[target.stealth]
        index = max(1, bisect_left(edges, distance))
        return edges[index] if index < len(edges) else ceil(distance)


class VolleyCache:
    """Asks the rules each question about fire once in a run, and not once in each turn of each battle."""

    def __init__(self) -> None:
        self._batteries: Memo[ReadyBattery] = Memo(2048)
        self._alike: Memo[ReadyBattery] = Memo()
        self._parts: Memo[ReadyBattery] = Memo(2048)
        self._stand_ins: Memo[StandIn] = Memo()
        self._volleys: Memo[Volley] = Memo(2048)

    def find_battery(
        self,
        battle: BattleState,
        ship: Combatant,
        enemy: Combatant,
        sector: int,
        also: tuple[str, ...],
        aspect: Aspect,
        active: str | None = None,
    ) -> ReadyBattery:
        """Return the weapons that a ship can fire into a sector: those that fire unasked, and those of `also`.

        `active` is a type of shield to suppose raised on the ship, in place of the one that is.
        """
        own, state = ship.ship_class, as_it_fires(ship.state)
        bearing = own.bearings[sector]
        key = (
            (own, enemy.ship_class, bearing, also, aspect.struck, state.marks & own.firing_marks),
            (state.fired, state.power_spent, sum(map(len, state.fire_controls.values()))),
            (own.chooses_shield and (active or state.active_shield), *state.fired_last_turn.items()),
            _describe_stealth(ship) if own.entry.has_stealth else None,
        )
        ready = self._batteries.get(key)
        if ready is None:
            question = FireQuestion((), ship.id, str(bearing), also, setting=own.settings, from_active=active)
            battery = battery_for(question, TargetQuestion(enemy.id, target_arc=aspect.struck), battle)
            battery.weapons = _leave_out_unpowered(battery)
            ready = ReadyBattery(battery)
            # Many losses and bearings leave the same weapons, which can then share their volleys.
            same = (ready.frozen._replace(controls_in_use=battery.controls_in_use._replace(other_targets=())), key[-1])
            ready = self._batteries.keep(key, self._alike.get(same) or self._alike.keep(same, ready))
        return ready

    def withhold_guns(self, ready: ReadyBattery, withheld: frozenset[str]) -> ReadyBattery:
        """Return a battery without the guns of some ids."""
        if part := self._parts.get((ready, withheld)):
            return part
        battery = copy(ready.battery)
        battery.weapons = []
        for weapon in ready.battery.weapons:
            if ids := tuple(unit_id for unit_id in weapon.ids if unit_id not in withheld):
                battery.weapons.append(weapon._replace(ids=ids, number=min(weapon.number, len(ids))))
        is_whole = battery.weapons == ready.battery.weapons
        return self._parts.keep((ready, withheld), ready if is_whole else ReadyBattery(battery))

    def find_stand_in(self, battle: BattleState, ship: Combatant, enemy: Combatant, aspect: Aspect) -> StandIn:
        """Return an enemy as a ship's fire meets it."""
        theirs, state = enemy.ship_class, enemy.state
        damage = state.damage
        key = (
            (ship.ship_class, theirs, aspect, state.marks & theirs.defence_marks, state.ordered_shield),
            (rows_completed(theirs.ship.rows, damage.hull_lost), damage.has_layers, state.has_gone_active),
            (*state.generator_counts.items(), *state.shield_memory.items()),
        )
        stand_in = self._stand_ins.get(key)
        if stand_in is None:
            question = TargetQuestion(
                enemy.id,
                active=aspect.active,
                target_arc=aspect.struck,
                target_speed=aspect.speed,
                area_absorbed=0,
                pds=0,
            )
            catalogue = battle.catalogue(enemy.id, ship.id)
            target = only_target(targets_for(question, battle, catalogue, ship.id))
            stand_in = self._stand_ins.keep(key, StandIn(target))
        return stand_in

    def find_volley(self, ready: ReadyBattery, distance: float, stand_in: StandIn) -> Volley:
        """Return what a battery fires at a stand-in."""
        key = (ready, ready.round_range(distance, stand_in.target), stand_in)
        volley = self._volleys.get(key)
        if volley is None:
            volley = self._volleys.keep(key, volley_at(ready.battery, as_number(key[1]), stand_in.target))
        return volley


def aim_volley(volley: Volley, target: Target) -> Volley:
    """Return a volley that was worked out for a stand-in, aimed at the real target."""
    plan = volley.engagement.plan
    return Volley(Engagement(plan.shots, target, plan.options, plan), volley.weapons, (), (), ())


def as_number(distance: float) -> Number:
    """Return a distance as the exact number that the rules take."""
    return int(distance) if distance == int(distance) else Fraction(distance).limit_denominator(1000)


def _describe_stealth(ship: Combatant) -> Hashable:
    """Return all that a ship's stealth depends on. A battery that may make its ship go active must also name it."""
    state = as_it_fires(ship.state)
    return ship.id, state.rows_lost, state.has_gone_active


def _leave_out_unpowered(battery: Battery) -> list[Fitting]:
    """Return the weapons that the captain fires, less those that a living ship has no power for."""
    weapons, power = [], battery.power or 0
    for weapon in filter(is_fired, battery.weapons):
        if cost := weapon.power_cost:
            weapon = weapon._replace(number=min(weapon.number, power // cost))
            power -= weapon.number * cost
        if weapon.number:
            weapons.append(weapon)
    return weapons
