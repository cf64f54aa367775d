"""Writes designs and fleets as text to post, with ASCII punctuation and no alignment so that it survives any forum."""

from ftsheet.construction.fleet import BuiltFleet, format_limits, split_by_side
from ftsheet.construction.scenario import as_scenario, describe_balance
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.construction.summary import designation, format_title, headline_figures, particulars
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Design, is_merchant_by_default
from ftsheet.exchange.design_keys import list_house_rules_files
from ftsheet.exchange.plugin_hooks import exchange_hooks
from ftsheet.exchange.system_text import make_title_exact
from ftsheet.messages.english import listing
from ftsheet.rules.catalogue import DEFAULT_EDITION

_UNLISTED_LINE_TYPES = ("basic-hull", "frame")
"""Every design pays for one of these, so they say nothing about it."""


def format_listing(ship: Ship) -> list[str]:
    """Return a design's title, its figures, and a line for each thing that it has."""
    design = ship.design
    title = format_title(design)
    if design.faction:
        title += f", {design.faction}"
    lines = [title, _format_totals(ship), *(f"- {item}" for item in _list_items(ship))]
    if house_rules := house_rules_used(ship):
        lines.append(f"House rules: {listing(house_rules)}")
    lines += _format_rules(design)
    if design.credit:
        lines.append(f"Design: {design.credit}")
    return lines


def format_fleet_listing(built: BuiltFleet) -> list[str]:
    """Return a fleet's totals and limits, and a line for each class in each squadron."""
    if built.fleet.scenario:
        sides = [line for _, of_side in split_by_side(built) for line in ("", *format_fleet_listing(of_side))]
        return [built.fleet.name, *sides, "", describe_balance(as_scenario(built))]
    groups: dict[tuple[str, int], list[Vessel]] = {}
    for vessel in built.vessels:
        groups.setdefault((vessel.squadron, built.classes.index(vessel.ship)), []).append(vessel)
    price = built.total_price
    heading = f"{built.fleet.name}: NPV {price.npv}, CPV {price.cpv}"
    return [heading, *format_limits(built), *map(_format_group, groups.values())]


def _format_rules(design: Design) -> list[str]:
    """Return a line for each thing besides its items that is needed to build the design again."""
    if design.plugin:
        return [f"Rules: {design.plugin.name}"]
    lines = []
    if design.kind == "ship" and design.merchant != is_merchant_by_default(design.type):
        lines.append(f"Crew: {'merchant' if design.merchant else 'military'}")
    if design.catalogue.edition != DEFAULT_EDITION:
        lines.append(f"Rules: {design.catalogue.edition}")
    if design.catalogue.chosen:
        lines.append(f"Options: {', '.join(sorted(design.catalogue.chosen))}")
    if files := list_house_rules_files(design):
        lines.append(f"Include: {', '.join(file if isinstance(file, str) else file.name for file in files)}")
    return lines


def _format_totals(ship: Ship) -> str:
    text = ", ".join(f"{name} {value}" for name, value in headline_figures(ship))
    if ship.craft_lines:
        text += f" ({'group' if ship.boats else 'with craft'}: NPV {ship.total_npv}, CPV {ship.total_cpv})"
    if not ship.valid:
        text += " - NOT LEGAL"
    return text


def _list_items(ship: Ship) -> list[str]:
    if ship.design.plugin:
        return exchange_hooks(ship.design.plugin).list_items(ship.design)
    items = []
    systems = [*ship.design.systems, *ship.design.craft]
    for line in (*ship.lines, *ship.craft_lines):
        if systems and line.type == systems[0].type:
            items.append(make_title_exact(line.title, systems.pop(0), ship.design.catalogue))
        elif line.type == "hull":
            items.append(f"{line.title} ({'/'.join(map(str, ship.rows))})")
        elif line.type not in _UNLISTED_LINE_TYPES:
            items.append(line.title)
    return [item.replace("×", "x", 1) for item in items or particulars(ship)]


def _format_group(vessels: list[Vessel]) -> str:
    """Return the line for the ships of one class in one squadron."""
    ship, squadron = vessels[0].ship, vessels[0].squadron
    text = f"{len(vessels)}x {designation(ship.design)}"
    if squadron:
        text = f"{squadron}: {text}"
    if names := [vessel.name for vessel in vessels if vessel.name]:
        text += f" ({', '.join(names)})"
    return f"- {text}, NPV {len(vessels) * ship.total_npv}"
