"""The fields that give a ship's course, velocity and facing before it moves."""

import re
from typing import Annotated

from ftsheet.combat.movement.geometry import CLOCK, DEGREES_A_STEP
from ftsheet.combat.movement.motion import Motion
from ftsheet.fields.kinds import Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.english import quote
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.structs import Struct

_COURSE = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,15})?) ?(°|d|deg|degrees)?")


class StartingMotion(Struct):
    """What a player says of a ship's motion at the start of the turn."""

    velocity: Annotated[int | None, Field(Whole(), "The velocity before the order.", "V")] = None
    course: Annotated[
        str | None, Field(Words(), "The course before it: 1 to 12, or for vector movement degrees such as 329deg.", "C")
    ] = None
    facing: Annotated[
        int | None, Field(Whole(1, CLOCK), "Under vector movement, the way it points, if not along its course.", "F")
    ] = None

    def applied_to(self, motion: Motion, *, is_vector: bool) -> Motion:
        """Return a motion with whatever the player gave. The facing follows a new course, unless it is given."""
        if self.velocity is not None:
            motion = motion._replace(velocity=self.velocity)
        if self.course is not None:
            course = _read_course(self.course, is_vector)
            motion = motion._replace(course=course, facing=round(course) or CLOCK)
        if self.facing is not None:
            motion = motion._replace(facing=self.facing)
        if not is_vector and motion.facing != motion.course:
            fix = advice("give only ", option("course"))
            raise bad_request("conflict", "in cinematic movement a ship faces along its course" + fix)
        return motion


def _read_course(typed: str, is_vector: bool) -> float:
    """Return a course as a clock number."""
    if match := _COURSE.fullmatch(typed.strip().lower()):
        course = (float(match[1]) / DEGREES_A_STEP or CLOCK) if match[2] else float(match[1])
        if 0 < course <= CLOCK and (is_vector or course == int(course)):
            return int(course) if course == int(course) else course
    fix = "give a clock number, 1 to 12" + (", or degrees such as `329deg`" if is_vector else "")
    raise bad_request("bad-value", option("course") + f" cannot be {quote(typed)}; {fix}")
