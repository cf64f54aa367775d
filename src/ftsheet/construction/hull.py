"""How hull boxes, crew and power fall into rows."""

HOLDS = 4


def split_evenly(total: int, parts: int) -> tuple[int, ...]:
    """As equal as possible, the larger first: hull rows, and holds."""
    each, spare = divmod(total, parts)
    return tuple(each + (part < spare) for part in range(parts))


def crew_stars(boxes: int, crew: int, *, pile_up: bool = False) -> tuple[int, ...]:
    """The boxes that carry a star, counted from 1 in the order that they are lost."""
    if not crew or not boxes:
        return ()
    step = -(-boxes // crew)
    if pile_up:
        return tuple(min(star * step, boxes) for star in range(1, crew + 1))
    if (crew - 1) * step >= boxes:
        # At that step the stars would not fit, so they are spread evenly.
        return tuple(-(-star * boxes // crew) for star in range(1, crew + 1))
    return (*range(step, crew * step, step), boxes)


def generators(power: int, rows: tuple[int, ...]) -> tuple[int, ...]:
    """The power at the end of each row that has boxes. The lower rows get the spare points."""
    return split_evenly(power, sum(map(bool, rows)))[::-1] if power and any(rows) else ()


def threshold_roll(row: int, rows_lost: int = 1) -> int:
    """The lowest roll that fails the check for a row, counted from 1. Each further row lost with it adds 1."""
    return max(1, 8 - row - rows_lost)


def stealth_rows(level: int) -> tuple[int, ...]:
    """The rows at whose ends a stealth hull loses a level."""
    return (2,) if level == 1 else (1, 3)
