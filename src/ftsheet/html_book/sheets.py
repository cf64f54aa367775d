"""The ships' sheets, which `static/marks.js` lets a player mark."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from ftsheet.book.anchors import group_anchor, ship_anchor
from ftsheet.book.parts.part import BookContext
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, walk
from ftsheet.drawing.svg import write_svg
from ftsheet.html_book.elements import Section
from ftsheet.sheet.bodies.registry import BODIES
from ftsheet.sheet.layout import FRAME_PADDING, SheetMaker
from ftsheet.sheet.pen import USUAL_BOX

HINT = "Tap a box or a system to cross it off, and again to restore it. This browser remembers your marks."

# In millimetres. At the least width, a hull box is about 20 pixels on a phone; the most fits on paper.
_LEAST_WIDTH, _MOST_WIDTH, _MOST_HEIGHT = 62, 186, 255
_WIDTH_FOR_EACH_SYSTEM = 2.6
"""Keeps the sheet of a ship with many systems from being tall and thin."""
_WIDEST_FOR_SYSTEMS = 110
_WIDEST_IN_A_COLUMN = 115


def make_sheet_maker(printing: PrintContext, ship: Ship) -> SheetMaker:
    """Make the maker of a class's sheets: narrow, to be large on a phone, but with the hull rows whole."""
    pen = printing.pen.with_box(USUAL_BOX)
    for_rows = BODIES[ship.design.kind].least_width(pen, ship) + 2 * FRAME_PADDING + 1
    for_systems = min(_WIDEST_FOR_SYSTEMS, _WIDTH_FOR_EACH_SYSTEM * len(ship.units))
    width = min(_MOST_WIDTH, max(_LEAST_WIDTH, for_rows, for_systems))
    return SheetMaker(pen, width, _MOST_HEIGHT, printing.list_extras(), fill=True)


def write_ship(vessel: Vessel, sheets: list[Block], anchor: str) -> h.Node:
    """Write one ship's sheets over its buttons. Its marks are kept under its anchor."""
    title = " ".join(filter(None, [vessel.id, vessel.name or vessel.ship.design.class_name]))
    # The SVG writer has escaped all text. An XML declaration has no place in HTML.
    drawings = [Markup(write_svg(sheet, title, is_transparent=True).decode().partition("\n")[2]) for sheet in sheets]
    tools = h.div(".tools")[
        h.span(".note")[_write_hull_left(vessel, sheets)],
        h.button(data_action="undo")["Undo"],
        h.button(data_action="clear")["Clear"],
        h.button(data_action="enlarge")["Enlarge"],
        h.button(".in-viewer", data_action="zoom-out", aria_label="Zoom out")["−"],
        h.button(".in-viewer", data_action="zoom-in", aria_label="Zoom in")["+"],
        h.button(".in-viewer", data_action="close", autofocus=True)["Done"],
    ]
    unsaved = h.p(".unsaved.note", hidden=True)["This browser will not store marks, so a reload would lose them."]
    is_wide = sheets[0].width > _WIDEST_IN_A_COLUMN
    return h.div(class_=["ship", {"wide": is_wide}], id=anchor)[h.div(".paper")[drawings], unsaved, tools]


def write_sheets(context: BookContext) -> Section:
    """Write a sheet for each ship, by force and then by squadron."""
    book = context.book
    content: list[h.Node] = [h.p(".note.hint")[HINT]]
    entries: list[Bookmark] = []
    for force in book.all_forces:
        printing = context.for_force(force).printing
        for group in book.groups_in(force):
            if book.shows_groups:
                entries.append(Bookmark(group.title, group_anchor(len(entries))))
                content.append(h.h3(id=entries[-1].anchor)[group.title])
            content.append(h.div(".ships")[list(_write_ships(context, printing, group.members))])
    return Section(Bookmark("Ship sheets", "sheets"), content, entries)


def _write_ships(context: BookContext, printing: PrintContext, members: list[int]) -> Iterator[h.Node]:
    last_ship = maker = None
    for index in members:
        vessel = context.book.vessels[index]
        # A maker lays out a run of sister ships only once.
        if maker is None or vessel.ship is not last_ship:
            last_ship, maker = vessel.ship, make_sheet_maker(printing, vessel.ship)
        yield write_ship(vessel, maker.sheets(vessel), ship_anchor(index))
        context.progress(2)


def _write_hull_left(vessel: Vessel, sheets: list[Block]) -> h.Node:
    """Write the count of hull boxes that the script keeps up to date, if the sheet starts with none crossed off."""
    marks = [each.mark for sheet in sheets for *_, each in walk(sheet) if isinstance(each, Block) and each.mark]
    boxes = sum(mark.kind == "hull-box" for mark in marks)
    if not boxes or vessel.marks:
        return None
    return ["Hull ", h.b(".hull-left", data_whole=boxes)[boxes], f"/{boxes}"]
