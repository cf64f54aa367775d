"""Reads a hardpoint ship's state from a battle, and writes it back."""

from ftsheet.battle.ships.notes import KindState
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.record.marks import from_record, to_record
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.messages.problems import refuse


def read_from_battle(ship: ShipState) -> ShipInPlay:
    """Return a battle's ship as the hardpoint rules take it, under its title there. Refuse a Full Thrust ship."""
    design = _design_of(ship)
    return ShipInPlay(design._replace(name=ship.title), from_record(design, ship.marks, ship.kind_state), ship.id)


def write_to_battle(ship: ShipState, state: State) -> None:
    """Change a ship's marks and notes so that they stand for this state."""
    marks, notes = to_record(_design_of(ship), state)
    # Boxes are only counted, so a track whose count stands keeps the very boxes that a player marked.
    for track, boxes in ship.entry.tracks.items():
        wanted = len(marks.intersection(boxes))
        ship.mark_next(track, wanted - ship.count_marked(track))
        ship.clear(ship.marked(track)[wanted:])
    icons = ship.entry.icons
    ship.set_marks((ship.marks - icons) | (marks & icons))
    ship.kind_state = KindState(notes)


def _design_of(ship: ShipState) -> HardpointShip:
    design = ship.built.design.plugin_ship
    if not isinstance(design, HardpointShip):
        raise refuse("wrong-kind", f"{ship.title} is a Full Thrust design; use `resolve` without `hardpoint`")
    return design
