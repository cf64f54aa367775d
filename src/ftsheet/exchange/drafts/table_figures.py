"""Uses the mass and points that a listing's table gives beside each item: to fill gaps, and to find mistakes."""

from collections.abc import Iterator
from itertools import product

from ftsheet.construction.costs.pricing import price, tidy_mass
from ftsheet.exchange.drafts.arc_choices import list_arc_counts
from ftsheet.exchange.drafts.draft import Draft, DraftItem
from ftsheet.messages.problems import warning
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import refit

MORE_THRUST_SENSORS = "more-thrust-sensors"
"""The option that gives sensors the prices of the book More Thrust, which many old listings use."""
SENSOR_TYPES = ("sensors", "ecm")


def read_table_figures(draft: Draft, ship_mass: int) -> None:
    """Take from the mass beside an item its number of arcs, or its count, where the item does not give them."""
    for index, item in enumerate(draft.items):
        system = item.fitting
        if not item.mass or system.spec.stowed:
            continue
        numbers = [system.number] if item.is_number_given else range(1, min(int(item.mass), 99) + 1)
        counts = [system.arc_count] if system.arc_count or not system.spec.arcs else list_arc_counts(system)
        for number, count in product(numbers, counts):
            trial = system._replace(number=number, arc_count=count)
            each = price(trial, ship_mass, draft.catalogue)
            is_price_right = number == system.number or number * each.points == item.points
            if number * each.mass == item.mass and is_price_right:
                if number != system.number:
                    draft.report_assumed(f"{system.name} has no count, and its mass is that of {number}", item.place)
                draft.items[index] = item._replace(fitting=trial)
                break


def find_table_differences(
    draft: Draft, catalogue: Catalogue, ship_mass: int
) -> Iterator[tuple[DraftItem, float, int]]:
    """Yield each item whose figures in the table are not ours, with our mass and points."""
    for item in draft.items:
        if item.mass is None or item.fitting.spec.stowed or item.fitting.spec.facts:
            continue
        each, number = price(refit(item.fitting, catalogue), ship_mass, catalogue), item.fitting.number
        if (number * each.mass, number * each.points) != (item.mass, item.points):
            yield item, tidy_mass(number * each.mass), number * each.points


def report_table_differences(draft: Draft, ship_mass: int) -> None:
    """Warn of each item whose figures in the table are not those that the rules give it."""
    for item, mass, points in find_table_differences(draft, draft.catalogue, ship_mass):
        fault = f"{item.fitting.name} is listed at {item.mass} mass and {item.points} points"
        fix = "check its count and its arcs"
        if item.fitting.type in SENSOR_TYPES and MORE_THRUST_SENSORS not in draft.catalogue.chosen:
            fix = f"for More Thrust's prices, add option `{MORE_THRUST_SENSORS}`"
        message = f"{fault}, but comes to {mass} and {points}; {fix}"
        draft.problems.append(warning("stated-differs", message, item.place))
