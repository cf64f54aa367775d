"""Vector movement, in which a ship drifts along its course and may face any way."""

import math

from ftsheet.combat.movement.drive import Drive, MovementRules
from ftsheet.combat.movement.geometry import (
    CLOCK,
    DEGREES_A_STEP,
    measure_bearing,
    measure_range,
    shift_along,
    turn_clock,
)
from ftsheet.combat.movement.motion import Motion
from ftsheet.combat.movement.orders import Action, Leg, Manoeuvre, Order, Thruster
from ftsheet.messages.problems import Reason

_STEPS_FROM_BOW = {Thruster.MAIN_DRIVE: 0, Thruster.PUSH_STARBOARD: 3, Thruster.PUSH_ASTERN: 6, Thruster.PUSH_PORT: 9}
"""The way that each thruster shifts a ship. The others turn it."""


def count_thrust(order: Order) -> int:
    """Return all the points that an order spends: 1 for each mu, and 1 for each rotation or roll."""
    spent = sum(each.amount if each.thruster in _STEPS_FROM_BOW else 1 for each in order.manoeuvres)
    return spent + (1 if Action.ROLL in order.actions else 0)


def find_fault(order: Order, drive: Drive, rules: MovementRules, *, is_emergency: bool = False) -> Reason | None:
    """Return why a drive cannot carry out an order, or None if it can."""
    most = drive.emergency_rating if is_emergency else drive.rating
    spent = count_thrust(order)
    burn = sum(each.amount for each in order.manoeuvres if each.thruster is Thruster.MAIN_DRIVE)
    pushes = [each for each in order.manoeuvres if _STEPS_FROM_BOW.get(each.thruster)]
    if not rules.has_separate_thrusters:
        if spent > most:
            return Reason("too-much-thrust", f"it takes {spent} thrust, and the ship has {most}")
        if not drive.is_advanced and sum(each.amount for each in pushes) > len({each.thruster for each in pushes}):
            return Reason("too-much-pushing", "each thruster of a standard drive gives one push a turn, of 1 mu")
        return None
    if burn > most:
        return Reason("too-much-thrust", f"it takes {burn} from the main drive, which has {most}")
    if len(pushes) > 1 or sum(each.thruster not in _STEPS_FROM_BOW for each in order.manoeuvres) > 1:
        return Reason("too-many-manoeuvres", "a ship makes at most one rotation and one push in a turn")
    if spent - burn > drive.rating // 2:
        return Reason("too-much-turning", f"it takes {spent - burn} from the thrusters, which have {drive.rating // 2}")
    return None


def turn_by(manoeuvre: Manoeuvre, facing: int) -> int:
    """Return a ship's facing after a manoeuvre."""
    match manoeuvre.thruster:
        case Thruster.TURN_PORT:
            return turn_clock(facing, -manoeuvre.amount)
        case Thruster.TURN_STARBOARD:
            return turn_clock(facing, manoeuvre.amount)
        case Thruster.FACE:
            return manoeuvre.amount
    return facing


def plot_move(order: Order, before: Motion) -> tuple[tuple[Leg, ...], Motion]:
    """Return the legs of a legal order, of which the first is the ship's drift, and the motion that they leave.

    The line from the start to the end gives the new course and, to the nearest mu, the new velocity.
    """
    legs, facing = [Leg(before.velocity, before.course)], before.facing
    for manoeuvre in order.manoeuvres:
        facing = turn_by(manoeuvre, facing)
        if manoeuvre.thruster in _STEPS_FROM_BOW:
            legs.append(Leg(manoeuvre.amount, turn_clock(facing, _STEPS_FROM_BOW[manoeuvre.thruster])))
    dx, dy = add_legs(tuple(legs))
    bearing = measure_bearing(dx, dy)
    course = before.course if bearing is None else bearing / DEGREES_A_STEP or CLOCK
    velocity = math.floor(measure_range(dx, dy) + 0.5)
    return tuple(legs), before._replace(velocity=velocity, course=course, facing=facing)


def add_legs(legs: tuple[Leg, ...]) -> tuple[float, float]:
    """Return the change in x and y over some legs."""
    shifts = [shift_along(leg.course, leg.distance) for leg in legs]
    return sum(dx for dx, _ in shifts), sum(dy for _, dy in shifts)
