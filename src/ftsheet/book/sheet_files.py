"""One ship's sheet as PDF, SVG and PNG files."""

from collections.abc import Collection

from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.typeface import Typeface


def load_writers(formats: Collection[str]) -> None:
    """Load the fonts, and the writer of each format, ahead of need. Forked workers then inherit them."""
    Typeface()
    if "pdf" in formats:
        from ftsheet.drawing import pdf  # noqa: F401
    if "svg" in formats:
        from ftsheet.drawing import svg  # noqa: F401
    if "png" in formats:
        from ftsheet.drawing import png  # noqa: F401


def make_sheet_files(
    printing: PrintContext, vessel: Vessel, stem: str, formats: tuple[str, ...]
) -> tuple[dict[str, bytes], int]:
    """Draw a ship's sheet, and return the content of each file by its name, with the number of pages.

    One PDF holds all the pages. In the other formats each page is a file: `STEM`, `STEM-p2` and so on. They
    are cropped to the sheet, unless it is a record, which by default only a PDF is.
    """
    options = printing.options
    pages = printing.draw_sheets(vessel, has_own_page=True) if "pdf" in formats else []
    if pages and options.wants_record(has_own_page=True) == options.wants_record():
        sheets = pages
    else:
        sheets = printing.draw_sheets(vessel) if set(formats) != {"pdf"} else []
    if options.wants_record():
        sheets = [printing.page(sheet) for sheet in sheets]
    pages = printing.arrange_cards(pages)
    design = vessel.ship.design
    title = f"{vessel.name} ({design.class_name} class)" if vessel.name else f"{design.class_name} class"
    stems = [stem, *(f"{stem}-p{number}" for number in range(2, len(sheets) + 1))]
    files = {}
    # Each writer's library is slow to import, so it is loaded only if it is wanted.
    if "pdf" in formats:
        from ftsheet.drawing.pdf import PdfMetadata, write_pdf

        metadata = PdfMetadata(title, design.credit, f"Full Thrust ship sheet: {design.type}")
        files[f"{stem}.pdf"] = write_pdf(map(printing.page, pages), printing.typeface, metadata)
    if "svg" in formats:
        from ftsheet.drawing.svg import write_svg

        for name, sheet in zip(stems, sheets, strict=True):
            files[f"{name}.svg"] = write_svg(sheet, title)
    if "png" in formats:
        from ftsheet.drawing.png import write_png

        for name, sheet in zip(stems, sheets, strict=True):
            files[f"{name}.png"] = write_png(sheet, printing.typeface, title, printing.options.dpi)
    return files, len(pages or sheets)
