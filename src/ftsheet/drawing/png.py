"""Writing a drawing as PNG, by way of its PDF, so that the two cannot differ."""

import io
import math
from contextlib import closing
from threading import Lock

from ftsheet.drawing.arrange import cell
from ftsheet.drawing.pdf import PdfMetadata, write_pdf
from ftsheet.drawing.shapes import MM_PER_INCH, POINTS_PER_INCH, Block
from ftsheet.drawing.typeface import Typeface
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import option

MAX_PIXELS = 125_000_000
"""Enough for any sheet on A4 or Letter paper at the highest resolution. A pixel takes 7 bytes while it is made."""

_BORDER = 1.0
_PDFIUM_LOCK = Lock()
"""PDFium may be called from only one thread at a time, even for different documents."""


def write_png(drawing: Block, typeface: Typeface, title: str, dpi: int) -> bytes:
    """Make a PNG of the drawing, with a narrow white border, at `dpi` dots to the inch."""
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    page = cell(drawing, drawing.width + 2 * _BORDER, drawing.height + 2 * _BORDER)
    _require_pixels_within_limit(page, title, dpi)
    pdf = write_pdf([page], typeface, PdfMetadata(title))
    # Each object is closed here, or the garbage collector would call PDFium without the lock.
    with (
        _PDFIUM_LOCK,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[0]) as pdf_page,
        closing(pdf_page.render(scale=dpi / POINTS_PER_INCH)) as bitmap,
    ):
        metadata = PngInfo()
        metadata.add_text("Software", "ftsheet")
        metadata.add_itxt("Title", title)
        buffer = io.BytesIO()
        bitmap.to_pil().save(buffer, "PNG", dpi=(dpi, dpi), pnginfo=metadata)
    return buffer.getvalue()


def _require_pixels_within_limit(page: Block, title: str, dpi: int) -> None:
    square_inches = page.width * page.height / MM_PER_INCH**2
    highest_dpi = int(math.sqrt(MAX_PIXELS / square_inches))
    if dpi > highest_dpi:
        millions = math.ceil(square_inches * dpi**2 / 10**6)
        size = f"{millions} million pixels, and the limit is {MAX_PIXELS // 10**6} million"
        fix = "give " + option("dpi", highest_dpi) + " or less, or print the PDF"
        raise refuse("too-large", f"the PNG of {quote(title)} would have {size}; " + fix)


def draw_pdf_pages(pdf: bytes, most: int, width: int) -> tuple[list[bytes], int]:
    """Make a PNG of each of a PDF's first pages, so many pixels wide. Return them with the number of all its pages."""
    import pypdfium2

    pictures = []
    with _PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in range(min(most, len(document))):
            with closing(document[number]) as page, closing(page.render(scale=width / page.get_width())) as bitmap:
                file = io.BytesIO()
                bitmap.to_pil().save(file, "PNG", compress_level=1)
                pictures.append(file.getvalue())
        return pictures, len(document)
