"""Emergency thrust: a ship passes its drive's limits, and dice say whether the order stands and the drive is hurt."""

from typing import NamedTuple

from ftsheet.dice.rolling import Dice, DieRequest

_SCORES = (0, 0, 0, 1, 1, 2)
_DIE = DieRequest("Emergency thrust", tuple(f"scores {score}" if score else "" for score in _SCORES))


class Strain(NamedTuple):
    """What emergency thrust does to a drive."""

    score: int

    @property
    def order_stands(self) -> bool:
        """Whether the order is carried out. If not, it must be rewritten within the usual limits."""
        return self.score <= 1

    @property
    def failures(self) -> int:
        """The number of failed checks that the drive suffers."""
        if self.score >= 4:
            return 2
        return 1 if self.score else 0


def roll_strain(count: int, dice: Dice) -> Strain:
    """Roll the dice of one use of emergency thrust."""
    return Strain(sum(_SCORES[face - 1] for face in dice.roll_all([_DIE] * count)))
