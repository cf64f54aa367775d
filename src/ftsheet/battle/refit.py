"""Moving a ship's damage to the sheet of another design on the same hull."""

from collections import Counter

from ftsheet.battle.ships.boxes import LOST_WITH_A_ROW, Box
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.notes import ShipNotes
from ftsheet.battle.ships.record import ShipChange, ShipRecord
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import is_survivor
from ftsheet.combat.checks.threshold import list_certain_losses
from ftsheet.combat.damage import DueCheck
from ftsheet.construction.ship import Ship
from ftsheet.messages.problems import refuse

_DAMAGE_KINDS = ("hull", "armour", "void")


def require_refittable(ship: ShipState, variant: Ship) -> None:
    """Refuse a refit of a ship that is lost, or to a design that is not a variant of its hull."""
    old, new = ship.built.design, variant.design
    if not is_survivor(ship):
        raise refuse("destroyed", f"{ship.title} is {ship.fate}; name a survivor")
    if old.kind != new.kind or old.mass != new.mass:
        fault = f"{ship.title} is a {old.kind} of mass {old.mass}, and {new.class_name} a {new.kind} of {new.mass}"
        raise refuse("not-a-variant", f"{fault}; a refit keeps the hull, so name a design of the same kind and mass")
    if _list_carried(ship.built) != _list_carried(variant):
        fault = f"{new.class_name} does not carry the same designs as {ship.title}, and they are ships of the game"
        raise refuse("not-a-variant", f"{fault}; give it the same `craft`")
    if variant.rows and ship.count_marked("hull") >= sum(variant.rows):
        fault = f"{ship.title} has lost as many hull boxes as {new.class_name} has"
        raise refuse("not-a-variant", f"{fault}; repair some first")


def carry_damage(ship: ShipState, damage: ShipChange, variant: Ship) -> ShipChange:
    """Return a ship's damage as marks on a variant's sheet.

    As many hull, armour and void boxes are marked as before. A system that the variant keeps is as damaged and as empty
    as it was, and one that is new is whole.
    """
    refitted = ShipState(ShipEntry.of_ship(ship.id, variant), ShipRecord())
    new_ids = _pair_ids(ship, refitted)
    refitted.mark(new_ids[mark] for mark in damage.marked if mark in new_ids)
    rows = tuple(range(1, refitted.rows_lost + 1)) if ship.track("hull") else ()
    if rows:
        refitted.mark(part.id for part in list_certain_losses(variant, DueCheck(0, rows)))
    before = ShipNotes(damage.notes_set)
    refitted.strength_lost = before.strength_lost
    refitted.lost_for_good = tuple(new_ids[mark] for mark in before.lost_for_good if mark in new_ids)
    refitted.burnt_out = tuple(new_ids[mark] for mark in before.burnt_out if mark in new_ids)
    refitted.timers = tuple(timer._replace(id=new_ids[timer.id]) for timer in before.timers if timer.id in new_ids)
    return ShipChange(marked=refitted.marks, notes_set=refitted.note_values)


def _pair_ids(old: ShipState, new: ShipState) -> dict[str, str]:
    """Return the id on the new sheet of each box of the old one that has its like there."""
    new_ids = {likeness: mark for mark, likeness in _number_alike(new.boxes).items()}
    return {mark: new_ids[likeness] for mark, likeness in _number_alike(old.boxes).items() if likeness in new_ids}


def _number_alike(boxes: dict[str, Box]) -> dict[str, tuple[str, int]]:
    """Return what each box is, and how many like it come before it."""
    seen: Counter[str] = Counter()
    numbered = {}
    for mark, box in boxes.items():
        if box.kind not in LOST_WITH_A_ROW:
            name = box.track if box.kind in _DAMAGE_KINDS else box.name
            numbered[mark] = name, seen[name]
            seen[name] += 1
    return numbered


def _list_carried(ship: Ship) -> list[str]:
    return sorted(each.design.class_name for each in ship.carried)
