"""Designs and fleets to the Ship Builder's JSON."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from ftsheet.construction.builder_prices import departures, totals_with
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.pricing import plain
from ftsheet.construction.report import Checked, check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design, Fleet, Loaded, Origin
from ftsheet.exchange.advice import within_reach
from ftsheet.exchange.importing import FLEET_STEM, Converted, ship_of
from ftsheet.exchange.item_writer import Item, is_widened
from ftsheet.exchange.ship_writer import ship_object
from ftsheet.messages.english import counted, listing, quote
from ftsheet.messages.problems import InputError, Place, Problem, error, errors_in, refuse, warning
from ftsheet.shipbuilder.json_reader import read_json
from ftsheet.shipbuilder.names import slug
from ftsheet.shipbuilder.ship import read_ship


def exported(documents: Iterable[Loaded]) -> Converted:
    """A design or fleet with an error gives no file, and does not stop the others."""
    files: dict[Path, str] = {}
    problems: list[Problem] = []
    owners: dict[str, tuple[Origin, str]] = {}
    ships = fleets = 0
    for loaded in documents:
        try:
            content = _content(check_one(loaded), problems)
        except InputError as failure:
            problems += failure.problems
            continue
        origin, text = loaded.origin, json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        stem = slug(loaded.name, FLEET_STEM) if isinstance(loaded, Fleet) and origin.stem == FLEET_STEM else origin.stem
        other, its_text = owners.setdefault(stem.casefold(), (origin, text))
        if its_text != text:
            message = f"this and {other.file} would both be written as {quote(stem)}"
            raise refuse("name-clash", f"{message}; rename one, or export them to different folders", origin.place)
        if other is origin and Path(f"{stem}.json") not in files:
            files[Path(f"{stem}.json")] = text
            ships, fleets = ships + len(content.get("ships", [content])), fleets + ("ships" in content)
    return Converted(files, list(dict.fromkeys(problems)), ships, fleets)


def _content(checked: Checked, warnings: list[Problem]) -> Item:
    if isinstance(checked, Ship):
        try:
            return _ship(checked, warnings)
        except InputError as failure:
            raise InputError(*(within_reach(problem, checked.design) for problem in failure.problems)) from None
    if isinstance(checked, BuiltFleet):
        return _fleet(checked, warnings)
    message = "these are house rules, with no ship to export; name a design"
    raise InputError(*errors_in(checked.problems) or [error("wrong-kind", message, checked.origin.place)])


def _fleet(built: BuiltFleet, warnings: list[Problem]) -> Item:
    fleet, objects = built.fleet, {}
    faults, own = [problem for problem in errors_in(built.problems) if problem.code != "bad-design"], list[Problem]()
    for ship in built.classes:
        try:
            objects[id(ship)] = _ship(ship, own)
        except InputError as failure:
            entries = dict.fromkeys(vessel.place for vessel in built.vessels if vessel.ship is ship)
            faults += [within_reach(problem, ship.design, entry) for entry in entries for problem in failure.problems]
    if faults:
        raise InputError(*faults)
    words = {
        "the ships' names": any(vessel.name for vessel in built.vessels),
        "squadrons": any(vessel.squadron for vessel in built.vessels),
        "`faction`": fleet.faction,
        "`limit`": fleet.limits,
        "`print`": fleet.print_settings,
    }
    warnings += [*own, *_left_out([what for what, is_there in words.items() if is_there], fleet.origin.place)]
    ships = sorted((objects[id(vessel.ship)] for vessel in built.vessels), key=lambda ship: ship["mass"])
    return {"name": fleet.name, **({"notes": fleet.description} if fleet.description else {}), "ships": ships}


def _ship(ship: Ship, warnings: list[Problem]) -> Item:
    design = ship.design
    if design.kind != "ship":
        message = f"the Ship Builder's format holds only ships, and this is a {design.kind} design; leave it out"
        raise refuse("cannot-export", message, design.origin.place)
    if not ship.valid:
        raise InputError(*errors_in(ship.problems))
    content = ship_object(design)
    # Read back, it is the ship that the builder will see, whichever rules it was designed under.
    place = design.origin.place
    saved = read_ship(read_json(json.dumps(content), place.file, within=place), "")
    if (seen := ship_of(saved)) is None or not seen.built:
        raise InputError(*errors_in(seen.problems if seen else saved.problems))
    totals = totals_with(seen.design, departures(seen.design))
    warnings += [*_changes(design), *_as_the_builder_sees_it(ship, seen, totals)]
    return content | {"points": totals["total_npv"], "cpv": totals["total_cpv"]}


def _left_out(things: list[str], place: Place) -> Iterator[Problem]:
    if things:
        yield warning("left-out", f"left out, as the Ship Builder has no place for it: {listing(things)}", place)


def _changes(design: Design) -> Iterator[Problem]:
    things = [f"`{key}`" for key in ("name", "faction", "credit") if getattr(design, key)]
    things += ["labels"] * any(system.label for system in (*design.systems, *design.craft))
    yield from _left_out(things + [f"option `{name}`" for name in sorted(design.catalogue.chosen)], design.origin.place)
    for tug in (system for system in design.systems if system.type == "tug" and system.rating % 5):
        yield warning("rounded", "the Ship Builder counts a tug's load in fives, so this is rounded up", tug.place)
    for system in filter(is_widened, design.systems):
        message = f"the Ship Builder has no `{system.type}` with one arc, so it gains more at the same price"
        yield warning("arcs-changed", message, system.place)


def _as_the_builder_sees_it(ship: Ship, seen: Ship, totals: dict[str, int]) -> Iterator[Problem]:
    place, found = ship.design.origin.place, departures(seen.design)
    used = plain(seen.mass_used + sum(departure.mass for departure in found))
    figures = {
        "mass used": (used, ship.mass_used),
        "NPV": (totals["total_npv"], ship.total_npv),
        "CPV": (totals["total_cpv"], ship.total_cpv),
    }
    if differences := [f"{name} {theirs} (here {ours})" for name, (theirs, ours) in figures.items() if theirs != ours]:
        is_repriced = (seen.mass_used, seen.total_npv, seen.total_cpv) != (
            ship.mass_used,
            ship.total_npv,
            ship.total_cpv,
        )
        reasons = ["it prices by Project Continuum"] * is_repriced + [departure.reason for departure in found]
        yield warning(
            "builder-differs", f"the Ship Builder will show {listing(differences)}: {listing(reasons)}", place
        )
    faults = [problem.message.partition(";")[0] for problem in errors_in(seen.problems) if problem.code != "over-mass"]
    faults += [f"it is over by {plain(used - ship.mass)} mass"] * (used > ship.mass)
    if 10 * sum(ship.rows) < ship.mass:
        faults.append(f"the builder wants {counted(-(-ship.mass // 10), 'hull box')}, as it does not round down")
    if faults:
        yield warning(
            "builder-objects", f"it will load in the Ship Builder, but not be legal: {listing(faults)}", place
        )
