"""Warns of what a ship or fleet loses in an export, and of what the Ship Builder will make of it."""

import math
from collections.abc import Iterator, Mapping

from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import broken_rule
from ftsheet.design.model import Design
from ftsheet.exchange.shipbuilder.prices import list_price_differences
from ftsheet.exchange.shipbuilder.vocabulary import TUG_LOAD_STEP
from ftsheet.exchange.shipbuilder.writer.items import gains_arcs
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import Place, Problem, errors_in, warning

_MOST_MASS_PER_HULL_BOX = 10


def find_fleet_warnings(built: BuiltFleet) -> Iterator[Problem]:
    """Warn of what the fleet has, beyond its ships, that the format has no place for."""
    fleet = built.fleet
    has = {
        "the ships' names": any(vessel.name for vessel in built.vessels),
        "squadrons": any(vessel.squadron for vessel in built.vessels),
        "`faction`": fleet.faction,
        "`limit`": fleet.limits,
        "`print`": fleet.print_settings,
    }
    return _warn_left_out([thing for thing, is_there in has.items() if is_there], fleet.origin.place)


def find_ship_warnings(ship: Ship, read_back: Ship, totals: Mapping[str, int]) -> Iterator[Problem]:
    """Warn of each way in which the exported ship differs from `ship`.

    `read_back` is the export, imported again. `totals` are the points that the builder will give it.
    """
    differences = list_price_differences(read_back.design)
    mass_used = tidy_mass(read_back.mass_used + sum(difference.mass for difference in differences))
    yield from _warn_left_out(_list_left_out(ship.design), ship.design.origin.place)
    yield from _warn_of_changed_systems(ship.design)

    figures = {
        "mass used": (mass_used, ship.mass_used),
        "NPV": (totals["total_npv"], ship.total_npv),
        "CPV": (totals["total_cpv"], ship.total_cpv),
    }
    place = ship.design.origin.place
    if changed := [f"{name} {theirs} (here {ours})" for name, (theirs, ours) in figures.items() if theirs != ours]:
        reasons = [difference.reason for difference in differences]
        if _mass_and_points(read_back) != _mass_and_points(ship):
            reasons.insert(0, "it prices by Project Continuum")
        yield warning("builder-differs", f"the Ship Builder will show {listing(changed)}: {listing(reasons)}", place)
    if objections := _list_objections(ship, read_back, mass_used):
        message = f"it will load in the Ship Builder, but not be legal: {listing(objections)}"
        yield warning("builder-objects", message, place)


def _warn_left_out(things: list[str], place: Place) -> Iterator[Problem]:
    if things:
        yield warning("left-out", f"left out, as the Ship Builder has no place for it: {listing(things)}", place)


def _list_left_out(design: Design) -> list[str]:
    keys = {"name": design.name, "faction": design.faction, "credit": design.credit}
    things = [f"`{key}`" for key, value in keys.items() if value]
    if any(system.label for system in (*design.systems, *design.craft)):
        things.append("labels")
    return things + [f"option `{name}`" for name in sorted(design.catalogue.chosen)]


def _warn_of_changed_systems(design: Design) -> Iterator[Problem]:
    for system in design.systems:
        if system.type == "tug" and system.rating % TUG_LOAD_STEP:
            message = "the Ship Builder counts a tug's load in fives, so this is rounded up"
            yield warning("rounded", message, system.place)
    for system in filter(gains_arcs, design.systems):
        message = f"the Ship Builder has no `{system.type}` with one arc, so it gains more at the same price"
        yield warning("arcs-changed", message, system.place)


def _mass_and_points(ship: Ship) -> tuple[float, int, int]:
    return ship.mass_used, ship.total_npv, ship.total_cpv


def _list_objections(ship: Ship, read_back: Ship, mass_used: float) -> list[str]:
    """Return the rules that the builder will find broken. `mass_used` is by its own prices."""
    objections = [broken_rule(problem) for problem in errors_in(read_back.problems) if problem.code != "over-mass"]
    if mass_used > ship.mass:
        objections.append(f"it is over by {tidy_mass(mass_used - ship.mass)} mass")
    fewest_boxes = math.ceil(ship.mass / _MOST_MASS_PER_HULL_BOX)
    if sum(ship.rows) < fewest_boxes:
        objections.append(f"the builder wants {counted(fewest_boxes, 'hull box')}, as it does not round down")
    return objections
