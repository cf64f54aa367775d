"""The contents of a long book: its bookmarks with their page numbers, in columns that read downward."""

import math

from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.drawing.arrange import (
    END,
    START,
    at_both_ends,
    cell,
    column,
    column_width,
    count_columns,
    horizontal_rule,
    row,
)
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen

_BOOKMARK = Bookmark("Contents", "contents")

_LONG_BOOK = 8
"""From this many pages, a book has contents."""
_MOST_SHIPS_LISTED = 40
"""Past this the contents list only squadrons, if a roster already gives every ship's page."""

_LEAST_COLUMN_WIDTH, _COLUMN_GAP = 55.0, 8.0
_ENTRIES_FOR_A_COLUMN = 7
"""A further column is used for each so many entries, as far as the page's width allows."""
_GAP_ABOVE = 2
_LEAST_ENTRIES_AT_FOOT = 3
_ENTRY_HEIGHT, _ROOMY_ENTRY_HEIGHT = 4.6, 5.8
_ROOMY_COLUMNS = 2
_NARROW_PAGE = 150
_INDENT = 2.5
_PAGE_NUMBER_WIDTH = 9


def _is_long(context: BookContext) -> bool:
    # The front takes at least one page.
    return context.body_length + 1 >= _LONG_BOOK


def _add_contents(flow: Flow, context: BookContext) -> None:
    entries = _choose_entries(context)
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    columns_that_fit = count_columns(flow.width, _LEAST_COLUMN_WIDTH, _COLUMN_GAP)
    columns = max(1, min(columns_that_fit, math.ceil(len(entries) / _ENTRIES_FOR_A_COLUMN)))
    if context.is_roomy:
        columns = min(columns, _ROOMY_COLUMNS)
    height = _ROOMY_ENTRY_HEIGHT if context.is_roomy else _ENTRY_HEIGHT
    width = column_width(flow.width, columns, _COLUMN_GAP)
    lines = [_draw_entry(flow.pen, entry, context.page_of.get(entry.anchor, 0), width, height) for entry in entries]
    while lines:
        if not flow.fits(_GAP_ABOVE + _LEAST_ENTRIES_AT_FOOT * max(line.height for line in lines)):
            flow.new_page()
        even_height = sum(line.height for line in lines) / columns
        filled: list[Block] = []
        while lines and len(filled) < columns:
            count = _count_for_column(flow, lines, even_height)
            filled.append(column(lines[:count]))
            lines = lines[count:]
        flow.add(row(filled, _COLUMN_GAP, START), _GAP_ABOVE)


def _choose_entries(context: BookContext) -> list[Bookmark]:
    entries = [bookmark for bookmark in context.bookmarks if bookmark.anchor != _BOOKMARK.anchor]
    deepest_level = max(entry.level for entry in entries)
    is_cramped = context.is_cramped or (context.options.is_catalogue and context.printing.width < _NARROW_PAGE)
    is_brief = context.options.includes("roster") and (is_cramped or len(context.book.vessels) > _MOST_SHIPS_LISTED)
    if is_brief and deepest_level > 0:
        return [entry for entry in entries if entry.level < deepest_level]
    return entries


def _count_for_column(flow: Flow, lines: list[Block], even_height: float) -> int:
    """How many of the next lines make a column: enough to reach `even_height`, if the page has room, and at least 1."""
    count, height = 0, 0.0
    for line in lines:
        if height >= even_height or not flow.fits(_GAP_ABOVE + height + line.height):
            break
        count += 1
        height += line.height
    return max(count, 1)


def _draw_entry(pen: Pen, entry: Bookmark, page: int, width: float, height: float) -> Block:
    """One entry and its page number, over a faint rule, as a link to that page."""
    indent, is_part = _INDENT * entry.level, entry.level == 0
    title = column(pen.wrap(entry.title, BODY_SIZE, width - indent - _PAGE_NUMBER_WIDTH, bold=is_part))
    number = pen.text(str(page), BODY_SIZE, bold=is_part, align=END)
    words = at_both_ends(cell(title, title.width + indent, across=END), number, width, END)
    underline = horizontal_rule(width, pen.theme.table_rule)
    padded = cell(words, height=words.height + height - number.height - underline.height)
    return column([padded, underline])._replace(link=entry.anchor)


PART = BookPart("contents", _add_contents, lambda context: [_BOOKMARK], is_needed=_is_long)
