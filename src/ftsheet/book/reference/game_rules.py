"""The quick reference's general rules: threshold checks and repair, the options in force, and the order of a turn."""

from collections.abc import Iterator, Sequence

from ftsheet.book.content.option_rules import describe_option
from ftsheet.book.content.table import Steps, Table
from ftsheet.book.reference.tables import ReferenceSubject
from ftsheet.combat.checks.damage_control import MOST_PARTIES, make_repair_job
from ftsheet.messages.english import counted, roll_needed
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.hull import threshold_roll
from ftsheet.rules.tags import Tag

_MOST_ROWS_LOST_AT_ONCE = 3
"""As far as the table of threshold checks goes."""


def tabulate_thresholds(subject: ReferenceSubject) -> Iterator[Table]:
    """Give the roll on which a system fails as hull rows are lost, singly or together, and the rolls to repair one."""
    # Losing the last row destroys a ship, and calls for no check.
    checked_rows = max(sum(1 for boxes in ship.rows if boxes) for ship in subject.classes) - 1
    if checked_rows < 1:
        return
    headings, rolls = ["Rows lost in one attack"], []
    for rows_lost in range(1, min(checked_rows, _MOST_ROWS_LOST_AT_ONCE) + 1):
        for last_row in range(rows_lost, checked_rows + 1):
            headings.append(", ".join(map(str, range(last_row - rows_lost + 1, last_row + 1))))
            rolls.append(threshold_roll(last_row, rows_lost))
    rows = [["A system fails on", *(roll_needed(roll) for roll in rolls)]]
    if any(ship.tagged(Tag.CRITICAL) for ship in subject.classes):
        rows.append(["A core system on", *(roll_needed(roll + 1) for roll in rolls)])
    repairs = _describe_repairs([ship.design.catalogue for ship in subject.classes])
    note = f"Roll a die for each repair. It succeeds with {repairs}."
    yield Table("Thresholds and repair", headings, rows, note=note)


def tabulate_options(subject: ReferenceSubject) -> Iterator[Table]:
    """Give each optional rule that any of the ships is built under."""
    summaries = {
        option["name"]: describe_option(option)
        for ship in subject.classes
        for option in ship.design.catalogue.chosen_options
    }
    if summaries:
        rows = [[name, summary] for name, summary in summaries.items()]
        yield Table("Options in force", ["Option", "Rule"], rows, word_columns=2)


def list_turn_sequences(subject: ReferenceSubject) -> Iterator[Steps]:
    """Give the numbered steps of a turn, once for each edition whose steps differ."""
    catalogues = [ship.design.catalogue for ship in subject.classes]
    by_steps = {tuple(catalogue.construction["turn"]): catalogue for catalogue in catalogues}
    for steps, catalogue in by_steps.items():
        title = f"The turn: {_edition_name(catalogue)}" if len(by_steps) > 1 else "The turn"
        yield Steps(title, steps)


def _describe_repairs(catalogues: Sequence[Catalogue]) -> str:
    """Give the rolls for repair, with the name of each edition if they differ."""
    editions_by_rolls = {_describe_repair_rolls(catalogue): _edition_name(catalogue) for catalogue in catalogues}
    if len(editions_by_rolls) == 1:
        return next(iter(editions_by_rolls))
    return "; ".join(f"{rolls} ({edition})" for rolls, edition in editions_by_rolls.items())


def _describe_repair_rolls(catalogue: Catalogue) -> str:
    phrases = []
    for parties in range(1, MOST_PARTIES + 1):
        job = make_repair_job("", parties, catalogue)
        phrases.append(f"{counted(job.parties, 'party', 'parties')} on {job.roll}")
    return ", ".join(phrases)


def _edition_name(catalogue: Catalogue) -> str:
    return str(catalogue.construction.get("edition_name") or "Fleet Books").rstrip(".")
