"""Lays out the parts of a book in their order, with page numbers and bookmarks that agree."""

from collections.abc import Sequence

from ftsheet.book import binding
from ftsheet.book.anchors import find_anchors
from ftsheet.book.parts import (
    chapters,
    contents,
    credits,
    house_rules,
    legend,
    logs,
    reference,
    roster,
    scale_chart,
    sheets,
    title_page,
)
from ftsheet.book.parts.cover import draw_cover, has_cover
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.messages.problems import refuse

_FRONT = (title_page.PART, contents.PART, roster.PART, credits.PART)
"""The parts at the front, which run on from one another. They are laid out last, so they can give page numbers."""
_MIDDLE = (
    (scale_chart.PART,),
    (chapters.PART,),
    (sheets.PART,),
    (logs.PART,),
)
"""Each line starts a new page, and the parts on a line run on from one another."""
_BACK = (house_rules.PART, legend.PART, reference.PART)
"""The parts at the back, which run on from one another."""

_MOST_FRONT_LAYOUTS = 4


def lay_out_parts(context: BookContext) -> tuple[list[Block], list[Block], list[Bookmark]]:
    """Return the cover, if there is one; the other pages, without margins or footers; and the bookmarks."""
    middle = [part for parts in _MIDDLE for part in _included(parts, context)]
    back = _included(_BACK, context)
    body = [page for parts in _MIDDLE for page in _lay_out_run(_included(parts, context), context)]
    back_pages = _lay_out_run(back, context)

    context = context._replace(body_length=len(body) + len(back_pages))
    front = _included(_FRONT, context)
    context = context._replace(bookmarks=_list_bookmarks([*front, *middle, *back], context))
    if credits.PART in front:
        front, back, context = _fill_front_of_catalogue(front, back, context)
        back_pages = _lay_out_run(back, context._replace(is_roomy=False))
        context = context._replace(bookmarks=_list_bookmarks([*front, *middle, *back], context))
    if middle[-1:] == [sheets.PART] and sheets.leaves_room(context):
        # The back starts under the last sheets only if that saves a page.
        run_on = _lay_out_run(back, context, after=body[-1])
        if len(run_on) <= len(back_pages):
            body, back_pages = body[:-1], run_on
    body += back_pages

    covers = []
    if has_cover(context):
        covers.append(draw_cover(context.printing.pen, context.book, *binding.measure_cover(context.options)))
    bare_pages = _lay_out_front(front, context, covers, body) + body
    if not bare_pages:
        raise refuse("empty", "every part of the book is left out; keep at least one")
    return covers, bare_pages, list(context.bookmarks)


def _list_bookmarks(parts: Sequence[BookPart], context: BookContext) -> list[Bookmark]:
    return [bookmark for part in parts for bookmark in part.bookmarks(context)]


def _fill_front_of_catalogue(
    front: list[BookPart], back: list[BookPart], context: BookContext
) -> tuple[list[BookPart], list[BookPart], BookContext]:
    """Use the spare room above a catalogue's credits: for the legend if that fits, and for looser lists."""
    length = len(_lay_out_run(front, context))
    roomy = context._replace(is_roomy=True)
    if legend.PART in back:
        with_legend = [*front[:-1], legend.PART, credits.PART]
        rest_of_back = [part for part in back if part is not legend.PART]
        trials = [roomy, context]
        # The contents are cut short for the legend only if that saves a page.
        if len(_lay_out_run(rest_of_back, context)) < len(_lay_out_run(back, context)):
            trials.append(context._replace(is_cramped=True))
        for trial in trials:
            if len(_lay_out_run(with_legend, trial)) <= length:
                return with_legend, rest_of_back, trial
    return front, back, roomy if len(_lay_out_run(front, roomy)) == length else context


def _included(parts: Sequence[BookPart], context: BookContext) -> list[BookPart]:
    return [part for part in parts if context.options.includes(part.name) and part.is_needed(context)]


def _lay_out_run(parts: Sequence[BookPart], context: BookContext, after: Block | None = None) -> list[Block]:
    """Lay out parts one after another, from a new page or from the foot of the page `after`."""
    flow = context.new_flow()
    if after:
        flow.resume(after)
    for part in parts:
        part.add(flow, context)
    return flow.pages


def _lay_out_front(
    parts: Sequence[BookPart], context: BookContext, covers: list[Block], body: Sequence[Block]
) -> list[Block]:
    """The front gives page numbers that depend on its own length, so it is laid out again until they settle."""
    in_body = find_anchors(body)
    front: list[Block] = []
    for _ in range(_MOST_FRONT_LAYOUTS):
        length, in_front = len(covers + front), find_anchors(covers + front)
        page_of = {anchor: length + page for anchor, page in in_body.items()} | in_front
        front = _lay_out_run(parts, context._replace(page_of=page_of))
        if len(covers + front) == length and find_anchors(covers + front) == in_front:
            break
    return front
