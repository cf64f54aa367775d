"""Cinematic movement, in which a ship always points along its course and moves in two straight legs."""

from functools import lru_cache
from typing import NamedTuple

from ftsheet.combat.movement.drive import Drive, MovementRules
from ftsheet.combat.movement.geometry import CLOCK, shift_along, turn_clock
from ftsheet.combat.movement.orders import Action, Leg, Order
from ftsheet.messages.problems import Reason

_USUAL_RULES = MovementRules()


class Shift(NamedTuple):
    """Where an order takes a ship, from where it was, and how it is then moving."""

    dx: float
    dy: float
    course: int
    velocity: int


def count_turning(order: Order) -> int:
    """Return the points that an order spends on turning, with 1 for a roll."""
    return sum(map(abs, order.turns)) + (1 if Action.ROLL in order.actions else 0)


def count_thrust(order: Order) -> int:
    """Return all the points that an order spends."""
    return count_turning(order) + abs(order.change)


def is_free_pivot(order: Order, velocity: int, rules: MovementRules) -> bool:
    """Say whether an order only turns a ship at rest, under rules that let it then turn to any course."""
    is_only_a_turn = len(order.turns) == 1 and not order.change and Action.ROLL not in order.actions
    return rules.pivots_freely and not velocity and is_only_a_turn and abs(order.turns[0]) < CLOCK


def find_fault(
    order: Order, drive: Drive, velocity: int, rules: MovementRules = _USUAL_RULES, *, is_emergency: bool = False
) -> Reason | None:
    """Return why a drive cannot carry out an order at some velocity, or None if it can."""
    if velocity + order.change < 0:
        return Reason("below-zero", f"it brakes by {-order.change} from a velocity of {velocity}")
    if drive.rating and is_free_pivot(order, velocity, rules):
        return None
    most = drive.emergency_rating if is_emergency else drive.rating
    if (spent := count_thrust(order)) > most:
        return Reason("too-much-thrust", f"it takes {spent} thrust, and the ship has {most}")
    most = drive.rating if is_emergency else drive.most_turning
    if (turning := count_turning(order)) > most:
        return Reason("too-much-turning", f"it spends {turning} on turning, and thrust {drive.rating} allows {most}")
    if order.turns and drive.rating == 1 and drive.has_just_turned and not drive.is_advanced:
        return Reason("just-turned", "a ship with thrust 1 cannot change course in two turns running")
    return None


def count_first_pivot(order: Order) -> int:
    """Return the steps turned before the first leg: the first of two course changes, or the lesser half of one."""
    return order.turns[0] if len(order.turns) == 2 else int(sum(order.turns) / 2)


def plot_legs(order: Order, course: int, velocity: int, rules: MovementRules = _USUAL_RULES) -> tuple[Leg, Leg]:
    """Return the two legs of a legal order. Each starts with a pivot, and any odd step or mu goes to the second."""
    velocity += order.change
    whole_turn = sum(order.turns)
    first_turn = count_first_pivot(order)
    first = velocity / 2 if rules.has_exact_halves and velocity % 2 else velocity // 2
    return Leg(first, turn_clock(course, first_turn)), Leg(velocity - first, turn_clock(course, whole_turn))


@lru_cache(maxsize=1 << 16)
def apply_order(order: Order, course: int, velocity: int, rules: MovementRules = _USUAL_RULES) -> Shift:
    """Return what a legal order does to a ship. Answers are remembered, so that trying many orders is cheap."""
    first, second = plot_legs(order, course, velocity, rules)
    x1, y1 = shift_along(first.course, first.distance)
    x2, y2 = shift_along(second.course, second.distance)
    return Shift(x1 + x2, y1 + y2, int(second.course), velocity + order.change)


@lru_cache(maxsize=1024)
def list_legal_orders(drive: Drive, velocity: int, rules: MovementRules = _USUAL_RULES) -> tuple[Order, ...]:
    """Return every legal order of one turn and one change of velocity, from the cheapest up.

    Rolls, double course changes, emergency thrust and turns of more than a half circle are left out.
    """
    candidates = (
        Order(change, (steps,) if steps else ())
        for change in range(-drive.rating, drive.rating + 1)
        for steps in range(-CLOCK // 2, CLOCK // 2 + 1)
    )
    return tuple(
        sorted((each for each in candidates if not find_fault(each, drive, velocity, rules)), key=count_thrust)
    )
