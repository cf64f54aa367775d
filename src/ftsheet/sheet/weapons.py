"""Ordnance and weapons, placed as they bear: fore at the top, port to the left, starboard to the right."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.construction.stowage import feeds
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, END, START, cell, column, flow, framed, row, rule
from ftsheet.drawing.items import BLACK, Block, Item, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules import arcs
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import ICON, MARK_GAP, Pen, track
from ftsheet.sheet.symbols import RING, icons_of, symbols_of, track_marks

_GAP = 0.9
_LINK = 1.6
_MAGAZINE_ICON, _MAGAZINE_PADDING = 5.0, 0.7
_MOST_LINES_IN_A_MAGAZINE = 4
_BIG_ICON = 8.0


class _Mount(NamedTuple):
    side: float
    """Below 0 to port, above 0 to starboard."""
    order: tuple[object, ...]
    """Like weapons share it."""
    symbol: Item
    faces_aft: bool


def weapon_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    magazines = ship.in_panel("magazines")
    bands: list[Block] = []
    linked: set[str] = set()
    captions: dict[str, str] = {}
    for number, (magazine, launchers) in enumerate(zip(magazines, _launchers_of(ship, magazines), strict=True), 1):
        is_free = not any(launcher.fitting.turret for launcher in launchers)
        band = _linked_band(pen, magazine, launchers, width) if is_free else None
        if band:
            bands.append(band)
            linked |= {launcher.id for launcher in launchers}
        else:
            bands += _magazine(pen, magazine, width, f"Mag {number}")
            captions |= {launcher.id: f"Mag {number}" for launcher in launchers}
    turrets = [line for turret in ship.tagged(Tag.TURRET) for line in _turret(pen, ship, turret, width, captions)]
    weapons = [unit for unit in ship.in_panel("weapons") if unit.id not in linked and not is_in_turret(ship, unit)]
    return bands + flow(turrets, width, 2 * _GAP) + by_bearing(pen, weapons, width, captions)


def is_in_turret(ship: Ship, unit: Unit) -> bool:
    return 0 < unit.fitting.turret <= len(ship.tagged(Tag.TURRET))


def _turret(pen: Pen, ship: Ship, turret: Unit, width: float, captions: dict[str, str]) -> list[Block]:
    """The turret in its arc ring, and its weapons, in one frame. A very full one takes several."""
    room = width - 2 * _MAGAZINE_PADDING
    inside = [unit for unit in ship.units if unit.fitting.turret == turret.fitting.turret and unit != turret]
    symbols = [
        symbol for unit in (turret, *inside) for symbol in symbols_of(pen, unit, room, ICON, captions.get(unit.id, ""))
    ]
    lines = flow(symbols, room, _GAP)
    frames = [column(lines[start : start + 3], _GAP, CENTRE) for start in range(0, len(lines), 3)]
    return [framed(part, _MAGAZINE_PADDING, Paint(weight=0.2), 2.4) for part in frames]


def by_bearing(pen: Pen, units: Sequence[Unit], width: float, captions: dict[str, str] | None = None) -> list[Block]:
    mounts = sorted(
        (mount for unit in units for mount in _mounts(pen, unit, width, (captions or {}).get(unit.id, ""))),
        key=lambda mount: mount.order,
    )
    port = [mount for mount in mounts if mount.side < 0]
    starboard = [mount for mount in mounts if mount.side > 0]
    centre = [list(alike) for _, alike in groupby((m for m in mounts if not m.side), lambda mount: mount.order)]
    flank = max((mount.symbol.width for mount in port + starboard), default=width) + _GAP
    flank_columns = range(1, max(1, min(max(len(port), len(starboard)), int((width + _GAP) / flank / 2))) + 1)
    # Like weapons stay in one row unless parting them saves a row.
    plans = [
        _rows(port, centre, starboard, columns, width, part)
        for part in (False, True)
        for columns in reversed(flank_columns)
    ]
    return min(plans, key=len)


def _mounts(pen: Pen, unit: Unit, width: float, caption: str = "") -> list[_Mount]:
    fitting = unit.fitting
    bearings = [math.radians(arcs.CENTRE[arc]) for arc in fitting.arcs] or [0]
    side, forward = (round(sum(map(part, bearings)) / len(bearings), 3) for part in (math.sin, math.cos))
    facing = (forward > 0) - (forward < 0)
    order = (not fitting.tagged(Tag.ORDNANCE), -facing, -unit.mass, -forward, abs(side), fitting.name, fitting.arcs)
    room = (width - _GAP) / 2 if side else width
    return [_Mount(side, order, symbol, facing < 0) for symbol in symbols_of(pen, unit, room, _BIG_ICON, caption)]


def _span(mounts: Sequence[_Mount]) -> float:
    return sum(mount.symbol.width + _GAP for mount in mounts)


def _rows(
    port: list[_Mount], centre: list[list[_Mount]], starboard: list[_Mount], columns: int, width: float, part: bool
) -> list[Block]:
    rows = []
    centre = [list(group) for group in centre]
    while port or starboard or centre:
        left, right = port[:columns], starboard[:columns]
        flank = max(_span(left), _span(right))
        middle = _take(centre, width + _GAP - 2 * flank, part)
        if not middle and centre and flank and centre[0][0].order[:2] <= min(m.order[:2] for m in left + right):
            # What bears furthest forward belongs above the flanks, if not between them.
            left, right, flank, middle = [], [], 0, _take(centre, width + _GAP, part)
        port, starboard = port[len(left) :], starboard[len(right) :]
        symbols = [row([mount.symbol for mount in side], _GAP, START) for side in (left[::-1], middle, right)]
        if flank:
            symbols = [
                cell(symbols[0], flank - _GAP, across=END),
                symbols[1],
                cell(symbols[2], flank - _GAP, across=START),
            ]
        rows.append(row([symbol for symbol in symbols if symbol.width], _GAP, START))
    return rows


def _take(groups: list[list[_Mount]], room: float, part: bool) -> list[_Mount]:
    """As many of the next groups as fit, each set about the one before so that the row is symmetrical."""
    taken: list[_Mount] = []
    while groups:
        group = groups[0]
        if taken and group[0].faces_aft and not taken[0].faces_aft:
            break
        fitting = int((room - _span(taken) + 1e-6) / max(mount.symbol.width + _GAP for mount in group))
        if fitting < len(group) and (not fitting or (taken and not part)):
            break
        if fitting < len(group) and not part:
            fitting = math.ceil(len(group) / math.ceil(len(group) / fitting))
        some, groups[0] = group[:fitting], group[fitting:]
        if len(some) == 1 and len(taken) % 2 == 0:
            taken[len(taken) // 2 : len(taken) // 2] = some
        else:
            taken = some[: len(some) // 2] + taken + some[len(some) // 2 :]
        if groups[0]:
            break
        groups.pop(0)
    return taken


def _launchers_of(ship: Ship, magazines: list[Unit]) -> list[list[Unit]]:
    fed: dict[str, list[Unit]] = {magazine.id: [] for magazine in magazines}
    for magazine_type in dict.fromkeys(magazine.fitting.type for magazine in magazines):
        alike = [magazine for magazine in magazines if magazine.fitting.type == magazine_type]
        launchers = [unit for unit in ship.units if unit.fitting.spec.needs == magazine_type]
        for launcher, number in zip(launchers, feeds(ship.design.systems, magazine_type), strict=True):
            if number is not None and launcher.fitting.spec.panel == "weapons":
                fed[alike[number].id].append(launcher)
    return list(fed.values())


def _linked_band(pen: Pen, magazine: Unit, launchers: list[Unit], width: float) -> Block | None:
    """A magazine between its launchers, joined to them by a line, if they fit in one row."""
    mounts = sorted((mount for unit in launchers for mount in _mounts(pen, unit, width)), key=lambda mount: mount.side)
    room = width - sum(mount.symbol.width + _LINK for mount in mounts)
    if room < 25 or any(mount.symbol.width > RING for mount in mounts):
        return None
    box, *overflow = _magazine(pen, magazine, room)
    if overflow or box.height > RING + 1:
        return None
    to_port, to_starboard = sum(mount.side < 0 for mount in mounts), sum(mount.side > 0 for mount in mounts)
    middle = min(max((len(mounts) + 1) // 2, to_port), len(mounts) - to_starboard)
    symbols = [mount.symbol for mount in mounts]
    link = cell(rule(_LINK, BLACK, 0.3), height=RING)
    parts = [
        part for symbol in (*symbols[:middle], cell(box, height=RING), *symbols[middle:]) for part in (link, symbol)
    ]
    return row(parts[1:], align=START)


def _magazine(pen: Pen, unit: Unit, width: float, name: str = "") -> list[Block]:
    words = ", ".join(filter(None, (name, unit.fitting.label, unit.fitting.size)))
    caption = [column(pen.typeface.wrapped(words, SMALLEST, width / 4))] if words else []
    head = row([*icons_of(pen, unit, _MAGAZINE_ICON), *caption], _GAP)
    lines = track(track_marks(pen, unit), width - head.width - _GAP - 2 * _MAGAZINE_PADDING, whole_up_to=6)
    if len(lines) > _MOST_LINES_IN_A_MAGAZINE:
        return [*flow([head], width, _GAP), *track(track_marks(pen, unit), width)]
    return [framed(row([head, column(lines, MARK_GAP)], _GAP), _MAGAZINE_PADDING, Paint(weight=0.2), 1.2)]
