"""Distances and directions on the table, in mu. x runs right and y runs up; a clock number of 12 is +y."""

import math

CLOCK = 12
"""The number of directions that a ship can face."""
DEGREES_A_STEP = 30

_TOLERANCE = 1e-9
_DECIMALS = 9
_SINES = (0.0, 0.5, math.sqrt(3) / 2, 1.0, math.sqrt(3) / 2, 0.5)
_UNIT_X = (*_SINES, *(-sine for sine in _SINES))
_UNIT_Y = (*_UNIT_X[3:], *_UNIT_X[:3])


def turn_clock(direction: int, steps: int) -> int:
    """Return the clock number after a turn. Steps to starboard are positive, and those to port negative."""
    return (direction + steps - 1) % CLOCK + 1


def shift_along(direction: float, distance: float) -> tuple[float, float]:
    """Return the change in x and y of a straight move. Its direction is a clock number, whole or not."""
    if direction == int(direction):
        index = int(direction) % CLOCK
        return distance * _UNIT_X[index], distance * _UNIT_Y[index]
    angle = math.radians(direction * DEGREES_A_STEP)
    return distance * math.sin(angle), distance * math.cos(angle)


def measure_range(dx: float, dy: float) -> float:
    """Return the length of a shift. Floating point's error is taken off, so that an exact 12 stays in its band."""
    return round(math.hypot(dx, dy), _DECIMALS)


def measure_bearing(dx: float, dy: float, facing: int = CLOCK, *, is_rolled: bool = False) -> float | None:
    """Return the degrees clockwise from a ship's bow to a point that is `dx` and `dy` from it.

    A ship that has rolled over has its sides traded. Two ships on one point have no bearing, which is None.
    """
    if abs(dx) < _TOLERANCE and abs(dy) < _TOLERANCE:
        return None
    degrees = math.degrees(math.atan2(dx, dy)) - DEGREES_A_STEP * facing
    return round(-degrees if is_rolled else degrees, _DECIMALS) % 360
