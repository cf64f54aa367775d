"""Settles what a listing or a spreadsheet leaves unsaid, by the mass and points that it states. Each is a warning."""

import copy
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from ftsheet.construction.costs.pricing import price, tidy_mass
from ftsheet.construction.ship import Ship, build
from ftsheet.design.model import Design
from ftsheet.exchange.draft_files import DraftFiles
from ftsheet.exchange.drafts import Draft, Item
from ftsheet.exchange.system_text import write_short_form
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError, warning
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, refit
from ftsheet.rules.tags import Tag

_TRIAL_FILE = ".trial.yaml"
_USUAL_ARCS = 3
_MOST_MOUNTS_SPLIT = 8
_MOST_TOTALS = 500
_MORE_THRUST_SENSORS = "more-thrust-sensors"
_SENSORS = ("sensors", "ecm")
_ODDNESS_OF_OTHER_KEY = 3


class _Mounts(NamedTuple):
    """Arcs for some of the weapons that name none."""

    oddness: int = 0
    """How far the arcs are from the usual ones."""
    fittings: tuple[tuple[Fitting, ...], ...] = ()
    """For each such item in turn, the one or two sorts of mount that it becomes."""


class _Rank(NamedTuple):
    """What counts against a reading, the weightiest first."""

    disagreements: int = 0
    """How many of the stated figures it does not match."""
    is_over_mass: bool = False
    oddness: int = 0


class _Reading(NamedTuple):
    """One way to fill every gap. Of two readings, the one with the lesser `rank` is the likelier."""

    rank: _Rank
    keys: dict[str, object]
    mounts: _Mounts
    agrees: bool


def settle_draft(draft: Draft, files: DraftFiles, linked_files: list[str]) -> None:
    """Complete the draft of a ship or a base, and compare it with the figures of its table."""
    _add_missing_bays(draft)
    _add_missing_frame(draft)
    mass = draft.keys["mass"] if isinstance(draft.keys["mass"], int) else 0
    if mass:
        _read_table_figures(draft, mass)
    open_items = [item for item in draft.items if item.fitting.spec.arcs and not item.fitting.arc_count]
    key_choices = list(_list_key_choices(draft))
    readings: list[_Reading] = []
    if open_items or len(key_choices) > 1:
        for keys in key_choices:
            readings += _list_readings(draft, keys, open_items, files, linked_files)
    usual = _Mounts(0, tuple((_with_arcs(item.fitting, _usual_count(item.fitting)),) for item in open_items))
    best = min(readings, key=lambda each: each.rank, default=_Reading(_Rank(), key_choices[0], usual, False))
    _apply_reading(draft, best, open_items)
    if mass:
        _report_table_differences(draft, mass)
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
        draft.items.append(Item(bays, fighters[0].place))
        draft.report_assumed(f"its fighters have no bays, so it is given {number}", fighters[0].place)


def _read_table_figures(draft: Draft, ship_mass: int) -> None:
    """Take from the mass beside an item its number of arcs, or its count, where the item does not give them."""
    for index, item in enumerate(draft.items):
        system = item.fitting
        if not item.mass or system.spec.stowed:
            continue
        numbers = [system.number] if item.is_number_given else range(1, min(int(item.mass), 99) + 1)
        counts = [system.arc_count] if system.arc_count or not system.spec.arcs else _list_arc_counts(system)
        for number, count in product(numbers, counts):
            trial = system._replace(number=number, arc_count=count)
            each = price(trial, ship_mass, draft.catalogue)
            is_price_right = number == system.number or number * each.points == item.points
            if number * each.mass == item.mass and is_price_right:
                if number != system.number:
                    draft.report_assumed(f"{system.name} has no count, and its mass is that of {number}", item.place)
                draft.items[index] = item._replace(fitting=trial)
                break


