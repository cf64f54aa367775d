"""Finds room on a hull for its weapons, each on the side that it fires to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.sheet.pictures.features import Mount, MountKind
from ftsheet.sheet.pictures.shapes import Profile, half_width_at

_STEP = 0.7
_CLEARANCE = 0.12
_CRAMPED = 0.68
"""A weapon that finds no room is tried again at this share of its size."""
_USUAL_STATION = {
    MountKind.TURRET: 0.12,
    MountKind.FIXED: 0.0,
    MountKind.LAUNCHER: 0.3,
    MountKind.DEFENCE: 0.6,
    MountKind.HOLD: 0.2,
}
"""Where each kind is first tried, as a share of the deck's length."""


class Site(NamedTuple):
    """Where a weapon stands, and which way it points."""

    x: float
    y: float
    radius: float
    bearing: float
    mount: Mount


class Deck:
    """The surface within a profile, and the rectangles on it that are taken. Both sides are always taken alike."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._top, self._bottom = profile[0][1], profile[-1][1]
        self._taken: list[tuple[float, float, float, float]] = []

    def reserve(self, x: float, top: float, width: float, length: float) -> None:
        """Keep clear a rectangle that is centred on `x` and runs aft from `top`, and its mirror image."""
        self._taken.append((abs(x) - width / 2, top, abs(x) + width / 2, top + length))

    def _is_free(self, x: float, top: float, width: float, length: float) -> bool:
        """Whether such a rectangle, to starboard or on the centre line, is clear of all that is reserved."""
        left, right, bottom = x - width / 2 - _CLEARANCE, x + width / 2 + _CLEARANCE, top + length
        return not any(left < x1 and right > x0 and top < y1 and bottom > y0 for x0, y0, x1, y1 in self._taken)

    def place_mounts(self, mounts: Sequence[Mount]) -> list[Site]:
        """Return a site for each weapon that there is room for. Like weapons stand in pairs, one on each side."""
        sites: list[Site] = []
        counts = Counter(mounts)
        for mount, count in counts.items():
            if mount.bearing not in (None, 0, 180, -180):
                sites += self._place_on_sides(mount, counts)
                continue
            sites += self._place_evenly(mount, count)
        return sites

    def _place_evenly(self, mount: Mount, count: int) -> list[Site]:
        """Place weapons that favour neither side. One or two heavy turrets stand in line, and the rest in pairs."""
        prefers_line = mount.kind is MountKind.TURRET and count <= 2 and mount.size > 1
        sites: list[Site] = []
        while left := count - len(sites):
            centre, both_sides, one_side = [0], [1, -1], [1]
            if left == 1:
                choices = [centre, one_side]
            else:
                choices = [centre, both_sides] if prefers_line or left % 2 else [both_sides, centre]
            placed = next(filter(None, (self._place(mount, sides) for sides in choices)), None)
            if not placed:
                break
            sites += placed
        return sites

    def _place_on_sides(self, mount: Mount, counts: Counter[Mount]) -> list[Site]:
        """Place weapons that fire to one side. Those to starboard bring their twins to port with them."""
        assert mount.bearing
        twins = counts[mount._replace(bearing=-mount.bearing)]
        sites = []
        for index in range(counts[mount]):
            if index >= twins:
                sites += self._place(mount, [1 if mount.bearing > 0 else -1])
            elif mount.bearing > 0:
                sites += self._place(mount, [1, -1])
        return sites

    def _place(self, mount: Mount, sides: list[int]) -> list[Site]:
        """Place a weapon on each of the sides, where 1 is starboard, -1 is port and 0 is the centre line."""
        return self._place_at_size(mount, sides, mount.radius) or self._place_at_size(
            mount, sides, mount.radius * _CRAMPED
        )

    def _place_at_size(self, mount: Mount, sides: list[int], radius: float) -> list[Site]:
        # Barrels need room in front.
        ahead = radius * (2.1 if mount.kind in (MountKind.TURRET, MountKind.FIXED) else 1.3)
        for y in self._stations(mount):
            room = min(half_width_at(self._profile, y - radius * 0.7), half_width_at(self._profile, y + radius * 0.7))
            x = room - radius * 0.9 if sides[0] else 0
            is_on_deck = x > radius * 1.1 if sides[0] else room > radius * 0.8
            if is_on_deck and self._is_free(x, y - ahead, 2 * radius, ahead + radius * 1.2):
                self.reserve(x, y - ahead, 2 * radius, ahead + radius * 1.2)
                # Turrets are trained only part of the way round, which reads better than the true bearing.
                bearing = abs(mount.bearing or 0)
                bearing = bearing if bearing > 100 else bearing * 2 // 3
                return [Site(x * side, y, radius, bearing * (side or 1), mount) for side in sides]
        return []

    def _stations(self, mount: Mount) -> Iterator[float]:
        """Yield each y of the deck, beginning with those nearest to where the weapon belongs."""
        share = _USUAL_STATION[mount.kind]
        if mount.kind is not MountKind.DEFENCE:
            share += 0.4 if mount.bearing is None else abs(mount.bearing) / 250
        length = self._bottom - self._top
        best = self._top + length * min(share, 0.95)
        for step in range(int(length / _STEP)):
            yield from (y for y in (best + step * _STEP, best - step * _STEP) if self._top < y < self._bottom)
