"""The roster: a table of the book's ships, with what each costs and the page of its sheet; and the credits."""

from collections.abc import Sequence
from enum import StrEnum

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.flow import BODY_SIZE, Flow
from ftsheet.book.model import Book, ShipGroup, paid_for
from ftsheet.book.parts.credits import add_credits
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, START, cell, column
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.rules.tags import Tag
from ftsheet.sheet.table import draw_table

_NARROW_PAGE = 150
"""A page no wider than this has no room for thrust and hull."""
_LONG_ROSTER = 25
"""From this many rows, they are set closer together."""
_LEADING, _CLOSE_LEADING = 2.4, 1.2
_SPACE_ABOVE_GROUP = 2.2


class _Column(StrEnum):
    """The columns from left to right, each with its heading."""

    ID = "Id"
    NAME = "Name"
    CLASS = "Class"
    TYPE = "Type"
    MASS = "Mass"
    THRUST = "Thrust"
    HULL = "Hull"
    NPV = "NPV"
    CPV = "CPV"
    CRAFT_NPV = "Craft NPV"
    CRAFT_CPV = "Craft CPV"
    PAGE = "Page"


_COLUMNS_OF_WORDS = {_Column.ID, _Column.NAME, _Column.CLASS, _Column.TYPE}

_Row = dict[_Column, str | int]
"""A column that is missing or 0 is left blank."""


def _bookmark(context: BookContext) -> Bookmark:
    return Bookmark("Classes" if context.options.is_catalogue else "Roster", "roster")


def _add_roster(flow: Flow, context: BookContext) -> None:
    book, with_totals = context.book, not context.options.is_catalogue
    columns = _choose_columns(context, flow.width)
    groups = book.groups
    listed = [index for group in groups for index in group.members]
    rows = [_ship_row(book.vessels[index], context.page_of.get(ship_anchor(index), 0)) for index in listed]
    if with_totals:
        rows.append({**_cost_cells(paid_for(book.vessels)), columns[0]: "Total"})
    headings, *lines = _draw_rows(flow, columns, rows, last_is_total=with_totals)

    # A group's title is joined to its first ship, so that no page breaks between them.
    group_led_by = {group.members[0]: group for group in groups} if book.shows_groups else {}
    for place, index in enumerate(listed):
        if _Column.PAGE in columns:
            lines[place] = lines[place]._replace(link=ship_anchor(index))
        if index in group_led_by:
            title = _draw_group_title(flow, book, group_led_by[index], with_totals=with_totals)
            lines[place] = column([title, lines[place]])

    bookmark = _bookmark(context)
    flow.add_heading(bookmark.title, bookmark.anchor)
    flow.add_table([headings, *lines])
    add_credits(flow, book, for_play=with_totals)


def _choose_columns(context: BookContext, width: float) -> list[_Column]:
    """The columns that this book has something to put in, and room for."""
    vessels = context.book.vessels
    has_craft = any(vessel.ship.craft_lines and not vessel.ship.boats for vessel in vessels)
    optional: dict[_Column, bool] = {
        _Column.ID: any(vessel.id for vessel in vessels),
        _Column.NAME: any(vessel.name for vessel in vessels),
        _Column.THRUST: width > _NARROW_PAGE,
        _Column.HULL: width > _NARROW_PAGE,
        _Column.CRAFT_NPV: has_craft,
        _Column.CRAFT_CPV: has_craft,
        _Column.PAGE: ship_anchor(0) in context.page_of,
    }
    return [each for each in _Column if optional.get(each, True)]


def _draw_rows(flow: Flow, columns: list[_Column], rows: list[_Row], *, last_is_total: bool) -> list[Block]:
    return draw_table(
        flow.pen,
        [each.value for each in columns],
        [[str(row.get(each) or "") for each in columns] for row in rows],
        flow.width,
        size=BODY_SIZE,
        aligns=[START if each in _COLUMNS_OF_WORDS else END for each in columns],
        leading=_LEADING if len(rows) < _LONG_ROSTER else _CLOSE_LEADING,
        totals=[len(rows) - 1] if last_is_total else [],
    )


def _draw_group_title(flow: Flow, book: Book, group: ShipGroup, *, with_totals: bool) -> Block:
    text = group.title
    if with_totals:
        ships = paid_for(book.vessels[index] for index in group.members)
        text += f" · NPV {sum(ship.total_npv for ship in ships):,} · CPV {sum(ship.total_cpv for ship in ships):,}"
    title = column(flow.pen.wrap(text, BODY_SIZE, flow.width, bold=True, colour=flow.pen.theme.accent))
    return cell(title, flow.width, title.height + _SPACE_ABOVE_GROUP, across=START, down=END)


def _ship_row(vessel: Vessel, page: int) -> _Row:
    ship = vessel.ship
    row: _Row = {
        _Column.ID: vessel.id,
        _Column.NAME: vessel.name,
        _Column.CLASS: ship.design.class_name,
        _Column.TYPE: ship.design.type,
        _Column.THRUST: _describe_thrust(ship),
        _Column.HULL: sum(ship.rows),
        _Column.PAGE: page,
    }
    if vessel.aboard:
        return {**row, _Column.NPV: "aboard"}
    return row | _cost_cells([ship])


def _describe_thrust(ship: Ship) -> str:
    """The figure in the drive's icon. A living ship's drive, a node, has none."""
    if ship.design.kind != "ship":
        return ""
    drives = ship.tagged(Tag.DRIVE)
    if not drives:
        return "0"
    drive = drives[0].fitting
    return drive.spec.badge.replace("{rating}", str(drive.rating)) or "node"


def _cost_cells(ships: Sequence[Ship]) -> _Row:
    """The total mass and points of some ships, with the points of their craft apart."""
    own_prices = [ship.own_price for ship in ships]
    npv, cpv = sum(npv for npv, _ in own_prices), sum(cpv for _, cpv in own_prices)
    return {
        _Column.MASS: sum(ship.mass for ship in ships),
        _Column.NPV: npv,
        _Column.CPV: cpv,
        _Column.CRAFT_NPV: sum(ship.total_npv for ship in ships) - npv,
        _Column.CRAFT_CPV: sum(ship.total_cpv for ship in ships) - cpv,
    }


PART = BookPart("roster", _add_roster, lambda context: [_bookmark(context)])
