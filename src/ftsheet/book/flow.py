"""Headings, paragraphs and tables, run on from page to page."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import TOLERANCE, column, horizontal_rule
from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.shapes import Block, Child, Drawable
from ftsheet.messages.problems import refuse
from ftsheet.sheet.pen import Pen

# In points.
BODY_SIZE = 8.0
_HEADING_SIZE, _LEAST_HEADING_SIZE = 15, 11
_SUBHEADING_SIZE = 9.5

_SECTION_GAP = 7.0
_SUBHEADING_GAP = 4
_LINE_GAP = 0.3
_SHORTEST_SPLIT_TABLE = 30
"""A table whose rows are less tall than this is kept on one page."""


class Flow:
    """A run of pages that is filled from the top down. A new page starts when the next thing does not fit.

    In its methods, `gap` is the space above a thing, which is dropped at the top of a page; and `keep` is room that
    must be left below it, so that a heading is never last on its page.
    """

    def __init__(self, pen: Pen, width: float, height: float) -> None:
        self.pen = pen
        self.width = width
        self.height = height
        self._finished_pages: list[Block] = []
        self._open_page: list[Child] | None = None
        self._y = 0.0

    @property
    def pages(self) -> list[Block]:
        """All the pages so far, without margins or footers."""
        if not self._open_page:
            return list(self._finished_pages)
        return [*self._finished_pages, Block(self.width, self.height, tuple(self._open_page))]

    @property
    def room_left(self) -> float:
        """The height that is free on the current page."""
        return self.height - self._y

    def new_page(self) -> None:
        """Finish the current page, if there is one, and start an empty one. An empty page is not finished."""
        if self._open_page != []:
            self._finish_page()
            self._open_page = []

    def resume(self, page: Block) -> None:
        """Go on below a page that is already laid out, whose height is that of its content."""
        self._finish_page()
        self._open_page = [(0, 0, Block(0, 0, anchors=page.anchors)), *page.children]
        self._y = page.height

    def fits(self, height: float) -> bool:
        """Whether there is a current page, with this much room left on it."""
        return self._open_page is not None and self._y + height <= self.height + TOLERANCE

    def add(self, drawable: Drawable, gap: float = 0, keep: float = 0) -> None:
        """Add something at the left margin. Raises `InputError` if it is taller than a page."""
        if drawable.height > self.height + TOLERANCE:
            raise refuse("no-room", "a part of the book is too tall for the paper; use larger paper or smaller margins")
        if self._y and not self.fits(gap + drawable.height + keep):
            self._finish_page()
        if self._open_page is None:
            self._open_page = []
        if self._y:
            self._y += gap
        self._open_page.append((0, self._y, drawable))
        self._y += drawable.height

    def add_pages(self, pages: Sequence[Block]) -> None:
        """Add pages that are already laid out. Whatever follows starts a new page."""
        self._finish_page()
        self._finished_pages += pages

    def add_section(self, section: "Flow") -> None:
        """Add all of another flow: on the current page if the whole of it fits there, and otherwise from a new one."""
        is_one_page = not section._finished_pages
        if self._open_page is not None and is_one_page and self.fits(_SECTION_GAP + section._y):
            top = self._y + _SECTION_GAP
            self._open_page += [(x, top + y, drawable) for x, y, drawable in section._open_page or ()]
            self._y += _SECTION_GAP + section._y
        else:
            self.add_pages(section._finished_pages)
            self._open_page, self._y = section._open_page, section._y

    def add_heading(self, title: str, anchor: str, keep: float = 25) -> None:
        """Add the heading of a part, which links and bookmarks reach by `anchor`."""
        theme = self.pen.theme
        lines = self.pen.typeface.fit_heading(
            title, _HEADING_SIZE, _LEAST_HEADING_SIZE, self.width, colour=theme.accent
        )
        heading = column([*lines, horizontal_rule(self.width, theme.heading_rule)], gap=0.6)
        self.add(heading._replace(anchors=(anchor,)), _SECTION_GAP, keep)

    def add_subheading(self, title: str, keep: float) -> None:
        """Add a heading within a part."""
        lines = self.pen.wrap(title, _SUBHEADING_SIZE, self.width, bold=True, colour=self.pen.theme.accent)
        self.add(column(lines), _SUBHEADING_GAP, keep)

    def add_text(self, text: str, size: float = BODY_SIZE, colour: str = BLACK, gap: float = 1.2) -> None:
        """Add wrapped text. A blank line in it starts a new paragraph."""
        for paragraph in text.split("\n\n"):
            for number, line in enumerate(self.pen.wrap(paragraph, size, self.width, colour=colour)):
                self.add(line, _LINE_GAP if number else gap)

    def add_table(self, blocks: Sequence[Block], gap: float = 1.5) -> None:
        """Add a table from `draw_table`. Its headings are repeated on each page that it runs on to."""
        headings, *rows = blocks
        rows_height = sum(row.height for row in rows)
        self.add(headings, gap, keep=rows_height if rows_height < _SHORTEST_SPLIT_TABLE else rows[0].height)
        for row in rows:
            if not self.fits(row.height):
                self.new_page()
                self.add(headings)
            self.add(row)

    def _finish_page(self) -> None:
        if self._open_page:
            self._finished_pages.append(Block(self.width, self.height, tuple(self._open_page)))
        self._open_page, self._y = None, 0
