"""Finds the smallest changes that bring a fleet under its points limits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from ftsheet.construction.costs.bill import Points
from ftsheet.construction.ship import Ship, build, sum_prices
from ftsheet.messages.english import listing, mid_sentence

_MOST_SAVINGS = 3
_MOST_SHIPS_NAMED = 4


class ListedShip(NamedTuple):
    """One ship of a fleet."""

    position: int
    """Its index among the fleet's ships."""
    id: str
    ship: Ship

    @property
    def title(self) -> str:
        """Its id and its class, such as `FF2 (Minerva)`."""
        return f"{self.id} ({self.ship.design.class_name})"


class Saving(NamedTuple):
    """One change that is enough, by itself, to bring a fleet under all of its limits."""

    change: Literal["drop", "swap", "unload"]
    """Drop the ships; swap the ship for one of another class in the fleet; or leave some of its craft behind."""
    ships: tuple[ListedShip, ...]
    points: Points
    """What it saves."""
    description: str
    replacement: Ship | None = None
    """The ship as it would be after a swap, or after unloading."""


def find_savings(ships: Sequence[ListedShip], excess: Points) -> tuple[Saving, ...]:
    """Return a few changes that each save at least `excess`, starting with the one that gives up the fewest points.

    A measure that has no limit, or is within it, has an excess of 0.
    """
    by_class: list[list[ListedShip]] = []
    for listed in ships:
        sisters = next((each for each in by_class if each[0].ship is listed.ship), None)
        if sisters is None:
            by_class.append([listed])
        else:
            sisters.append(listed)
    last_of_each = [sisters[-1] for sisters in by_class]
    single = _cheapest((_drop([listed]) for listed in last_of_each), excess)
    several = _drop_several(ships, excess)
    if single and several and _measure(several.points, excess) >= _measure(single.points, excess):
        several = None
    found = [single, several, _cheapest(_swaps(last_of_each), excess), _cheapest(_unloadings(last_of_each), excess)]
    ranked = sorted(filter(None, found), key=lambda saving: _measure(saving.points, excess))
    return tuple(ranked[:_MOST_SAVINGS])


def _measure(points: Points, excess: Points) -> int:
    """Return the points in the measure by which the fleet is over."""
    return points.npv if excess.npv else points.cpv


def _is_enough(points: Points, excess: Points) -> bool:
    return points.npv >= excess.npv and points.cpv >= excess.cpv


def _cheapest(savings: Iterable[Saving], excess: Points) -> Saving | None:
    enough = (saving for saving in savings if _is_enough(saving.points, excess))
    return min(enough, key=lambda saving: _measure(saving.points, excess), default=None)


def _price(ships: Sequence[ListedShip]) -> Points:
    return sum_prices([each.ship for each in ships])


def _difference(before: Ship, after: Ship) -> Points:
    return Points(before.total_npv - after.total_npv, before.total_cpv - after.total_cpv)


def _drop(ships: Sequence[ListedShip]) -> Saving:
    titles = [each.title for each in sorted(ships, key=lambda each: each.position)]
    if len(titles) > _MOST_SHIPS_NAMED:
        titles[_MOST_SHIPS_NAMED - 1 :] = [f"{len(titles) - _MOST_SHIPS_NAMED + 1} more"]
    return Saving("drop", tuple(ships), _price(ships), f"drop {listing(titles)}")


def _drop_several(ships: Sequence[ListedShip], excess: Points) -> Saving | None:
    """Return the cheapest pair to drop. If no pair is enough, the dearest ships go first, until one is."""
    left = sorted(ships, key=lambda each: _measure(_price([each]), excess))
    dropped: list[ListedShip] = []
    while len(left) > 2 and not _is_enough(_price(dropped + left[-2:]), excess):
        dropped.append(left.pop())
    saved = _price(dropped)
    still_over = Points(excess.npv - saved.npv, excess.cpv - saved.cpv)
    by_price: dict[Points, list[ListedShip]] = {}
    for listed in left:
        by_price.setdefault(_price([listed]), []).append(listed)
    candidates = [listed for alike in by_price.values() for listed in alike[-2:]]
    pairs = (pair for pair in combinations(candidates, 2) if _is_enough(_price(pair), still_over))
    best = min(pairs, key=lambda pair: _measure(_price(pair), excess), default=None)
    return _drop([*dropped, *best]) if best else None


def _swaps(classes: Sequence[ListedShip]) -> Iterator[Saving]:
    for old, new in permutations(classes, 2):
        before, after = old.ship.design, new.ship.design
        if before.kind == after.kind and before.class_name != after.class_name:
            description = f"swap {old.title} for another {after.class_name}"
            yield Saving("swap", (old,), _difference(old.ship, new.ship), description, new.ship)


def _unloadings(classes: Sequence[ListedShip]) -> Iterator[Saving]:
    """Yield each way to leave behind some of one ship's groups of one kind."""
    for listed in classes:
        design = listed.ship.design
        for index, craft in enumerate(design.craft):
            for number in range(1, craft.number + 1):
                kept = [craft._replace(number=craft.number - number)] if number < craft.number else []
                after = build(design._replace(craft=(*design.craft[:index], *kept, *design.craft[index + 1 :])))
                description = f"take {number}× {mid_sentence(craft.name)} off {listed.title}"
                if after.valid:
                    yield Saving("unload", (listed,), _difference(listed.ship, after), description, after)
