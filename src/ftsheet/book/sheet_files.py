"""One ship's sheet as files."""

from ftsheet.book.print_context import PrintContext
from ftsheet.construction.fleet import Vessel


def sheet_files(
    press: PrintContext, vessel: Vessel, stem: str, formats: tuple[str, ...]
) -> tuple[dict[str, bytes], int]:
    """The content of each file by its name, and the number of pages. Each writer is loaded only if it is wanted."""
    sheets = press.maker.sheets(vessel)
    design = vessel.ship.design
    title = f"{vessel.name} ({design.class_name} class)" if vessel.name else f"{design.class_name} class"
    stems = [stem, *(f"{stem}-p{number}" for number in range(2, len(sheets) + 1))]
    files = {}
    if "pdf" in formats:
        from ftsheet.drawing.pdf import About, pdf_bytes

        about = About(title, design.credit, f"Full Thrust ship sheet: {design.type}")
        files[f"{stem}.pdf"] = pdf_bytes(map(press.page, sheets), press.typeface, about)
    if "svg" in formats:
        from ftsheet.drawing.svg import svg_bytes

        files |= {f"{name}.svg": svg_bytes(sheet, title) for name, sheet in zip(stems, sheets, strict=True)}
    if "png" in formats:
        from ftsheet.drawing.png import png_bytes

        for name, sheet in zip(stems, sheets, strict=True):
            files[f"{name}.png"] = png_bytes(sheet, press.typeface, title, press.options.dpi)
    return files, len(sheets)
