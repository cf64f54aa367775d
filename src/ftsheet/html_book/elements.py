"""What the sections of the page share: pictures, tables, and the section itself."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h

from ftsheet.book.content.table import Table
from ftsheet.drawing.arrange import CENTRE, END, START, cell
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Drawable
from ftsheet.drawing.svg import write_svg
from ftsheet.sheet.pictures.files import load_picture
from ftsheet.source.nodes import Node

ALIGN_CLASSES = {START: None, CENTRE: "centre", END: "right"}

_PIXELS_PER_MM = 5
"""A screen is read from further away than paper, so a drawing is shown over its true size if there is room."""


class Section(NamedTuple):
    """A part of the book under its own heading."""

    heading: Bookmark
    content: h.Node
    entries: Sequence[Bookmark] = ()
    """The places in it that the contents list."""
    css_class: str | None = None


def drawing_image(drawable: Drawable, description: str, css_class: str = "line-art") -> h.Node:
    """Embed a drawing that is only looked at. As an image, it shares nothing with the page."""
    svg = write_svg(cell(drawable), description, is_transparent=True)
    size = {"width": round(drawable.width * _PIXELS_PER_MM), "height": round(drawable.height * _PIXELS_PER_MM)}
    return h.img(size, class_=css_class, alt=description, src=_to_data_url("image/svg+xml", svg))


def user_picture(name: Node, width: float, height: float, description: str, css_class: str | None = None) -> h.Node:
    """Embed a picture file, with the pixels for printing it at this size. Raises `InputError` if it is unusable."""
    raster = load_picture(name, width, height)
    size = {"width": round(raster.width * _PIXELS_PER_MM), "height": round(raster.height * _PIXELS_PER_MM)}
    return h.img(size, class_=css_class, alt=description, src=_to_data_url(raster.media_type, raster.content))


def write_table(table: Table, figure_align: float = CENTRE, rows: h.Node = None) -> h.Node:
    """Write a table under its note, but not its title. `rows`, if given, stand in for its own."""
    headings = [
        h.th(class_=_align_class(table, index, figure_align), scope="col")[text]
        for index, text in enumerate(table.headings)
    ]
    rows = rows or [write_row(table, number, cells, figure_align) for number, cells in enumerate(table.rows)]
    note = h.p(".note")[table.note] if table.note else None
    return [note, scrolling(h.table[h.thead[h.tr[headings]], h.tbody[rows]])]


def write_row(table: Table, number: int, cells: Sequence[h.Node], figure_align: float) -> h.Node:
    """Write the row of a table that has this number, with `cells` as its content."""
    # The label lets a style sheet show a cell without its column's heading.
    aligned = [
        h.td(class_=_align_class(table, index, figure_align), data_label=heading)[each]
        for index, (heading, each) in enumerate(zip(table.headings, cells, strict=False))
    ]
    return h.tr(class_="total" if number in table.totals else None)[aligned]


def scrolling(table: h.Node) -> h.Node:
    """Let a table that is too wide for a phone scroll by itself, and not widen the page."""
    return h.div(".scrolling")[table]


def _align_class(table: Table, column: int, figure_align: float) -> str | None:
    return ALIGN_CLASSES[table.list_aligns(figure_align)[column]]


def _to_data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
