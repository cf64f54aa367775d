"""The GM's pages: the balance, every side's briefing, the rules in use, and the tracker."""

from collections import Counter
from collections.abc import Sequence

from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.model import paid_for
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import END, START
from ftsheet.drawing.pdf import Bookmark, PdfMetadata, write_pdf
from ftsheet.pack.footers import add_footers
from ftsheet.pack.model import Pack, Side
from ftsheet.pack.sections import add_briefing, add_rules, add_title, format_points, sum_points
from ftsheet.pack.table.markers import list_markers
from ftsheet.pack.tracker import TRACKER, count_losses, lay_out_tracker
from ftsheet.sheet.table import draw_table

_BALANCE = Bookmark("Forces", "balance")


def write_gm_pages(pack: Pack, printing: PrintContext) -> tuple[bytes, int]:
    """Make the GM's PDF, and return it with its number of pages."""
    flow = Flow(printing.pen, printing.width, printing.height)
    add_title(flow, pack, "For the GM only")
    _add_balance(flow, pack)
    book, bookmarks = pack.book, [_BALANCE]
    for side in pack.sides:
        bookmarks.append(Bookmark(side.name, f"side-{side.number}"))
        flow.pen = printing.in_colour(side.colour).pen
        add_briefing(flow, side, side.players, bookmarks[-1])
    flow.pen = printing.pen
    bookmarks += add_rules(flow, printing, book, book)
    flow.add_section(lay_out_tracker(pack, printing))
    title = f"{pack.title}: GM"
    pages = add_footers(printing.pen, printing.options, title, flow.pages)
    metadata = PdfMetadata(title, subject="Full Thrust GM's pages")
    return write_pdf(pages, printing.typeface, metadata, [*bookmarks, TRACKER]), len(pages)


def _add_balance(flow: Flow, pack: Pack) -> None:
    headings = ["Side", "Ships", "Mass", "Hull", "Armour", "Groups", "Ordnance", "NPV", "CPV", "Share of NPV", "Limit"]
    total = sum_points(pack.book.vessels).npv
    rows = [_list_strengths(side, total) for side in pack.sides]
    if not any(side.limits for side in pack.sides):
        headings, rows = headings[:-1], [entries[:-1] for entries in rows]
    aligns = [START] + [END] * (len(headings) - 1)
    flow.add_heading(_BALANCE.title, _BALANCE.anchor)
    flow.add_table(draw_table(flow.pen, headings, rows, flow.width, size=BODY_SIZE, aligns=aligns, leading=1.2))
    is_damaged = any(count_losses(vessel) for vessel in pack.book.vessels)
    flow.add_text(f"{pack.balance} Mass and points take no account of damage." if is_damaged else pack.balance)


def _list_strengths(side: Side, total_npv: int) -> list[str]:
    paid = paid_for(side.vessels)
    sizes = [f"{len(paid):,}", f"{sum(ship.mass for ship in paid):,}"]
    left = _count_strength(side.vessels)
    whole = _count_strength([Vessel(vessel.ship) for vessel in side.vessels])
    strengths = [f"{now:,}" if now == new else f"{now:,} of {new:,}" for now, new in zip(left, whole, strict=True)]
    share = f"{sum_points(side.vessels).npv / total_npv:.0%}" if total_npv else ""
    limits = ", ".join(f"{points:,} {unit.upper()}" for unit, points in side.limits.items())
    return [side.name, *sizes, *strengths, *format_points(side.vessels), share, limits]


def _count_strength(vessels: Sequence[Vessel]) -> list[int]:
    """Return the hull boxes, the armour, the groups and the ordnance that are left."""
    lost = sum(map(count_losses, vessels), Counter[str]())
    markers = [marker for vessel in vessels for marker in list_markers(vessel.ship, vessel.marks)]
    groups = sum(marker.kind == "group" for marker in markers)
    return [
        sum(sum(vessel.ship.rows) for vessel in vessels) - lost["hull"] - lost["strength"],
        sum(sum(vessel.ship.armour) for vessel in vessels) - lost["armour"],
        groups,
        len(markers) - groups,
    ]
