"""Exports designs as one CSV file, a design to a row."""

import csv
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.report import check_one
from ftsheet.construction.report_json import as_json
from ftsheet.construction.ship import Ship, build
from ftsheet.design.model import Design, Loaded, is_merchant_by_default
from ftsheet.exchange.conversion import Conversion
from ftsheet.exchange.design_keys import (
    KEY_ORDER,
    choose_list_key,
    find_stock_id,
    list_house_rules_files,
    write_design_entry,
    write_drive_key,
    write_hull,
)
from ftsheet.exchange.exporting import choose_export_stem, explain_nothing_to_export, warn_of_lost_sides
from ftsheet.exchange.spreadsheets.cells import guard_text
from ftsheet.exchange.spreadsheets.columns import TOTALS, find_key
from ftsheet.exchange.system_text import write_short_form
from ftsheet.messages.problems import Problem, errors_in
from ftsheet.rules.catalogue import DEFAULT_EDITION
from ftsheet.rules.ground import ATMOSPHERES
from ftsheet.rules.tags import Tag

_Keys = dict[str, object]
_ALWAYS = ("class", "name", "type", "mass", "hull", "armour", "thrust", "ftl", "systems")
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel takes the file for Windows-1252."""


def convert_to_csv(documents: Iterable[Loaded], folder: Path, file_name: str = "") -> Conversion:
    """Convert designs, and each ship of a fleet. `folder` is where the file will be, for its paths to house rules."""
    rows: list[_Keys] = []
    problems: list[Problem] = []
    stems: list[str] = []
    aboard: dict[str, Design] = {}
    fleet_count = 0
    for loaded in documents:
        checked = check_one(loaded)
        if isinstance(checked, BuiltFleet) and checked.costed:
            ships = [(vessel.ship, vessel.name) for vessel in checked.vessels]
            fleet_count += 1
            problems += warn_of_lost_sides(checked.fleet)
        elif isinstance(checked, Ship) and checked.built:
            ships = [(checked, checked.design.name)]
        else:
            problems += explain_nothing_to_export(checked, loaded.origin.place)
            continue
        stems.append(choose_export_stem(loaded))
        problems += [problem._replace(severity="warning") for problem in errors_in(checked.problems)]
        for ship, name in ships:
            rows.append(_make_row(ship, folder) | {"name": name})
            aboard |= {design.class_name: design for design in _list_own_craft(ship.design)}
    listed = {row["class"] for row in rows}
    rows += [_make_row(build(design), folder) for name, design in aboard.items() if name not in listed]
    path = Path(file_name or f"{stems[0] if len(stems) == 1 else 'ships'}.csv")
    return Conversion({path: _write_csv(rows)} if rows else {}, list(dict.fromkeys(problems)), len(rows), fleet_count)


def _list_own_craft(design: Design) -> Iterator[Design]:
    """Yield the designs that a design carries or is made of, but for stock ones. Each needs a row too."""
    for craft in (*(entry.design for entry in design.carried), *design.members):
        if not find_stock_id(Path(craft.origin.place.file)):
            yield craft
            yield from _list_own_craft(craft)


def _make_link(design: Design, number: int = 1) -> _Keys:
    return write_design_entry(find_stock_id(Path(design.origin.place.file)) or design.class_name, number)


def _make_row(ship: Ship, folder: Path) -> _Keys:
    design = ship.design
    if design.plugin:
        written = design.source.document.node.plain()
        return {find_key(key, design.kind) or key: value for key, value in written.items() if key != "picture"}
    keys: _Keys = {
        "kind": None if design.kind == "ship" else design.kind,
        "class": design.class_name,
        "name": design.name,
        "type": design.type,
        "faction": design.faction,
        "credit": design.credit,
        "description": design.description,
        "rules": None if design.catalogue.edition == DEFAULT_EDITION else design.catalogue.edition,
        "options": sorted(design.catalogue.chosen),
        "include": [
            file if isinstance(file, str) else Path(os.path.relpath(file, folder)).as_posix()
            for file in list_house_rules_files(design)
        ],
        "silhouette": design.silhouette,
    }
    report = as_json(ship)
    return keys | _make_frame(design) | _make_lists(design) | {name: report[name] for name in TOTALS}


def _make_frame(design: Design) -> _Keys:
    if design.kind == "small-craft":
        return {"slots": design.mass or None, "group": [_make_link(each) for each in design.members] or design.group}
    keys: _Keys = {}
    if design.ground:
        keys["atmosphere"] = list(ATMOSPHERES)[design.ground.air]
        keys |= {"gravity_thrust": design.ground.gravity or None, "population": design.ground.population or None}
    if design.kind == "settlement":
        return keys
    keys |= {"mass": design.mass, "armour": list(design.armour) or 0}
    if design.kind == "ship":
        keys |= {"hull": write_hull(design.hull.boxes_at(design.mass), design.hull.rows), "thrust": 0, "ftl": False}
        keys |= dict(write_drive_key(system) for system in design.systems if system.tagged(Tag.BY_KEY))
        if design.merchant != is_merchant_by_default(design.type):
            keys["merchant"] = design.merchant
    return keys


def _make_lists(design: Design) -> _Keys:
    lists: dict[str, list[object]] = {"systems": [], "modifications": [], "craft": []}
    for system in (*design.systems, *design.craft):
        if design.kind == "small-craft" or not system.tagged(Tag.BY_KEY):
            lists[choose_list_key(system, design.kind)].append(write_short_form(system, design.catalogue))
    lists["craft"] += [_make_link(entry.design, entry.number) for entry in design.carried]
    return dict(lists)


def _write_csv(rows: list[_Keys]) -> str:
    cells = [{key: _format_value(value) for key, value in row.items()} for row in rows]
    used = [key for row in cells for key, text in row.items() if text]
    leading = [key for key in KEY_ORDER if key in used or key in _ALWAYS]
    columns = [*dict.fromkeys([*leading, *(key for key in used if key not in TOTALS)]), *TOTALS]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([guard_text(row.get(key, "")) for key in columns] for row in cells)
    return _BYTE_ORDER_MARK + text.getvalue()


def _format_value(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_format_value, value))
    if isinstance(value, dict):
        return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6).strip()
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)
