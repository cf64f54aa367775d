"""A whole sheet: how wide it is, the order of its panels, and where it breaks if one page will not hold it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import CENTRE, END, START, TOLERANCE, cell, column, flow, framed, row, rule, scaled
from ftsheet.drawing.items import PALE, Block, Paint
from ftsheet.sheet import damage_track, drives, shields, systems, title, weapons
from ftsheet.sheet.pen import MARK_GAP, Pen
from ftsheet.source.problems import refuse

SHEET_GAP = 2.0
"""Between sheets on a page. Widths are chosen so that a whole number of sheets and gaps fills the page."""
NARROWEST = 46.0

_PADDING = 1.8
_BAND_GAP, _PANEL_GAP = 0.7, 1.5
_SQUAT, _TALLEST = 1.38, 1.9
"""Heights, for a width of 1. Past the first, a sheet's height counts against it; past the second, it is a ribbon."""
_LONGER_TITLE = 6.0

Panel = Callable[[Pen, Ship, float], list[Block]]


class Band(NamedTuple):
    """A strip of a sheet that is never split."""

    gap_before: float
    block: Block


class SheetMaker:
    """Lays out ships for a page of one size. Sister ships share all but their title."""

    def __init__(self, pen: Pen, width: float, height: float, extras: Sequence[Panel] = (), *, fill: bool = False):
        """`extras` are panels added at the foot. With `fill`, every sheet takes the full width."""
        self._pen = pen
        self._extras = extras
        self._height = height / pen.scale
        self._widths = [width / pen.scale] if fill else _widths(width / pen.scale, SHEET_GAP / pen.scale)
        self._last: tuple[Ship, float, list[Band]] | None = None
        if min(self._widths[0], self._height) < NARROWEST:
            raise refuse(
                "no-room", "this paper is too small for a sheet; use smaller boxes or margins, or larger paper"
            )

    def sheets(self, vessel: Vessel) -> list[Block]:
        """One sheet, or more if the ship needs more than a page."""
        if self._last is None or self._last[0] is not vessel.ship:
            self._last = (vessel.ship, *self._best_body(vessel.ship))
        _, inner, bands = self._last
        parts = self._split(vessel, inner, bands)
        frame = Paint(self._pen.accent, weight=0.3)
        return [scaled(framed(_stacked(part, inner), _PADDING, frame, 1.6), self._pen.scale) for part in parts]

    def _best_body(self, ship: Ship) -> tuple[float, list[Band]]:
        """The width that best saves paper, of those that hold the hull rows whole and the sheet on one page."""
        pen = self._pen
        wide_enough = [w for w in self._widths if damage_track.hull_width(pen, ship) <= w - 2 * _PADDING]
        tried: list[tuple[float, float, list[Band]]] = []
        for width in wide_enough or self._widths[-1:]:
            inner = width - 2 * _PADDING
            bands = self._body(ship, inner)
            height = title.title_bar(pen, Vessel(ship), inner).height + _height(bands) + 2 * _PADDING
            if height <= min(self._height - _LONGER_TITLE, _TALLEST * width):
                tried.append((width * height * max(1, height / width / _SQUAT), inner, bands))
                if height <= _SQUAT * width or len(tried) > 1:
                    break
        return min(tried, key=lambda layout: layout[0])[1:] if tried else (inner, bands)

    def _body(self, ship: Ship, width: float) -> list[Band]:
        pen = self._pen
        panels = [title.verdict, _upper_deck, systems.bay_bands, systems.hold_bands]
        bands = [band for panel in panels for band in _bands(panel(pen, ship, width))]
        divider = [Band(_PANEL_GAP - 0.3, row([rule(width, PALE, 0.12)]))]
        if shield_bands := _bands(shields.shield_bands(pen, ship, width)):
            bands += divider * bool(bands) + shield_bands
        bands += divider * bool(bands) + _lower_deck(pen, ship, width)
        for panel in (drives.power_bands, *self._extras):
            bands += _bands(panel(pen, ship, width), 0 if panel in self._extras else _BAND_GAP)
        return bands + [Band(0.9, note) for note in title.small_print(pen, ship, width)]

    def _split(self, vessel: Vessel, width: float, bands: list[Band]) -> list[list[Band]]:
        room = self._height - 2 * _PADDING
        parts = [[Band(0, title.title_bar(self._pen, vessel, width))]]
        used = _height(parts[0])
        for band in bands:
            if used + band.gap_before + band.block.height > room + TOLERANCE:
                heading = title.title_bar(self._pen, vessel, width, f"continued, part {len(parts) + 1}")
                parts.append([Band(0, heading)])
                band, used = Band(_PANEL_GAP, band.block), heading.height
            parts[-1].append(band)
            used += band.gap_before + band.block.height
            if used > room + TOLERANCE:
                message = "a part of this sheet is too tall for the paper; use smaller boxes, larger paper or less text"
                raise refuse("no-room", message, vessel.ship.design.origin.place)
        return parts


