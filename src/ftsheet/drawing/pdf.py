"""Drawings as the pages of a PDF."""

import io
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from ftsheet.drawing.items import MM_PER_POINT, Block, Box, Disc, Figure, Line, Paint, Text, walk
from ftsheet.drawing.typeface import Typeface

_EVEN_ODD, _NON_ZERO = 0, 1
"""reportlab fills even-odd unless told, and SVG non-zero."""
_FORM_BLEED = 1.0
"""A form is clipped to its box, which must therefore hold the outer half of each stroke."""


class Bookmark(NamedTuple):
    title: str
    anchor: str
    level: int = 0


class About(NamedTuple):
    title: str
    author: str = ""
    subject: str = ""


def pdf_bytes(pages: Iterable[Block], typeface: Typeface, about: About, bookmarks: Iterable[Bookmark] = ()) -> bytes:
    # Text encoding of the streams would add an eighth to the size.
    text_encoded, rl_config.useA85 = rl_config.useA85, 0
    try:
        buffer = io.BytesIO()
        # Without an initial font, an unembedded Helvetica is listed.
        settings: dict[str, Any] = {"invariant": 1, "pageCompression": 1, "initialFontName": "Roboto", "lang": "en"}
        canvas = Canvas(buffer, **settings)
        canvas.setTitle(about.title)
        canvas.setAuthor(about.author)
        canvas.setSubject(about.subject)
        canvas.setCreator("ftsheet")
        # Otherwise viewers shrink each page to fit the printer, and the boxes with it.
        canvas.setViewerPreference("PrintScaling", "None")
        painter = _Painter(canvas, typeface)
        for page in pages:
            painter.draw_page(page)
        for number, bookmark in enumerate(bookmarks):
            canvas.addOutlineEntry(bookmark.title, bookmark.anchor, bookmark.level, closed=bookmark.level > 0)
            if not number:
                canvas.showOutline()
        painter.define_forms()
        canvas.save()
        return buffer.getvalue()
    finally:
        rl_config.useA85 = text_encoded


class _Painter:
    """Draws in millimetres. PDF's y runs upward, so each y is negated, from an origin at the top of the page."""

    def __init__(self, canvas: Any, typeface: Typeface) -> None:
        self._canvas = canvas
        self._typeface = typeface
        self._forms: dict[Figure, str] = {}
        self._paint: tuple[Paint, float] | None = None

    def draw_page(self, page: Block) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.width / MM_PER_POINT, page.height / MM_PER_POINT))
        canvas.transform(1 / MM_PER_POINT, 0, 0, 1 / MM_PER_POINT, 0, page.height / MM_PER_POINT)
        self._begin()
        texts = []
        for x, y, scale, item in walk(page):
            if isinstance(item, Block):
                if item.link or item.anchors:
                    self._navigation(item, x, y, scale, page.height)
            elif isinstance(item, Text):
                texts.append((x, y, scale, item))
            elif isinstance(item, Figure):
                canvas.addLiteral(f"q {scale:g} 0 0 {scale:g} {x:.2f} {-y:.2f} cm")
                canvas.doForm(self._forms.setdefault(item, f"f{len(self._forms)}"))
                canvas.addLiteral("Q")
            else:
                self._shape(item, x, y, scale)
        self._write(texts)
        canvas.showPage()

    def define_forms(self) -> None:
        """Each figure is stored once, however often it is used."""
        for figure, name in self._forms.items():
            bounds = (-_FORM_BLEED, -figure.height - _FORM_BLEED, figure.width + _FORM_BLEED, _FORM_BLEED)
            self._canvas.beginForm(name, *bounds)
            self._begin()
            for steps, paint in figure.paths:
                path = self._canvas.beginPath()
                pens = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
                for step, numbers in steps:
                    pens[step](*(round(-n if axis % 2 else n, 3) for axis, n in enumerate(numbers)))
                self._use(paint, 1)
                mode = _EVEN_ODD if paint.even_odd else _NON_ZERO
                self._canvas.drawPath(path, stroke=bool(paint.stroke), fill=bool(paint.fill), fillMode=mode)
            self._canvas.endForm()

    def _begin(self) -> None:
        self._canvas.setLineJoin(1)
        self._canvas.setLineCap(1)
        self._paint = None

    def _use(self, paint: Paint, scale: float) -> None:
        if self._paint != (paint, scale):
            self._paint = (paint, scale)
            self._canvas.addLiteral(_paint_operators(paint, scale))

    def _shape(self, item: Box | Disc | Line, x: float, y: float, scale: float) -> None:
        self._use(item.paint, scale)
        width, height = item.width * scale, item.height * scale
        inks = {"stroke": bool(item.paint.stroke), "fill": bool(item.paint.fill)}
        if isinstance(item, Line):
            self._canvas.line(x, -y, x + width, -y - height)
        elif isinstance(item, Disc):
            self._canvas.circle(x + width / 2, -y - height / 2, width / 2, **inks)
        elif item.radius:
            self._canvas.roundRect(x, -y - height, width, height, item.radius * scale, **inks)
        else:
            self._canvas.rect(round(x, 2), round(-y - height, 2), width, height, **inks)

    def _write(self, texts: list[tuple[float, float, float, Text]]) -> None:
        """All of a page's text as one object, on top. Never `Paragraph`, which reads a name's `<` as markup."""
        pen = self._canvas.beginText()
        colour = face = None
        for x, y, scale, text in texts:
            size = text.size * MM_PER_POINT * scale
            runs = self._typeface.runs(text.text, text.bold)
            if text.anchor:
                x += text.anchor * (text.width * scale - sum(font.stringWidth(run, size) for font, run in runs))
            if colour != text.colour:
                colour = text.colour
                pen.setFillColorRGB(*_rgb(colour))
            pen.setTextOrigin(round(x, 2), round(-y - text.baseline * scale, 2))
            for font, run in runs:
                if face != (font, size):
                    face = (font, size)
                    pen.setFont(font.fontName, size)
                pen.textOut(run)
        self._canvas.drawText(pen)

    def _navigation(self, block: Block, x: float, y: float, scale: float, page_height: float) -> None:
        for anchor in block.anchors:
            self._canvas.bookmarkPage(anchor, fit="XYZ", left=0, top=(page_height - y + 2) / MM_PER_POINT)
        if block.link:
            area = (x, -y - block.height * scale, x + block.width * scale, -y)
            self._canvas.linkRect("", block.link, area, relative=1, thickness=0)


def _rgb(colour: str) -> list[float]:
    return [round(channel / 255, 3) for channel in bytes.fromhex(colour[1:])]


@cache
def _paint_operators(paint: Paint, scale: float) -> str:
    dash = " ".join(f"{length * scale:g}" for length in paint.dash)
    inks = [
        f"{' '.join(map(str, _rgb(ink)))} {operator}"
        for ink, operator in ((paint.stroke, "RG"), (paint.fill, "rg"))
        if ink
    ]
    return " ".join([f"{paint.weight * scale:g} w [{dash}] 0 d", *inks])
