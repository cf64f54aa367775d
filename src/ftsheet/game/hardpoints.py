"""A hardpoint ship's state, to and from its record."""

from ftsheet.game.combatant import Combatant
from ftsheet.hardpoint import turn
from ftsheet.hardpoint.shot import Side
from ftsheet.hardpoint.state import State, from_record, to_record
from ftsheet.messages.problems import refuse


def side_of(ship: Combatant) -> Side:
    design = ship.ship.design.hardpoint
    if design is None:
        raise refuse("wrong-kind", f"{ship.title} is a Full Thrust design; use `resolve` without `hardpoint`")
    return Side(
        design._replace(name=ship.title), from_record(design, ship.marks, ship.notes.get("hardpoint", {})), ship.id
    )


def keep(ship: Combatant, state: State) -> None:
    marks, notes = to_record(side_of(ship).ship, state)
    # Boxes are only counted, so a track whose count stands keeps the very boxes that a player marked.
    for track in {box.track for box in ship.boxes.values()} - {""}:
        had, has = len(ship.marked(track)), sum(mark in marks for mark in ship.track(track))
        ship.spend(track, max(0, has - had))
        ship.clear(ship.marked(track)[has:])
    systems = {mark for mark, box in ship.boxes.items() if not box.track}
    ship.marks = ship.marks - systems | marks & systems
    ship.note("hardpoint", notes)


def end_round(ship: Combatant) -> list[str]:
    state, lines = turn.end_round(*side_of(ship)[:2])
    keep(ship, state)
    return [f"{ship.title}: {line}" for line in lines]
