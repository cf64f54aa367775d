"""Placing weapons by the direction that they fire in: fore at the top, port to the left, starboard to the right.

Each row has two flanks, for weapons that lean to port or to starboard, and a middle for those that do neither.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import END, START, TOLERANCE, cell, row
from ftsheet.drawing.shapes import Block
from ftsheet.rules import arcs
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.systems import draw_system

WEAPON_GAP = 0.9

_ICON_WITHOUT_RING = 8.0
_FORE, _ABEAM, _AFT = 0, 1, 2


class _Tier(NamedTuple):
    """How high in the panel a weapon belongs: ordnance above guns, and each from fore to aft."""

    is_gun: bool
    facing: int


class _Order(NamedTuple):
    """Sorts weapons from the top down and from the middle out. Identical weapons have equal values."""

    tier: _Tier
    lightness: float
    """Its mass, negated."""
    aftness: float
    """From -1 for dead ahead to 1 for dead astern."""
    sideness: float
    """From 0 on the centre line to 1 for straight out to either side."""
    name: str
    arcs: arcs.Arcs


class Mount(NamedTuple):
    """A weapon's drawing, with what decides its place."""

    symbol: Block
    side: float
    """Below 0 to port, above 0 to starboard."""
    order: _Order

    @property
    def faces_aft(self) -> bool:
        """Whether its arcs, taken together, point behind the beam."""
        return self.order.tier.facing == _AFT


def place_by_bearing(
    pen: Pen, units: Sequence[Unit], width: float, captions: Mapping[str, str] | None = None
) -> list[Block]:
    """Draw weapons in as few rows as keep each on its own side. `captions` has words to put under some, by id."""
    captions = captions or {}
    mounts = [mount for unit in units for mount in draw_mounts(pen, unit, width, captions.get(unit.id, ""))]
    mounts.sort(key=lambda mount: mount.order)
    port = [mount for mount in mounts if mount.side < 0]
    starboard = [mount for mount in mounts if mount.side > 0]
    central = [mount for mount in mounts if mount.side == 0]
    central_groups = [list(alike) for _, alike in groupby(central, lambda mount: mount.order)]

    column_width = max((mount.symbol.width for mount in port + starboard), default=width) + WEAPON_GAP
    columns_that_fit = int((width + WEAPON_GAP) / column_width / 2)
    most_flank_columns = max(1, min(max(len(port), len(starboard)), columns_that_fit))
    # The first of the shortest wins, so like weapons stay in one row unless splitting them saves a row.
    layouts = [
        _fill_rows(port, central_groups, starboard, flank_columns, width, split_groups)
        for split_groups in (False, True)
        for flank_columns in range(most_flank_columns, 0, -1)
    ]
    return min(layouts, key=len)


def draw_mounts(pen: Pen, unit: Unit, width: float, caption: str = "") -> list[Mount]:
    """Draw a weapon as a mount for each of its icons. Its direction is the mean of those of its arcs."""
    fitting = unit.fitting
    bearings = [math.radians(arcs.CENTRE[arc]) for arc in fitting.arcs] or [0]
    side = round(sum(map(math.sin, bearings)) / len(bearings), 3)
    forward = round(sum(map(math.cos, bearings)) / len(bearings), 3)
    tier = _Tier(is_gun=not fitting.tagged(Tag.ORDNANCE), facing=_facing(forward))
    order = _Order(tier, -unit.mass, -forward, abs(side), fitting.name, fitting.arcs)
    room = (width - WEAPON_GAP) / 2 if side else width
    return [Mount(symbol, side, order) for symbol in draw_system(pen, unit, room, _ICON_WITHOUT_RING, caption)]


def _facing(forward: float) -> int:
    if forward > 0:
        return _FORE
    return _AFT if forward < 0 else _ABEAM


def _fill_rows(
    port: list[Mount],
    central_groups: list[list[Mount]],
    starboard: list[Mount],
    flank_columns: int,
    width: float,
    split_groups: bool,
) -> list[Block]:
    """Fill rows from the top, with up to `flank_columns` weapons on each flank and central ones between them."""
    rows = []
    waiting = list(central_groups)
    while port or starboard or waiting:
        left, right = port[:flank_columns], starboard[:flank_columns]
        flank_width = max(_width_with_gaps(left), _width_with_gaps(right))
        middle = _take_central(waiting, width + WEAPON_GAP - 2 * flank_width, split_groups)
        if waiting and flank_width and not middle:
            # What bears furthest forward belongs above the flanks, if it does not fit between them.
            next_central = waiting[0][0]
            if next_central.order.tier <= min(mount.order.tier for mount in left + right):
                left, right, flank_width = [], [], 0
                middle = _take_central(waiting, width + WEAPON_GAP, split_groups)
        port, starboard = port[len(left) :], starboard[len(right) :]
        rows.append(_draw_row(left, middle, right, flank_width))
    return rows


def _take_central(waiting: list[list[Mount]], room: float, split_groups: bool) -> list[Mount]:
    """Remove from `waiting` as many of its first groups of like weapons as fit in `room`, and return them as a row.

    Without `split_groups`, a group is split only if it is too long for a row of its own, and then evenly.
    """
    taken: list[Mount] = []
    while waiting:
        group = waiting[0]
        if taken and group[0].faces_aft and not taken[0].faces_aft:
            break
        widest = max(mount.symbol.width + WEAPON_GAP for mount in group)
        count = int((room - _width_with_gaps(taken) + TOLERANCE) / widest)
        if count >= len(group):
            taken = _add_symmetrically(taken, waiting.pop(0))
            continue
        if count == 0 or (taken and not split_groups):
            break
        if not split_groups:
            rows_needed = math.ceil(len(group) / count)
            count = math.ceil(len(group) / rows_needed)
        waiting[0] = group[count:]
        return _add_symmetrically(taken, group[:count])
    return taken


def _add_symmetrically(mounts: list[Mount], added: list[Mount]) -> list[Mount]:
    """Put half of `added` at each end of a row; or a single one in the very middle, if that is free."""
    if len(added) == 1 and len(mounts) % 2 == 0:
        middle = len(mounts) // 2
        return mounts[:middle] + added + mounts[middle:]
    half = len(added) // 2
    return added[:half] + mounts + added[half:]


def _draw_row(left: list[Mount], middle: list[Mount], right: list[Mount], flank_width: float) -> Block:
    """Both flanks are given the same width, so that the middle is on the ship's centre line."""
    port, centre, starboard = (
        row([mount.symbol for mount in mounts], WEAPON_GAP, START) for mounts in (reversed(left), middle, right)
    )
    if flank_width:
        port = cell(port, flank_width - WEAPON_GAP, across=END)
        starboard = cell(starboard, flank_width - WEAPON_GAP, across=START)
    return row([part for part in (port, centre, starboard) if part.width], WEAPON_GAP, START)


def _width_with_gaps(mounts: Sequence[Mount]) -> float:
    return sum(mount.symbol.width + WEAPON_GAP for mount in mounts)
