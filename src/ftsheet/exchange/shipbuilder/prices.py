"""Where the Ship Builder's prices depart from the rules, and so why the totals in its files differ from ours.

A ship has two totals of points: its nominal points value (NPV), and its combat points value (CPV).
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ftsheet.construction.costs.bill import ship_lines, sum_points, system_line
from ftsheet.construction.costs.facts import with_facts
from ftsheet.construction.costs.pricing import price
from ftsheet.design.model import Design
from ftsheet.messages.english import listing
from ftsheet.messages.problems import Problem, warning
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole, percent_of
from ftsheet.rules.tags import Tag

_TITLES = {"total_npv": "NPV", "total_cpv": "CPV"}

# The builder's own figures.
_LEAST_SCREEN_MASS = 3
_AREA_SCREEN_PERCENT, _ADVANCED_AREA_SCREEN_PERCENT = 20, 30
_AREA_SCREEN_POINTS_PER_MASS = 3.5
_TWO_STAGE_RACK_POINTS = 18
_MULTI_ROLE_CPV, _MULTI_ROLE_CPV_BY_THE_RULES = 126, 60
_PRICED_A_CLASS_LOWER = {("beam", 5), ("gravitic-gun", 4)}
_LEAST_MASS_WITH_A_TWENTIETH = 10
"""A twentieth of any less mass rounds to nothing."""


class PriceDifference(NamedTuple):
    """What the builder adds to our figures, for one reason."""

    reason: str
    npv: int
    cpv: int
    mass: float = 0


def list_price_differences(design: Design) -> list[PriceDifference]:
    """Return how today's builder prices the design differently, with one entry for each reason."""
    found = (_find_price_difference(system, design) for system in (*design.systems, *design.craft))
    return _sum_by_reason(difference for difference in found if difference)


def compute_builder_totals(design: Design) -> dict[str, int]:
    """Return the `total_npv` and `total_cpv` that today's builder shows for the design."""
    return _add_up(design, [_price_by_the_rules(design), *list_price_differences(design)])


