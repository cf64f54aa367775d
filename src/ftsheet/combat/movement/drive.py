"""What a ship's drive allows it in one turn, and the rules of movement that it plays by."""

from collections.abc import Set
from typing import NamedTuple


def thrust_after_hit(rating: int) -> int:
    """Return the thrust of a drive that has failed one check: half its rating, rounded down."""
    return rating // 2


class Drive(NamedTuple):
    """A main drive as it now stands."""

    rating: int
    """Its thrust, after damage and any shield."""
    is_advanced: bool = False
    has_just_turned: bool = False
    """Whether the ship changed course in the last turn, which matters at a rating of 1."""

    @property
    def most_turning(self) -> int:
        """The points that may go on turning and rolling without emergency thrust."""
        return self.rating if self.is_advanced or self.rating == 1 else self.rating // 2

    @property
    def emergency_rating(self) -> int:
        """The points that may be spent with emergency thrust."""
        return self.rating + self.rating // 2


class MovementRules(NamedTuple):
    """The choices among the rules of movement. The defaults are the Fleet Books' cinematic rules."""

    is_vector: bool = False
    has_separate_thrusters: bool = False
    """Fleet Book 1's vector rule: thrusters have their own points, on top of the main drive's."""
    pivots_freely: bool = True
    """Whether a ship at rest may turn to any course."""
    has_exact_halves: bool = False
    """Whether an odd velocity gives two equal legs, and not a longer second one."""

    @classmethod
    def from_options(cls, in_force: Set[str]) -> "MovementRules":
        """Return the rules that a catalogue's options and customs choose."""
        return cls(
            is_vector="vector" in in_force,
            has_separate_thrusters="separate-thrusters" in in_force,
            pivots_freely="no-free-pivot" not in in_force,
            has_exact_halves="exact-halves" in in_force,
        )
