"""Lays pieces edge to edge on pages, so that one straight cut serves the pieces on both sides of it."""

from collections.abc import Iterable
from typing import NamedTuple

from ftsheet.drawing.arrange import TOLERANCE
from ftsheet.drawing.colours import GREY
from ftsheet.drawing.shapes import Block, Box, Child, Paint

CUT_LINE = Paint(GREY, weight=0.12)
"""The line to cut along. It is solid, since the dashes of two neighbours would not coincide."""
_LEAST_USEFUL = 8
"""A gap that is narrower or shorter than this holds no piece."""


class _Gap(NamedTuple):
    """An empty rectangle. Gaps sort in reading order."""

    page: int
    y: float
    x: float
    width: float
    height: float


class CuttingLayout:
    """Pages of one size, on which each piece goes into the first gap that holds it."""

    def __init__(self, width: float, height: float, heading: Block) -> None:
        """`heading` goes at the top of the first page."""
        self._width, self._height = width, height
        self._pages: list[list[Child]] = [[(0, 0, heading)]]
        self._gaps = [_Gap(0, heading.height, 0, width, height - heading.height)]

    @property
    def pages(self) -> list[Block]:
        """The pages so far, without margins."""
        return [Block(self._width, self._height, tuple(children)) for children in self._pages]

    def add(self, pieces: Iterable[Block]) -> None:
        """Place each piece, with a cut line round it."""
        for piece in pieces:
            gap = self._take_gap(piece)
            outline = Box(piece.width, piece.height, CUT_LINE, is_frame=True)
            self._pages[gap.page] += [(gap.x, gap.y, piece), (gap.x, gap.y, outline)]
            beside = gap._replace(x=gap.x + piece.width, width=gap.width - piece.width, height=piece.height)
            below = gap._replace(y=gap.y + piece.height, height=gap.height - piece.height)
            for each in (beside, below):
                if min(each.width, each.height) >= _LEAST_USEFUL:
                    self._add_gap(each)

    def _add_gap(self, gap: _Gap) -> None:
        """Join a gap to one of the same width just above it, as beside a pile of rulers, to hold taller pieces."""
        for above in self._gaps:
            offsets = (above.x - gap.x, above.width - gap.width, above.y + above.height - gap.y)
            if above.page == gap.page and all(abs(offset) < TOLERANCE for offset in offsets):
                self._gaps.remove(above)
                self._gaps.append(above._replace(height=above.height + gap.height))
                return
        self._gaps.append(gap)

    def _take_gap(self, piece: Block) -> _Gap:
        fitting = [
            gap for gap in self._gaps if piece.width <= gap.width + TOLERANCE and piece.height <= gap.height + TOLERANCE
        ]
        if fitting:
            self._gaps.remove(min(fitting))
            return min(fitting)
        self._pages.append([])
        return _Gap(len(self._pages) - 1, 0, 0, self._width, self._height)
