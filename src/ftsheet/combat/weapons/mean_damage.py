"""The mean damage of a weapon's die. Means add, so this is far quicker than the odds."""

from functools import lru_cache

from ftsheet.combat.weapons.dice_profile import Die, read
from ftsheet.dice.rolling import FACES, SIDES

_MOST_REROLLS = 15
"""A longer run of sixes adds nothing to a mean's ninth decimal place."""


@lru_cache(maxsize=4096)
def mean_damage(die: Die) -> float:
    """Return the mean damage of a die and of all that it calls for. A hit that is only counted is worth a point."""
    if die.depth > _MOST_REROLLS:
        return 0
    readings = [read(die, face) for face in FACES]
    return sum(sum(hit.damage for hit in each.hits) + sum(map(mean_damage, each.follow)) for each in readings) / SIDES
