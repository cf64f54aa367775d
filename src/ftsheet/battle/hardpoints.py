"""All that a battle knows of the hardpoint game, whose ships keep their state in their marks and one note."""

from typing import TYPE_CHECKING

from ftsheet.battle.ships.boxes import Box, track_noun
from ftsheet.battle.ships.notes import KindState
from ftsheet.construction.ship import Ship
from ftsheet.messages.problems import refuse

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.hardpoint.shot import Side
    from ftsheet.hardpoint.state import State


def is_hardpoint(kind: str) -> bool:
    """Say whether a kind of design plays by the hardpoint rules."""
    return kind == "hardpoint-ship"


def boxes_of(ship: Ship) -> dict[str, Box]:
    """Return all that can be crossed off on a hardpoint ship's sheet, by id."""
    from ftsheet.hardpoint.state import mark_ids

    assert ship.design.hardpoint
    names = {part.id: part.name for part in ship.design.hardpoint.parts}
    boxes = {}
    for mark in mark_ids(ship.design.hardpoint):
        track = mark.rpartition(".")[0]
        owner, _, kind = track.rpartition(".")
        if not track:
            boxes[mark] = Box(names[mark])
        else:
            boxes[mark] = Box(f"{track_noun(kind)} of {names[owner]}" if owner else kind, track, kind)
    return boxes


def find_part_id(ship: Ship, typed: str) -> str:
    """Return the id of the part of a hardpoint ship that a player names."""
    assert ship.design.hardpoint
    return ship.design.hardpoint.part(typed).id


def side_of(ship: "ShipState") -> "Side":
    """Return a ship of the battle as the hardpoint rules take it. A Full Thrust ship is refused."""
    from ftsheet.hardpoint.shot import Side
    from ftsheet.hardpoint.state import from_record

    design = ship.built.design.hardpoint
    if design is None:
        raise refuse("wrong-kind", f"{ship.title} is a Full Thrust design; use `resolve` without `hardpoint`")
    return Side(design._replace(name=ship.title), from_record(design, ship.marks, ship.kind_state), ship.id)


def record_state(ship: "ShipState", state: "State") -> None:
    """Put the state that the hardpoint rules have left a ship in on its marks and its note."""
    from ftsheet.hardpoint.state import to_record

    marks, notes = to_record(side_of(ship).ship, state)
    # Boxes are only counted, so a track whose count stands keeps the very boxes that a player marked.
    for track, boxes in ship.entry.tracks.items():
        wanted = len(marks.intersection(boxes))
        ship.mark_next(track, wanted - ship.count_marked(track))
        ship.clear(ship.marked(track)[wanted:])
    icons = ship.entry.icons
    ship.set_marks((ship.marks - icons) | (marks & icons))
    ship.kind_state = KindState(notes)


def end_round(ship: "ShipState") -> list[str]:
    """End the round for a hardpoint ship, and return what happened to it."""
    from ftsheet.hardpoint import turn

    side = side_of(ship)
    state, lines = turn.end_round(side.ship, side.state)
    record_state(ship, state)
    return [f"{ship.title}: {line}" for line in lines]


def alerts(ship: "ShipState") -> list[str]:
    """Return what a player should know of a hardpoint ship that its marks do not show."""
    from ftsheet.hardpoint import report

    side = side_of(ship)
    return list(report.status(side.ship, side.state))
