"""The top of a book's first page: its title, faction, author, emblem and description."""

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.prose_flow import add_prose
from ftsheet.drawing.arrange import END, at_both_ends, column, horizontal_rule
from ftsheet.messages.english import join_with_dots
from ftsheet.sheet.pictures.files import load_picture

_EMBLEM_SIDE = 22.0
_EMBLEM_GAP = 4


def _add_title(flow: Flow, context: BookContext) -> None:
    book, pen, theme = context.book, flow.pen, flow.pen.theme
    emblem = load_picture(book.emblem, _EMBLEM_SIDE, _EMBLEM_SIDE) if book.emblem else None
    room = flow.width - emblem.width - _EMBLEM_GAP if emblem else flow.width
    kind = "CLASS CATALOGUE" if context.options.is_catalogue else "FLEET BOOK"
    byline = join_with_dots([book.subtitle, book.author])
    lines = [
        pen.text(f"FULL THRUST {kind}", size=8, bold=True, colour=theme.muted),
        *pen.typeface.fit_heading(book.title, size=30, least_size=16, width=room, colour=theme.accent),
        *pen.wrap(byline, 13, room),
    ]
    words = column(lines, gap=0.7)
    flow.add(at_both_ends(words, emblem, flow.width, END) if emblem else words)
    flow.add(horizontal_rule(flow.width, theme.book_title_rule), gap=2.5)
    add_prose(flow, book.introduction, size=9.5)


# To the option `without`, the title is a part of the roster.
PART = BookPart("roster", _add_title)
