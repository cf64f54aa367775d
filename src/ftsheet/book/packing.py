"""Packing sheets on pages, so that every cut runs straight across what is left of the paper.

A page is a pile of shelves, from the top down. A shelf is a row of stacks, and a stack is a column of sheets.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ftsheet.drawing.arrange import TOLERANCE
from ftsheet.drawing.shapes import Block, Child, LineSegment, Paint
from ftsheet.sheet.layout import SHEET_GAP

_OPEN_PAGES = 4
"""Only the last few pages are searched for room, which keeps the time linear and like ships near each other."""
_HEIGHT_STEP = 6
"""Heights are compared in steps of this, so that sheets of much the same size keep their order."""

_Stack = tuple[Block, ...]
_Shelf = tuple[_Stack, ...]
_Page = tuple[_Shelf, ...]
_EMPTY_PAGE: _Page = ()


class SheetBatch(NamedTuple):
    """The sheets of ships that are packed in one go. Each ship has one sheet, or several that stay in order."""

    ships: Sequence[Sequence[Block]]
    is_squadron: bool = False


def pack_sheets(batches: Iterable[SheetBatch], width: float, height: float, cut_line: Paint) -> list[Block]:
    """Pack each batch in turn, its largest sheets first, on pages of this size, with lines to cut along."""
    packer = _Packer(width, height)
    for batch in batches:
        ships = sorted(batch.ships, key=_largest_first)
        if batch.is_squadron:
            packer.add_together(ships)
        else:
            packer.add_anywhere(ships)
    return [_draw_page(page, width, cut_line) for page in packer.pages if page]


def _largest_first(sheets: Sequence[Block]) -> tuple[int, int]:
    return -round(sheets[0].width), -round(sheets[0].height / _HEIGHT_STEP)


class _Packer:
    """Fills pages with sheets. A page is never changed, only replaced, so a placing can be tried and dropped."""

    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width + TOLERANCE, height + TOLERANCE
        self.pages: list[_Page] = [_EMPTY_PAGE]

    def add_anywhere(self, ships: Sequence[Sequence[Block]]) -> None:
        """Put each sheet on the first page that has room, from the page that is now the last."""
        first_page = len(self.pages) - 1
        for sheets in ships:
            earliest = max(first_page, len(self.pages) - _OPEN_PAGES)
            for sheet in sheets:
                earliest = self._add_sheet(sheet, earliest)

    def add_together(self, ships: Sequence[Sequence[Block]]) -> None:
        """Put all the sheets at the foot of the last page; or else start a new page, and more if they need them."""
        sheets = [sheet for ship in ships for sheet in ship]
        if page := self._page_with_all(self.pages[-1], sheets):
            self.pages[-1] = page
        elif page := self._page_with_all(_EMPTY_PAGE, sheets):
            self.pages.append(page)
        else:
            self.pages.append(_EMPTY_PAGE)
            self.add_anywhere(ships)

    def _add_sheet(self, sheet: Block, earliest: int) -> int:
        """Put a sheet on the first page from `earliest` that has room, and return that page's index."""
        for index in range(earliest, len(self.pages)):
            if page := self._page_with(self.pages[index], sheet):
                self.pages[index] = page
                return index
        self.pages.append((_shelf_of(sheet),))
        return len(self.pages) - 1

    def _page_with_all(self, page: _Page, sheets: Sequence[Block]) -> _Page | None:
        """The page with all these sheets added from its last shelf down, or None if they do not fit."""
        last_shelf = len(page) - 1
        for sheet in sheets:
            fuller = self._page_with(page, sheet, from_shelf=last_shelf)
            if fuller is None:
                return None
            page = fuller
        return page

    def _page_with(self, page: _Page, sheet: Block, from_shelf: int = 0) -> _Page | None:
        """The page with one more sheet, on one of its shelves or on a new one; or None if there is no room."""
        spare_height = self._height - _length_with_gaps(map(_shelf_height, page))
        for index, shelf in enumerate(page):
            if index < from_shelf:
                continue
            if fuller := self._shelf_with(shelf, sheet, spare_height):
                return (*page[:index], fuller, *page[index + 1 :])
        needed = sheet.height + SHEET_GAP if page else sheet.height
        return (*page, _shelf_of(sheet)) if needed <= spare_height else None

    def _shelf_with(self, shelf: _Shelf, sheet: Block, spare_height: float) -> _Shelf | None:
        """The shelf with one more sheet, at its end or under one of its stacks; or None if there is no room."""
        height = _shelf_height(shelf)
        widths = [*(stack[0].width for stack in shelf), sheet.width]
        if _length_with_gaps(widths) <= self._width and sheet.height <= height + spare_height:
            return (*shelf, (sheet,))
        for index, stack in enumerate(shelf):
            if sheet.width <= stack[0].width + TOLERANCE and _stack_height((*stack, sheet)) <= height:
                return (*shelf[:index], (*stack, sheet), *shelf[index + 1 :])
        return None


def _shelf_of(sheet: Block) -> _Shelf:
    stack = (sheet,)
    return (stack,)


def _length_with_gaps(lengths: Iterable[float]) -> float:
    return max(0, sum(length + SHEET_GAP for length in lengths) - SHEET_GAP)


def _stack_height(stack: _Stack) -> float:
    return _length_with_gaps(sheet.height for sheet in stack)


def _shelf_height(shelf: _Shelf) -> float:
    return max(map(_stack_height, shelf))


def _draw_page(page: _Page, width: float, cut_line: Paint) -> Block:
    """Place a page's sheets, with a line down the middle of each gap between them."""
    children: list[Child] = []
    top, half_gap = 0.0, SHEET_GAP / 2
    for shelf in page:
        left, height = 0.0, _shelf_height(shelf)
        if top:
            children.append((0, top - half_gap, LineSegment(width, 0, cut_line)))
        for stack in shelf:
            y = top
            if left:
                children.append((left - half_gap, top, LineSegment(0, height, cut_line)))
            for sheet in stack:
                if y > top:
                    children.append((left, y - half_gap, LineSegment(stack[0].width, 0, cut_line)))
                children.append((left, y, sheet))
                y += sheet.height + SHEET_GAP
            left += stack[0].width + SHEET_GAP
        top += height + SHEET_GAP
    return Block(width, top - SHEET_GAP, tuple(children))
