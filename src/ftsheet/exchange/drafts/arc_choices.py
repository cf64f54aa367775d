"""The arcs that a weapon may have when its listing names none, from the likeliest down."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ftsheet.construction.costs.pricing import price
from ftsheet.construction.ship import Ship
from ftsheet.exchange.drafts.draft import DraftItem
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_USUAL_ARCS = 3
_MOST_MOUNTS_SPLIT = 8
_MOST_TOTALS = 500


class ArcChoice(NamedTuple):
    """Arcs for some of the weapons that name none."""

    unlikeliness: int = 0
    """How far the arcs are from the usual ones."""
    fittings: tuple[tuple[Fitting, ...], ...] = ()
    """For each such item in turn, the one or two sorts of mount that it becomes."""


def list_arc_choices(without_arcs: list[DraftItem], ship: Ship) -> dict[tuple[float, int], ArcChoice]:
    """Return the likeliest arcs for each change in mass and points that they could make, against the usual arcs."""
    totals: dict[tuple[float, int], ArcChoice] = {(0, 0): ArcChoice()}
    for item in without_arcs:
        choices = list(_list_item_mounts(item.fitting, ship))
        extended = [
            (
                (mass + more_mass, points + more_points),
                ArcChoice(so_far.unlikeliness + unlikeliness, (*so_far.fittings, fittings)),
            )
            for (mass, points), so_far in totals.items()
            for more_mass, more_points, unlikeliness, fittings in choices
        ]
        totals = {}
        for total, mounts in sorted(extended, key=lambda each: each[1].unlikeliness):
            if len(totals) < _MOST_TOTALS:
                totals.setdefault(total, mounts)
    return totals


def _list_item_mounts(system: Fitting, ship: Ship) -> Iterator[tuple[float, int, int, tuple[Fitting, ...]]]:
    """Yield each way to give like weapons one or two sorts of arc, after its extra mass, points and unlikeliness."""
    counts = list_arc_counts(system)
    prices = {count: price(with_arcs(system, count), ship.mass, ship.design.catalogue) for count in counts}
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
        unlikeliness = sum(counts.index(count) for count in share) + len(share) - 1
        yield (
            mass,
            points,
            unlikeliness,
            tuple(with_arcs(system._replace(number=n), count) for count, n in share.items()),
        )


def list_arc_counts(system: Fitting) -> list[int]:
    """Return the numbers of arcs that a weapon may have around the bow, the likeliest first."""
    allowed = [count for count in system.spec.arcs if count != 2 or not system.tagged(Tag.BROADSIDE_PAIR)]
    usual = _find_usual_count(system)
    return sorted({usual, *allowed}, key=lambda count: (count != usual, count not in (1, _USUAL_ARCS, 6), count))


def _find_usual_count(system: Fitting) -> int:
    if _USUAL_ARCS in system.spec.arcs and not system.tagged(Tag.USUALLY_FEWEST_ARCS):
        return _USUAL_ARCS
    return system.spec.arcs[0]


def with_usual_arcs(system: Fitting) -> Fitting:
    """Return the weapon with the arcs that are commonest for its type."""
    return with_arcs(system, _find_usual_count(system))


def with_arcs(system: Fitting, count: int) -> Fitting:
    """Return the weapon with so many arcs, centred on the bow."""
    return system._replace(arc_count=count, arcs=arcs.centred_on_bow(count))
