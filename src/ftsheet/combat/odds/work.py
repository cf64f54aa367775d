"""The work of finding exact odds. It is counted in steps and not in time, so an answer is the same on any machine.

One step is one term of a sum of chances.
"""

from ftsheet.dice.odds import NEGLIGIBLE

QUESTION_WORK = 1_800_000
"""The budget for all the odds that one question asks for: about a second's worth."""
LANDING_WORK = 20
"""The steps that landing one hit counts as."""
PLAIN_WORK = 8
"""The steps that following one outcome without a shortcut counts as."""
SINGLE_HIT_WORK = 12
"""The steps that reading one die from one state counts as, in the shortcut for single hits."""
OPPOSED_DIE_WORK = 300
"""The steps that playing one die against every answer of the shield counts as."""


class TooMuchWork(Exception):
    """The odds need more steps than they were allowed."""


class Work:
    """Counts the steps of one calculation, up to `most`. It follows no outcome whose chance is under `least_chance`."""

    def __init__(self, most: int, least_chance: float = NEGLIGIBLE) -> None:
        self.most = most
        self.least_chance = least_chance
        self.spent = 0

    def spend(self, steps: int) -> None:
        """Count some steps. Raises `TooMuchWork` instead, if they would make too many."""
        if self.spent + steps > self.most:
            raise TooMuchWork
        self.spent += steps
