"""An overloaded torpedo that rolls a 1 to hit rolls again, and a second 1 destroys its tube."""

from collections.abc import Sequence

from ftsheet.dice.rolling import SIDES, Dice, DieRequest
from ftsheet.rules.fitting import Fitting


def roll_tubes_destroyed(misfired: Sequence[Fitting], dice: Dice) -> tuple[Fitting, ...]:
    """Roll for each overloaded torpedo that rolled a 1 to hit, and return those whose tubes are destroyed."""
    effects = ("the tube is destroyed", "", "", "", "", "")
    faces = dice.roll_all([DieRequest(f"{tube.label or tube.name}, misfire", effects) for tube in misfired])
    return tuple(tube for tube, face in zip(misfired, faces, strict=True) if face == 1)


def chance_of_losing_a_tube(tubes: int) -> float:
    """Return the chance that at least one of so many overloaded torpedoes destroys its tube."""
    return 1 - (1 - 1 / SIDES**2) ** tubes
