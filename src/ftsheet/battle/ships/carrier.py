"""The rule that a ship keeps its course and velocity in a turn when it launches or recovers craft."""

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.messages.problems import Reason
from ftsheet.rules.tags import Tag


def has_manoeuvred(ship: ShipState) -> bool:
    """Say whether a ship's order in this turn has used thrust."""
    if not ship.order:
        return False
    from ftsheet.combat.movement.reading import read_order

    return read_order(ship.order).uses_thrust


def may_launch(ship: ShipState) -> bool:
    """Say whether a ship's order in this turn lets it launch craft."""
    return not has_manoeuvred(ship) or _has_catapult(ship)


def why_held_by_craft(ship: ShipState) -> Reason | None:
    """Return why a ship's launches or recoveries in this turn forbid it to manoeuvre, if they do."""
    if ship.has_recovered:
        return Reason("recovering", "the ship has recovered craft this turn, and so keeps its course and velocity")
    if ship.has_launched and not _has_catapult(ship):
        return Reason("launching", "the ship has launched craft this turn, and so keeps its course and velocity")
    return None


def _has_catapult(ship: ShipState) -> bool:
    return bool(ship.as_it_stands.tagged(Tag.CATAPULT))
