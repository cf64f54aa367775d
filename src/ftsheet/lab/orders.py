"""The start of a turn: every captain writes its order and chooses its shield in secret, and then the ships move."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.battle.movement import find_ship_move_limits
from ftsheet.combat.movement.cinematic import apply_order, count_thrust
from ftsheet.combat.movement.geometry import measure_bearing
from ftsheet.combat.movement.limits import MoveLimits
from ftsheet.combat.movement.orders import Order, format_order
from ftsheet.lab.estimates import ORDNANCE_SHARE, DamageChart, DamageEstimator, index_range
from ftsheet.lab.memo import Memo
from ftsheet.lab.regrowth import order_regrowth
from ftsheet.lab.shield_choice import ShieldChooser, TurnForecast, choose_hiding_shield, raise_shield
from ftsheet.lab.ship_class import SECTOR
from ftsheet.lab.steering import CARRY_ON, Captain, Situation
from ftsheet.lab.table import Combatant, Point, Table, measure_between
from ftsheet.lab.volleys import VolleyCache

_NEARBY = 12
"""Enemies within about this many mu are all equally handy to steer by."""
_MOST_THRUST_TRIED = 12
"""A small living ship could buy far more, and has no use for it."""


class Plotted(NamedTuple):
    """A ship's order, and the limits that allowed it."""

    ship: Combatant
    order: Order
    limits: MoveLimits


class OrderWriter:
    """Writes the orders of every battle of a run. `captains` has the way that each side steers."""

    def __init__(self, estimator: DamageEstimator, volleys: VolleyCache, captains: Sequence[Captain]) -> None:
        self._estimator = estimator
        self._shields = ShieldChooser(volleys)
        self._captains = captains
        self._limits: Memo[MoveLimits] = Memo()

    def write_orders(self, table: Table) -> list[Plotted]:
        """Raise shields and order regrowth, and return the movement orders. No ship has moved until all are written."""
        ships = table.list_in_action()
        # All choose before any shield is raised or paid for, so that no captain can see another's choice.
        shields = {ship: self._choose_shield(table, ship) for ship in ships if ship.ship_class.chooses_shield}
        plotted = []
        for ship in ships:
            if ship.ship_class.is_living:
                order_regrowth(ship.state)
            if ship in shields:
                raise_shield(table, ship, shields[ship])
            plot = self._plot(table, ship) if table.fixed_range is None and ship.ship_class.moves else None
            is_hidden = ship in shields and self._raise_hiding_shield(table, ship, plot)
            if is_hidden and plot and self._find_limits(ship).held:
                plot = plot._replace(order=CARRY_ON)
            if plot:
                plotted.append(plot)
                _pay_for_thrust(plot)
        return plotted

    def _choose_shield(self, table: Table, ship: Combatant) -> str:
        enemy = choose_enemy(table, ship)
        return self._shields.choose_open_shield(table, ship, enemy, self._chart(enemy, ship))

    def _plot(self, table: Table, ship: Combatant) -> Plotted:
        limits, turn = self._find_limits(ship), table.battle.turn
        if limits.held or not limits.drive.rating:
            return Plotted(ship, CARRY_ON, limits)
        if limits.power_costs:
            limits = _limit_to_power_left(limits, ship)
        enemy = choose_enemy(table, ship)
        own_fire, enemy_fire = self._chart(ship, enemy), self._chart(enemy, ship)
        threat = self._find_marker_threat(ship, enemy) if enemy.ship_class.launchers else 0
        situation = Situation(ship, enemy, limits, own_fire, enemy_fire, threat, turn, table.dice)
        return Plotted(ship, self._captains[ship.side](situation), limits)

    def _find_marker_threat(self, ship: Combatant, enemy: Combatant) -> float:
        guns, everything = self._estimator.chart(enemy, ship.ship_class)
        if not everything.best:
            return 0
        place = (enemy.position, enemy.course, ship.predict_position())
        return (_read_chart(everything, *place) - _read_chart(guns, *place)) / ORDNANCE_SHARE / everything.best

    def _raise_hiding_shield(self, table: Table, ship: Combatant, plot: Plotted | None) -> bool:
        """Raise a shield that stops the ship's own fire if that is wise, and say whether it was."""
        position, course = ship.position, ship.course
        if plot:
            shift = apply_order(plot.order, ship.course, ship.velocity, plot.limits.rules)
            position, course = (ship.x + shift.dx, ship.y + shift.dy), shift.course
        own_share, is_threatened, is_armed = 0.0, False, False
        for enemy in table.list_enemies(ship):
            own_fire, there = self._chart(ship, enemy), enemy.predict_position()
            if own_fire.best:
                is_armed = True
                own_share = max(own_share, _read_chart(own_fire, position, course, there) / own_fire.best)
            is_threatened |= _read_chart(self._chart(enemy, ship), there, enemy.course, position) > 0
        can_close = bool(plot and plot.limits.drive.rating and is_armed)
        kind = choose_hiding_shield(ship, TurnForecast(own_share, is_threatened, can_close), table.battle.turn)
        if kind:
            raise_shield(table, ship, kind)
            ship.last_turn_hidden = table.battle.turn
        return bool(kind)

    def _chart(self, ship: Combatant, enemy: Combatant) -> DamageChart:
        return self._estimator.chart(ship, enemy.ship_class).everything

    def _find_limits(self, ship: Combatant) -> MoveLimits:
        own, state = ship.ship_class, ship.state
        shield = (state.active_shield, state.marks & own.defence_marks) if own.chooses_shield else None
        key = (
            own,
            state.marks & own.movement_marks,
            shield,
            state.turned_last_turn,
            state.has_launched,
            *state.fired_last_turn,
        )
        return self._limits.get(key) or self._limits.keep(key, find_ship_move_limits(state))


