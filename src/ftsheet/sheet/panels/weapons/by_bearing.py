"""Placing weapons by the direction that they fire in: fore at the top, port to the left, starboard to the right.

Each row has two flanks, for weapons that lean to port or to starboard, and a middle for those that do neither.
"""

import math
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import END, START, TOLERANCE, cell, row
from ftsheet.drawing.shapes import Block
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.systems import draw_system

WEAPON_GAP = 0.9

_LIKE_GAP = 0.5
_LEAST_GROUP_GAP, _MOST_GROUP_GAP = 1.0, 4.5
"""Between a flank and the middle, and between unlike weapons in the middle."""
_MOST_SMALL_SHIP_GAP = 1.4
_MOST_IN_A_SINGLE_ROW = 6
_ICON_WITHOUT_RING = 8.0
_FORE, _ABEAM, _AFT = 0, 1, 2


class _Tier(NamedTuple):
    """How high in the panel a weapon belongs: ordnance first, unless it faces aft; then all else from fore to aft."""

    is_lower: bool
    facing: int


class _Order(NamedTuple):
    """Sorts weapons from the top down and from the middle out. Identical weapons have equal values."""

    tier: _Tier
    negated_mass: float
    """Heavier weapons come first."""
    towards_stern: float
    """From -1 for dead ahead to 1 for dead astern."""
    towards_side: float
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


class _Row(NamedTuple):
    """The weapons of one row. Each flank is listed from the middle outward."""

    port: list[Mount]
    middle: list[Mount]
    starboard: list[Mount]


class _Filling(Enum):
    """What may share the middle of a row, from the tidiest to the tightest. A group is a set of identical weapons."""

    ONE_GROUP = auto()
    ONE_TIER = auto()
    WHOLE_GROUPS = auto()
    SPLIT_GROUPS = auto()


def place_by_bearing(
    pen: Pen, units: Sequence[Unit], width: float, captions: Mapping[str, str] | None = None
) -> list[Block]:
    """Draw weapons in as few rows as keep each on its own side. `captions` has words to put under some, by id."""
    if not units:
        return []
    captions = captions or {}
    mounts = [mount for unit in units for mount in draw_mounts(pen, unit, width, captions.get(unit.id, ""))]
    mounts.sort(key=lambda mount: mount.order)
    draw_row = _draw_symmetrical_row if len(mounts) <= _MOST_IN_A_SINGLE_ROW else _draw_grouped_row
    return [draw_row(weapon_row, width) for weapon_row in _choose_rows(mounts, width)]


def draw_mounts(pen: Pen, unit: Unit, width: float, caption: str = "") -> list[Mount]:
    """Draw a weapon as a mount for each of its icons."""
    side, order = _find_direction(unit.fitting, unit.mass)
    room = (width - _LEAST_GROUP_GAP) / 2 if side else width
    return [Mount(symbol, side, order) for symbol in draw_system(pen, unit, room, _ICON_WITHOUT_RING, caption)]


@lru_cache(maxsize=64)
def _find_direction(fitting: Fitting, mass: float) -> tuple[float, _Order]:
    """Return a mount's `side` and `order`. Its direction is the mean of those of its arcs."""
    bearings = [math.radians(arcs.CENTRE[arc]) for arc in fitting.arcs] or [0]
    side = round(sum(map(math.sin, bearings)) / len(bearings), 3)
    forward = round(sum(map(math.cos, bearings)) / len(bearings), 3)
    facing = _facing(forward)
    tier = _Tier(is_lower=facing == _AFT or not fitting.tagged(Tag.ORDNANCE), facing=facing)
    return side, _Order(tier, -mass, -forward, abs(side), fitting.name, fitting.arcs)


def _facing(forward: float) -> int:
    if forward > 0:
        return _FORE
    return _AFT if forward < 0 else _ABEAM


def _choose_rows(mounts: list[Mount], width: float) -> list[_Row]:
    """Try each width of flank and each way to fill the middle, and return the rows that rank first."""
    port = [mount for mount in mounts if mount.side < 0]
    starboard = [mount for mount in mounts if mount.side > 0]
    central = [list(alike) for _, alike in groupby((m for m in mounts if m.side == 0), lambda mount: mount.order)]
    column_width = max((mount.symbol.width for mount in port + starboard), default=width) + _LIKE_GAP
    columns_that_fit = int((width - _LEAST_GROUP_GAP + 2 * _LIKE_GAP) / column_width / 2)
    most_flank_columns = max(1, min(max(len(port), len(starboard)), columns_that_fit))
    # The ways to fill the middle differ only where it has unlike weapons, or too many for one row.
    fillings = list(_Filling) if len(central) > 1 else [_Filling.ONE_GROUP, _Filling.SPLIT_GROUPS]
    layouts = [
        _fill_rows(port, central, starboard, flank_columns, width, filling)
        for filling in fillings
        for flank_columns in range(most_flank_columns, 0, -1)
    ]
    return min(layouts, key=_rank_layout)


