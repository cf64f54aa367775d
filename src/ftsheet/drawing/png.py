"""Writing a drawing as PNG, by way of its PDF, so that the two cannot differ."""

import io

from ftsheet.drawing.arrange import cell
from ftsheet.drawing.pdf import PdfMetadata, write_pdf
from ftsheet.drawing.shapes import POINTS_PER_INCH, Block
from ftsheet.drawing.typeface import Typeface

_BORDER = 1.0


def write_png(drawing: Block, typeface: Typeface, title: str, dpi: int) -> bytes:
    """Make a PNG of the drawing, with a narrow white border, at `dpi` dots to the inch."""
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    page = cell(drawing, drawing.width + 2 * _BORDER, drawing.height + 2 * _BORDER)
    document = pypdfium2.PdfDocument(write_pdf([page], typeface, PdfMetadata(title)))
    try:
        image = document[0].render(scale=dpi / POINTS_PER_INCH).to_pil()
        metadata = PngInfo()
        metadata.add_text("Software", "ftsheet")
        metadata.add_itxt("Title", title)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", dpi=(dpi, dpi), pnginfo=metadata)
        return buffer.getvalue()
    finally:
        document.close()
