"""The author's chapters, which run on from one another."""

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.prose_flow import add_prose
from ftsheet.drawing.pdf import Bookmark
from ftsheet.prose.model import plain_text

_SIZE = 9.5
_LEAST_ROOM_TO_START = 0.25
"""A chapter starts on a new page unless this share of the last one is free."""


def _add_chapters(flow: Flow, context: BookContext) -> None:
    for chapter in context.book.chapters:
        flow.add_heading(chapter.title, chapter.anchor, keep=_LEAST_ROOM_TO_START * flow.height)
        add_prose(flow, chapter.content, _SIZE)


def _bookmarks(context: BookContext) -> list[Bookmark]:
    bookmarks = []
    for chapter in context.book.chapters:
        bookmarks.append(Bookmark(chapter.title, chapter.anchor))
        bookmarks += [Bookmark(plain_text(heading.spans), heading.anchor, level=1) for heading in chapter.sections]
    return bookmarks


PART = BookPart("chapters", _add_chapters, _bookmarks, is_needed=lambda context: bool(context.book.chapters))
