"""A battle's ships in the form that is printed, with their damage."""

from ftsheet.battle.alerts import list_alerts
from ftsheet.battle.carried import list_aboard
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.record import ShipRecord
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.construction.vessels import CarriedCraft, GameEntries, Vessel, with_craft_named
from ftsheet.messages.english import capitalised


def make_vessel(battle: BattleState, ship: ShipState, turn: int) -> Vessel:
    """Return a ship to print, with its marks, its craft's ids, and a note of what else matters in some turn."""
    notes = list(list_alerts(ship, turn, asks_for_shield=False))
    if not ship.fate:
        if ship.strength_lost and ship.built.design.kind == "settlement":
            notes.append(f"strength left: {ship.hull_left:,}")
        if ship.weapon_settings:
            notes.append(f"set to {', '.join(ship.weapon_settings)}")
        if len(ship.shields) > 1 and ship.active_shield:
            notes.insert(0, f"active: {ship.active_shield}")
    # The craft that it carries are in the battle by themselves.
    built = ship.built._replace(carried=()) if ship.built.carried else ship.built
    note = capitalised("; ".join(notes)) + "." if notes else ""
    entry = ship.entry
    strength_left = ship.hull_left if ship.strength_lost else None
    entries = GameEntries(ship.active_shield, ship.weapon_settings, strength_left, ship.hull_left, ship.fate or "")
    vessel = Vessel(
        built, entry.name, ship.id, entry.squadron, aboard=entry.aboard, marks=ship.marks, note=note, entries=entries
    )
    if not built.design.carried:
        return vessel
    return with_craft_named(vessel, (CarriedCraft(each.id, each.class_name) for each in list_aboard(battle, ship)))


def state_of(vessel: Vessel) -> ShipState:
    """Return the state that a printed ship's marks put it in, to ask what still works."""
    return ShipState(ShipEntry.of_ship(vessel.id, vessel.ship), ShipRecord(vessel.marks))