def _rank_layout(rows: list[_Row]) -> tuple[bool, int, int, int, int]:
    """Lower is better: never one long line of unlike weapons; then few rows, like with like, and fore above aft."""
    parts = [part for each in rows for part in (each.port, each.middle, each.starboard)]
    longest = max((len(each.port) + len(each.middle) + len(each.starboard) for each in rows), default=0)
    runs_of_like = sum(len({mount.order for mount in part}) for part in parts)
    is_long_line = len(rows) == 1 and longest > _MOST_IN_A_SINGLE_ROW and runs_of_like > 1
    tiers = sum(len({mount.order.tier for mount in part}) > 1 for part in parts)
    return is_long_line, len(rows), runs_of_like, tiers, longest


def _fill_rows(
    port: list[Mount],
    central_groups: list[list[Mount]],
    starboard: list[Mount],
    flank_columns: int,
    width: float,
    filling: _Filling,
) -> list[_Row]:
    """Fill rows from the top, with up to `flank_columns` weapons on each flank and central ones between them."""
    rows = []
    waiting = list(central_groups)
    while port or starboard or waiting:
        left, right = port[:flank_columns], starboard[:flank_columns]
        flank_width = max(_width_of(left), _width_of(right))
        room = width - 2 * (flank_width + _LEAST_GROUP_GAP) if flank_width else width
        middle = _take_central(waiting, room, filling)
        # What bears furthest forward belongs above the flanks, if it does not fit between them.
        is_crowded_out = waiting and flank_width and not middle
        if is_crowded_out and waiting[0][0].order.tier <= min(mount.order.tier for mount in left + right):
            left, right = [], []
            middle = _take_central(waiting, width, filling)
        port, starboard = port[len(left) :], starboard[len(right) :]
        rows.append(_Row(left, middle, right))
    return rows


def _take_central(waiting: list[list[Mount]], room: float, filling: _Filling) -> list[Mount]:
    """Remove from `waiting` as many of its first groups of like weapons as `filling` allows in `room`."""
    taken: list[Mount] = []
    while waiting:
        group = waiting[0]
        if taken and not _may_share_row(taken[0], group[0], filling):
            break
        free = room - _width_of(taken) - _LEAST_GROUP_GAP if taken else room
        count = int((free + _LIKE_GAP + TOLERANCE) / (max(mount.symbol.width for mount in group) + _LIKE_GAP))
        if count >= len(group):
            taken += waiting.pop(0)
            continue
        if count <= 0 or (taken and filling is not _Filling.SPLIT_GROUPS):
            break
        if filling is not _Filling.SPLIT_GROUPS:
            # A group that is too long for any row is split evenly.
            count = math.ceil(len(group) / math.ceil(len(group) / count))
        waiting[0] = group[count:]
        return taken + group[:count]
    return taken


def _may_share_row(first: Mount, later: Mount, filling: _Filling) -> bool:
    if filling is _Filling.ONE_GROUP:
        return False
    if filling is _Filling.ONE_TIER:
        return first.order.tier == later.order.tier
    return first.faces_aft or not later.faces_aft


def _draw_symmetrical_row(weapon_row: _Row, width: float) -> Block:
    """Draw a row of a small ship, whose few weapons are counted at a glance, balanced about the centre line."""
    middle: list[Block] = []
    for _, alike in groupby(weapon_row.middle, lambda mount: mount.order):
        added = [mount.symbol for mount in alike]
        if len(added) == 1 and len(middle) % 2 == 0:
            middle.insert(len(middle) // 2, added[0])
        else:
            half = len(added) // 2
            middle = added[:half] + middle + added[half:]
    return _join_to_flanks(weapon_row, middle, width, _MOST_SMALL_SHIP_GAP)


def _draw_grouped_row(weapon_row: _Row, width: float) -> Block:
    """Draw a row of a big ship, with like weapons close together and the groups well apart."""
    parts = [
        row([mount.symbol for mount in alike], _LIKE_GAP, START)
        for _, alike in groupby(weapon_row.middle, lambda mount: mount.order)
    ]
    return _join_to_flanks(weapon_row, parts, width, _MOST_GROUP_GAP)


def _join_to_flanks(weapon_row: _Row, parts: list[Block], width: float, most_gap: float) -> Block:
    """Set the parts of a row's middle between its flanks. These have equal widths, to keep it on the centre line."""
    port = row([mount.symbol for mount in reversed(weapon_row.port)], _LIKE_GAP, START)
    starboard = row([mount.symbol for mount in weapon_row.starboard], _LIKE_GAP, START)
    if flank_width := max(port.width, starboard.width):
        # With nothing in the middle, the flanks still stand well apart.
        parts = [cell(port, flank_width, across=END), *(parts or [row([])]), cell(starboard, flank_width, across=START)]
    spare = width - sum(part.width for part in parts)
    return row(parts, min(most_gap, spare / max(1, len(parts) - 1)), START)


def _width_of(mounts: Sequence[Mount]) -> float:
    """The least width of weapons side by side, where those on the centre line are parted from unlike ones."""
    gaps = (
        _LIKE_GAP if left.side or left.order == right.order else _LEAST_GROUP_GAP for left, right in pairwise(mounts)
    )
    return sum(mount.symbol.width for mount in mounts) + sum(gaps)
