"""Designs and fleets as tables for a terminal: what each item costs, and the totals."""

from collections.abc import Callable, Sequence

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.construction.fleet import BuiltFleet, format_limits, split_by_side
from ftsheet.construction.open_figures import describe_open_figure
from ftsheet.construction.scenario import as_scenario, describe_balance
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.construction.summary import bill_table, format_title, particulars
from ftsheet.messages.english import counted, listing


def format_bill(ship: Ship) -> list[str]:
    """Return the lines that itemise a design and say whether it is legal."""
    design = ship.design
    lines = [f"{bold(format_title(design))}  {dim(design.origin.file)}", *_format_items(ship)]
    lines.append(f"{'; '.join(particulars(ship))}.")
    if house_rules := house_rules_used(ship):
        lines.append(f"House rules: {listing(house_rules)}.")
    verdict = "Legal." if ship.valid else alarming("Not legal.")
    if design.mass:
        verdict += f" It uses {ship.mass_used} of {design.mass} {'slots' if ship.boats else 'mass'}."
    if chosen := describe_open_figure(design):
        verdict += f" Here {chosen}."
    return [*lines, verdict]


def format_summary(ships: Sequence[Ship]) -> list[str]:
    """Return a table with one line for each design."""
    table = [_style_cells(dim, "Design", "Class", "Mass", "NPV", "CPV", "")]
    for ship in ships:
        verdict = "" if ship.valid else alarming("errors")
        table.append([ship.design.origin.file, ship.design.class_name, *format_figures(ship), verdict])
    legal_count = sum(ship.valid for ship in ships)
    return [
        *columns(table, "<<>>><", indent=""),
        f"{legal_count} of {counted(len(ships), 'design')} are legal. --bills itemises each.",
    ]


def format_fleet_bill(built: BuiltFleet) -> list[str]:
    """Return a table of a fleet's ships, with its totals and limits if it could be costed."""
    if built.fleet.scenario:
        return _format_scenario_bill(built)
    has_squadrons = any(vessel.squadron for vessel in built.vessels)
    table = [_style_cells(dim, "Id", "Name", "Class", "Squadron" if has_squadrons else "", "Mass", "NPV", "CPV")]
    for vessel in built.vessels:
        ship = vessel.ship
        table.append([vessel.id, vessel.name, ship.design.class_name, vessel.squadron, *format_figures(ship)])
    if built.costed:
        if built.carried_price.npv > 0:
            table.append(["", "", "Embarked craft", "", "", *map(str, built.carried_price)])
        ship_count = counted(len(built.vessels), "ship")
        table.append(_style_cells(bold, "Total", "", ship_count, "", built.mass, *built.total_price))
    heading = f"{bold(built.fleet.name)}  {dim(built.fleet.origin.file)}"
    return [heading, *columns(table, "<<<<>>>"), *format_limits(built)]


def _format_scenario_bill(built: BuiltFleet) -> list[str]:
    """Return a table of each side's ships and totals, and the balance between the sides."""
    lines = [f"{bold(built.fleet.name)}  {dim(built.fleet.origin.file)}"]
    scenario = as_scenario(built)
    for each, (_, of_side) in zip(scenario.sides, split_by_side(built), strict=True):
        table = [_style_cells(dim, "Player", "Id", "Name", "Class", "Mass", "NPV", "CPV")]
        for own in each.players:
            for vessel in own.vessels:
                if not vessel.aboard:
                    about = [own.player.name, vessel.id, vessel.name, vessel.ship.design.class_name]
                    table.append([*about, *format_figures(vessel.ship)])
        if built.costed:
            if of_side.carried_price.npv > 0:
                table.append(["", "", "", "Embarked craft", "", *map(str, of_side.carried_price)])
            ship_count = counted(len(of_side.vessels), "ship")
            table.append(_style_cells(bold, "Total", "", "", ship_count, of_side.mass, *each.price))
        lines += ["", bold(each.side.name), *columns(table, "<<<<>>>")]
        if built.costed and len(each.players) > 1:
            lines.append(f"NPV by player: {', '.join(f'{own.player.name} {own.price.npv}' for own in each.players)}.")
        lines += format_limits(of_side)
    return [*lines, "", describe_balance(scenario)] if built.costed else lines


def format_figures(ship: Ship) -> list[str]:
    """Return the cells for a design's mass and its two prices, NPV and CPV. A figure that it lacks is blank."""
    if not ship.built:
        return ["?", "?", "?"]
    return [str(figure or "") for figure in (ship.mass, *ship.own_price)]


def _format_items(ship: Ship) -> list[str]:
    rows, total_indexes = bill_table(ship)
    if not rows:
        return []
    headings, *items = rows
    table = [_style_cells(dim, *headings)]
    table += [_style_cells(bold, *row) if index in total_indexes else row for index, row in enumerate(items)]
    return columns(table, "<" + ">" * (len(headings) - 1))


def _style_cells(style: Callable[[str], str], *cells: object) -> list[str]:
    """Return the cells as styled text. A blank stays blank, so that an empty column can be dropped."""
    return [style(str(cell)) if cell != "" else "" for cell in cells]
