"""The top of a record: the ship's faction, name, class and id, its chief figures, and its picture."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import designation, headline_figures
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import (
    END,
    START,
    cell,
    column,
    framed,
    horizontal_rule,
    row,
    with_space_below,
    wrapped_rows,
)
from ftsheet.drawing.shapes import Block, Box, Drawable
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import join_with_dots
from ftsheet.rules.tags import Tag
from ftsheet.sheet.panels.title import draw_carried
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.picture import draw_picture

# In points.
_NAME_SIZE, _LEAST_NAME_SIZE = 27.0, 13.0
_FACTION_SIZE, _CLASS_SIZE, _FIGURE_SIZE, _NOTE_SIZE = 8.0, 10.5, 13.0, 8.5
_ID_SIZE, _LONG_ID_SIZE = 16.0, 9.0

_LONGEST_SHORT_ID = 5
_PICTURE_SHARE, _LARGE_PICTURE_SHARE = 0.38, 0.52
"""Of the header's width."""
_LARGE_PICTURE_HEIGHT_SHARE = 0.22
"""Of the page's height."""
_GAP = 4.0
_FIGURE_GAP = 2.4
_TAG_WIDTH, _TAG_HEIGHT, _TAG_PADDING = 13.0, 9.0, 1.6
_LEAST_NAME_BLANK_WIDTH = 36.0
_LEAST_PICTURE_HEIGHT = 24.0


def draw_header(pen: Pen, vessel: Vessel, width: float, page_height: float) -> Block:
    """Draw the words at the left and the picture at the right. Without a picture, the words take the whole width."""
    picture_width, least_height = width * _PICTURE_SHARE, _LEAST_PICTURE_HEIGHT
    if vessel.ship.design.kind in ("small-craft", "settlement"):
        # Their diagrams leave much of the page free.
        picture_width, least_height = width * _LARGE_PICTURE_SHARE, page_height * _LARGE_PICTURE_HEIGHT_SHARE
    words = _draw_words(pen, vessel, width - picture_width - _GAP)
    picture = draw_picture(pen, vessel.ship, picture_width, max(words.height, least_height))
    if picture is None:
        return _draw_words(pen, vessel, width)
    return row([words, cell(picture, picture_width)], _GAP)


def _draw_words(pen: Pen, vessel: Vessel, width: float) -> Block:
    design = vessel.ship.design
    tag = _draw_id_tag(pen, vessel.id, width / 3)
    room = width - tag.width - _GAP
    allegiance = join_with_dots(dict.fromkeys([design.faction, vessel.squadron]))
    name = vessel.name or design.class_name
    titles: list[Drawable] = [
        *pen.wrap(allegiance.upper(), _FACTION_SIZE, room, bold=True, colour=pen.theme.muted),
        *pen.typeface.fit_heading(name, _NAME_SIZE, _LEAST_NAME_SIZE, room, colour=pen.theme.accent),
        _draw_class(pen, vessel, room),
    ]
    lines: list[Drawable] = [row([tag, column(titles)], _GAP), *_draw_figures(pen, vessel.ship, width)]
    if carried := draw_carried(pen, vessel, width):
        lines.append(column(carried))
    if vessel.note:
        lines.append(column(pen.wrap(vessel.note, _NOTE_SIZE, width, bold=True)))
    return column(lines, gap=2.6, width=width)


def _draw_id_tag(pen: Pen, ship_id: str, most_width: float) -> Block:
    """The id that ties the record to its model; or a box to write one in."""
    if not ship_id:
        label = cell(pen.muted_capitals("ID"), _TAG_WIDTH, _TAG_HEIGHT + 2 * _TAG_PADDING, across=START, down=START)
        return framed(label, _TAG_PADDING, pen.theme.blank, radius=_TAG_PADDING)
    size = _ID_SIZE if len(ship_id) <= _LONGEST_SHORT_ID else _LONG_ID_SIZE
    letters = column(pen.wrap(ship_id, size, most_width, bold=True))
    letters = cell(letters, _TAG_WIDTH, _TAG_HEIGHT + 2 * _TAG_PADDING)
    return framed(letters, _TAG_PADDING, pen.theme.id_tag, radius=_TAG_PADDING)


def _draw_class(pen: Pen, vessel: Vessel, width: float) -> Block:
    """The ship's class and type. A ship with no name has its class as its title, and here a line to write a name on."""
    design = vessel.ship.design
    words = column(pen.wrap(designation(design) if vessel.name else design.type, _CLASS_SIZE, width))
    if vessel.name or design.kind == "settlement":
        return words
    label, room = pen.muted_capitals("NAME"), width - words.width - _GAP
    is_beside = room >= _LEAST_NAME_BLANK_WIDTH
    line = horizontal_rule((room if is_beside else width) - label.width - 1, pen.theme.writing_line)
    blank = with_space_below(row([label, line], gap=1, align=END), 0.9)
    return row([words, blank], _GAP, END) if is_beside else column([words, blank], gap=3)


def _draw_figures(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Each figure under its label, with a line to its left."""
    blocks = []
    for label, value in _list_figures(ship):
        words = column(
            [
                pen.text(label.upper(), SMALLEST, colour=pen.theme.muted),
                *pen.wrap(str(value), _FIGURE_SIZE, width - _FIGURE_GAP, bold=True),
            ]
        )
        paint = pen.theme.strong_table_rule
        line = Box(paint.weight, words.height, paint._replace(stroke=None, fill=pen.theme.accent))
        blocks.append(row([line, words], gap=1.2))
    return wrapped_rows(blocks, width, _FIGURE_GAP, START)


def _list_figures(ship: Ship) -> list[tuple[str, object]]:
    """What matters in play, and then the ship's size and cost."""
    figures: list[tuple[str, object]] = []
    if thrust := sum(unit.fitting.rating for unit in ship.tagged(Tag.DRIVE)):
        figures.append(("Thrust", thrust))
    if ship.generators:
        figures.append(("Power", sum(ship.generators)))
    if ship.design.kind in ("ship", "base"):
        figures.append(("Structure" if ship.design.ground else "Hull", sum(ship.rows)))
    if any(ship.armour):
        figures.append(("Armour", sum(ship.armour)))
    figures += headline_figures(ship)
    if ship.craft_lines:
        title = "Group" if ship.boats else "With craft"
        figures.append((f"{title} NPV/CPV", f"{ship.total_npv}/{ship.total_cpv}"))
    return figures
