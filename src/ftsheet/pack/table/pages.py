"""The pages of the table's parts, each with a line by which to check the printer's scale."""

from ftsheet.book.options import PrintOptions
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.arrange import END, column, row, with_space_below, wrapped_rows
from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.geometry import polyline
from ftsheet.drawing.pdf import PdfMetadata, write_pdf
from ftsheet.drawing.shapes import Block, Figure, Paint, PaintedPath
from ftsheet.pack.badges import draw_badge
from ftsheet.pack.footers import add_footers
from ftsheet.pack.model import MM_PER_MU, Pack, Units
from ftsheet.pack.table.counters import COUNTER, draw_counter, draw_label, draw_marker
from ftsheet.pack.table.cutting import CuttingLayout
from ftsheet.pack.table.distances import list_templates, measure_longest_range
from ftsheet.pack.table.markers import COUNTING_RULE, list_markers
from ftsheet.pack.table.tools import draw_gauge, draw_ruler, draw_template
from ftsheet.sheet.pen import DETAIL_SIZE, Pen

_SCALE_LINES: dict[Units, tuple[int, str]] = {"inches": (4, "4 inches (101.6 mm)"), "cm": (10, "10 cm")}
"""The length of the line, in mu and in words."""
_SCALE_HEIGHT, _SCALE_GAP = 2.0, 2.0
_WIDEST_MARGIN = 15
_MOST_SETS_OF_TOOLS = 2


def choose_table_options(options: PrintOptions) -> PrintOptions:
    """Return options for pages that must hold a six-inch ruler, or forty ships: upright, large, with modest margins."""
    paper = "a4" if options.paper == "a5" else options.paper
    return options._replace(paper=paper, landscape=False, margin=min(options.margin, _WIDEST_MARGIN), facing=False)


def write_table_parts(pack: Pack, printing: PrintContext, units: Units) -> tuple[bytes, int]:
    """Make the PDF of the table's parts, and return it with its number of pages."""
    title = f"{pack.title}: the table's parts"
    pages = add_footers(printing.pen, printing.options, title, lay_out_table(pack, printing, units))
    return write_pdf(pages, printing.typeface, PdfMetadata(title, subject="Full Thrust counters")), len(pages)


def lay_out_table(pack: Pack, printing: PrintContext, units: Units) -> list[Block]:
    """Lay out the tools, and then the labels, markers and counters, which also fill the gaps beside the tools."""
    pen, width, mu = printing.pen, printing.width, MM_PER_MU[units]
    classes = pack.book.classes
    scale_line = _draw_scale_line(pen, units, width)
    room = printing.height - scale_line.height - _SCALE_GAP
    layout = CuttingLayout(width, room, _draw_key(pen, pack, units, width))
    sets = min(len(pack.sides), _MOST_SETS_OF_TOOLS)
    layout.add(draw_template(pen, template, mu, width) for template in list_templates(classes))
    layout.add([draw_gauge(pen, classes)] * sets)
    layout.add(draw_ruler(pen, measure_longest_range(classes), mu, width) * sets)
    owned = [(side, vessel) for side in pack.sides for vessel in side.vessels]
    pens = [printing.in_colour(side.colour).pen for side in pack.sides]
    layout.add(draw_label(pen, side, vessel) for side, vessel in owned)
    layout.add(
        draw_marker(pen, side, vessel, marker)
        for side, vessel in owned
        for marker in list_markers(vessel.ship, vessel.marks)
    )
    layout.add(draw_counter(pens[side.number], side, vessel) for side, vessel in owned)
    return [column([page, scale_line], _SCALE_GAP) for page in layout.pages]


def _draw_key(pen: Pen, pack: Pack, units: Units, width: float) -> Block:
    """Draw each side's badge, and say how the markers were counted."""
    badges = [draw_badge(pen, side, side.name, 1.5 * COUNTER, 4.8, size=9) for side in pack.sides]
    unit = "inch" if units == "inches" else "centimetre"
    note = f"One mu is one {unit}. Cut along the grey lines. {COUNTING_RULE}"
    return with_space_below(column([*wrapped_rows(badges, width, 2), column(pen.wrap(note, DETAIL_SIZE, width))], 1), 2)


def _draw_scale_line(pen: Pen, units: Units, width: float) -> Block:
    count, words = _SCALE_LINES[units]
    mu = MM_PER_MU[units]
    outline = polyline([(0, _SCALE_HEIGHT), (count * mu, _SCALE_HEIGHT)])
    for step in range(count + 1):
        outline += polyline([(step * mu, 0), (step * mu, _SCALE_HEIGHT)])
    line = Figure(count * mu, _SCALE_HEIGHT, (PaintedPath(outline, Paint(BLACK, weight=0.25)),))
    advice = pen.wrap(f"This line is {words}. If it is not, print at 100%.", DETAIL_SIZE, width - line.width - 2)
    return row([line, column(advice)], gap=2, align=END)
