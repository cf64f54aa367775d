"""A class catalogue's credits, at the foot of the last page of its front."""

from ftsheet.book.content.credits import list_credits
from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.drawing.arrange import column
from ftsheet.sheet.pen import DETAIL_SIZE

_GAP_ABOVE = 3


def _add_credits(flow: Flow, context: BookContext) -> None:
    text, muted = " ".join(list_credits(context.book)), flow.pen.theme.muted
    lines = column(flow.pen.wrap(text, DETAIL_SIZE, flow.width, colour=muted), gap=0.3)
    if flow.fits(_GAP_ABOVE + lines.height):
        flow.add(lines, gap=flow.room_left - lines.height)
    else:
        flow.add_text(text, DETAIL_SIZE, muted, _GAP_ABOVE)


# To the option `without`, the credits are a part of the roster. A book for play has them under its roster.
PART = BookPart("roster", _add_credits, is_needed=lambda context: context.options.is_catalogue)
