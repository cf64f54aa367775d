"""A sheet is a stack of bands: strips that a page may break between, but never within."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen

BAND_GAP = 0.7
"""Between the bands of one panel."""
PANEL_GAP = 1.5
"""Above the first band of a panel."""
NOTE_GAP = 0.9
"""Above a note."""

Panel = Callable[[Pen, Ship, float], list[Block]]
"""Draws one part of a sheet in a given width, as a block for each band. It gives none if the ship has no such part."""


class Band(NamedTuple):
    """A strip of a sheet, with the space to leave above it."""

    gap_before: float
    block: Block


class Body(NamedTuple):
    """How one kind of design is drawn below its title bar."""

    draw: Callable[[Pen, Ship, float], list[Band]]
    """Gives the bands for a width, from the top down."""
    least_width: Callable[[Pen, Ship], float] = lambda pen, ship: 0
    """The narrowest that it should be drawn, if the page has the room."""
    takes_extras: bool = True
    """A firing table and an order log make sense on it."""


def as_bands(blocks: Sequence[Block], gap: float = BAND_GAP) -> list[Band]:
    """Make bands of one panel's blocks, with `gap` between them and a panel's gap above the first."""
    return [Band(gap if number else PANEL_GAP, block) for number, block in enumerate(blocks)]


def total_height(bands: Sequence[Band]) -> float:
    """The height of the bands with their gaps."""
    return sum(gap + block.height for gap, block in bands)


def stack_bands(bands: Sequence[Band], width: float) -> Block:
    """Join bands into one block, each centred in `width`."""
    children, y = [], 0.0
    for gap, block in bands:
        children.append(((width - block.width) / 2, y + gap, block))
        y += gap + block.height
    return Block(width, y, tuple(children))
