"""Draws a ship's sheet for the page to show or to download, unless it is too large."""

from typing import NamedTuple

from ftsheet.battle.ships.entry import boxes_of
from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.book.sheet_files import make_sheet_files
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.shapes import Block, walk
from ftsheet.drawing.svg import BLEED, write_svg
from ftsheet.jobs.missing_letters import find_missing_on_sheets
from ftsheet.messages.problems import Problem, refuse

MAX_BOXES = 5_000


class BlankPlace(NamedTuple):
    """A rectangle on one page of a sheet, in the units of its SVG. Pages are counted from 0."""

    page: int
    x: float
    y: float
    width: float
    height: float


def draw_pages(vessel: Vessel) -> tuple[list[str], list[Problem]]:
    """Return the SVG pages of a ship's sheet, and a warning for any letters that its PDF would lack."""
    _require_drawable(vessel)
    context = PrintContext(print_options({}))
    files, _ = make_sheet_files(context, vessel, "sheet", ("svg",))
    warnings = list(find_missing_on_sheets(context.typeface, [vessel]))
    return [content.decode() for content in files.values()], warnings


def draw_live_pages(vessel: Vessel) -> tuple[list[str], dict[str, BlankPlace]]:
    """Return the SVG pages of a ship's sheet, and where each named blank, such as a shield's tick box, lies."""
    _require_drawable(vessel)
    sheets = PrintContext(print_options({})).draw_sheets(vessel)
    pages = [write_svg(sheet, vessel.name or vessel.ship.design.class_name).decode() for sheet in sheets]
    blanks = {
        block.blank: BlankPlace(page, x + BLEED, y + BLEED, block.width * scale, block.height * scale)
        for page, sheet in enumerate(sheets)
        for x, y, scale, block in walk(sheet)
        if isinstance(block, Block) and block.blank
    }
    return pages, blanks


def make_pdf(vessel: Vessel, paper: str) -> bytes:
    """Return a ship's sheet as a PDF file."""
    _require_drawable(vessel)
    files, _ = make_sheet_files(PrintContext(print_options({"paper": paper})), vessel, "sheet", ("pdf",))
    return files["sheet.pdf"]


def _require_drawable(vessel: Vessel) -> None:
    """Refuse a sheet so large that drawing it would hold up the other players."""
    ship = vessel.ship
    # Listing every box is slow for a huge ship, so a quick count comes first. It misses those of small craft and of
    # other games' ships.
    boxes = sum(ship.armour) + sum(ship.void) + sum(unit.mark_count for unit in ship.units)
    if ship.design.kind != "settlement":
        boxes += sum(ship.rows)
    if boxes <= MAX_BOXES:
        boxes = len(boxes_of(ship))
    if boxes > MAX_BOXES:
        message = f"this sheet has {boxes:,} things to mark, and the page draws {MAX_BOXES:,}; print it instead"
        raise refuse("too-large", message)