def _list_key_choices(draft: Draft) -> Iterator[dict[str, object]]:
    """Yield each set of values for the keys that are in doubt, the likeliest first."""
    ftl_choices: list[dict[str, object]] = [{}]
    if draft.kind == "ship" and "ftl" not in draft.keys:
        has_drive = draft.keys["thrust"] != 0
        ftl_choices = [{"ftl": has_drive}, {"ftl": not has_drive}]
    option_choices: list[dict[str, object]] = [{}]
    has_sensors = any(item.fitting.type in _SENSORS for item in draft.items)
    if has_sensors and "options" not in draft.keys and _MORE_THRUST_SENSORS in draft.catalogue.options:
        option_choices.append({"options": [_MORE_THRUST_SENSORS]})
    for ftl, options in product(ftl_choices, option_choices):
        yield ftl | options


def _list_readings(
    draft: Draft, keys: dict[str, object], open_items: list[Item], files: DraftFiles, linked_files: list[str]
) -> Iterator[_Reading]:
    """Yield a reading with these keys for each total that the arcs in doubt could come to."""
    trial = copy.copy(draft)
    trial.keys = draft.keys | keys
    trial.items = [
        item._replace(fitting=_with_arcs(item.fitting, _usual_count(item.fitting))) if item in open_items else item
        for item in draft.items
    ]
    ship = _build_trial(trial, files, linked_files)
    if ship is None:
        return
    misfits = len(list(_find_table_differences(trial, ship.design.catalogue, ship.mass)))
    has_drive = draft.keys.get("thrust") != 0
    oddness = 0
    if "options" in keys:
        oddness += _ODDNESS_OF_OTHER_KEY
    if keys.get("ftl", has_drive) != has_drive:
        oddness += _ODDNESS_OF_OTHER_KEY
    for (mass, points), mounts in _list_mounts(open_items, ship).items():
        if ship.design.open_key:
            # The open figure takes up any change in mass, so the totals can tell nothing about arcs.
            if mounts.oddness == 0 and "options" not in keys:
                yield _Reading(_Rank(misfits, False, oddness), keys, mounts, False)
            continue
        used, stated = ship.mass_used + mass, draft.stated.get("npv")
        checks = [used == draft.stated.get("mass_used", ship.mass)]
        if stated is not None:
            checks.append(stated - points in (ship.npv, ship.total_npv))
        # A house rule is taken up only if it explains the stated price.
        if "options" in keys and (stated is None or not checks[-1]):
            continue
        rank = _Rank(misfits + checks.count(False), used > ship.mass, oddness + mounts.oddness)
        yield _Reading(rank, keys, mounts, all(checks))


def _build_trial(trial: Draft, files: DraftFiles, linked_files: list[str]) -> Ship | None:
    files.add(_TRIAL_FILE, trial.write_yaml(linked_files))
    try:
        design = files.read(_TRIAL_FILE)
    except InputError:
        return None
    ship = build(design) if isinstance(design, Design) else None
    return ship if ship and ship.built else None


def _list_mounts(open_items: list[Item], ship: Ship) -> dict[tuple[float, int], _Mounts]:
    """Return the least odd arcs for each change in mass and points from those of the usual arcs."""
    totals: dict[tuple[float, int], _Mounts] = {(0, 0): _Mounts()}
    for item in open_items:
        choices = list(_list_item_mounts(item.fitting, ship))
        extended = [
            ((mass + more_mass, points + more_points), _Mounts(so_far.oddness + oddness, (*so_far.fittings, fittings)))
            for (mass, points), so_far in totals.items()
            for more_mass, more_points, oddness, fittings in choices
        ]
        totals = {}
        for total, mounts in sorted(extended, key=lambda each: each[1].oddness):
            if len(totals) < _MOST_TOTALS:
                totals.setdefault(total, mounts)
    return totals


def _list_item_mounts(system: Fitting, ship: Ship) -> Iterator[tuple[float, int, int, tuple[Fitting, ...]]]:
    """Yield each way to mount like weapons, all alike or in two sorts: its extra mass and points, and its oddness."""
    counts = _list_arc_counts(system)
    prices = {count: price(_with_arcs(system, count), ship.mass, ship.design.catalogue) for count in counts}
    shares = [{count: system.number} for count in counts]
    if system.number <= _MOST_MOUNTS_SPLIT:
        shares += [
            {first: number, second: system.number - number}
            for first, second in combinations(counts, 2)
            for number in range(1, system.number)
        ]
    usual = prices[counts[0]]
    for share in shares:
        mass = sum(number * (prices[count].mass - usual.mass) for count, number in share.items())
        points = sum(number * (prices[count].points - usual.points) for count, number in share.items())
        oddness = sum(counts.index(count) for count in share) + len(share) - 1
        yield mass, points, oddness, tuple(_with_arcs(system._replace(number=n), count) for count, n in share.items())


