"""How far fighters and long-range missiles move in a turn. They have no course or velocity. Distances are in mu."""

from ftsheet.rules.fitting import Fitting

SECOND_MOVE = 12
"""What a group may move again after the ships have moved, for a point of endurance."""
MISSILE_TURNS = 3
"""The turns over which a missile that has no launcher's range flies its whole distance."""

_FIGHTER_MOVE = 24
_FAST_FIGHTER_MOVE = 36


def find_group_move(group: Fitting, *, is_launching: bool) -> int:
    """Return how far a group of fighters may move before the ships do. It is half as far in the turn of its launch."""
    move = _FAST_FIGHTER_MOVE if "fast" in group.variants else _FIGHTER_MOVE
    return move // 2 if is_launching else move
