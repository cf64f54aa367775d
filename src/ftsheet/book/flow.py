"""Headings, paragraphs and tables, run on from page to page."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import TOLERANCE, column, rule
from ftsheet.drawing.items import BLACK, Block, Item
from ftsheet.messages.problems import refuse
from ftsheet.sheet.pen import Pen

BODY = 8.0
"""In points."""

_SECTION_GAP = 7.0


class Flow:
    def __init__(self, pen: Pen, width: float, height: float) -> None:
        self.pen = pen
        self.width = width
        self.height = height
        self._pages: list[list[tuple[float, float, Item]]] = []
        self._y = height

    @property
    def pages(self) -> list[Block]:
        return [Block(self.width, self.height, tuple(page)) for page in self._pages]

    def new_page(self) -> None:
        self._pages.append([])
        self._y = 0

    def fits(self, height: float) -> bool:
        return bool(self._pages) and self._y + height <= self.height + TOLERANCE

    def add(self, item: Item, gap: float = 0, keep: float = 0) -> None:
        """`keep` is room that must be left after it, so that a heading is never last on its page."""
        if item.height > self.height + TOLERANCE:
            raise refuse("no-room", "a part of the book is too tall for the paper; use larger paper or smaller margins")
        if not self._pages or (self._y and not self.fits(gap + item.height + keep)):
            self.new_page()
        self._y += gap if self._y else 0
        self._pages[-1].append((0, self._y, item))
        self._y += item.height

    def append_whole(self, section: "Flow") -> None:
        """Run a section on if it fits on this page; otherwise it starts a fresh one."""
        if len(section._pages) == 1 and self.fits(_SECTION_GAP + section._y):
            self._pages[-1] += [(x, self._y + _SECTION_GAP + y, item) for x, y, item in section._pages[0]]
            self._y += _SECTION_GAP + section._y
        else:
            self._pages += section._pages
            self._y = section._y

    def heading(self, title: str, anchor: str, keep: float = 25) -> None:
        lines = self.pen.typeface.fitted(title, 15, 11, self.width, colour=self.pen.accent)
        block = column([*lines, rule(self.width, self.pen.accent, 0.6)], 0.6)
        self.add(block._replace(anchors=(anchor,)), _SECTION_GAP, keep)

    def subheading(self, title: str, keep: float = 14) -> None:
        self.add(column(self.pen.typeface.wrapped(title, 9.5, self.width, bold=True, colour=self.pen.accent)), 4, keep)

    def paragraph(self, text: str, size: float = BODY, colour: str = BLACK, gap: float = 1.2) -> None:
        for paragraph in text.split("\n\n"):
            for number, line in enumerate(self.pen.typeface.wrapped(paragraph, size, self.width, colour=colour)):
                self.add(line, 0.3 if number else gap)

    def table(self, blocks: Sequence[Block], gap: float = 1.5) -> None:
        """The first block, its heads, is repeated on each page that the table runs on to."""
        heads, *rows = blocks
        whole = sum(row.height for row in rows)
        self.add(heads, gap, whole if whole < 30 else rows[0].height)
        for row in rows:
            if not self.fits(row.height):
                self.new_page()
                self.add(heads)
            self.add(row)
