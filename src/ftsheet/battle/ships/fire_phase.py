"""Simultaneous fire: a ship's guns fire as it stood before any ship's guns fired in this turn."""

from collections.abc import Set

from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.record import ShipRecord, in_id_order
from ftsheet.battle.ships.ship_state import ShipState


def fire_is_simultaneous(ship: ShipState) -> bool:
    """Say whether a ship's rules let it fire in full after it has been hit in the same turn."""
    return "simultaneous-fire" in ship.built.design.catalogue.in_force


def record_lost_to_fire(ship: ShipState, marks_before: Set[str]) -> None:
    """Note that the marks which a ship has gained since `marks_before` came from the guns of other ships."""
    if fire_is_simultaneous(ship):
        ship.lost_to_fire = with_added(ship.lost_to_fire, in_id_order(ship.marks - marks_before))


def as_it_fires(ship: ShipState) -> ShipState:
    """Return a ship without what this turn's guns have cost it. That may be a copy, so do not change it."""
    if not ship.lost_to_fire:
        return ship
    return ShipState(ship.entry, ShipRecord(ship.marks.difference(ship.lost_to_fire), ship.note_values))
