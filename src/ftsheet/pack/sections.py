"""The sections that a player's hand-out and the GM's pages share."""

from collections.abc import Sequence

from ftsheet.book.content.credits import list_credits
from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.model import Book, paid_for
from ftsheet.book.parts import house_rules, legend, reference
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.print_context import PrintContext
from ftsheet.book.prose_flow import add_prose
from ftsheet.combat.movement.motion import describe_motion
from ftsheet.construction.costs.bill import Points
from ftsheet.construction.ship import sum_prices
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import END, START, at_both_ends, column, horizontal_rule
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.messages.english import counted
from ftsheet.pack.model import Pack, Player, Side
from ftsheet.sheet.table import draw_table

_PROSE_SIZE = 9
_CORNER_GAP, _CREDITS_GAP = 4, 2


def add_title(flow: Flow, pack: Pack, reader: str, corner: Block | None = None) -> None:
    """Add the game's name, whom these pages are for, and the description that everyone sees."""
    pen, theme = flow.pen, flow.pen.theme
    room = flow.width - corner.width - _CORNER_GAP if corner else flow.width
    length = f" · {counted(pack.turns, 'turn').upper()}" if pack.turns else ""
    lines = [
        pen.text(f"FULL THRUST{length}", size=8, bold=True, colour=theme.muted),
        *pen.typeface.fit_heading(pack.title, size=24, least_size=14, width=room, colour=theme.accent),
        *pen.wrap(reader, 13, room, bold=True),
    ]
    words = column(lines, gap=0.5)
    flow.add(at_both_ends(words, corner, flow.width, END) if corner else words)
    flow.add(horizontal_rule(flow.width, theme.book_title_rule), gap=2)
    add_prose(flow, pack.description, _PROSE_SIZE)


def add_briefing(flow: Flow, side: Side, readers: Sequence[Player], heading: Bookmark) -> None:
    """Add a side's briefing, its victory conditions, the `readers`' own briefings and a table of its players."""
    flow.add_heading(heading.title, heading.anchor)
    add_prose(flow, side.briefing, _PROSE_SIZE, gap=2)
    if side.victory:
        flow.add_subheading("Victory", keep=10)
        add_prose(flow, side.victory, _PROSE_SIZE, gap=1)
    for player in readers:
        if player.briefing:
            flow.add_subheading(f"For {player.name}", keep=10)
            add_prose(flow, player.briefing, _PROSE_SIZE, gap=1)
    headings = ["Player", "Ships", "Start", "NPV", "CPV"]
    rows = [
        [player.name, _list_ids(player.vessels), _describe_start(player), *format_points(player.vessels)]
        for player in side.players
    ]
    aligns = [START, START, START, END, END]
    if not any(player.motions for player in side.players):
        for entries in (headings, *rows):
            del entries[2]
        del aligns[2]
    flow.add_table(draw_table(flow.pen, headings, rows, flow.width, size=BODY_SIZE, aligns=aligns, leading=1.2), gap=3)


def sum_points(vessels: Sequence[Vessel]) -> Points:
    """Return the cost of some ships with their craft."""
    return sum_prices(paid_for(vessels))


def format_points(vessels: Sequence[Vessel]) -> list[str]:
    """Return the NPV and CPV of some ships, as cells of a table."""
    return [f"{points:,}" for points in sum_points(vessels)]


def add_rules(
    flow: Flow, printing: PrintContext, fielded: Book, everyone: Book, *, with_legend: bool = True
) -> list[Bookmark]:
    """Add the house rules, the reference and the legend for `everyone`'s ships.

    Only the classes that are `fielded` are named. Returns the bookmarks of what was added.
    """
    bookmarks = add_part(flow, printing, house_rules.PART, fielded)
    if printing.options.includes(house_rules.PART.name) and fielded is not everyone:
        context = BookContext(fielded, printing, lambda steps: None)
        bookmarks += house_rules.add_rules_faced(flow, context, everyone.classes)
    bookmarks += add_part(flow, printing, reference.PART, everyone)
    if with_legend:
        bookmarks += add_legend(flow, printing, fielded, everyone)
    credits = flow.pen.note(" ".join(list_credits(fielded)), flow.width)
    if bookmarks and flow.fits(_CREDITS_GAP + credits.height):
        flow.add(credits, _CREDITS_GAP)
    return bookmarks


def add_legend(flow: Flow, printing: PrintContext, fielded: Book, everyone: Book) -> list[Bookmark]:
    """Add the legend of the ships that are `fielded`, and then the systems that only others have."""
    bookmarks = add_part(flow, printing, legend.PART, fielded)
    if bookmarks:
        legend.add_systems_faced(flow, fielded.classes, everyone.classes)
    return bookmarks


def add_part(flow: Flow, printing: PrintContext, part: BookPart, book: Book) -> list[Bookmark]:
    """Add a part of a fleet book, unless the options leave it out or the ships have no use for it."""
    context = BookContext(book, printing, lambda steps: None)
    if not printing.options.includes(part.name) or not part.is_needed(context):
        return []
    part.add(flow, context)
    return part.bookmarks(context)


def _list_ids(vessels: Sequence[Vessel]) -> str:
    return ", ".join(vessel.id for vessel in vessels)


def _describe_start(player: Player) -> str:
    """Name the course and velocity that a player's ships share; or else those of each."""
    ids_by_motion: dict[str, list[str]] = {}
    for ship_id, motion in player.motions.items():
        ids_by_motion.setdefault(describe_motion(motion), []).append(ship_id)
    if len(ids_by_motion) == 1:
        return next(iter(ids_by_motion)).capitalize()
    return "; ".join(f"{', '.join(ids)}: {words}" for words, ids in ids_by_motion.items())
