"""A ship's course, velocity and facing."""

from typing import NamedTuple

from ftsheet.combat.movement.geometry import CLOCK, DEGREES_A_STEP


class Motion(NamedTuple):
    """How a ship is moving. Directions are clock numbers."""

    velocity: int = 0
    course: float = CLOCK
    """Above 0 and up to 12. It is whole, and the same as the facing, except under vector movement."""
    facing: int = CLOCK
    is_rolled: bool = False
    """Whether it is upside down, so that its port and starboard weapons have traded arcs."""


def make_starting_motion(course: int | None, velocity: int | None) -> Motion | None:
    """Return the motion of a ship that faces along its course, or None if neither figure is given."""
    if course is None and velocity is None:
        return None
    return Motion(velocity or 0, course or CLOCK, course or CLOCK)


def describe_motion(motion: Motion) -> str:
    """Return words such as `course 3, velocity 8`, with the facing if that differs, and whether the ship is rolled."""
    words = f"course {name_course(motion.course)}, velocity {motion.velocity}"
    if motion.facing != motion.course:
        words += f", facing {motion.facing}"
    return f"{words}, rolled" if motion.is_rolled else words


def tidy_figure(figure: float) -> float:
    """Return a figure to six decimals, and as an integer if it is whole."""
    rounded = round(figure, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def name_course(course: float) -> str:
    """Return a clock number, or degrees from 12 if the course lies between two."""
    return str(int(course)) if course == int(course) else f"{course % CLOCK * DEGREES_A_STEP:.0f}°"