def choose_enemy(table: Table, ship: Combatant) -> Combatant:
    """Return the enemy that a ship steers by: the nearer, the dearer and the more damaged, the likelier."""
    enemies = table.list_enemies(ship)
    if len(enemies) == 1:
        return enemies[0]
    here = ship.position
    return max(enemies, key=lambda each: each.rate_as_target() / (_NEARBY + measure_between(here, each.position)))


def move_ships(table: Table, plotted: Sequence[Plotted]) -> None:
    """Carry out the movement orders."""
    for ship, order, limits in plotted:
        dx, dy, ship.course, ship.velocity = apply_order(order, ship.course, ship.velocity, limits.rules)
        ship.has_carried_on = order == CARRY_ON
        ship.x += dx
        ship.y += dy
        ship.state.has_turned = bool(order.turns)
        if table.keeps_log:
            written = "carries on" if order == CARRY_ON else f"orders {format_order(order)}"
            table.write(f"{ship.id} {written}: course {ship.course}, velocity {ship.velocity}")


def _read_chart(chart: DamageChart, position: Point, course: int, point: Point) -> float:
    """Return the mean damage that a ship, at some position and on some course, would do at a point."""
    bearing = measure_bearing(point[0] - position[0], point[1] - position[1], course) or 0
    return chart.rows[int(bearing // SECTOR)][index_range(measure_between(position, point))]


def _limit_to_power_left(limits: MoveLimits, ship: Combatant) -> MoveLimits:
    left = sum(ship.state.as_it_stands.generators) - ship.state.power_spent
    rating = sum(cost <= left for cost in limits.power_costs[1 : limits.drive.rating + 1])
    return limits._replace(drive=limits.drive._replace(rating=min(rating, _MOST_THRUST_TRIED)))


def _pay_for_thrust(plot: Plotted) -> None:
    if plot.limits.power_costs:
        plot.ship.state.power_spent += plot.limits.power_costs[min(plot.limits.drive.rating, count_thrust(plot.order))]
