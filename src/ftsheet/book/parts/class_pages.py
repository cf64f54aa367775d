"""The entries of a class catalogue: each class with its description, sheet, bill and firepower chart."""

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.parts.firepower_chart import draw_firepower_chart
from ftsheet.book.parts.part import BookContext
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import bill_table, designation, particulars
from ftsheet.drawing.arrange import CENTRE, END, START, column, row
from ftsheet.drawing.shapes import Block
from ftsheet.messages.english import counted, listing
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.table import draw_table

_HEADING_ROOM = 24.0
"""Left on a page, above the tallest sheet, for a heading and a short description."""
_DESCRIPTION_LINE = 4
"""Room enough for one line of a description."""
_SHEET_GAP, _BILL_GAP = 2.5, 3
"""Above a sheet, and above a bill or a chart."""
_COLUMN_GAP = 5.0
_NARROWEST_BILL, _WIDEST_BILL = 59.0, 100
_MASS_COLUMN = 1


def lay_out_class_pages(context: BookContext) -> list[Block]:
    """Lay out an entry for each of the book's vessels. Each faction starts a new page."""
    printing, flow = context.printing, context.new_flow()
    maker = printing.new_sheet_maker(printing.height - _HEADING_ROOM)
    for group in context.book.groups:
        for index in group.members:
            if context.options.one_per_page or index == group.members[0]:
                flow.new_page()
            ship = context.book.vessels[index].ship
            sheets = maker.sheets(Vessel(ship, ship.design.name))
            chart = draw_firepower_chart(printing.pen, ship, printing.firepower)
            _add_entry(flow, ship, sheets, chart, ship_anchor(index))
            context.progress(1)
    return flow.pages


def _add_entry(flow: Flow, ship: Ship, sheets: list[Block], chart: Block | None, anchor: str) -> None:
    description = ship.design.description or _describe(ship)
    description_height = _DESCRIPTION_LINE * (len(flow.pen.wrap(description, BODY_SIZE, flow.width)) + 1)
    spread = _draw_side_by_side(flow, ship, sheets[0], chart) if len(sheets) == 1 else None
    flow.add_heading(designation(ship.design), anchor, keep=(spread or sheets[0]).height + description_height)
    flow.add_text(description)
    if spread:
        flow.add(spread, _SHEET_GAP)
    else:
        for sheet in sheets:
            flow.add(sheet, _SHEET_GAP)
        _add_bill_and_chart(flow, ship, chart)


def _draw_side_by_side(flow: Flow, ship: Ship, sheet: Block, chart: Block | None) -> Block | None:
    """Sheet, bill and chart in three columns; or in two, with the chart under the shorter. None if neither fits."""
    room = flow.width - sheet.width - _COLUMN_GAP
    if room < _NARROWEST_BILL:
        return None
    if chart is None:
        columns = [sheet, column(_draw_bill(flow.pen, ship, room))]
    elif room - chart.width - _COLUMN_GAP >= _NARROWEST_BILL:
        columns = [sheet, column(_draw_bill(flow.pen, ship, room - chart.width - _COLUMN_GAP)), chart]
    else:
        bill = column(_draw_bill(flow.pen, ship, room))
        if chart.width <= room and (bill.height < sheet.height or chart.width > sheet.width):
            columns = [sheet, column([bill, chart], _BILL_GAP, CENTRE)]
        else:
            columns = [column([sheet, chart], _BILL_GAP, CENTRE), bill]
    spread = row(columns, _COLUMN_GAP, START)
    is_chart_too_wide = chart is not None and chart.width > max(room, sheet.width)
    return None if is_chart_too_wide or spread.height + _HEADING_ROOM > flow.height else spread


def _add_bill_and_chart(flow: Flow, ship: Ship, chart: Block | None) -> None:
    """Side by side if they fit a page so, and otherwise one after the other."""
    bill = _draw_bill(flow.pen, ship, flow.width)
    side_by_side = row([column(bill), chart] if chart else [column(bill)], _COLUMN_GAP, START)
    if side_by_side.width <= flow.width and side_by_side.height <= flow.height:
        flow.add(side_by_side, _BILL_GAP)
        return
    flow.add_table(bill, _BILL_GAP)
    if chart:
        flow.add(chart, _BILL_GAP)


def _draw_bill(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """A table of the mass and cost of all that is in a design; or of its particulars, if its kind has no price."""
    lines, totals = bill_table(ship)
    if lines:
        headings, *rows = lines
        rows = [_with_dash_for_no_mass(cells) for cells in rows]
    else:
        headings, rows = ["Particulars"], [[fact] for fact in particulars(ship)]
    aligns = [START] + [END] * (len(headings) - 1)
    width = min(width, _WIDEST_BILL)
    return draw_table(pen, headings, rows, width, size=DETAIL_SIZE, aligns=aligns, leading=0.7, totals=totals)


def _with_dash_for_no_mass(cells: list[str]) -> list[str]:
    return ["–" if index == _MASS_COLUMN and text == "0" else text for index, text in enumerate(cells)]


def _describe(ship: Ship) -> str:
    """Make up a description for a design that has none of its own."""
    design = ship.design
    faction = f"{design.faction}. " if design.faction else ""
    if design.kind != "ship":
        return f"{faction}{'; '.join(particulars(ship))}."
    facts = [_describe_drive(ship), f"{counted(sum(ship.rows), 'box')} of {'biomass' if ship.living else 'hull'}"]
    if ship.armour:
        facts.append(f"{sum(ship.armour)} of armour")
    if ship.stars:
        facts.append(counted(len(ship.stars), "damage control party", "damage control parties"))
    return f"{faction}Mass {design.mass}, with {listing(facts)}."


def _describe_drive(ship: Ship) -> str:
    drives = ship.tagged(Tag.DRIVE)
    if not drives:
        return "no drive"
    thrust = drives[0].fitting.rating
    # A living ship has no fixed thrust, but buys it with power each turn.
    return f"thrust {thrust}" if thrust else f"{sum(ship.generators)} power"
