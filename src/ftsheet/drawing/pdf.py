"""Writing drawings as the pages of a PDF."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import PATH_OPS, Canvas  # type: ignore[attr-defined]  # The stubs lack PATH_OPS.

from ftsheet.drawing.colours import channels
from ftsheet.drawing.geometry import Command
from ftsheet.drawing.shapes import (
    MM_PER_POINT,
    Block,
    Box,
    Disc,
    Figure,
    LineSegment,
    MeasuredText,
    Paint,
    PaintedPath,
    Raster,
)
from ftsheet.drawing.typeface import REPORTLAB_LOCK, Typeface

_EVEN_ODD, _NON_ZERO = 0, 1
"""Fill rules. reportlab fills even-odd unless told, and SVG non-zero."""
_ROUND = 1
"""PDF's number for round line joins and caps."""
_FORM_BLEED = 1.0
"""A form is clipped to its box, which must therefore hold the outer half of each stroke."""
_ROOM_ABOVE_ANCHOR = 2
"""How many millimetres of the page a viewer shows above the place that a link leads to."""

_NEGATE_Y = "1 0 0 -1 0 0 cm"
_STEP_OPERATORS: dict[Command, str] = {
    "M": "{:.3f} {:.3f} m",
    "L": "{:.3f} {:.3f} l",
    "C": "{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f} c",
    "Z": "h",
}


class Bookmark(NamedTuple):
    """An entry in a PDF's outline, which leads to the block that has `anchor`. Level 0 is the outermost."""

    title: str
    anchor: str
    level: int = 0


class PdfMetadata(NamedTuple):
    """What a viewer shows as the document's properties."""

    title: str
    author: str = ""
    subject: str = ""


def write_pdf(
    pages: Iterable[Block], typeface: Typeface, metadata: PdfMetadata, bookmarks: Sequence[Bookmark] = ()
) -> bytes:
    """Make a PDF with a page for each block, of that block's size. The same input gives the same bytes."""
    with REPORTLAB_LOCK, _binary_streams():
        buffer = io.BytesIO()
        canvas = _open_canvas(buffer, metadata)
        painter = _Painter(canvas, typeface)
        for page in pages:
            painter.draw_page(page)
        for bookmark in bookmarks:
            canvas.addOutlineEntry(bookmark.title, bookmark.anchor, bookmark.level, closed=bookmark.level > 0)
        if bookmarks:
            canvas.showOutline()
        painter.define_forms()
        canvas.save()
        return buffer.getvalue()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """Turn off reportlab's text encoding of streams, which would add an eighth to the size."""
    text_encoded, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = text_encoded


def _open_canvas(buffer: io.BytesIO, metadata: PdfMetadata) -> Canvas:
    # Without an initial font, an unembedded Helvetica is listed. The stubs have that argument's type wrong.
    canvas = Canvas(buffer, invariant=1, pageCompression=1, initialFontName="Roboto", lang="en")  # type: ignore[arg-type]
    canvas.setTitle(metadata.title)
    canvas.setAuthor(metadata.author)
    canvas.setSubject(metadata.subject)
    canvas.setCreator("ftsheet")
    # Otherwise viewers shrink each page to fit the printer, and the boxes with it.
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


