"""Threshold checks that are due, and the systems that they knock out."""

from collections.abc import Iterable, Sequence

from ftsheet.combat.checks import threshold
from ftsheet.combat.checks.threshold import Part, SystemCheck
from ftsheet.combat.damage import DueCheck
from ftsheet.construction.hull import threshold_roll
from ftsheet.game.combatant import Combatant
from ftsheet.game.lines import Line
from ftsheet.game.standing import is_spent
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.tags import Tag


def rows_gone(ship: Combatant, check: DueCheck, *, joins: bool = False) -> None:
    """Remember a check. One that `joins` is made together with that of the rows before, if that is still due."""
    ship.marks.update(part.id for part in threshold.lost_without_a_roll(ship.ship, check) if part.id in ship.boxes)
    due = ship.listed("checks")
    earlier = next((each for each in due if each.get("rows", [])[-1:] == [check.rows[0] - 1]), None)
    if joins and earlier:
        due.remove(earlier)
        rows = (*earlier["rows"], *check.rows)
        check = DueCheck(threshold_roll(max(rows), len(rows)), rows)
    ship.note("checks", [*due, {"fails_on": check.fails_on, "rows": list(check.rows)}])


def rows_restored(ship: Combatant, completed: int) -> None:
    """Forget the checks of rows that a correction has made whole again."""
    due = []
    for check in ship.listed("checks"):
        rows = [row for row in check.get("rows", ()) if row <= completed]
        if rows == check.get("rows", []):
            due.append(check)
        elif rows:
            due.append({"fails_on": threshold_roll(max(rows), len(rows)), "rows": rows})
    ship.note("checks", due)


def next_due(ship: Combatant) -> Line:
    if not ship.listed("checks"):
        raise refuse(
            "no-check", f"{ship.title} owes no threshold check" + advice("to make one anyway, give ", option("row"))
        )
    check: Line = ship.listed("checks")[0]
    return check


def working_parts(ship: Combatant) -> list[Part]:
    """All that rolls. A shield point that is only in use is still whole."""
    first_hits = [mark.removesuffix(".hit") for mark in ship.lost(Tag.DRIVE) if mark.endswith(".hit")]
    spent = {part for unit in ship.ship.units if is_spent(ship, unit) for part in unit.parts}
    gone = {mark for mark in ship.marks if ".shield-point." not in mark} | spent | set(ship.listed("burnt_out"))
    return [part for part in threshold.working_parts(ship.ship, first_hits) if part.id not in gone]


def tests_of(ship: Combatant, check: Line) -> list[SystemCheck]:
    parts = [part for part in working_parts(ship) if part.id in check.get("parts", (part.id,))]
    rows = tuple(check.get("rows", ()))
    return threshold.system_checks(parts, DueCheck(check["fails_on"], rows), ship.ship.design.catalogue.in_force)


def made(ship: Combatant, check: Line, lost: Sequence[Part], turn: int) -> None:
    """A check that was asked for by its rows stands for the one that is due for them."""
    due = ship.listed("checks")
    same = next((each for each in due if each == check), None)
    same = same or next((each for each in due if "rows" in each and each["rows"] == check.get("rows")), None)
    if same:
        due.remove(same)
    ship.note("checks", due)
    knock_out(ship, lost, turn)


def knock_out(ship: Combatant, parts: Iterable[Part], turn: int) -> None:
    for part in parts:
        first_hit = f"{part.id}.hit"
        mark = first_hit if first_hit in ship.boxes and first_hit not in ship.marks else part.id
        ship.marks.add(mark)
        ship.add_to("for_good", [mark] * part.for_good)
        ship.add_to("burnt_out", [mark] * (part.fitting is None))
        if part.turns:
            ship.note("timers", {**ship.notes.get("timers", {}), mark: turn + part.turns})
