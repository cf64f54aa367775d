"""Writes an author's formatted text as HTML. htpy escapes every string."""

import htpy as h

from ftsheet.html_book.elements import ALIGN_CLASSES, scrolling, user_picture
from ftsheet.messages.problems import InputError
from ftsheet.prose.model import (
    Code,
    Element,
    Heading,
    ItemList,
    Paragraph,
    Picture,
    Prose,
    Quote,
    Span,
    Spans,
    Table,
    walk_elements,
)

_HEADINGS = (h.h1, h.h2, h.h3, h.h4, h.h5, h.h6)
_PICTURE_SIZE = (140, 140)
"""The largest size, in millimetres, at which a picture keeps enough pixels to print."""


def write_prose(prose: Prose, top_level: int = 3) -> h.Node:
    """Write text whose largest headings become those of `top_level`, so that they rank below the page's own."""
    levels = [element.level for element in walk_elements(prose) if isinstance(element, Heading)]
    return h.div(".prose")[_write_elements(prose, top_level - min(levels, default=1))]


def _write_elements(prose: Prose, level_shift: int) -> list[h.Node]:
    return [_write_element(element, level_shift) for element in prose]


def _write_element(element: Element, level_shift: int) -> h.Node:
    if isinstance(element, Paragraph):
        return h.p[_write_spans(element.spans)]
    if isinstance(element, Heading):
        heading = _HEADINGS[min(element.level + level_shift, len(_HEADINGS)) - 1]
        return heading(id=element.anchor or None)[_write_spans(element.spans)]
    if isinstance(element, ItemList):
        items = [h.li[_write_elements(item, level_shift)] for item in element.items]
        return h.ul[items] if element.start is None else h.ol(start=str(element.start))[items]
    if isinstance(element, Quote):
        return h.blockquote[_write_elements(element.content, level_shift)]
    if isinstance(element, Code):
        return h.pre[h.code[element.text]]
    if isinstance(element, Table):
        return _write_table(element)
    if isinstance(element, Picture):
        return _write_picture(element)
    return h.hr


def _write_table(table: Table) -> h.Node:
    def write_row(cells: tuple[Spans, ...], tag: h.Element) -> h.Node:
        aligned = zip(cells, table.aligns, strict=True)
        return h.tr[[tag(class_=ALIGN_CLASSES[align])[_write_spans(spans)] for spans, align in aligned]]

    rows = [write_row(cells, h.td) for cells in table.rows]
    return scrolling(h.table[h.thead[write_row(table.headings, h.th)], h.tbody[rows]])


def _write_picture(picture: Picture) -> h.Node:
    caption = h.figcaption[picture.caption] if picture.caption else None
    try:
        return h.figure[user_picture(picture.name, *_PICTURE_SIZE, picture.caption), caption]
    except InputError:
        # Checking has already reported it.
        return h.figure[caption]


def _write_spans(spans: Spans) -> list[h.Node]:
    return [_write_span(span) for span in spans]


def _write_span(span: Span) -> h.Node:
    content: h.Node = h.br if span.text == "\n" else span.text
    for is_used, tag in ((span.code, h.code), (span.struck, h.s), (span.italic, h.em), (span.bold, h.strong)):
        if is_used:
            content = tag[content]
    if span.url:
        return h.a(href=span.url, rel="noopener noreferrer")[content]
    return h.a(href=f"#{span.anchor}")[content] if span.anchor else content
