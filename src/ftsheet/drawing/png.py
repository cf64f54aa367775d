"""A drawing as PNG, by way of its PDF, so that the two cannot differ."""

import io

from ftsheet.drawing.arrange import cell
from ftsheet.drawing.items import Block
from ftsheet.drawing.pdf import About, pdf_bytes
from ftsheet.drawing.typeface import Typeface

_BORDER = 1.0


def png_bytes(drawing: Block, typeface: Typeface, title: str, dpi: int) -> bytes:
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    page = cell(drawing, drawing.width + 2 * _BORDER, drawing.height + 2 * _BORDER)
    document = pypdfium2.PdfDocument(pdf_bytes([page], typeface, About(title)))
    try:
        image = document[0].render(scale=dpi / 72).to_pil()
        about = PngInfo()
        about.add_text("Software", "ftsheet")
        about.add_itxt("Title", title)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", dpi=(dpi, dpi), pnginfo=about)
        return buffer.getvalue()
    finally:
        document.close()
