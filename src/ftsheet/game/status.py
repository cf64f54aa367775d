"""How each ship stands, as the JSON of `game status`. Its text and the table page are made from this."""

from collections.abc import Iterator
from typing import Any

from ftsheet.construction.fleet import Vessel
from ftsheet.game import ammunition, hardpoints, orders, repairs, standing
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import Combatant
from ftsheet.game.groups import groups_of
from ftsheet.game.log import in_sheet_order
from ftsheet.game.telling import check_name, named
from ftsheet.hardpoint import report as hardpoint_report
from ftsheet.messages.english import capitalised, counted
from ftsheet.rules.tags import Tag

_SYSTEMS = ("system", "hold", "power", "boat")


def game_status(battle: Battle, ships: list[Combatant] | None = None) -> dict[str, Any]:
    reports = [ship_status(ship, battle.turn) for ship in ships or battle.everyone()]
    return {"turn": battle.turn, "steps": len(battle.log.steps), "ships": reports}


def ship_status(ship: Combatant, turn: int) -> dict[str, Any]:
    built, condition, now = ship.ship, ship.condition, standing.as_it_stands(ship)
    drive = next((unit.fitting.rating for unit in now.tagged(Tag.DRIVE)), 0)
    tracks = {
        box.track: box.name for box in ship.boxes.values() if box.kind not in (*_SYSTEMS, "hull", "void", "armour")
    }
    return {
        "id": ship.id,
        "name": ship.name,
        "class": ship.entry["class"],
        "kind": built.design.kind,
        "side": ship.entry["side"],
        "hull": sum(built.rows) or sum(boat.hits for boat in built.boats),
        "hull_left": ship.hull_left,
        "armour": sum(built.armour),
        "armour_left": sum(condition.armour),
        "void": sum(built.void),
        "void_left": sum(condition.void),
        "thrust": drive if built.tagged(Tag.DRIVE) and not built.living else None,
        "destroyed": ship.fate == "destroyed",
        "fate": ship.fate,
        "lost": named(ship, {mark for mark in ship.marks if mark in ship.boxes and ship.boxes[mark].kind in _SYSTEMS}),
        "shields": list(standing.shields_of(ship)),
        "active": standing.active_shield(ship),
        "checks_due": [] if ship.fate else ship.listed("checks"),
        "tracks": [
            {"id": track, "name": name, "left": len(ship.left(track)), "of": len(ship.track(track))}
            for track, name in tracks.items()
        ],
        "groups": [
            {"id": group.title, "name": group.load.name, "left": group.strength, "endurance": group.endurance}
            for group in groups_of(ship)
        ],
        "parties": repairs.parties_free(ship),
        "mendable": repairs.mendable(ship),
        "repairs": repairs.as_assigned(ship),
        "alerts": list(alerts(ship, turn)),
        "marks": sorted(ship.marks, key=in_sheet_order),
    }


def alerts(ship: Combatant, turn: int) -> Iterator[str]:
    """What the sheet's crosses do not show."""
    if ship.fate:
        yield ship.fate
        return
    if ship.ship.design.hardpoint:
        yield from hardpoint_report.status(*hardpoints.side_of(ship)[:2])
        return
    yield from (f"owes {check_name(check)}" for check in ship.listed("checks"))
    timers = {mark: counted(last - turn + 1, "turn end") for mark, last in ship.notes.get("timers", {}).items()}
    for mark in ship.lost(Tag.TIMER):
        if mark in ship.lost(Tag.LASTING_ON_SIX):
            yield "out of control" + (
                f" for {timers[mark]}" if mark in timers else " for good" * (mark in ship.listed("for_good"))
            )
        elif mark in timers:
            yield f"life support fails in {timers[mark]}"
    yield from (
        f"{ship.boxes[m].name.lower()} may explode" for m in ship.lost(Tag.EXPLODES) if m not in ship.listed("for_good")
    )
    if not ship.lost(Tag.LASTING_ON_SIX) and (reason := ammunition.silenced(ship)):
        yield reason
    if standing.active_shield(ship) is None:
        yield "no shield chosen"
    if leeches := ship.listed("leeches"):
        yield counted(len(leeches), "leech", "leeches")
    yield from (f"{counted(hits, name)} this turn" for name, hits in ship.notes.get("tallies", {}).items())
    yield from (
        f"{word} {ship.notes[key]}"
        for key, word in (("evasion", "evading"), ("projected", "shield projected"))
        if key in ship.notes
    )
    if "slowed" in ship.notes:
        yield "half speed"
    yield from (f"repairing {name}" for name in orders.repair_names(ship, repairs.as_assigned(ship)))


def vessel_of(ship: Combatant, turn: int) -> Vessel:
    """The ship to print, with its damage."""
    entry, notes = ship.entry, [alert for alert in alerts(ship, turn) if alert != "no shield chosen"]
    if ship.ship.design.kind == "settlement" and not ship.fate and "strength_lost" in ship.notes:
        notes.append(f"strength left: {ship.hull_left:,}")
    if len(standing.shields_of(ship)) > 1 and not ship.fate and (active := standing.active_shield(ship)):
        notes.insert(0, f"active: {active}")
    note = "; ".join(notes)
    return Vessel(
        # What it carries is in the game by itself.
        ship.ship._replace(carried=()) if ship.ship.carried else ship.ship,
        entry.get("name", ""),
        ship.id,
        entry.get("squadron", ""),
        aboard=entry.get("aboard", False),
        marks=frozenset(ship.marks),
        note=capitalised(note) + "." * bool(note),
    )
