"""A ship's marks, and the changes to them, in a player's words."""

from collections.abc import Iterable

from ftsheet.battle.ships.boxes import Box
from ftsheet.battle.ships.notes import OwedCheck, ShipNotes
from ftsheet.battle.ships.record import ShipChange
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.messages.english import listing, roll_needed


def describe_marks(ship: ShipState, marks: Iterable[str]) -> list[str]:
    """Name some marks in the sheet's order, with like ones counted together: `3 armour`, `2× Fire control`."""
    boxes, order = ship.boxes, ship.entry.box_order
    alike: dict[tuple[str, bool], list[Box]] = {}
    named = order.keys() & marks
    # The whole of a drive includes its first half.
    named -= {f"{mark}.hit" for mark in named}
    for mark in sorted(named, key=order.__getitem__):
        box = boxes[mark]
        alike.setdefault((box.name, bool(box.track)), []).append(box)
    return [_count_boxes(each[0], len(each)) for each in alike.values()]


def describe_change(ship: ShipState, change: ShipChange) -> str:
    """Return a sentence for a change that is not yet recorded, or an empty string if a player need not hear of it."""
    before = ShipNotes(ship.recorded.notes)
    clauses = _mark_clauses(ship, change) if change.marked or change.cleared else []
    strength = ship.strength_lost - before.strength_lost
    if strength:
        clauses.append(f"{'loses' if strength > 0 else 'regains'} {abs(strength):,} strength")
    if ship.fate and ship.fate != ShipState(ship.entry, ship.recorded).fate:
        clauses.append(f"is {ship.fate}")
    clauses += [f"owes {describe_check(check)}" for check in ship.checks_due if check not in before.checks_due]
    return f"{ship.title} {'; '.join(clauses)}." if clauses else ""


def describe_check(check: OwedCheck) -> str:
    """Name a check that is owed: `a threshold check on 5+`."""
    kind = "shield" if check.shield_parts else "threshold"
    return f"a {kind} check on {roll_needed(check.fails_on)}"


def _mark_clauses(ship: ShipState, change: ShipChange) -> list[str]:
    """Say which boxes it marks and clears, and which systems it loses and regains."""
    marked, cleared, icons = frozenset(change.marked), frozenset(change.cleared), ship.entry.icons
    for boat in ship.built.boats:
        if boat.id in marked:
            # A craft that is gone takes its boxes with it.
            marked = marked.difference(ship.track(f"{boat.id}.hit"))
    verbs = {"marks": marked - icons, "loses": marked & icons, "regains": cleared & icons, "clears": cleared - icons}
    return [f"{verb} {listing(describe_marks(ship, marks))}" for verb, marks in verbs.items() if marks]


def _count_boxes(box: Box, count: int) -> str:
    if not box.track:
        return f"{count}× {box.name}" if count > 1 else box.name
    return f"{count} {box.plural if count > 1 and box.plural else box.name}"
