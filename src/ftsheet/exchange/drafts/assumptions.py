"""Settles what a listing or a spreadsheet leaves unsaid, by the mass and points that it states. Each is a warning."""

import copy
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ftsheet.construction.ship import Ship, build
from ftsheet.design.model import Design
from ftsheet.exchange.drafts.arc_choices import ArcChoice, list_arc_choices, with_arcs, with_usual_arcs
from ftsheet.exchange.drafts.draft import Draft, DraftItem
from ftsheet.exchange.drafts.files import DraftFiles
from ftsheet.exchange.drafts.table_figures import (
    MORE_THRUST_SENSORS,
    SENSOR_TYPES,
    find_table_differences,
    read_table_figures,
    report_table_differences,
)
from ftsheet.exchange.system_text import write_short_form
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError, warning
from ftsheet.rules import arcs
from ftsheet.rules.fitting import SystemRequest, fit

_TRIAL_FILE = ".trial.yaml"
_UNLIKELINESS_OF_OTHER_KEY = 3
"""What an unusual `ftl` or `options` counts against a reading, on the scale of `ArcChoice.unlikeliness`."""


class _Rank(NamedTuple):
    """What counts against a reading, the weightiest first."""

    disagreements: int = 0
    """How many of the stated figures it does not match."""
    is_over_mass: bool = False
    unlikeliness: int = 0


class _Reading(NamedTuple):
    """One way to fill every gap. Of two readings, the one with the lesser `rank` is the likelier."""

    rank: _Rank
    keys: dict[str, object]
    mounts: ArcChoice
    agrees: bool
    """It comes to just the mass and points that are stated."""


def settle_draft(draft: Draft, files: DraftFiles, linked_files: list[str]) -> None:
    """Complete the draft of a ship or a base, and compare it with the figures of its table."""
    _add_missing_bays(draft)
    _add_missing_frame(draft)
    mass = draft.keys["mass"] if isinstance(draft.keys["mass"], int) else 0
    if mass:
        read_table_figures(draft, mass)
    without_arcs = [item for item in draft.items if item.fitting.spec.arcs and not item.fitting.arc_count]
    key_choices = list(_list_key_choices(draft))
    readings: list[_Reading] = []
    if without_arcs or len(key_choices) > 1:
        for keys in key_choices:
            readings += _list_readings(draft, keys, without_arcs, files, linked_files)
    usual = ArcChoice(0, tuple((with_usual_arcs(item.fitting),) for item in without_arcs))
    best = min(readings, key=lambda each: each.rank, default=_Reading(_Rank(), key_choices[0], usual, False))
    _apply_reading(draft, best, without_arcs)
    if mass:
        report_table_differences(draft, mass)
        _settle_crew(draft, mass)


def _add_missing_frame(draft: Draft) -> None:
    has_mass = "mass" in draft.keys
    if not has_mass:
        draft.keys["mass"] = "auto"
        draft.report_assumed("no mass is given, so it is the smallest that carries the load")
    if draft.kind != "ship":
        return
    if "hull" not in draft.keys:
        draft.keys["hull"] = "rest" if has_mass else "average"
        draft.report_assumed(f"no hull is given, so it is `hull: {draft.keys['hull']}`")
    if "thrust" not in draft.keys:
        draft.keys["thrust"] = 0
        draft.report_assumed("no thrust is given, so it has no main drive")


def _add_missing_bays(draft: Draft) -> None:
    """Give bays to a ship that lists its fighters and nothing to hold them."""
    fighters = [item for item in draft.items if item.fitting.type == "fighters"]
    if fighters and not any(item.fitting.spec.holds for item in draft.items):
        number = sum(item.fitting.number for item in fighters)
        bays = fit(SystemRequest("fighter-bay"), draft.catalogue)._replace(number=number)
        draft.items.append(DraftItem(bays, fighters[0].place))
        draft.report_assumed(f"its fighters have no bays, so it is given {number}", fighters[0].place)


def _list_key_choices(draft: Draft) -> Iterator[dict[str, object]]:
    """Yield each set of values for the keys that are in doubt, the likeliest first."""
    ftl_choices: list[dict[str, object]] = [{}]
    if draft.kind == "ship" and "ftl" not in draft.keys:
        has_drive = draft.keys["thrust"] != 0
        ftl_choices = [{"ftl": has_drive}, {"ftl": not has_drive}]
    option_choices: list[dict[str, object]] = [{}]
    has_sensors = any(item.fitting.type in SENSOR_TYPES for item in draft.items)
    if has_sensors and "options" not in draft.keys and MORE_THRUST_SENSORS in draft.catalogue.options:
        option_choices.append({"options": [MORE_THRUST_SENSORS]})
    for ftl, options in product(ftl_choices, option_choices):
        yield ftl | options


