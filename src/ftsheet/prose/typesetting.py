"""Typesets formatted text as pieces of one width, which `columns.py` shares among columns and pages."""

import re
import textwrap
from typing import NamedTuple

from ftsheet.drawing.arrange import CENTRE, END, cell, column, horizontal_rule
from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.shapes import MM_PER_POINT, Block, Box, Child, Drawable, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.problems import InputError
from ftsheet.prose.columns import Piece
from ftsheet.prose.lines import LineSetter, embolden
from ftsheet.prose.model import Code, Element, Heading, ItemList, Paragraph, Picture, Prose, Quote, Span, Table
from ftsheet.prose.tables import typeset_table
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.files import load_picture

PROSE_SIZE = 9.0
"""In points."""

# These are in ems: shares of the size of the type.
_HEADING_SIZES = {1: 1.45, 2: 1.25, 3: 1.05}
_SMALL_TEXT = 0.9
_PARAGRAPH_GAP, _ITEM_GAP, _DISPLAY_GAP, _HEADING_GAP = 0.6, 0.25, 1.0, 1.4
_INDENT = 1.4
_CODE_LETTER_WIDTH = 0.56

_NARROWEST_INDENTED = 25
"""Text that is no wider than this is indented no further."""
_QUOTE_BAR = 0.6
_CODE_PADDING = 1.8
_DIVIDER_SHARE = 0.25
_BULLETS = "•–·"


def typeset(pen: Pen, prose: Prose, width: float, size: float = PROSE_SIZE, tallest: float = 120) -> list[Piece]:
    """Set text `width` wide, in type of `size` points. No picture is taller than `tallest`."""
    return _Typesetter(pen, width, size, tallest).set_prose(prose)


