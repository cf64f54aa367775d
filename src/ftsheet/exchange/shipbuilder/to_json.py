"""Exports designs and fleets as the Ship Builder's JSON."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.report import Checked, check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Loaded, Origin
from ftsheet.exchange.conversion import Conversion
from ftsheet.exchange.exporting import choose_export_stem, explain_nothing_to_export, warn_of_lost_sides
from ftsheet.exchange.shipbuilder.parsing.json_reader import read_json
from ftsheet.exchange.shipbuilder.prices import compute_builder_totals
from ftsheet.exchange.shipbuilder.reader.documents import build_saved_ship
from ftsheet.exchange.shipbuilder.reader.ship import read_ship
from ftsheet.exchange.shipbuilder.vocabulary import TOTAL_KEYS, JsonObject
from ftsheet.exchange.shipbuilder.writer.export_warnings import find_fleet_warnings, find_ship_warnings
from ftsheet.exchange.shipbuilder.writer.obstacles import Obstacle, UnsupportedDesignError, explain_obstacle
from ftsheet.exchange.shipbuilder.writer.ship import write_ship
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, errors_in, refuse


class _JsonFile(NamedTuple):
    origin: Origin
    text: str


def convert_to_json(documents: Iterable[Loaded]) -> Conversion:
    """Convert each design or fleet. One with an error gives no file; the rest go on."""
    files: dict[Path, str] = {}
    problems: list[Problem] = []
    by_folded_stem: dict[str, _JsonFile] = {}
    ship_count = fleet_count = 0
    for loaded in documents:
        try:
            checked = check_one(loaded)
            content = _export(checked, problems)
        except InputError as failure:
            problems += failure.problems
            continue
        stem = choose_export_stem(loaded)
        text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        if earlier := by_folded_stem.get(stem.casefold()):
            if earlier.text == text:
                continue
            message = f"this and {earlier.origin.file} would both be written as {quote(stem)}"
            fix = "rename one, or export them to different folders"
            raise refuse("name-clash", f"{message}; {fix}", loaded.origin.place)
        by_folded_stem[stem.casefold()] = _JsonFile(loaded.origin, text)
        files[Path(f"{stem}.json")] = text
        if isinstance(checked, BuiltFleet):
            ship_count += len(checked.vessels)
            fleet_count += 1
            problems += warn_of_lost_sides(checked.fleet)
        else:
            ship_count += 1
    return Conversion(files, list(dict.fromkeys(problems)), ship_count, fleet_count)


def _export(checked: Checked, warnings: list[Problem]) -> JsonObject:
    """Return the content of one file, and add to `warnings`. Raise `InputError` if there can be none."""
    if isinstance(checked, BuiltFleet):
        return _export_fleet(checked, warnings)
    if isinstance(checked, Ship):
        return _export_ship(checked, [None], warnings)
    raise InputError(*explain_nothing_to_export(checked, checked.origin.place))


def _export_fleet(built: BuiltFleet, warnings: list[Problem]) -> JsonObject:
    # Each bad design gives its own errors below.
    errors = [problem for problem in errors_in(built.problems) if problem.code != "bad-design"]
    class_warnings: list[Problem] = []
    objects: list[JsonObject] = []
    for ship in built.classes:
        listed_at = dict.fromkeys(vessel.place for vessel in built.vessels if vessel.ship is ship)
        try:
            objects.append(_export_ship(ship, listed_at, class_warnings))
        except InputError as failure:
            errors += failure.problems
    if errors:
        raise InputError(*errors)
    warnings += [*class_warnings, *find_fleet_warnings(built)]

    content: JsonObject = {"name": built.fleet.name}
    if built.fleet.description:
        content["notes"] = built.fleet.description
    lightest_first = sorted(built.vessels, key=lambda vessel: vessel.ship.design.mass)
    content["ships"] = [objects[built.classes.index(vessel.ship)] for vessel in lightest_first]
    return content


def _export_ship(ship: Ship, listed_at: Iterable[Place | None], warnings: list[Problem]) -> JsonObject:
    """Return the ship's object with its totals. `listed_at` is each entry for it in a fleet, or one None."""
    design = ship.design
    try:
        content = _write_legal_ship(ship)
    except UnsupportedDesignError as failure:
        errors = [explain_obstacle(obstacle, design, entry) for entry in listed_at for obstacle in failure.obstacles]
        raise InputError(*errors) from None
    read_back = _read_back(content, design.origin.place)
    totals = compute_builder_totals(read_back.design)
    warnings += find_ship_warnings(ship, read_back, totals)
    return content | {theirs: totals[ours] for ours, theirs in TOTAL_KEYS.items()}


def _write_legal_ship(ship: Ship) -> JsonObject:
    design = ship.design
    if design.kind != "ship":
        cause = f"the Ship Builder's format holds only ships, and this is a {design.kind} design"
        raise UnsupportedDesignError([Obstacle(cause, "leave it out", design.origin.place)])
    if not ship.valid:
        raise InputError(*errors_in(ship.problems))
    return write_ship(design)


def _read_back(content: JsonObject, place: Place) -> Ship:
    """Import an exported ship. That gives the ship that the builder will see, whichever rules it was designed under."""
    saved = read_ship(read_json(json.dumps(content), place.file, within=place), "")
    ship = build_saved_ship(saved)
    if ship is None or not ship.built:
        raise InputError(*errors_in(ship.problems if ship else saved.problems))
    return ship
