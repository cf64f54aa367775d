"""How a captain picks a movement order. It sees where the enemy is and how it is moving, and never its orders."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, ceil, hypot, pi
from typing import NamedTuple

from ftsheet.combat.movement.cinematic import apply_order, count_thrust, list_legal_orders
from ftsheet.combat.movement.drive import Drive, MovementRules
from ftsheet.combat.movement.geometry import CLOCK, shift_along, turn_clock
from ftsheet.combat.movement.limits import MoveLimits
from ftsheet.combat.movement.orders import Order
from ftsheet.lab.estimates import FURTHEST, ByRange, DamageChart
from ftsheet.lab.ship_class import SECTORS
from ftsheet.lab.streams import DiceUse, StreamDice
from ftsheet.lab.table import Combatant

CARRY_ON = Order()

_CAUTION = 0.8
"""What the enemy's fire counts for, if the ship's own is 1. Each is a share of its best, so a weak ship fights too."""
_PATIENT_CAUTION = 1.4
_PATIENT_TURNS = 8
"""Early in a battle, an enemy that is flying straight is worth working round, in place of trading fire with it."""
_NEXT_TURN = 0.5
"""What the turn after this one counts for."""
_PER_MU_OFF_RANGE = 0.012
_PER_MU_OF_PASSING_SPEED = 0.004
_PER_SECTOR_OFF_BOW = 0.008
_STEPS_FORESEEN = 2
"""The most steps that a ship counts on turning in the next turn."""
_INSIDE_BAND = 3
"""How far within the far edge of its best range band a ship tries to stay."""
_MOST_POWER_FOR_THRUST = 0.6
_CHANCE_OF_DODGING = 2 / 3

_SECTORS_A_RADIAN = SECTORS / (2 * pi)
_SECTORS_A_STEP = SECTORS // CLOCK
_OFF_BOW = [min(sector, SECTORS - 1 - sector) for sector in range(SECTORS)]


class Situation(NamedTuple):
    """All that a captain knows when it writes an order."""

    ship: Combatant
    enemy: Combatant
    """The one that it steers by."""
    limits: MoveLimits
    own_fire: DamageChart
    enemy_fire: DamageChart
    marker_threat: float
    """The share of the enemy's best fire that it could launch at the point that the ship is heading for."""
    turn: int
    dice: StreamDice


Captain = Callable[[Situation], Order]


class _Choice(NamedTuple):
    """An order, with the shift that it gives in this turn and in the next if the ship then carries on."""

    order: Order
    dx: float
    dy: float
    next_dx: float
    next_dy: float
    bow: int
    """The sector that the ship then faces, counted from its present course."""
    thrust: int


def steer_for_advantage(situation: Situation) -> Order:
    """Return the order that gives the best exchange of fire over two turns, if the enemy carries straight on."""
    ship, enemy, limits, own_fire, enemy_fire, marker_threat, _, _ = situation
    own, theirs = own_fire.shares, enemy_fire.shares
    is_predictable = enemy.has_carried_on and enemy.velocity and situation.turn <= _PATIENT_TURNS
    caution = _PATIENT_CAUTION if is_predictable else _CAUTION
    own_after_turning = _list_shares_after_turning(own_fire, min(limits.drive.most_turning, _STEPS_FORESEEN))
    best_range = find_best_range(own_fire, enemy_fire)
    # All is seen as if the ship were at the origin on course 12, so that one list of choices serves every course.
    enemy_course = turn_clock(enemy.course, -ship.course)
    enemy_dx, enemy_dy = shift_along(enemy_course, enemy.velocity)
    sine, cosine = shift_along(ship.course, 1)
    x, y = enemy.x - ship.x, enemy.y - ship.y
    enemy_x, enemy_y = x * cosine - y * sine + enemy_dx, x * sine + y * cosine + enemy_dy
    enemy_stern = _SECTORS_A_STEP * enemy_course + SECTORS // 2
    power_left = _list_power_left(limits)
    dodge = ship.ship_class.catalogue.play.lock_on_range if marker_threat and _will_dodge(situation) else 0
    best, best_score = CARRY_ON, float("-inf")
    for order, dx, dy, next_dx, next_dy, bow, thrust in _list_choices(limits.drive, limits.rules, ship.velocity):
        if power_left and power_left[thrust] < 1 - _MOST_POWER_FOR_THRUST:
            continue
        x, y = enemy_x - dx, enemy_y - dy
        distance = hypot(x, y)
        index = int(distance) + 1 if distance < FURTHEST else FURTHEST
        sector = int(atan2(x, y) * _SECTORS_A_RADIAN + SECTORS)
        score = own[(sector - bow) % SECTORS][index]
        if power_left:
            score *= power_left[thrust]
        score -= caution * theirs[(sector - enemy_stern) % SECTORS][index]
        if dodge and hypot(dx, dy - ship.velocity) <= dodge:
            score -= marker_threat

        passing_x, passing_y = enemy_dx - next_dx, enemy_dy - next_dy
        x, y = x + passing_x, y + passing_y
        distance = hypot(x, y)
        index = int(distance) + 1 if distance < FURTHEST else FURTHEST
        sector = int(atan2(x, y) * _SECTORS_A_RADIAN + SECTORS)
        bearing = (sector - bow) % SECTORS
        score += (
            _NEXT_TURN * (own_after_turning[bearing][index] - caution * theirs[(sector - enemy_stern) % SECTORS][index])
            - _PER_MU_OFF_RANGE * abs(distance - best_range)
            - _PER_MU_OF_PASSING_SPEED * hypot(passing_x, passing_y)
            - _PER_SECTOR_OFF_BOW * _OFF_BOW[bearing]
        )
        if score > best_score:
            best, best_score = order, score
    return best


