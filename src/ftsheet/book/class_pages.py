"""The class-catalogue style: each class with its sheet, description, bill and firepower."""

from ftsheet.book.firepower_chart import firepower_chart
from ftsheet.book.flow import BODY, Flow
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import bill_table, designation, particulars
from ftsheet.drawing.arrange import CENTRE, END, START, column, row
from ftsheet.drawing.items import Block
from ftsheet.messages.english import counted, listing
from ftsheet.rules.tags import Tag
from ftsheet.sheet.layout import SheetMaker
from ftsheet.sheet.table import table

HEADING_ROOM = 24.0
_GAP = 5.0
_LEAST_BILL = 59.0


def add_class(flow: Flow, press: PrintContext, maker: SheetMaker, ship: Ship, anchor: str) -> None:
    design = ship.design
    sheets = maker.sheets(Vessel(ship, design.name))
    chart = firepower_chart(press.pen, ship, press.firepower)
    words = design.description or _described(ship)
    spread = _side_by_side(flow, ship, sheets[0], chart) if len(sheets) == 1 else None
    words_height = 4 * len(flow.pen.typeface.wrapped(words, BODY, flow.width)) + 4
    flow.heading(designation(design), anchor, keep=(spread or sheets[0]).height + words_height)
    flow.paragraph(words)
    if spread:
        flow.add(spread, 2.5)
        return
    for sheet in sheets:
        flow.add(sheet, 2.5)
    bill = _bill(flow, ship, flow.width)
    together = row([column(bill), *filter(None, [chart])], _GAP, START)
    if together.width <= flow.width and together.height <= flow.height:
        flow.add(together, 3)
        return
    flow.table(bill, 3)
    if chart:
        flow.add(chart, 3)


def _side_by_side(flow: Flow, ship: Ship, sheet: Block, chart: Block | None) -> Block | None:
    """Sheet, bill and chart in three columns; or in two, with the chart under the shorter. None if neither fits."""
    room = flow.width - sheet.width - _GAP
    if chart and room - chart.width - _GAP >= _LEAST_BILL:
        parts = [sheet, column(_bill(flow, ship, room - chart.width - _GAP)), chart]
    elif room >= _LEAST_BILL:
        parts = [sheet, column(_bill(flow, ship, room))]
        if chart:
            shorter = int(parts[1].height < sheet.height or chart.width > sheet.width)
            parts[shorter] = column([parts[shorter], chart], 3, CENTRE)
    else:
        return None
    spread = row(parts, _GAP, START)
    return spread if spread.height + HEADING_ROOM <= flow.height else None


def _bill(flow: Flow, ship: Ship, width: float) -> list[Block]:
    lines, totals = bill_table(ship)
    heads, *rows = lines or [["Particulars"], *([fact] for fact in particulars(ship))]
    rows = [[cell if cell != "0" or n != 1 else "–" for n, cell in enumerate(row)] for row in rows]
    aligns = [START, *[END] * (len(heads) - 1)]
    return table(flow.pen, heads, rows, min(width, 100), size=6.5, aligns=aligns, leading=0.7, totals=totals)


def _described(ship: Ship) -> str:
    """For a design that has no description of its own."""
    design = ship.design
    if design.kind != "ship":
        return f"{design.faction}. " * bool(design.faction) + f"{'; '.join(particulars(ship))}."
    drive = next((unit.fitting for unit in ship.tagged(Tag.DRIVE)), None)
    facts = [
        "no drive" if drive is None else f"thrust {drive.rating}" if drive.rating else f"{sum(ship.generators)} power",
        counted(sum(ship.rows), "box") + (" of biomass" if ship.living else " of hull"),
        *[f"{sum(ship.armour)} of armour"] * bool(ship.armour),
        *[counted(len(ship.stars), "damage control party", "damage control parties")] * bool(ship.stars),
    ]
    return f"{design.faction}. " * bool(design.faction) + f"Mass {design.mass}, with {listing(facts)}."
