"""A whole sheet: how wide it is, and where it breaks if one page will not hold it."""

from collections.abc import Sequence

from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import TOLERANCE, framed, scaled
from ftsheet.drawing.items import Block, Paint
from ftsheet.messages.problems import refuse
from ftsheet.sheet import title
from ftsheet.sheet.bodies import BODIES, PANEL_GAP, Band, Panel, as_bands
from ftsheet.sheet.marking import crossed_off
from ftsheet.sheet.pen import Pen

SHEET_GAP = 2.0
"""Between sheets on a page. Widths are chosen so that a whole number of sheets and gaps fills the page."""
NARROWEST = 46.0

_PADDING = 1.8
_SQUAT, _TALLEST = 1.38, 1.9
"""Heights, for a width of 1. Past the first, a sheet's height counts against it; past the second, it is a ribbon."""
_LONGER_TITLE = 6.0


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
        sheets = [scaled(framed(_stacked(part, inner), _PADDING, frame, 1.6), self._pen.scale) for part in parts]
        return [crossed_off(sheet, vessel.marks) for sheet in sheets] if vessel.marks else sheets

    def _best_body(self, ship: Ship) -> tuple[float, list[Band]]:
        """The width that best saves paper, of those that hold the hull rows whole and the sheet on one page."""
        pen = self._pen
        least_width = BODIES[ship.design.kind].least_width(pen, ship)
        wide_enough = [width for width in self._widths if least_width <= width - 2 * _PADDING]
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
        pen, kind = self._pen, BODIES[ship.design.kind]
        bands = as_bands(title.verdict(pen, ship, width)) + kind.bands(pen, ship, width)
        for panel in self._extras if kind.takes_extras else ():
            bands += as_bands(panel(pen, ship, width), 0)
        return bands + [Band(0.9, note) for note in title.small_print(pen, ship, width)]

    def _split(self, vessel: Vessel, width: float, bands: list[Band]) -> list[list[Band]]:
        room = self._height - 2 * _PADDING
        parts = [[Band(0, title.title_bar(self._pen, vessel, width))]]
        used = _height(parts[0])
        for band in bands:
            if used + band.gap_before + band.block.height > room + TOLERANCE:
                heading = title.title_bar(self._pen, vessel, width, f"continued, part {len(parts) + 1}")
                parts.append([Band(0, heading)])
                band, used = Band(PANEL_GAP, band.block), heading.height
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


def _height(bands: Sequence[Band]) -> float:
    return sum(gap + block.height for gap, block in bands)


def _stacked(bands: Sequence[Band], width: float) -> Block:
    children, y = [], 0.0
    for gap, block in bands:
        children.append(((width - block.width) / 2, y + gap, block))
        y += gap + block.height
    return Block(width, y, tuple(children))
