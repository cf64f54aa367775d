"""How many mu fighters, gunboats and long-range missiles move in a turn. They have no course or velocity."""

from ftsheet.rules.fitting import Fitting

FIGHTER_MOVE, FAST_FIGHTER_MOVE = 24, 36
SECOND_MOVE = 12
"""What fighters may move again after the ships have moved, for a point of endurance."""
GUNBOAT_MOVE, GUNBOAT_SECOND_MOVE = 18, 9
MISSILE_TURNS = 3
"""The turns over which a missile that has no launcher's range flies its whole distance."""


def find_group_move(group: Fitting, *, is_launching: bool) -> int:
    """Return how far a group of fighters may move before the ships do. It is half as far in the turn of its launch."""
    move = FAST_FIGHTER_MOVE if "fast" in group.variants else FIGHTER_MOVE
    return move // 2 if is_launching else move
