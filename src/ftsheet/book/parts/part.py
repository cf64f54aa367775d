"""What a part of a book is, and what it is told as the book is laid out."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.book.model import Book, Force
from ftsheet.book.options import PartName, PrintOptions
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.pdf import Bookmark

ReportSteps = Callable[[int], None]
"""Is told how many more steps have been taken."""


class BookContext(NamedTuple):
    """A book, how it is printed, and what is known so far of its pages.

    The body is laid out first, so the fields that have defaults are filled in only for the parts at the front.
    """

    book: Book
    printing: PrintContext
    progress: ReportSteps
    body_length: int = 0
    """In pages."""
    bookmarks: Sequence[Bookmark] = ()
    page_of: Mapping[str, int] = {}
    """The page number of each anchor."""
    is_roomy: bool = False
    """The front has room to spare, so its lists are set further apart."""
    is_cramped: bool = False
    """The front is short of room, so its contents leave each ship's page to the roster."""

    @property
    def options(self) -> PrintOptions:
        """The print options."""
        return self.printing.options

    def new_flow(self) -> Flow:
        """Start an empty run of pages, of the book's size."""
        return Flow(self.printing.pen, self.printing.width, self.printing.height)

    def for_force(self, force: Force) -> "BookContext":
        """The same context, drawing in a force's colour."""
        return self._replace(printing=self.printing.in_colour(force.colour)) if force.colour else self


class BookPart(NamedTuple):
    """One part of a book, such as its roster or its legend."""

    name: PartName
    """The word by which the option `without` leaves it out."""
    add: Callable[[Flow, BookContext], None]
    """Adds its content to a run of pages."""
    bookmarks: Callable[[BookContext], list[Bookmark]] = lambda context: []
    """Its entries in the PDF's outline and in the contents."""
    is_needed: Callable[[BookContext], bool] = lambda context: True
    """False for a book that has no use for it."""
