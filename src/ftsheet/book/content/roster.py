"""A force's roster and totals."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.content.table import Table
from ftsheet.book.model import Book, Force, paid_for
from ftsheet.construction.ship import Ship, sum_prices
from ftsheet.construction.vessels import Vessel
from ftsheet.rules.tags import Tag


class _Column(StrEnum):
    """The columns from left to right, each with its heading."""

    ID = "Id"
    NAME = "Name"
    CLASS = "Class"
    TYPE = "Type"
    STATE = "State"
    MASS = "Mass"
    THRUST = "Thrust"
    HULL = "Hull"
    NPV = "NPV"
    CPV = "CPV"
    CRAFT_NPV = "Craft NPV"
    CRAFT_CPV = "Craft CPV"
    PAGE = "Page"


_COLUMNS_OF_WORDS = {_Column.ID, _Column.NAME, _Column.CLASS, _Column.TYPE, _Column.STATE}

_Row = dict[_Column, str | int]
"""A column that is missing or 0 is left blank."""


class Roster(NamedTuple):
    """A table with a row for each ship of a force, and perhaps a last row of totals."""

    table: Table
    vessels: list[int]
    """For each ship's row, its index into the book's vessels."""
    group_titles: dict[int, str]
    """The title of each squadron or faction, by the row of its first ship."""


def tabulate_roster(
    book: Book, force: Force, *, with_totals: bool, page_of: Mapping[str, int] | None = None, is_brief: bool = False
) -> Roster:
    """Give a force's roster. `page_of` has the page of each anchor. One that `is_brief` has no thrust or hull."""
    page_of = page_of or {}
    listed: list[int] = []
    group_titles = {}
    groups = book.groups_in(force)
    for group in groups:
        title = group.title.removeprefix(f"{force.name} · ")
        if len(groups) > 1 or (book.vessels[group.members[0]].squadron and title != force.name):
            if with_totals:
                npv, cpv = sum_prices(_list_in_action(book, group.members))
                title += f" · NPV {npv:,} · CPV {cpv:,}"
            group_titles[len(listed)] = title
        listed += group.members
    vessels = [book.vessels[index] for index in listed]
    columns = _choose_columns(vessels, is_brief=is_brief, with_pages=ship_anchor(listed[0]) in page_of)
    rows = [_ship_row(book.vessels[index], page_of.get(ship_anchor(index), 0)) for index in listed]
    if with_totals:
        rows.append({**_cost_cells(_list_in_action(book, listed)), columns[0]: "Total"})
    table = Table(
        force.name,
        [each.value for each in columns],
        [[str(row.get(each) or "") for each in columns] for row in rows],
        word_columns=len(_COLUMNS_OF_WORDS.intersection(columns)),
        totals=[len(listed)] if with_totals else [],
    )
    return Roster(table, listed, group_titles)


def list_totals(book: Book, force: Force) -> dict[str, int]:
    """A force's size and cost, and how far it is under or over each limit, by their titles.

    In a game, the ships that are out of action are counted apart.
    """
    vessels = [book.vessels[index] for index in force.members]
    ships = _list_in_action(book, force.members)
    aboard = sum(vessel.aboard and not vessel.entries.fate for vessel in vessels)
    ships_title = f"Ships, with {aboard} more aboard" if aboard else "Ships"
    totals = {ships_title: len(ships), "Mass": sum(ship.mass for ship in ships)}
    costs = sum_prices(ships)._asdict()
    with_craft = " with craft" if any(ship.craft_lines for ship in ships) else ""
    for unit, cost in costs.items():
        totals[f"{unit.upper()}{with_craft}"] = cost
    for unit, limit in force.limits.items():
        side = "OVER" if costs[unit] > limit else "Under"
        totals[f"{side} the {limit:,} {unit.upper()} limit"] = abs(limit - costs[unit])
    if lost := paid_for(vessel for vessel in vessels if vessel.entries.fate):
        totals[f"Out of action, worth {sum_prices(lost).npv:,} NPV"] = len(lost)
    return totals


def _list_in_action(book: Book, members: Sequence[int]) -> list[Ship]:
    return paid_for(book.vessels[index] for index in members if not book.vessels[index].entries.fate)


def _choose_columns(vessels: Sequence[Vessel], *, is_brief: bool, with_pages: bool) -> list[_Column]:
    """The columns that these ships have something to put in."""
    has_craft = any(vessel.ship.craft_lines and not vessel.ship.boats for vessel in vessels)
    optional: dict[_Column, bool] = {
        _Column.ID: any(vessel.id for vessel in vessels),
        _Column.NAME: any(vessel.name for vessel in vessels),
        _Column.STATE: any(vessel.entries.fate for vessel in vessels),
        _Column.THRUST: not is_brief,
        _Column.HULL: not is_brief,
        _Column.CRAFT_NPV: has_craft,
        _Column.CRAFT_CPV: has_craft,
        _Column.PAGE: with_pages,
    }
    return [each for each in _Column if optional.get(each, True)]


def _ship_row(vessel: Vessel, page: int) -> _Row:
    ship, hull_left, boxes = vessel.ship, vessel.entries.hull_left, sum(vessel.ship.rows)
    row: _Row = {
        _Column.ID: vessel.id,
        _Column.NAME: vessel.name,
        _Column.CLASS: ship.design.class_name,
        _Column.TYPE: ship.design.type,
        _Column.THRUST: _describe_thrust(ship),
        _Column.HULL: boxes if hull_left in (None, boxes) or ship.boats else f"{hull_left} of {boxes}",
        _Column.PAGE: page,
    }
    if vessel.entries.fate:
        return {**row, _Column.STATE: vessel.entries.fate}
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
    npv, cpv = sum(price.npv for price in own_prices), sum(price.cpv for price in own_prices)
    with_craft = sum_prices(ships)
    return {
        _Column.MASS: sum(ship.mass for ship in ships),
        _Column.NPV: npv,
        _Column.CPV: cpv,
        _Column.CRAFT_NPV: with_craft.npv - npv,
        _Column.CRAFT_CPV: with_craft.cpv - cpv,
    }
