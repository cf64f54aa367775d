"""The threshold check for hull rows that a player names, where no attack has been worked out."""

from collections.abc import Sequence

from ftsheet.combat.damage import DueCheck, rows_completed
from ftsheet.messages.english import listing
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.hull import threshold_roll

_MOST_ROWS = 10


def check_for_rows(rows: Sequence[int] | None, fails_on: int | None, hull: tuple[int, ...], lost: int) -> DueCheck:
    """Return the check for the rows that one attack completed. `hull` is the length of each row, or empty if unknown.

    With no rows named, it is for the last row that `lost` boxes complete, or else for the first row. A player who gives
    `fails_on` is trusted with rows that were lost from the end, which need not be a run.
    """
    if rows is None:
        rows = [rows_completed(hull, lost) if lost else 1]
        if rows == [0]:
            fix = advice("give ", option("row"))
            raise refuse("no-check", f"{lost} hull damage completes no row, so no check is due" + fix)
    last_row = len([length for length in hull if length]) if hull else _MOST_ROWS
    highest = max(rows, default=0)
    if highest > last_row or (highest == last_row and not fails_on):
        raise refuse("no-check", f"losing row {last_row} destroys this ship, with no check; name an earlier row")
    in_order = tuple(sorted(rows))
    if fails_on:
        return DueCheck(fails_on, in_order)
    if not rows or in_order != tuple(range(in_order[0], highest + 1)):
        cause = f"one attack cannot complete just rows {listing(rows)}" if rows else "no row is named"
        raise bad_request("bad-value", f"{cause}; name rows that follow one another, each once")
    return DueCheck(threshold_roll(highest, len(rows)), in_order)