def explain_stored_totals(design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
    """Yield one warning if the totals in the design's file are not the `computed` ones, with the likely reasons."""
    stored = {name: figure for name, (figure, _) in design.stated.items()}
    wrong = [name for name in stored if stored[name] != computed[name]]
    if not wrong:
        return
    theirs = listing(f"{_TITLES[name]} {stored[name]}" for name in wrong)
    ours = listing(f"{_TITLES[name]} {computed[name]}" for name in wrong)
    reasons = _explain(with_facts(design), stored)
    _, place = design.stated[wrong[0]]
    yield warning("stated-differs", f"the file stores {theirs}, but by the rules it comes to {ours}: {reasons}", place)


def _explain(design: Design, stored: Mapping[str, float]) -> str:
    """Return the fewest reasons that account exactly for the stored totals, or else a guess."""
    by_the_rules, current = _price_by_the_rules(design), list_price_differences(design)
    possible = [*current, *_list_old_differences(design)]
    for size in range(1, len(possible) + 1):
        for chosen in combinations(possible, size):
            totals = _add_up(design, [by_the_rules, *chosen])
            if stored.items() <= totals.items():
                return listing(difference.reason for difference in chosen)
    guess = "the stored figures are out of date, or the file was changed after they were saved"
    if current:
        return f"{guess}; also, {listing(difference.reason for difference in current)}"
    return guess


def _price_by_the_rules(design: Design) -> PriceDifference:
    """Return the whole of our bill, in a form that the differences can be added to."""
    lines = [*ship_lines(design), *(system_line(craft, design) for craft in design.craft)]
    return PriceDifference("", *sum_points(lines))


def _add_up(design: Design, parts: Sequence[PriceDifference]) -> dict[str, int]:
    """Sum the parts, and then apply any system that scales a whole ship's points."""
    totals = {"total_npv": sum(part.npv for part in parts), "total_cpv": sum(part.cpv for part in parts)}
    for formula in (system.spec.total for system in design.systems if system.spec.total):
        totals = {name: evaluate_whole(formula, {"total": max(0, total)}) for name, total in totals.items()}
    return totals


def _sum_by_reason(differences: Iterable[PriceDifference]) -> list[PriceDifference]:
    """Merge the differences that share a reason, and drop those that change no points."""
    by_reason: dict[str, PriceDifference] = {}
    for reason, npv, cpv, mass in differences:
        before = by_reason.get(reason, PriceDifference(reason, 0, 0))
        by_reason[reason] = PriceDifference(reason, before.npv + npv, before.cpv + cpv, before.mass + mass)
    return [difference for difference in by_reason.values() if difference.npv or difference.cpv]


def _find_price_difference(system: Fitting, design: Design) -> PriceDifference | None:
    ours = price(system, design.mass, design.catalogue)

    def priced_at(mass: float, points: int, reason: str) -> PriceDifference:
        extra_points = system.number * (points - ours.points)
        return PriceDifference(reason, extra_points, extra_points, system.number * (mass - ours.mass))

    if system.tagged(Tag.AREA_SCREEN):
        percent = _ADVANCED_AREA_SCREEN_PERCENT if system.tagged(Tag.ADVANCED) else _AREA_SCREEN_PERCENT
        mass = system.rating * max(_LEAST_SCREEN_MASS, percent_of(design.mass, percent))
        points = math.ceil(_AREA_SCREEN_POINTS_PER_MASS * mass)
        return priced_at(mass, points, "the builder leaves out the least mass of an area screen")
    if system.type == "screen" and ours.mass < _LEAST_SCREEN_MASS * system.rating:
        mass = _LEAST_SCREEN_MASS * system.rating
        reason = f"the builder gives each level of screen a mass of at least {_LEAST_SCREEN_MASS}"
        return priced_at(mass, mass * (ours.points // int(ours.mass)), reason)
    if system.type == "smr" and "two-stage" in system.variants:
        reason = f"the builder charges {_TWO_STAGE_RACK_POINTS} points for a two-stage salvo rack, not {ours.points}"
        return priced_at(ours.mass, _TWO_STAGE_RACK_POINTS, reason)
    if (system.type, system.rating) in _PRICED_A_CLASS_LOWER:
        lower = price(system._replace(rating=system.rating - 1), design.mass, design.catalogue)
        reason = f"the builder prices `{system.type}-{system.rating}` as the class below"
        return priced_at(lower.mass, lower.points, reason)
    if "multi-role" in system.variants:
        reason = f"the builder gives a multi-role wing a CPV of {_MULTI_ROLE_CPV}, not {_MULTI_ROLE_CPV_BY_THE_RULES}"
        return PriceDifference(reason, 0, system.number * (_MULTI_ROLE_CPV - _MULTI_ROLE_CPV_BY_THE_RULES))
    return None


def _list_old_differences(design: Design) -> list[PriceDifference]:
    """Return the faults, since mended, that may have been in the builder when the file was saved."""
    found = []
    for craft in design.craft:
        if craft.spec.stowed == "fighters":
            found.append(_left_uncharged(craft, design, "before July 2026 the builder left fighter wings out"))
    basic_hull, hull_boxes, *_ = ship_lines(design)
    found += [
        PriceDifference("before April 2023 the builder left the hull boxes out of the CPV", 0, -hull_boxes.cpv),
        PriceDifference("before January 2023 the builder left the basic hull out of the NPV", -basic_hull.points, 0),
    ]
    for system in design.systems:
        is_slowest_drive = system.type == "drive" and system.rating == 1
        weighs_a_twentieth = is_slowest_drive or system.type in ("stealth-field", "vapour-shroud")
        if weighs_a_twentieth and design.mass < _LEAST_MASS_WITH_A_TWENTIETH:
            found.append(_left_uncharged(system, design, "before September 2024 a system could round to no mass"))
    return _sum_by_reason(found)


def _left_uncharged(system: Fitting, design: Design, reason: str) -> PriceDifference:
    line = system_line(system, design)
    return PriceDifference(reason, -line.points, -line.cpv)
