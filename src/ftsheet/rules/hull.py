"""How a ship's hull boxes, crew and power fall into the rows of its damage track.

Damage crosses off hull boxes in order. At the end of each row, every system must roll to survive: a threshold check.
"""

import math

HOLDS = 4
"""Under the Fleet Books, a ship's cargo space is split into this many holds."""
_FIRST_THRESHOLD = 6


def split_evenly(total: int, parts: int) -> tuple[int, ...]:
    """Split a number into parts that are as equal as possible, the larger first."""
    each, spare = divmod(total, parts)
    return tuple(each + 1 if part < spare else each for part in range(parts))


def crew_stars(boxes: int, crew: int, *, pile_up: bool = False) -> tuple[int, ...]:
    """Return the hull boxes, counted from 1, whose loss also loses a crew unit. The sheet marks each with a star.

    Stars are an even step apart for as long as the rest still fit, and those fill the last boxes, one to a box.
    With `pile_up` they all go in the last box instead.
    """
    if not crew or not boxes:
        return ()
    step = math.ceil(boxes / crew)
    if pile_up:
        return tuple(min(star * step, boxes) for star in range(1, crew + 1))
    if crew > boxes:
        # Stars must share boxes, so they are spread evenly.
        return tuple(math.ceil(star * boxes / crew) for star in range(1, crew + 1))
    return tuple(min(star * step, boxes - crew + star) for star in range(1, crew + 1))


def generators(power: int, rows: tuple[int, ...]) -> tuple[int, ...]:
    """Return the power that is lost at the end of each row that has boxes. The later rows get the spare points."""
    row_count = sum(1 for boxes in rows if boxes)
    if not power or not row_count:
        return ()
    return tuple(reversed(split_evenly(power, row_count)))


def threshold_roll(row: int, rows_lost: int = 1) -> int:
    """Return the lowest die roll that fails the threshold check at the end of a row, counted from 1.

    Each row is harder by one than the last, and each further row that was lost in the same attack adds 1 to the roll.
    """
    return max(1, _FIRST_THRESHOLD - (row - 1) - (rows_lost - 1))


def stealth_rows(level: int) -> tuple[int, ...]:
    """Return the rows, counted from 1, at whose ends a stealth hull loses a level."""
    return (2,) if level == 1 else (1, 3)