def _list_arc_counts(system: Fitting) -> list[int]:
    """Return the numbers of arcs that a weapon may have around the bow, the likeliest first."""
    allowed = [count for count in system.spec.arcs if count != 2 or not system.tagged(Tag.BROADSIDE_PAIR)]
    usual = _usual_count(system)
    return sorted({usual, *allowed}, key=lambda count: (count != usual, count not in (1, _USUAL_ARCS, 6), count))


def _usual_count(system: Fitting) -> int:
    if _USUAL_ARCS in system.spec.arcs and not system.tagged(Tag.USUALLY_FEWEST_ARCS):
        return _USUAL_ARCS
    return system.spec.arcs[0]


def _with_arcs(system: Fitting, count: int) -> Fitting:
    return system._replace(arc_count=count, arcs=arcs.centred_on_bow(count))


def _apply_reading(draft: Draft, reading: _Reading, open_items: list[Item]) -> None:
    because = ", which agrees with the stated figures" if reading.agrees else ""
    draft.keys |= reading.keys
    if "ftl" in reading.keys:
        draft.report_assumed(
            f"FTL is not mentioned, so it is taken to have {'it' if draft.keys['ftl'] else 'none'}{because}"
        )
    if "options" in reading.keys:
        draft.catalogue = draft.catalogue.with_options([_MORE_THRUST_SENSORS])
        draft.report_assumed(f"its figures suit More Thrust's sensors, so it has option `{_MORE_THRUST_SENSORS}`")
    chosen = iter(reading.mounts.fittings)
    items = []
    for item in draft.items:
        system = item.fitting
        if item in open_items:
            fittings = next(chosen)
            mounts = listing(f"`{write_short_form(each, draft.catalogue)}`" for each in fittings)
            draft.report_assumed(f"{system.name} has no arcs given, so it is read as {mounts}{because}", item.place)
            if len(fittings) == 1:
                items.append(item._replace(fitting=fittings[0]))
            else:
                items += [Item(each, item.place) for each in fittings]
        elif system.arc_count and not system.arcs:
            system = _with_arcs(system, system.arc_count)
            if system.arc_count < len(arcs.STANDARD):
                mount = f"{counted(system.arc_count, 'arc')}, `{arcs.format_arcs(system.arcs)}`"
                draft.report_assumed(f"{system.name} names no arcs, so it is taken to have {mount}", item.place)
            items.append(item._replace(fitting=system))
        else:
            items.append(item)
    draft.items = items


def _find_table_differences(draft: Draft, catalogue: Catalogue, ship_mass: int) -> Iterator[tuple[Item, float, int]]:
    """Yield each item whose figures in the table are not ours, with our mass and points."""
    for item in draft.items:
        if item.mass is None or item.fitting.spec.stowed or item.fitting.spec.facts:
            continue
        each, number = price(refit(item.fitting, catalogue), ship_mass, catalogue), item.fitting.number
        if (number * each.mass, number * each.points) != (item.mass, item.points):
            yield item, tidy_mass(number * each.mass), number * each.points


def _report_table_differences(draft: Draft, ship_mass: int) -> None:
    for item, mass, points in _find_table_differences(draft, draft.catalogue, ship_mass):
        fault = f"{item.fitting.name} is listed at {item.mass} mass and {item.points} points"
        fix = "check its count and its arcs"
        if item.fitting.type in _SENSORS and _MORE_THRUST_SENSORS not in draft.catalogue.chosen:
            fix = f"for More Thrust's prices, add option `{_MORE_THRUST_SENSORS}`"
        message = f"{fault}, but comes to {mass} and {points}; {fix}"
        draft.problems.append(warning("stated-differs", message, item.place))


def _settle_crew(draft: Draft, ship_mass: int) -> None:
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
