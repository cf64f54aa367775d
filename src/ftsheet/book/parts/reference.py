"""The quick reference: tables of just the rules that a book's ships use."""

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.reference.all_tables import list_reference
from ftsheet.book.table_flow import add_reference_table
from ftsheet.drawing.pdf import Bookmark

_BOOKMARK = Bookmark("Quick reference", "reference")
_LEAST_UNDER_HEADING = 55


def _add_reference(flow: Flow, context: BookContext) -> None:
    """The tables run on from what is before them, so that no page is left part empty."""
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor, keep=_LEAST_UNDER_HEADING)
    for table in list_reference(context.book.classes, context.printing.firepower, flow.width):
        add_reference_table(flow, table)


PART = BookPart("reference", _add_reference, lambda context: [_BOOKMARK])
