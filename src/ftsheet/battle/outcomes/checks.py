"""The threshold and shield checks that a ship owes, and the systems that they knock out."""

from collections.abc import Iterable, Sequence

from ftsheet.battle.ships.fire_phase import fire_is_simultaneous
from ftsheet.battle.ships.notes import OwedCheck, with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks import threshold
from ftsheet.combat.checks.parts import Part, remove_lost_parts
from ftsheet.combat.checks.threshold import SystemCheck
from ftsheet.combat.damage import DueCheck
from ftsheet.dice.rolling import Dice
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.hull import threshold_roll
from ftsheet.rules.tags import Tag


def record_rows_lost(ship: ShipState, check: DueCheck, *, joins: bool = False) -> None:
    """Note the check that lost hull rows call for, and mark what goes with those rows without a roll.

    A check that `joins`, as one marked by hand does, is merged with that of the rows just before, if that is still
    owed. It leaves out rows that have had their check.
    """
    ship.mark(part.id for part in threshold.list_certain_losses(ship.built, check) if part.id in ship.boxes)
    due, owed = list(ship.checks_due), OwedCheck(check.fails_on, check.rows)
    if ship.rows_checked:
        unchecked = tuple(row for row in check.rows if row not in ship.rows_checked)
        ship.rows_checked = tuple(row for row in ship.rows_checked if row not in check.rows)
        if joins and not unchecked:
            return
        if joins and unchecked != check.rows:
            owed = _check_for_rows(unchecked)
    earlier = [each for each in due if each.rows and each.rows[-1] == owed.rows[0] - 1]
    if joins and earlier:
        due.remove(earlier[0])
        owed = _check_for_rows((*earlier[0].rows, *owed.rows))
    ship.checks_due = (*due, owed)


def record_rows_restored(ship: ShipState, rows_lost: int, rows_lost_before: int) -> None:
    """Take back what went with the rows that a correction has made whole again: their checks, holds and generators.

    A check that has been made stands, and is remembered so that marking the row again does not repeat it.
    """
    restored = tuple(range(rows_lost + 1, rows_lost_before + 1))
    owed_rows = {row for check in ship.checks_due for row in check.rows}
    checked = (row for row in restored if row not in owed_rows and row < len(ship.built.rows))
    ship.rows_checked = tuple(sorted({*ship.rows_checked, *checked}))
    ship.clear(part.id for part in threshold.list_certain_losses(ship.built, DueCheck(0, restored)))
    due = []
    for check in ship.checks_due:
        rows = tuple(row for row in check.rows if row <= rows_lost)
        if rows == check.rows:
            due.append(check)
        elif rows:
            due.append(_check_for_rows(rows))
    ship.checks_due = tuple(due)


def find_next_check(ship: ShipState) -> OwedCheck:
    """Return the oldest check that a ship owes, or refuse if it owes none."""
    if not ship.checks_due:
        fix = advice("to make one anyway, give ", option("row"))
        raise refuse("no-check", f"{ship.title} owes no threshold check" + fix)
    return ship.checks_due[0]


def list_parts_left(ship: ShipState) -> list[Part]:
    """Return all that would roll at a threshold. A shield point that is only in use is still whole."""
    first_hits = [mark.removesuffix(".hit") for mark in ship.lost(Tag.DRIVE) if mark.endswith(".hit")]
    gone = {mark for mark in ship.marks if ".shield-point." not in mark}
    gone.update(ship.burnt_out)
    gone.update(part for unit in ship.built.units if unit.tracks and ship.systems.is_spent(unit) for part in unit.parts)
    return [part for part in remove_lost_parts(ship.entry.parts, first_hits, ship.built) if part.id not in gone]


def system_checks(ship: ShipState, check: OwedCheck) -> list[SystemCheck]:
    """Return the dice that a check rolls, one for each system."""
    parts = list_parts_left(ship)
    if check.shield_parts:
        parts = [part for part in parts if part.id in check.shield_parts]
    return threshold.list_system_checks(
        parts, DueCheck(check.fails_on, check.rows), ship.built.design.catalogue.in_force
    )


def record_check(ship: ShipState, check: OwedCheck, lost: Sequence[Part], turn: int) -> None:
    """Note that a check has been made, and knock out what it `lost`.

    A check that a player asked for by its rows stands for the one that is owed for those rows.
    """
    due = list(ship.checks_due)
    same_rows = [each for each in due if each.rows and each.rows == check.rows]
    if check in due:
        due.remove(check)
    elif same_rows:
        due.remove(same_rows[0])
    ship.checks_due = tuple(due)
    knock_out(ship, lost, turn)


def knock_out(ship: ShipState, parts: Iterable[Part], turn: int) -> None:
    """Cross off parts that have failed, and start their timers. A whole drive loses only its first half."""
    for part in parts:
        first_hit = f"{part.id}.hit"
        mark = first_hit if first_hit in ship.boxes and first_hit not in ship.marks else part.id
        ship.mark([mark])
        if ship.lost_to_fire or (ship.tallies and fire_is_simultaneous(ship)):
            # The checks that ships' fire calls for come after all of that fire, however soon they are rolled.
            ship.lost_to_fire = with_added(ship.lost_to_fire, [mark])
        if part.for_good:
            ship.lost_for_good = with_added(ship.lost_for_good, [mark])
        if part.fitting is None:
            ship.burnt_out = with_added(ship.burnt_out, [mark])
        if part.turns:
            start_timer(ship, mark, turn, part.turns)
    drop_needless_checks(ship)


def drop_needless_checks(ship: ShipState) -> None:
    """Forget the shield checks that have nothing left to knock out."""
    if any(check.shield_parts for check in ship.checks_due):
        working = {part.id for part in list_parts_left(ship)}
        ship.checks_due = tuple(
            check for check in ship.checks_due if not check.shield_parts or working.intersection(check.shield_parts)
        )


def start_timer(ship: ShipState, mark: str, turn: int, turns: int) -> None:
    """Time a core system that is lost in `turn`. Its `turns` follow that one, unless a bridge's are to include it."""
    if mark in ship.lost(Tag.LASTING_ON_SIX) and "bridge-counts-this-turn" in ship.built.design.catalogue.in_force:
        turns -= 1
    ship.set_timer(mark, turn + turns)


def list_missing_timers(ship: ShipState) -> list[str]:
    """Return the ids of a bridge and life support that were crossed off by hand, and whose die is yet to be rolled."""
    if not ship.marks or ship.built.design.plugin or ship.fate:
        return []
    timed = {*(timer.id for timer in ship.timers), *ship.lost_for_good}
    return [mark for mark in ship.lost(Tag.TIMER) if mark not in timed]


def roll_missing_timers(ship: ShipState, turn: int, dice: Dice) -> None:
    """Roll the die of each core system that lacks its timer, as if it had been lost in this turn."""
    boxes = ship.boxes
    parts = [Part(mark, f"{ship.id} {boxes[mark].name}", "", boxes[mark].fitting) for mark in list_missing_timers(ship)]
    if parts:
        knock_out(ship, threshold.roll_timers(parts, dice), turn)


def _check_for_rows(rows: tuple[int, ...]) -> OwedCheck:
    return OwedCheck(threshold_roll(max(rows), len(rows)), rows)
