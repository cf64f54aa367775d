"""Laying out a whole sheet: choosing its width, and splitting it if one page will not hold it."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import TOLERANCE, count_columns, framed, scaled
from ftsheet.drawing.shapes import Block
from ftsheet.messages.problems import refuse
from ftsheet.sheet.bands import NOTE_GAP, PANEL_GAP, Band, Panel, stack_bands, total_height
from ftsheet.sheet.bodies.registry import BODIES
from ftsheet.sheet.diagram import NARROWEST_SHEET, draw_diagram_bands
from ftsheet.sheet.game_entries import add_game_entries
from ftsheet.sheet.panels.title import draw_small_print, draw_title_bar
from ftsheet.sheet.pen import Pen

SHEET_GAP = 2.0
"""Between sheets on a page. Widths are chosen so that a whole number of sheets and gaps fills the page."""

FRAME_PADDING, FRAME_RADIUS = 1.8, 1.6
"""Inside a sheet's frame, and of its corners."""

_BEST_RATIO = 1.38
"""Of height to width. A taller sheet is scored as if it used more paper than it does."""
_TALLEST_RATIO = 1.9
"""Of height to width. A taller sheet is chosen only if no width avoids it."""
_ROOM_FOR_LONGER_TITLE = 6.0
"""A width is chosen for a class, and a ship's name and id may then add lines to its title bar."""


class _BodyLayout(NamedTuple):
    """All of a sheet below its title bar, and the width inside the frame that it was drawn for."""

    width: float
    bands: list[Band]


class SheetMaker:
    """Lays out the sheets of ships for a page whose printable area is `width` by `height`.

    `extras` are panels to add at the foot of each sheet. With `fill`, every sheet takes the page's full width.
    """

    def __init__(self, pen: Pen, width: float, height: float, extras: Sequence[Panel] = (), *, fill: bool = False):
        self._pen = pen
        self._extras = extras
        self._height = height / pen.scale
        self._widths = [width / pen.scale] if fill else _allowed_widths(width / pen.scale, SHEET_GAP / pen.scale)
        self._last_ship: Ship | None = None
        self._last_body = _BodyLayout(0, [])
        if min(self._widths[0], self._height) < NARROWEST_SHEET:
            message = "this paper is too small for a sheet; use smaller boxes or margins, or larger paper"
            raise refuse("no-room", message)

    def sheets(self, vessel: Vessel) -> list[Block]:
        """Draw a ship's sheet, or several if it needs more than a page."""
        # Sister ships come in runs, and differ only in their title bars.
        if vessel.ship is not self._last_ship:
            self._last_body = self._choose_body(vessel.ship)
            self._last_ship = vessel.ship
        body, theme = self._last_body, self._pen.theme
        sheets = []
        for bands in self._split_into_pages(vessel, body):
            sheet = framed(stack_bands(bands, body.width), FRAME_PADDING, theme.sheet_frame, FRAME_RADIUS)
            sheet = scaled(sheet, self._pen.scale)
            sheets.append(add_game_entries(self._pen, sheet, vessel))
        return sheets

    def _choose_body(self, ship: Ship) -> _BodyLayout:
        """Try widths from the narrowest that holds the hull rows whole, and keep the one that best saves paper.

        If none gives a sheet of a fair shape on one page, the widest is used.
        """
        least_width = BODIES[ship.design.kind].least_width(self._pen, ship)
        wide_enough = [width for width in self._widths if least_width <= width - 2 * FRAME_PADDING]
        scored: list[tuple[float, _BodyLayout]] = []
        for width in wide_enough or self._widths[-1:]:
            body = self._draw_body(ship, width - 2 * FRAME_PADDING)
            title_bar = draw_title_bar(self._pen, Vessel(ship), body.width)
            height = title_bar.height + total_height(body.bands) + 2 * FRAME_PADDING
            if height > min(self._height - _ROOM_FOR_LONGER_TITLE, _TALLEST_RATIO * width):
                continue
            tallness_penalty = max(1, height / width / _BEST_RATIO)
            scored.append((width * height * tallness_penalty, body))
            # A still wider sheet would only use more paper.
            if height <= _BEST_RATIO * width or len(scored) > 1:
                break
        if scored:
            _, body = min(scored, key=lambda candidate: candidate[0])
        return body

    def _draw_body(self, ship: Ship, width: float) -> _BodyLayout:
        bands = draw_diagram_bands(self._pen, ship, width, self._extras)
        bands += [Band(NOTE_GAP, note) for note in draw_small_print(self._pen, ship, width)]
        return _BodyLayout(width, bands)

    def _split_into_pages(self, vessel: Vessel, body: _BodyLayout) -> list[list[Band]]:
        """Share the bands among as many pages as they need, with a title bar at the top of each."""
        room = self._height - 2 * FRAME_PADDING + TOLERANCE
        pages = [[Band(0, draw_title_bar(self._pen, vessel, body.width))]]
        used = total_height(pages[0])
        for band in body.bands:
            if used + band.gap_before + band.block.height > room:
                title_bar = draw_title_bar(self._pen, vessel, body.width, part=len(pages) + 1)
                pages.append([Band(0, title_bar)])
                band, used = Band(PANEL_GAP, band.block), title_bar.height
            pages[-1].append(band)
            used += band.gap_before + band.block.height
            if used > room:
                message = "a part of this sheet is too tall for the paper; use smaller boxes, larger paper or less text"
                raise refuse("no-room", message, vessel.ship.design.origin.place)
        return pages


def _allowed_widths(page_width: float, gap: float) -> list[float]:
    """The widths that tile a page, narrowest first: all of it, two thirds, a half, a third and so on."""
    most_columns = count_columns(page_width, NARROWEST_SHEET, gap)
    shares = [1 / columns for columns in range(1, most_columns + 1)]
    if most_columns >= 3:
        shares.append(2 / 3)
    return [(page_width + gap) * share - gap for share in sorted(shares)]