class _Typesetter(NamedTuple):
    """The measure and style at one depth of lists and quotations."""

    pen: Pen
    width: float
    size: float
    tallest: float
    list_depth: int = 0
    is_quoted: bool = False

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    @property
    def small_size(self) -> float:
        return max(SMALLEST, self.size * _SMALL_TEXT)

    def set_prose(self, prose: Prose) -> list[Piece]:
        pieces: list[Piece] = []
        previous: Element | None = None
        for element in prose:
            if own := self._set_element(element):
                own[0] = own[0]._replace(gap=self._choose_gap(previous, element) * self.em)
                own[-1] = own[-1]._replace(keeps_with_next=isinstance(element, Heading))
                pieces += own
                previous = element
        return pieces

    def _choose_gap(self, above: Element | None, below: Element) -> float:
        if isinstance(above, Heading):
            return _ITEM_GAP if isinstance(below, Paragraph) else _PARAGRAPH_GAP
        if isinstance(below, Heading):
            return _HEADING_GAP
        if not all(isinstance(element, (Paragraph, ItemList)) for element in (above, below)):
            return _DISPLAY_GAP
        return _ITEM_GAP if self.list_depth else _PARAGRAPH_GAP

    def _set_element(self, element: Element) -> list[Piece]:
        if isinstance(element, Paragraph):
            # Emphasis within italics is upright.
            spans = [span._replace(italic=span.italic != self.is_quoted) for span in element.spans]
            return _keep_ends_together(LineSetter(self.pen, self.size).set_lines(spans, self.width))
        if isinstance(element, Heading):
            return self._set_heading(element)
        if isinstance(element, ItemList):
            return self._set_list(element)
        if isinstance(element, Quote):
            return self._set_quote(element)
        if isinstance(element, Code):
            return self._set_code(element)
        if isinstance(element, Table):
            return typeset_table(self.pen, element, self.width, self.small_size)
        if isinstance(element, Picture):
            return self._set_picture(element)
        rule = horizontal_rule(self.width * _DIVIDER_SHARE, self.pen.theme.heading_rule)
        return [Piece(cell(rule, self.width, self.em))]

    def _set_heading(self, heading: Heading) -> list[Piece]:
        colour = self.pen.theme.accent if heading.level <= 2 else BLACK
        setter = LineSetter(self.pen, self.size * _HEADING_SIZES.get(heading.level, 1), colour, leading=1.25)
        lines = setter.set_lines(embolden(heading.spans), self.width)
        if heading.anchor:
            lines[0] = lines[0]._replace(anchors=(heading.anchor,))
        return [Piece(line, keeps_with_next=True) for line in lines]

    def _set_list(self, items: ItemList) -> list[Piece]:
        setter = LineSetter(self.pen, self.size, self.pen.theme.accent)
        if items.start is None:
            labels = [Span(_BULLETS[self.list_depth % len(_BULLETS)] + "  ", bold=True)] * len(items.items)
        else:
            labels = [Span(f"{items.start + index}. ", bold=True) for index in range(len(items.items))]
        if self.width <= _NARROWEST_INDENTED:
            return [piece for item in items.items for piece in self.set_prose(item)]
        indent = min(self.width / 2, max(_INDENT * self.em, setter.measure(labels[-1:])))
        inner = self._replace(width=self.width - indent, list_depth=self.list_depth + 1)
        pieces = []
        for label, item in zip(labels, items.items, strict=True):
            first, *rest = inner.set_prose(item) or [Piece(Block(inner.width, setter.line_height))]
            labelled = _indent(first, indent, setter.draw_line([label], indent, END))
            pieces += [labelled._replace(gap=_ITEM_GAP * self.em), *(_indent(piece, indent) for piece in rest)]
        return pieces

    def _set_quote(self, quote: Quote) -> list[Piece]:
        if self.width <= _NARROWEST_INDENTED:
            return self.set_prose(quote.content)
        indent = _INDENT * self.em
        pieces: list[Piece] = []
        for piece in self._replace(width=self.width - indent, is_quoted=True).set_prose(quote.content):
            # The gap goes inside the block, so that the bar has no breaks.
            block = cell(piece.block, height=piece.block.height + (piece.gap if pieces else 0), down=END)
            bar = Box(_QUOTE_BAR, block.height, Paint(None, self.pen.theme.accent))
            pieces.append(_indent(piece._replace(block=block, gap=0), indent, bar))
        return pieces

    def _set_code(self, code: Code) -> list[Piece]:
        """The typeface has no fixed pitch, so whatever follows a run of spaces is set at its column instead."""
        setter = LineSetter(self.pen, self.small_size)
        room = self.width - 2 * _CODE_PADDING
        pitch = _CODE_LETTER_WIDTH * self.small_size * MM_PER_POINT
        lines: list[Block] = []
        for typed in code.text.split("\n"):
            for line in textwrap.wrap(typed, max(1, int(room / pitch)), break_on_hyphens=False) or [""]:
                children: list[Child] = []
                x = 0.0
                for phrase in re.finditer(r"\S+(?: \S+)*", line):
                    spans = [Span(phrase[0])]
                    x = max(x, phrase.start() * pitch)
                    children.append((x, 0, setter.draw_line(spans, setter.measure(spans))))
                    x += setter.measure(spans)
                is_too_wide = x > room
                lines += setter.set_lines([Span(line)], room) if is_too_wide else [Block(room, 0, tuple(children))]
        shading = Paint(None, self.pen.theme.tint)
        shaded = []
        for index, block in enumerate(lines):
            top = _CODE_PADDING if index == 0 else 0
            height = top + setter.line_height + (_CODE_PADDING if index == len(lines) - 1 else 0)
            ground = Box(self.width, height, shading, is_frame=True)
            content = block._replace(height=setter.line_height)
            shaded.append(Block(self.width, height, ((0, 0, ground), (_CODE_PADDING, top, content))))
        return _keep_ends_together(shaded)

    def _set_picture(self, picture: Picture) -> list[Piece]:
        setter = LineSetter(self.pen, self.small_size, self.pen.theme.muted, leading=1.3)
        caption = setter.set_lines([Span(picture.caption, italic=True)], self.width, CENTRE) if picture.caption else []
        pieces = [Piece(line, keeps_with_next=True) for line in caption]
        try:
            raster = load_picture(picture.name, self.width, self.tallest)
        except InputError:
            # Checking has already reported it.
            return pieces
        space = Block(0, _ITEM_GAP * self.em)
        return [Piece(column([raster, space], align=CENTRE, width=self.width), keeps_with_next=True), *pieces]


def _keep_ends_together(lines: list[Block]) -> list[Piece]:
    """Make pieces of lines, so that neither the first nor the last is left alone in a column."""
    return [Piece(line, keeps_with_next=index in (0, len(lines) - 2)) for index, line in enumerate(lines)]


def _indent(piece: Piece, indent: float, marker: Drawable | None = None) -> Piece:
    """Move a piece to the right, with a bullet or a bar in the space that this leaves."""
    block = piece.block
    children: list[Child] = [(0, 0, marker)] if marker else []
    height = max(block.height, marker.height if marker else 0)
    header = cell(piece.header, block.width + indent, across=END) if piece.header else None
    return piece._replace(block=Block(block.width + indent, height, (*children, (indent, 0, block))), header=header)
