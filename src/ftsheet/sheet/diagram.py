"""A ship's diagram, which is all of its sheet that is marked in play, drawn as large as fits a given space."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import TOLERANCE, cell, scaled
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.bands import PANEL_GAP, Band, Panel, as_bands, stack_bands, total_height
from ftsheet.sheet.bodies.registry import BODIES
from ftsheet.sheet.panels.title import draw_illegal_design_warning
from ftsheet.sheet.pen import USUAL_BOX, Pen

NARROWEST_SHEET = 46.0
SMALLEST_BOX, LARGEST_BOX = 3.0, 10.0

_SMALLER_BOXES = (3.75, 3.5, 3.25, SMALLEST_BOX)
_MOST_TRIALS = 4
_CLOSE_ENOUGH = 1.03
"""The search for a scale stops when its bounds are within this ratio."""
_MOST_ADDED_GAP = 2.5
"""Between two panels, before enlargement."""

DrawBands = Callable[[Pen, float], list[Band]]
"""Draws bands with a pen, in a width."""


class FittedBands(NamedTuple):
    """Bands that `pen` drew in `width`, and that fit their space when they are enlarged by `scale`."""

    pen: Pen
    bands: list[Band]
    width: float
    scale: float

    @property
    def box(self) -> float:
        """The side of a hull box, as printed."""
        return self.pen.box * self.scale

    @property
    def height(self) -> float:
        """The height of the bands, as printed."""
        return total_height(self.bands) * self.scale

    def draw(self, width: float, height: float) -> Block:
        """Enlarge the bands and centre them in a space. Some of any spare height goes between the panels."""
        starts_panel = [band.gap_before >= PANEL_GAP for band in self.bands]
        added = min(_MOST_ADDED_GAP, max(0, height - self.height) / self.scale / (sum(starts_panel) + 2))
        bands = [
            Band(band.gap_before + added, band.block) if starts else band
            for band, starts in zip(self.bands, starts_panel, strict=True)
        ]
        return cell(scaled(stack_bands(bands, self.width), self.scale), width, height)


def fit_diagram(
    pen: Pen, ship: Ship, width: float, height: float, largest_box: float = LARGEST_BOX, extras: Sequence[Panel] = ()
) -> FittedBands | None:
    """Lay out a ship's diagram as large as fits, with its hull rows whole. None if the smallest boxes do not fit."""

    def draw(trial_pen: Pen, trial_width: float) -> list[Band]:
        first, *rest = draw_diagram_bands(trial_pen, ship, trial_width, extras)
        return [Band(0, first.block), *rest]

    return fit_bands(pen, ship, draw, width, height, largest_box)


def draw_diagram_bands(pen: Pen, ship: Ship, width: float, extras: Sequence[Panel] = ()) -> list[Band]:
    """Draw what lies between a sheet's title bar and its small print, ending with any `extras` that suit the ship."""
    body = BODIES[ship.design.kind]
    bands = as_bands(draw_illegal_design_warning(pen, ship, width)) + body.draw(pen, ship, width)
    if body.takes_extras:
        for panel in extras:
            bands += as_bands(panel(pen, ship, width), gap=0)
    return bands


def fit_bands(
    pen: Pen, ship: Ship, draw: DrawBands, width: float, height: float, largest_box: float
) -> FittedBands | None:
    """Find the largest size at which a ship's bands fit a space with its hull rows whole, or None if there is none.

    Above the usual size of box everything is enlarged together. Below it only the boxes shrink, as the text may not.
    """
    if largest_box >= USUAL_BOX and (
        fitted := _fit_enlarged(pen.with_box(USUAL_BOX), ship, draw, width, height, largest_box)
    ):
        return fitted
    for box in sorted({min(box, largest_box) for box in _SMALLER_BOXES}, reverse=True):
        small_pen = pen.with_box(box)
        if _least_width(small_pen, ship) * small_pen.scale <= width:
            trial_width = width / small_pen.scale
            fitted = FittedBands(small_pen, draw(small_pen, trial_width), trial_width, small_pen.scale)
            if fitted.height <= height + TOLERANCE:
                return fitted
    return None


def choose_box_for_rows(pen: Pen, ship: Ship, width: float) -> float:
    """Return the usual size of box, or the smallest if the ship's hull rows would then be longer than `width`."""
    return USUAL_BOX if _least_width(pen.with_box(USUAL_BOX), ship) <= width else SMALLEST_BOX


def _fit_enlarged(
    pen: Pen, ship: Ship, draw: DrawBands, width: float, height: float, largest_box: float
) -> FittedBands | None:
    """Search for the greatest scale. A greater one leaves a narrower width to draw in, and so taller bands."""
    low = pen.scale
    scale = high = min(max(low, largest_box / pen.box), width / _least_width(pen, ship))
    if high < low:
        return None
    best = None
    for trial in range(_MOST_TRIALS + 1):
        bands = draw(pen, width / scale)
        # Bands that are too tall at this scale still fit at a smaller one, with room to spare at their sides.
        scale_that_fits = min(scale, height / total_height(bands))
        if scale_that_fits < scale:
            high = scale
        if scale_that_fits >= low:
            best, low = FittedBands(pen, bands, width / scale, scale_that_fits), scale_that_fits
        if high <= low * _CLOSE_ENOUGH and (best or scale == low):
            break
        is_last_chance = best is None and trial == _MOST_TRIALS - 1
        scale = low if is_last_chance else math.sqrt(low * high)
    return best


def _least_width(pen: Pen, ship: Ship) -> float:
    """The narrowest that a ship can be drawn. Small craft and other games' ships have no hull rows to keep whole."""
    if ship.boats or ship.design.plugin:
        return NARROWEST_SHEET
    return max(NARROWEST_SHEET, BODIES[ship.design.kind].least_width(pen, ship) + TOLERANCE)
