"""A book's cover: its title over a picture, and its emblem and author below."""

from ftsheet.book.model import Book
from ftsheet.book.parts.cover_art import choose_sky_colours, draw_formation, draw_sky
from ftsheet.book.parts.part import BookContext
from ftsheet.drawing.arrange import END, at_both_ends, cell, column, row
from ftsheet.drawing.colours import WHITE
from ftsheet.drawing.shapes import Block, Box, Child, Drawable, Paint
from ftsheet.messages.english import counted
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.files import load_picture

_USUAL_WIDTH = 194
"""The sizes below are for a cover of this width, and go in proportion on any other."""
_PADDING, _EMBLEM_SIDE, _FOOT_GAP = 12, 24, 4
_TITLE_SIZE, _LEAST_TITLE_SIZE = 54, 36


def draw_cover(pen: Pen, book: Book, width: float, height: float) -> Block:
    """Draw a cover of this size, with the book's own picture or else one composed from its ships."""
    scale = min(width, height) / _USUAL_WIDTH
    padding = _PADDING * scale
    ground, light = choose_sky_colours(pen.theme.accent)
    foot = _draw_foot(pen, book, width, scale)
    panel_height = height - foot.height - _FOOT_GAP * scale
    title = _draw_title(pen, book, width - 2 * padding, scale, light)
    top = title.height + 1.5 * padding
    layers: list[Child] = [(0, 0, Box(width, panel_height, Paint(None, ground)))]
    if book.cover:
        space = (width, max(padding, panel_height - top))
        layers.append((0, top, cell(load_picture(book.cover, *space), *space)))
    else:
        layers.append((0, 0, draw_sky(ground, light, width, panel_height)))
        space = (width - padding, max(padding, panel_height - top - 1.5 * padding))
        pictured = [ship for ship in book.classes if ship.design.is_pictured]
        # Bases and towns do not fly in formation, unless there is nothing else to show.
        if ships := [ship for ship in pictured if not ship.design.ground] or pictured:
            layers.append((padding / 2, top, cell(draw_formation(pen, ships, *space), *space)))
    layers.append((padding, padding, title))
    return column([Block(width, panel_height, tuple(layers), layered=True), foot], _FOOT_GAP * scale)


def has_cover(context: BookContext) -> bool:
    """Whether a book has a cover, as a class catalogue does unless its fleet says otherwise."""
    asked = context.book.has_cover
    is_wanted = context.options.is_catalogue if asked is None else asked
    return is_wanted and context.options.includes("cover")


def _draw_title(pen: Pen, book: Book, width: float, scale: float, light: str) -> Block:
    size, least_size = _TITLE_SIZE * scale, _LEAST_TITLE_SIZE * scale
    lines = pen.wrap(book.title, size, width, bold=True, colour=WHITE)
    is_word_broken = " ".join(line.text for line in lines) != book.title
    if len(lines) > 2 or is_word_broken:
        lines = pen.typeface.fit_heading(book.title, least_size, least_size * 0.7, width, colour=WHITE)
    parts: list[Drawable] = [
        pen.text("A FLEET BOOK FOR FULL THRUST", max(7, 11 * scale), bold=True, colour=light),
        column(lines),
        Box(28 * scale, 1.2 * scale, Paint(None, light)),
        column(pen.wrap(book.subtitle, max(9, 18 * scale), width, colour=light)),
    ]
    return column(parts, gap=3 * scale)


def _draw_foot(pen: Pen, book: Book, width: float, scale: float) -> Block:
    """The emblem and author at the left, and the number of classes at the right."""
    count = pen.text(
        counted(len(book.classes), "class", "classes"), max(8, 12 * scale), colour=pen.theme.muted, align=END
    )
    side = _EMBLEM_SIDE * scale
    left: list[Drawable] = [load_picture(book.emblem, side, side)] if book.emblem else []
    room = width - count.width - side - 2 * _FOOT_GAP
    left.append(column(pen.wrap(book.author, max(9, 15 * scale), room, bold=True, colour=pen.theme.accent)))
    return at_both_ends(row(left, _FOOT_GAP), count, width)
