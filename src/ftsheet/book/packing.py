"""Sheets packed on pages in shelves, so that every cut runs straight across what is left of the paper."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ftsheet.drawing.arrange import TOLERANCE
from ftsheet.drawing.items import PALE, Block, Item, Line, Paint
from ftsheet.sheet.layout import SHEET_GAP

_OPEN_PAGES = 4
"""Only the last few pages are searched for room, which keeps the time linear and like ships near each other."""
_CUT = Paint(PALE, weight=0.12, dash=(1.2, 1.2))

Stack = tuple[Block, ...]
Shelf = tuple[Stack, ...]
Page = tuple[Shelf, ...]


class Batch(NamedTuple):
    """Ships that are packed in one go. Each has one sheet, or several that stay in order."""

    ships: Sequence[Sequence[Block]]
    is_squadron: bool = False


def pack(batches: Iterable[Batch], width: float, height: float) -> list[Block]:
    packer = _Packer(width, height)
    for batch in batches:
        ships = sorted(batch.ships, key=lambda sheets: (-round(sheets[0].width), -round(sheets[0].height / 6)))
        (packer.add_squadron if batch.is_squadron else packer.add_loose)(ships)
    return [_drawn(page, width) for page in packer.pages if page]


class _Packer:
    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width + TOLERANCE, height + TOLERANCE
        self.pages: list[Page] = [()]

    def add_loose(self, ships: Sequence[Sequence[Block]]) -> None:
        first_page = len(self.pages) - 1
        for sheets in ships:
            earliest = max(first_page, len(self.pages) - _OPEN_PAGES)
            for sheet in sheets:
                earliest = self._add(sheet, earliest)

    def add_squadron(self, ships: Sequence[Sequence[Block]]) -> None:
        """Side by side, and on one page if any page can hold them."""
        sheets = [sheet for ship in ships for sheet in ship]
        for start, keep in ((self.pages[-1], len(self.pages) - 1), ((), len(self.pages))):
            page: Page | None = start
            for sheet in sheets:
                page = page if page is None else self._with(page, sheet, from_shelf=len(start) - 1)
            if page is not None:
                self.pages[keep:] = [page]
                return
        self.pages.append(())
        self.add_loose(ships)

    def _add(self, sheet: Block, earliest: int) -> int:
        for number in range(earliest, len(self.pages)):
            if page := self._with(self.pages[number], sheet):
                self.pages[number] = page
                return number
        self.pages.append((((sheet,),),))
        return len(self.pages) - 1

    def _with(self, page: Page, sheet: Block, from_shelf: int = 0) -> Page | None:
        """The page with one more sheet: beside or under the others of a shelf, or on a new shelf."""
        spare = self._height - _span(map(_shelf_height, page))
        for number, shelf in enumerate(page):
            if number >= from_shelf and (fuller := self._on_shelf(shelf, sheet, spare)):
                return (*page[:number], fuller, *page[number + 1 :])
        return (*page, ((sheet,),)) if sheet.height + SHEET_GAP * bool(page) <= spare else None

    def _on_shelf(self, shelf: Shelf, sheet: Block, spare: float) -> Shelf | None:
        height = _shelf_height(shelf)
        if _span([*(stack[0].width for stack in shelf), sheet.width]) <= self._width and sheet.height <= height + spare:
            return (*shelf, (sheet,))
        for number, stack in enumerate(shelf):
            if sheet.width <= stack[0].width + TOLERANCE and _span(s.height for s in (*stack, sheet)) <= height:
                return (*shelf[:number], (*stack, sheet), *shelf[number + 1 :])
        return None


def _span(lengths: Iterable[float]) -> float:
    return max(0, sum(length + SHEET_GAP for length in lengths) - SHEET_GAP)


def _shelf_height(shelf: Shelf) -> float:
    return max(_span(sheet.height for sheet in stack) for stack in shelf)


def _drawn(page: Page, width: float) -> Block:
    placed: list[tuple[float, float, Item]] = []
    top, half = 0.0, SHEET_GAP / 2
    for shelf in page:
        left, height = 0.0, _shelf_height(shelf)
        if top:
            placed.append((0, top - half, Line(width, 0, _CUT)))
        for stack in shelf:
            y = top
            if left:
                placed.append((left - half, top, Line(0, height, _CUT)))
            for sheet in stack:
                if y > top:
                    placed.append((left, y - half, Line(stack[0].width, 0, _CUT)))
                placed.append((left, y, sheet))
                y += sheet.height + SHEET_GAP
            left += stack[0].width + SHEET_GAP
        top += height + SHEET_GAP
    return Block(width, top - SHEET_GAP, tuple(placed))