def _list_readings(
    draft: Draft, keys: dict[str, object], without_arcs: list[DraftItem], files: DraftFiles, linked_files: list[str]
) -> Iterator[_Reading]:
    """Yield a reading with these keys for each total that the arcs in doubt could come to."""
    trial = copy.copy(draft)
    trial.keys = draft.keys | keys
    trial.items = [
        item._replace(fitting=with_usual_arcs(item.fitting)) if item in without_arcs else item for item in draft.items
    ]
    ship = _build_trial(trial, files, linked_files)
    if ship is None:
        return
    table_differences = len(list(find_table_differences(trial, ship.design.catalogue, ship.mass)))
    has_drive = draft.keys.get("thrust") != 0
    unlikeliness = 0
    if "options" in keys:
        unlikeliness += _UNLIKELINESS_OF_OTHER_KEY
    if keys.get("ftl", has_drive) != has_drive:
        unlikeliness += _UNLIKELINESS_OF_OTHER_KEY
    for (mass, points), mounts in list_arc_choices(without_arcs, ship).items():
        if ship.design.open_key:
            # The open figure takes up any change in mass, so the totals can tell nothing about arcs.
            if mounts.unlikeliness == 0 and "options" not in keys:
                yield _Reading(_Rank(table_differences, False, unlikeliness), keys, mounts, False)
            continue
        used, stated = ship.mass_used + mass, draft.stated.get("npv")
        checks = [used == draft.stated.get("mass_used", ship.mass)]
        if stated is not None:
            checks.append(stated - points in (ship.npv, ship.total_npv))
        # A house rule is taken up only if it explains the stated price.
        if "options" in keys and (stated is None or not checks[-1]):
            continue
        rank = _Rank(table_differences + checks.count(False), used > ship.mass, unlikeliness + mounts.unlikeliness)
        yield _Reading(rank, keys, mounts, all(checks))


def _build_trial(trial: Draft, files: DraftFiles, linked_files: list[str]) -> Ship | None:
    files.add(_TRIAL_FILE, trial.write_yaml(linked_files))
    try:
        design = files.read(_TRIAL_FILE)
    except InputError:
        return None
    ship = build(design) if isinstance(design, Design) else None
    return ship if ship and ship.built else None


def _apply_reading(draft: Draft, reading: _Reading, without_arcs: list[DraftItem]) -> None:
    because = ", which agrees with the stated figures" if reading.agrees else ""
    draft.keys |= reading.keys
    if "ftl" in reading.keys:
        draft.report_assumed(
            f"FTL is not mentioned, so it is taken to have {'it' if draft.keys['ftl'] else 'none'}{because}"
        )
    if "options" in reading.keys:
        draft.catalogue = draft.catalogue.with_options([MORE_THRUST_SENSORS])
        draft.report_assumed(f"its figures suit More Thrust's sensors, so it has option `{MORE_THRUST_SENSORS}`")
    chosen = iter(reading.mounts.fittings)
    items = []
    for item in draft.items:
        system = item.fitting
        if item in without_arcs:
            fittings = next(chosen)
            mounts = listing(f"`{write_short_form(each, draft.catalogue)}`" for each in fittings)
            draft.report_assumed(f"{system.name} has no arcs given, so it is read as {mounts}{because}", item.place)
            if len(fittings) == 1:
                items.append(item._replace(fitting=fittings[0]))
            else:
                items += [DraftItem(each, item.place) for each in fittings]
        elif system.arc_count and not system.arcs:
            system = with_arcs(system, system.arc_count)
            if system.arc_count < len(arcs.STANDARD):
                mount = f"{counted(system.arc_count, 'arc')}, `{arcs.format_arcs(system.arcs)}`"
                draft.report_assumed(f"{system.name} names no arcs, so it is taken to have {mount}", item.place)
            items.append(item._replace(fitting=system))
        else:
            items.append(item)
    draft.items = items


def _settle_crew(draft: Draft, ship_mass: int) -> None:
    """Take a ship for a merchant if its stated crew is a merchant's, and warn of a crew that fits neither kind."""
    if draft.crew is None or draft.kind != "ship":
        return
    naval, merchant = (draft.catalogue.figure(name, ship_mass=ship_mass) for name in ("crew", "merchant_crew"))
    place = draft.places.get("crew")
    if "merchant" not in draft.keys and draft.crew == merchant != naval:
        draft.keys["merchant"] = True
        draft.report_assumed(f"crew factor {draft.crew} is a merchant's, so it is taken for one", place)
    elif draft.crew != (crew := merchant if draft.keys.get("merchant") else naval):
        message = f"the stated crew factor is {draft.crew}, but it comes to {crew}, which is the figure used"
        draft.problems.append(warning("stated-differs", f"{message}; check the mass", place))
