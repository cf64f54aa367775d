"""Costs and checks whatever was read: designs, fleets and house rules."""

from collections.abc import Iterable, Iterator

from ftsheet.construction.fleet import BuiltFleet, build_fleet
from ftsheet.construction.ship import Ship, build
from ftsheet.design.model import Design, Fleet, Loaded, Other

Checked = Ship | BuiltFleet | Other


def check_one(loaded: Loaded) -> Checked:
    """Cost and check a design or a fleet. Anything else was checked as it was read."""
    if isinstance(loaded, Design):
        return build(loaded)
    return build_fleet(loaded) if isinstance(loaded, Fleet) else loaded


def check_all(documents: Iterable[Loaded]) -> Iterator[Checked]:
    """Yield each document, checked. A fleet is followed by its designs, less any that has already come out the same."""
    seen_ships = set()
    for checked in map(check_one, documents):
        if isinstance(checked, Ship):
            ships: Iterable[Ship] = [checked]
        else:
            yield checked
            ships = checked.classes if isinstance(checked, BuiltFleet) else ()
        for ship in ships:
            outcome = (ship.design.origin.place, ship.lines, ship.craft_lines, ship.problems)
            if outcome not in seen_ships:
                seen_ships.add(outcome)
                yield ship
