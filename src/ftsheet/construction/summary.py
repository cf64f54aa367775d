"""A design of any kind in a few words and figures, for titles, rosters and bills."""

import re
from collections.abc import Iterable

from ftsheet.construction.costs.bill import BillLine
from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design
from ftsheet.messages.problems import Problem
from ftsheet.rules.ground import air_name


def designation(design: Design) -> str:
    """Return the design's class and type, such as `Resolute class Heavy Cruiser`."""
    if design.kind == "settlement":
        return f"{design.class_name}, a {design.type}"
    return f"{design.class_name} class {design.type}"


def broken_rule(problem: Problem) -> str:
    """Return what a problem says is wrong, without the fix that every message gives after a semicolon.

    A semicolon between backticks is in the player's own words, and ends nothing.
    """
    return re.split(r";(?=[^`]*(?:`[^`]*`[^`]*)*$)", problem.message)[0]


def headline_figures(ship: Ship) -> list[tuple[str, object]]:
    """Return the labelled figures for a sheet's title bar."""
    design = ship.design
    if design.plugin:
        return construction_hooks(design.plugin).headline_figures(design)
    if design.kind == "settlement" and design.ground:
        return [("Population", f"{ship.population:,}")]
    prices: list[tuple[str, object]] = [("NPV", ship.npv), ("CPV", ship.cpv)]
    return prices if design.members else [(_size_heading(ship), design.mass), *prices]


def particulars(ship: Ship) -> list[str]:
    """Return short phrases for the facts that a design's bill does not show."""
    design = ship.design
    if design.plugin:
        return construction_hooks(design.plugin).particulars(design)
    if ship.boats:
        return [
            f"{len(ship.boats)} craft of {_with_slashes(boat.hits for boat in ship.boats)} hits",
            f"move {_with_slashes(min(boat.moves for boat in ship.boats))}",
            f"endurance {ship.endurance}",
        ]
    air = [air_name(design.ground.air)] if design.ground else []
    if design.kind == "settlement":
        return [f"Strength {ship.rows[0]:,}", *air]
    facts = [f"{'Structure' if design.ground else 'Hull'} rows {_with_slashes(ship.rows)}"]
    if ship.stars:
        facts.append(f"crew stars on {', '.join(map(str, ship.stars))}")
    if ship.generators:
        facts.append(f"generators {_with_slashes(ship.generators)}")
    if any(craft.spec.armament for craft in design.craft):
        facts.append("CPV leaves out gunboats, which have none")
    if design.ground:
        facts.append(f"hardening {ship.hardening}")
    return facts + air


def bill_table(ship: Ship) -> tuple[list[list[str]], list[int]]:
    """Return its bill as rows of cells, headings first, and the totals' indexes among the rows below the headings.

    Both are empty for a kind that has no price.
    """
    if ship.design.plugin:
        return construction_hooks(ship.design.plugin).bill_table(ship.design)
    if not ship.lines:
        return [], []
    is_group_of_one_design = bool(ship.boats and ship.design.mass)
    rows = [_line_cells(line) for line in ship.lines]
    total_indexes = [len(rows)]
    rows.append(_cells("One craft" if is_group_of_one_design else "Total", ship.mass_used, ship.npv, ship.cpv))
    if ship.craft_lines:
        rows += [_line_cells(line) for line in ship.craft_lines]
        total_indexes.append(len(rows))
        title = "The group" if is_group_of_one_design else "With craft"
        rows.append(_cells(title, "" if ship.boats else ship.mass_used, ship.total_npv, ship.total_cpv))
    return [["Item", _size_heading(ship), "NPV", "CPV"], *rows], total_indexes


def _size_heading(ship: Ship) -> str:
    return "Slots" if ship.boats else "Mass"


def _with_slashes(numbers: Iterable[int]) -> str:
    return "/".join(map(str, numbers))


def _line_cells(line: BillLine) -> list[str]:
    return _cells(line.title, line.mass, line.points, line.cpv)


def _cells(*values: object) -> list[str]:
    return [str(value) for value in values]


def format_title(design: Design) -> str:
    """Return the ship's name, if it has one, and its class and type."""
    return f"{design.name}, {designation(design)}" if design.name else designation(design)
