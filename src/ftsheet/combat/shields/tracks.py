"""Marking damage on the tracks of points that a shield's generators have."""

from collections.abc import Sequence


def fill_tracks(marks: Sequence[int], capacities: Sequence[int], damage: int) -> tuple[tuple[int, ...], int]:
    """Mark damage on each track in turn until it is full. Return the new marks, and the damage that they took."""
    after, left = [], damage
    for marked, capacity in zip(marks, capacities, strict=True):
        taken = max(0, min(left, capacity - marked))
        after.append(marked + taken)
        left -= taken
    return tuple(after), damage - left