@lru_cache(maxsize=1024)
def find_best_range(own_fire: DamageChart, enemy_fire: DamageChart) -> int:
    """Return the range at which a ship's fire most outdoes its enemy's. A ship that cannot fire keeps away."""
    if not own_fire.best:
        return FURTHEST
    own, theirs = own_fire.best_by_range, enemy_fire.best_by_range
    weight = _CAUTION * own_fire.best / enemy_fire.best if enemy_fire.best else 0
    _, furthest = max((own[index] - weight * theirs[index], index) for index in range(FURTHEST + 1) if own[index])
    return max(1, furthest - _INSIDE_BAND)


@lru_cache(maxsize=512)
def _list_shares_after_turning(chart: DamageChart, steps: int) -> list[ByRange]:
    """Return a chart's shares for a ship that may first turn by some steps, to either side."""
    turns = range(-_SECTORS_A_STEP * steps, _SECTORS_A_STEP * steps + 1, _SECTORS_A_STEP)
    rows = [frozenset(chart.shares[(sector + turn) % SECTORS] for turn in turns) for sector in range(SECTORS)]
    best = {choice: tuple(map(max, zip(*choice, strict=True))) for choice in set(rows)}
    return [best[choice] for choice in rows]


@lru_cache(maxsize=256)
def _list_choices(drive: Drive, rules: MovementRules, velocity: int) -> tuple[_Choice, ...]:
    """Return the legal orders that are worth trying: each turn, with up to five changes of velocity."""
    by_turn: dict[tuple[int, ...], list[Order]] = {}
    for order in list_legal_orders(drive, velocity, rules):
        by_turn.setdefault(order.turns, []).append(order)
    choices = []
    for orders in by_turn.values():
        least, most = min(order.change for order in orders), max(order.change for order in orders)
        for order in orders:
            if order.change in (0, least, most, ceil(least / 2), most // 2):
                shift = apply_order(order, CLOCK, velocity, rules)
                next_dx, next_dy = shift_along(shift.course, shift.velocity)
                bow, thrust = _SECTORS_A_STEP * shift.course, min(drive.rating, count_thrust(order))
                choices.append(_Choice(order, shift.dx, shift.dy, next_dx, next_dy, bow, thrust))
    return tuple(choices)


def _will_dodge(situation: Situation) -> bool:
    """Decide by chance. Against a captain who always dodged, a real opponent would soon aim somewhere else."""
    situation.dice.start_stream(DiceUse.ORDER, situation.ship.place, situation.turn)
    return situation.dice.draw_fraction() < _CHANCE_OF_DODGING


def _list_power_left(limits: MoveLimits) -> list[float]:
    """For a living ship, return the share of its power that each amount of thrust leaves for its weapons."""
    if not limits.power_costs:
        return []
    return [1 - cost / max(1, limits.power_costs[-1]) for cost in limits.power_costs]
