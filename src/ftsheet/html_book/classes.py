"""A panel for each class: its picture, background, specifications, sheet, bill and firepower."""

import htpy as h

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.content.classes import describe_class, list_specifications, tabulate_bill
from ftsheet.book.parts.firepower_chart import draw_firepower_chart
from ftsheet.book.parts.part import BookContext
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import designation, headline_figures
from ftsheet.drawing.arrange import END
from ftsheet.drawing.pdf import Bookmark
from ftsheet.html_book.elements import Section, drawing_image, write_table
from ftsheet.html_book.prose import write_prose
from ftsheet.html_book.sheets import HINT, make_sheet_maker, write_ship
from ftsheet.messages.english import join_with_dots, listing
from ftsheet.prose.sources import read_description
from ftsheet.sheet.pictures.picture import draw_picture

_PICTURE_SIZE = (120, 52)


def write_classes(catalogue: BookContext, *, has_own_sheets: bool) -> Section:
    """Write each class of a catalogue. Its sheet can be marked, unless each ship has a sheet elsewhere."""
    book = catalogue.book
    content: list[h.Node] = [] if has_own_sheets else [h.p(".note.hint")[HINT]]
    entries = []
    for force in book.all_forces:
        context = catalogue.for_force(force)
        for group in book.groups_in(force):
            for index in group.members:
                entries.append(Bookmark(book.vessels[index].ship.design.class_name, f"class-{index}"))
                content.append(_write_class(context, index, group.name, entries[-1].anchor, has_own_sheets))
    return Section(Bookmark("Classes", "classes"), content, entries)


def _write_class(context: BookContext, index: int, group: str, anchor: str, has_own_sheets: bool) -> h.Node:
    printing, ship, names = context.printing, context.book.vessels[index].ship, context.book.ship_names[index]
    design = ship.design
    picture = draw_picture(printing.pen, ship, *_PICTURE_SIZE)
    chart = draw_firepower_chart(printing.pen, ship, printing.firepower)
    bill = tabulate_bill(ship)
    words = [
        drawing_image(picture, f"The {design.class_name}", "picture") if picture else None,
        write_prose(read_description(design), top_level=4) if design.description else h.p[describe_class(ship)],
        _titled("Named ships", h.em[listing(names)]) if names else None,
        _titled("Technical specifications", _write_specifications(ship)),
    ]
    figures = [
        _write_sheet(context, index, has_own_sheets),
        _titled(bill.title, write_table(bill, END)) if bill else None,
    ]
    if chart:
        image = drawing_image(chart, "Mean damage in each arc and at each range", "line-art chart")
        figures.append(_titled("Firepower", image))
    headline = [group, *(f"{label} {figure}" for label, figure in headline_figures(ship))]
    return h.article(".class.card", id=anchor)[
        h.h3[designation(design)],
        h.p(".label")[join_with_dots(headline)],
        h.div(".panels")[h.div[words], h.div[figures]],
    ]


def _write_sheet(context: BookContext, index: int, has_own_sheets: bool) -> h.Node:
    if has_own_sheets and not context.options.is_catalogue:
        return None
    vessel = context.book.vessels[index]
    sheets = make_sheet_maker(context.printing, vessel.ship).sheets(vessel)
    if not has_own_sheets:
        return write_ship(vessel, sheets, ship_anchor(index))
    description = f"The sheet of the {vessel.ship.design.class_name}"
    return [drawing_image(sheet, description, "line-art drawing") for sheet in sheets]


def _write_specifications(ship: Ship) -> h.Node:
    return h.table[h.tbody[[h.tr[h.th(scope="row")[label], h.td[text]] for label, text in list_specifications(ship)]]]


def _titled(title: str, content: h.Node) -> h.Node:
    return h.div[h.h4(".label")[title], content]
