"""Where the Ship Builder's prices depart from the rules, and so why the totals in its files differ from ours."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from ftsheet.construction.bill import ship_lines, system_line
from ftsheet.construction.facts import with_facts
from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.messages.english import listing
from ftsheet.messages.problems import Problem, warning
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole, percent_of
from ftsheet.rules.tags import Tag

_LEAST_SCREEN = 3
_PRICED_A_CLASS_LOWER = {"beam": 5, "gravitic-gun": 4}
_TITLES = {"total_npv": "NPV", "total_cpv": "CPV"}


class Departure(NamedTuple):
    """The figures are what the builder adds to ours."""

    reason: str
    npv: int
    cpv: int
    mass: float = 0


def departures(design: Design) -> list[Departure]:
    """Those of today's builder, one for each reason."""
    return _summed(found for system in (*design.systems, *design.craft) for found in _departures_of(system, design))


def totals_with(design: Design, changes: Iterable[Departure]) -> dict[str, int]:
    return _totals(design, [_by_the_rules(design), *changes])


def stored_differences(design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
    """One warning, which gives the fewest reasons that account for the stored totals."""
    stored = {name: figure for name, (figure, _) in design.stated.items()}
    if not (wrong := [name for name in stored if stored[name] != computed[name]]):
        return
    design = with_facts(design)
    ours, known = _by_the_rules(design), departures(design)
    possible = [*known, *_of_old_versions(design)]
    sets = (chosen for size in range(1, len(possible) + 1) for chosen in combinations(possible, size))
    exact = next((c for c in sets if stored.items() <= _totals(design, [ours, *c]).items()), None)
    if exact:
        why = listing(departure.reason for departure in exact)
    else:
        why = "the stored figures are out of date, or the file was changed after they were saved"
        why += f"; also, {listing(departure.reason for departure in known)}" * bool(known)
    theirs, own = (listing(f"{_TITLES[name]} {figures[name]}" for name in wrong) for figures in (stored, computed))
    message = f"the file stores {theirs}, but by the rules it comes to {own}: {why}"
    yield warning("stated-differs", message, design.stated[wrong[0]][1])


def _by_the_rules(design: Design) -> Departure:
    """The whole bill, as the first of the parts to add up."""
    lines = [*ship_lines(design), *(system_line(craft, design) for craft in design.craft)]
    return Departure("", sum(line.points for line in lines), sum(line.cpv for line in lines))


def _totals(design: Design, parts: list[Departure]) -> dict[str, int]:
    totals = {"total_npv": sum(part.npv for part in parts), "total_cpv": sum(part.cpv for part in parts)}
    for formula in (system.spec.total for system in design.systems if system.spec.total):
        totals = {name: evaluate_whole(formula, {"total": max(0, total)}) for name, total in totals.items()}
    return totals


def _summed(found: Iterable[Departure]) -> list[Departure]:
    by_reason: dict[str, Departure] = {}
    for reason, npv, cpv, mass in found:
        before = by_reason.get(reason, Departure(reason, 0, 0))
        by_reason[reason] = Departure(reason, before.npv + npv, before.cpv + cpv, before.mass + mass)
    return [departure for departure in by_reason.values() if departure.npv or departure.cpv]


def _departures_of(system: Fitting, design: Design) -> Iterator[Departure]:
    ours = price(system, design.mass, design.catalogue)

    def priced(reason: str, mass: float, points: int) -> Departure:
        more = system.number * (points - ours.points)
        return Departure(reason, more, more, system.number * (mass - ours.mass))

    if system.tagged(Tag.AREA_SCREEN):
        mass = system.rating * max(_LEAST_SCREEN, percent_of(design.mass, 30 if system.tagged(Tag.ADVANCED) else 20))
        yield priced("the builder leaves out the least mass of an area screen", mass, (7 * mass + 1) // 2)
    elif system.type == "screen" and ours.mass < (mass := _LEAST_SCREEN * system.rating):
        reason = f"the builder gives each level of screen a mass of at least {_LEAST_SCREEN}"
        yield priced(reason, mass, mass * (ours.points // int(ours.mass)))
    elif system.type == "smr" and "two-stage" in system.variants:
        yield priced(f"the builder charges 18 points for a two-stage salvo rack, not {ours.points}", ours.mass, 18)
    elif _PRICED_A_CLASS_LOWER.get(system.type) == system.rating:
        lower = price(system._replace(rating=system.rating - 1), design.mass, design.catalogue)
        yield priced(f"the builder prices `{system.type}-{system.rating}` as the class below", lower.mass, lower.points)
    elif "multi-role" in system.variants:
        yield Departure("the builder gives a multi-role wing a CPV of 126, not 60", 0, system.number * 66)


def _of_old_versions(design: Design) -> list[Departure]:
    wings = [system_line(craft, design) for craft in design.craft if craft.spec.stowed == "fighters"]
    found = [Departure("before July 2026 the builder left fighter wings out", -w.points, -w.cpv) for w in wings]
    basic, hull = ship_lines(design)[:2]
    found.append(Departure("before April 2023 the builder left the hull boxes out of the CPV", 0, -hull.cpv))
    found.append(Departure("before January 2023 the builder left the basic hull out of the NPV", -basic.points, 0))
    for system in design.systems:
        is_slowest_drive = system.type == "drive" and system.rating == 1
        is_a_twentieth = is_slowest_drive or system.type in ("stealth-field", "vapour-shroud")
        if is_a_twentieth and design.mass < 10:
            line = system_line(system, design)
            found.append(Departure("before September 2024 a system could round to no mass", -line.points, -line.cpv))
    return _summed(found)
