"""A hardpoint sheet below its title bar: weapons, defences, the tracks, and core systems at the bottom."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from ftsheet.drawing.arrange import END, START, break_into_lines, cell, column, horizontal_rule, row
from ftsheet.drawing.shapes import Block
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.sheet import cards, tracks
from ftsheet.sheet.pen import Pen

_LEAST_CARD_WIDTH, _LEAST_CORE_CARD_WIDTH = 42.0, 17.0
_COLUMN_GAP, _CORE_GAP = 3.0, 1.5
_CARD_GAP, _TRACK_GAP = 0.6, 4.0
_WIDTHS = ((6, 56.0), (22, 118.0))
"""Pairs of a number of cards, and the width of a sheet with up to that many."""
_HULL_PER_CARD = 40
"""So many hull boxes take about as much room as a card."""
_WIDEST = 180.0

CardMaker = Callable[[float], Block]
"""Draws one card, given its width."""


def least_width(pen: Pen, ship: HardpointShip) -> float:
    """Return the least width that suits this ship's sheet, in millimetres."""
    bulk = len(ship.parts) - len(ship.core) + ship.hull // _HULL_PER_CARD
    return next((width for most, width in _WIDTHS if bulk <= most), _WIDEST)


def body_bands(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    """Return the sheet as strips from the top down. A page may break between any two."""
    defences: list[CardMaker] = [partial(cards.draw_screen_card, pen, ship.screen)] if ship.screen else []
    defences += [partial(cards.draw_module_card, pen, module) for module in ship.modules]
    panels = [
        _arrange_cards(
            [partial(cards.draw_weapon_card, pen, weapon) for weapon in ship.weapons],
            width,
            _LEAST_CARD_WIDTH,
            _COLUMN_GAP,
        ),
        _arrange_cards(defences, width, _LEAST_CARD_WIDTH, _COLUMN_GAP),
        _arrange_tracks(pen, ship, width),
        _arrange_cards(
            [partial(cards.draw_core_card, pen, part) for part in ship.core], width, _LEAST_CORE_CARD_WIDTH, _CORE_GAP
        ),
    ]
    strips: list[Block] = []
    for first, *rest in filter(None, panels):
        # A panel's rule is part of its first band, so that no page ends with one.
        strips += [
            column([horizontal_rule(width, pen.theme.divider), first], 1.2) if strips else _with_gap_above(first),
            *rest,
        ]
    return [cell(strip, width, across=START) for strip in strips]


def _arrange_cards(makers: Sequence[CardMaker], width: float, least: float, gap: float) -> list[Block]:
    """Return rows of cards that are all one width, and no narrower than `least`."""
    most = max(1, int((width + gap) / (least + gap)))
    rows = ceil(len(makers) / most)
    # As few columns as will fill those rows, so that each card has room; but none absurdly wide.
    columns = max(ceil(len(makers) / max(1, rows)), (most + 1) // 2)
    each = (width + gap) / columns - gap
    made = [cell(make(each), each, across=START) for make in makers]
    return [_with_gap_below(row(made[start : start + columns], gap, START)) for start in range(0, len(made), columns)]


def _arrange_tracks(pen: Pen, ship: HardpointShip, width: float) -> list[Block]:
    """Return the hull, Heat and power tracks. Those that are short enough share a line."""
    pieces = [
        band
        for panel in (tracks.draw_hull_bands, tracks.draw_heat_bands, tracks.draw_power_bands)
        for band in panel(pen, ship, width)
    ]
    return [_with_gap_below(row(line, _TRACK_GAP, START)) for line in break_into_lines(pieces, width, _TRACK_GAP)]


def _with_gap_above(band: Block) -> Block:
    return cell(band, height=band.height + _CARD_GAP, down=END)


def _with_gap_below(band: Block) -> Block:
    return cell(band, height=band.height + _CARD_GAP, down=START)