def _widths(page: float, gap: float) -> list[float]:
    most = max(1, int((page + gap) / (NARROWEST + gap)))
    shares = {1 / columns for columns in range(1, most + 1)} | ({2 / 3} if most >= 3 else set())
    return [(page + gap) * share - gap for share in sorted(shares)]


def _bands(blocks: Sequence[Block], gap: float = _BAND_GAP) -> list[Band]:
    return [Band(gap if number else _PANEL_GAP, block) for number, block in enumerate(blocks)]


def _height(bands: Sequence[Band]) -> float:
    return sum(gap + block.height for gap, block in bands)


def _stacked(bands: Sequence[Band], width: float) -> Block:
    children, y = [], 0.0
    for gap, block in bands:
        children.append(((width - block.width) / 2, y + gap, block))
        y += gap + block.height
    return Block(width, y, tuple(children))


def _upper_deck(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Weapons above the other systems; or beside them, where a single weapon would leave its row nearly empty."""
    arms, others = weapons.weapon_bands(pen, ship, width), systems.system_bands(pen, ship, width)
    if len(arms) == len(others) == len(ship.in_panel("weapons")) == 1:
        beside = row([*arms, *others], 3)
        if beside.width <= width:
            return [beside]
    if arms and others:
        arms[-1] = cell(arms[-1], height=arms[-1].height + _PANEL_GAP - _BAND_GAP, down=START)
    return arms + others


def _lower_deck(pen: Pen, ship: Ship, width: float) -> list[Band]:
    """Armour and hull, with the drives and core systems in the corner that short rows leave, or else beneath."""
    protection, hull = damage_track.protection_lines(pen, ship, width), damage_track.hull_lines(pen, ship, width)
    engines = [*drives.drive_row(pen, ship, width), *drives.core_frame(pen, ship)]
    corner, rows = column(engines, 1.2, CENTRE), column(hull, MARK_GAP)
    notes = [Band(0.9, note) for note in damage_track.void_notes(pen, ship, width)]
    spare = width - rows.width - corner.width
    beneath: list[Block] = []
    if engines and spare >= 1.5 and len(hull) <= len(ship.rows):
        # Armour that is no longer than the hull rows leaves the corner free too.
        while protection and protection[-1].width <= rows.width:
            hull.insert(0, protection.pop())
        hull = [
            row(
                [column(hull, MARK_GAP), corner],
                max(1.5, min(spare / 3, 8)),
                END if protection or rows.height > corner.height - 3 else CENTRE,
            )
        ]
    else:
        beneath = flow(engines, width, 3)
    span = max(line.width for line in (*protection, *hull))
    lines = [cell(line, span, across=START) for line in (*protection, *hull)]
    return [*_bands(lines, MARK_GAP), *notes, *_bands(beneath)]
