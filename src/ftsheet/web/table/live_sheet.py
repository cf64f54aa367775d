"""A ship's sheet as the page needs it: the drawing, and the name and place of all that can be tapped."""

from itertools import islice

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.battle.vessels import make_vessel
from ftsheet.combat.checks.damage_control import MOST_PARTIES
from ftsheet.combat.shields.choice import shield_types
from ftsheet.construction.vessels import GameEntries, Vessel
from ftsheet.sheet.game_entries import shield_blank
from ftsheet.web import sheets
from ftsheet.web.forms import Answer
from ftsheet.web.words import name_shields


def describe_sheet(ship: ShipState, battle: BattleState) -> Answer:
    """Return one ship's sheet, unmarked: the page draws the crosses and the tick, so that a tap shows at once."""
    pages, blanks = sheets.draw_live_pages(_make_unmarked_vessel(ship, battle))
    boxes, types = ship.boxes, shield_types(ship.built.systems)
    return {
        "pages": pages,
        "names": {
            mark: f"{box.name} {mark.rpartition('.')[2]}" if box.track else box.name for mark, box in boxes.items()
        },
        "systems": [mark for mark, box in boxes.items() if not box.track],
        "tracks": [_describe_track(ship, track) for track in ship.entry.tracks],
        "stars": [f"hull.{star}" for star in ship.built.stars],
        "shields": name_shields(types),
        "projects": [kind for kind, units in types.items() if units[0].spec.can_be_projected],
        "shield_boxes": [
            {"shield": kind, **blanks[shield_blank(kind)]._asdict()} for kind in types if shield_blank(kind) in blanks
        ],
        "most_parties": MOST_PARTIES,
    }


def make_drawing_key(ship: ShipState) -> str:
    """Return a text that changes whenever the ship's unmarked sheet does."""
    return " ".join([str(ship.strength_lost), *ship.weapon_settings])


def _describe_track(ship: ShipState, track: str) -> Answer:
    """Return a track's name, and its boxes row by row."""
    marks = ship.track(track)
    first, remaining = ship.boxes[marks[0]], iter(marks)
    lengths = ship.built.rows if track == "hull" and sum(ship.built.rows) == len(marks) else [len(marks)]
    return {"name": first.plural or first.name, "rows": [list(islice(remaining, length)) for length in lengths]}


def _make_unmarked_vessel(ship: ShipState, battle: BattleState) -> Vessel:
    vessel = make_vessel(battle, ship, 0)
    if ship.built.design.kind == "settlement":
        # It has no boxes to cross off, so its figure is what is left.
        vessel = vessel._replace(ship=vessel.ship._replace(rows=(ship.hull_left,)))
    return vessel._replace(marks=frozenset(), note="", entries=GameEntries(weapon_settings=ship.weapon_settings))
