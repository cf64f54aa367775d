"""Sheets for a page to show or to save."""

from threading import Lock

from ftsheet.battle.ships.entry import boxes_of
from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.book.sheet_files import sheet_files
from ftsheet.construction.fleet import Vessel
from ftsheet.messages.problems import Problem, refuse

MAX_BOXES = 5_000

_PRESS = Lock()
"""reportlab's fonts are shared, and were not written for threads."""


def svg_pages(vessel: Vessel) -> tuple[list[str], list[Problem]]:
    """With a warning for any letters that its PDF would lack."""
    _require_drawable(vessel)
    with _PRESS:
        press = PrintContext(print_options({}))
        files, _ = sheet_files(press, vessel, "sheet", ("svg",))
        return [content.decode() for content in files.values()], list(press.missing_letters([vessel]))


def pdf(vessel: Vessel, paper: str) -> bytes:
    _require_drawable(vessel)
    with _PRESS:
        return sheet_files(PrintContext(print_options({"paper": paper})), vessel, "sheet", ("pdf",))[0]["sheet.pdf"]


def _require_drawable(vessel: Vessel) -> None:
    ship = vessel.ship
    boxes = sum(ship.rows) * (ship.design.kind != "settlement") + sum(ship.armour) + sum(ship.void)
    boxes += sum(unit.mark_count for unit in ship.units)
    # Those of small craft and of other games' ships are not among their units.
    if boxes > MAX_BOXES or (boxes := len(boxes_of(ship))) > MAX_BOXES:
        message = f"this sheet has {boxes:,} things to mark, and the page draws {MAX_BOXES:,}; use `ftsheet render`"
        raise refuse("too-large", message)