class _Painter:
    """Draws on a canvas in millimetres.

    PDF's y runs upward, so each y is negated, from an origin at the top of the page. Each figure is stored once, as
    what PDF calls a form, however often it is used.
    """

    def __init__(self, canvas: Canvas, typeface: Typeface) -> None:
        self._canvas = canvas
        self._typeface = typeface
        self._form_names: dict[Figure, str] = {}
        self._paint_in_use: tuple[Paint, float] | None = None
        self._page_height = 0.0
        self._texts: list[tuple[float, float, float, MeasuredText]] = []

    def draw_page(self, page: Block) -> None:
        """Add a page of the block's size, with everything in the block drawn on it."""
        canvas = self._canvas
        canvas.setPageSize((page.width / MM_PER_POINT, page.height / MM_PER_POINT))
        canvas.transform(1 / MM_PER_POINT, 0, 0, 1 / MM_PER_POINT, 0, page.height / MM_PER_POINT)
        self._reset_paint()
        self._page_height, self._texts = page.height, []
        self._draw_block(page, 0, 0, 1)
        self._draw_texts(self._texts)
        canvas.showPage()

    def _draw_block(self, block: Block, left: float, top: float, scale: float) -> None:
        """Draw all that is in a block but its text, which is kept for the end of the page."""
        canvas = self._canvas
        if block.link or block.url or block.anchors:
            self._add_link_and_anchors(block, left, top, scale)
        scale *= block.scale
        for dx, dy, drawable in block.children:
            x, y = left + dx * scale, top + dy * scale
            if isinstance(drawable, Block):
                self._draw_block(drawable, x, y, scale)
            elif isinstance(drawable, MeasuredText):
                self._texts.append((x, y, scale, drawable))
            elif isinstance(drawable, Raster):
                width, height = drawable.width * scale, drawable.height * scale
                canvas.drawImage(ImageReader(io.BytesIO(drawable.content)), x, -y - height, width, height, mask="auto")
            elif isinstance(drawable, Figure):
                canvas.addLiteral(f"q {scale:g} 0 0 {scale:g} {x:.2f} {-y:.2f} cm")
                canvas.doForm(self._form_names.setdefault(drawable, f"f{len(self._form_names)}"))
                canvas.addLiteral("Q")
            else:
                self._draw_shape(drawable, x, y, scale)

    def define_forms(self) -> None:
        """Store each figure that the pages have used. Call it once, after the last page."""
        for figure, name in self._form_names.items():
            bounds = (-_FORM_BLEED, -figure.height - _FORM_BLEED, figure.width + _FORM_BLEED, _FORM_BLEED)
            self._canvas.beginForm(name, *bounds)  # type: ignore[arg-type]  # The stubs allow only whole numbers.
            self._reset_paint()
            self._canvas.addLiteral(_NEGATE_Y)
            for path in figure.paths:
                self._draw_path(path)
            self._canvas.endForm()

    def _reset_paint(self) -> None:
        self._canvas.setLineJoin(_ROUND)
        self._canvas.setLineCap(_ROUND)
        self._paint_in_use = None

    def _use_paint(self, paint: Paint, scale: float) -> None:
        if self._paint_in_use != (paint, scale):
            self._paint_in_use = (paint, scale)
            self._canvas.addLiteral(_paint_operators(paint, scale))

    def _draw_path(self, painted: PaintedPath) -> None:
        outline, paint = painted
        self._use_paint(paint, 1)
        # reportlab's own paths are slow to format their numbers, and a ship's picture has thousands.
        steps = [_STEP_OPERATORS[command].format(*numbers) for command, numbers in outline]
        fill_rule = _EVEN_ODD if paint.even_odd else _NON_ZERO
        self._canvas.addLiteral(" ".join([*steps, PATH_OPS[bool(paint.stroke), bool(paint.fill), fill_rule]]))

    def _draw_shape(self, shape: Box | Disc | LineSegment, x: float, y: float, scale: float) -> None:
        self._use_paint(shape.paint, scale)
        width, height = shape.width * scale, shape.height * scale
        stroke, fill = bool(shape.paint.stroke), bool(shape.paint.fill)
        if isinstance(shape, LineSegment):
            self._canvas.line(x, -y, x + width, -y - height)
        elif isinstance(shape, Disc):
            self._canvas.circle(x + width / 2, -y - height / 2, width / 2, stroke=stroke, fill=fill)
        elif shape.radius:
            self._canvas.roundRect(x, -y - height, width, height, shape.radius * scale, stroke=stroke, fill=fill)
        else:
            self._canvas.rect(round(x, 2), round(-y - height, 2), width, height, stroke=stroke, fill=fill)

    def _draw_texts(self, texts: list[tuple[float, float, float, MeasuredText]]) -> None:
        """Draw all of a page's text as one object, on top. reportlab's `Paragraph` would read a `<` as markup."""
        writer = self._canvas.beginText()
        colour_in_use = font_in_use = None
        for x, y, scale, text in texts:
            size = text.size * MM_PER_POINT * scale
            runs = self._typeface.split_by_font(text.text, text.bold, text.italic)
            if text.align:
                x += text.align * (text.width * scale - sum(font.stringWidth(run, size) for font, run in runs))
            if colour_in_use != text.colour:
                colour_in_use = text.colour
                writer.setFillColorRGB(*_rgb_fractions(text.colour))
            writer.setTextOrigin(round(x, 2), round(-y - text.baseline * scale, 2))
            for font, run in runs:
                if font_in_use != (font, size):
                    font_in_use = (font, size)
                    writer.setFont(font.fontName, size)
                writer.textOut(run)
        self._canvas.drawText(writer)

    def _add_link_and_anchors(self, block: Block, x: float, y: float, scale: float) -> None:
        top = (self._page_height - y + _ROOM_ABOVE_ANCHOR) / MM_PER_POINT
        for anchor in block.anchors:
            self._canvas.bookmarkPage(anchor, fit="XYZ", left=0, top=top)
        area = (x, -y - block.height * scale, x + block.width * scale, -y)
        if block.url:
            self._canvas.linkURL(block.url, area, relative=1, thickness=0)
        if block.link:
            self._canvas.linkRect("", block.link, area, relative=1, thickness=0)


def _rgb_fractions(colour: str) -> tuple[float, float, float]:
    red, green, blue = (round(channel / 255, 3) for channel in channels(colour))
    return red, green, blue


@cache
def _paint_operators(paint: Paint, scale: float) -> str:
    """The PDF operators that set a paint's weight, dashes and colours."""
    dash = " ".join(f"{length * scale:g}" for length in paint.dash)
    operators = f"{paint.weight * scale:g} w [{dash}] 0 d"
    for colour, operator in ((paint.stroke, "RG"), (paint.fill, "rg")):
        if colour:
            red, green, blue = _rgb_fractions(colour)
            operators += f" {red} {green} {blue} {operator}"
    return operators
