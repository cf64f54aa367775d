"""How far a weapon fires, and which of its range bands a distance is in. Distances are in mu."""

from functools import lru_cache

from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate

MAX_BANDS = 40
"""The most range bands that a table lists for one weapon."""


@lru_cache(maxsize=4096)
def reach(weapon: Fitting) -> Number | None:
    """Return the furthest that a weapon fires, or None if it has no limit."""
    limits = (weapon.as_weapon.range, weapon.as_weapon.most_range)
    return min((evaluate(limit, weapon.values) for limit in limits if limit is not None), default=None)


@lru_cache(maxsize=4096)
def band_width(weapon: Fitting) -> Number | None:
    """Return the width of a weapon's range bands. One that gives no width has a single band."""
    return evaluate(weapon.as_weapon.band or 0, weapon.values) or reach(weapon)


def least_range(weapon: Fitting) -> Number:
    """Return the nearest that a weapon fires."""
    formula = weapon.as_weapon.least_range
    return evaluate(formula, weapon.values) if formula else 0


def band_at(weapon: Fitting, distance: Number) -> int | None:
    """Return the range band, counted from 1, or None if out of range. A band's edge is in the nearer band."""
    furthest, width = reach(weapon), band_width(weapon)
    if furthest is not None and distance > furthest:
        return None
    if not width:
        return 1
    whole_bands, rest = divmod(distance, width)
    return max(1, whole_bands + 1 if rest else whole_bands)


def band_edges(weapon: Fitting) -> set[Number]:
    """Return the far end of each of a weapon's bands, up to `MAX_BANDS`, and of its reach."""
    furthest, width = reach(weapon), band_width(weapon)
    if not furthest or not width:
        return set()
    whole_bands = min(furthest // width, MAX_BANDS)
    return {furthest, *(width * band for band in range(1, whole_bands + 1))}
