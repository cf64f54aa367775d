"""The rule that a group which lands must re-arm before it flies again. Its die is left to the players."""

from collections.abc import Iterable

from ftsheet.battle.ships.groups import CraftGroup
from ftsheet.battle.ships.notes import ShipNotes
from ftsheet.battle.steps import Step


def find_landing_turn(group: CraftGroup, steps: Iterable[Step]) -> int | None:
    """Return the turn in which a group was last recovered, or None if it never was."""
    carrier = group.carrier
    record, was_out, landed = carrier.entry.start, False, None
    for step in steps:
        if change := step.changes.get(carrier.id):
            record = record.after([change])
            is_out = group.bay.id in ShipNotes(record.notes).groups_launched
            if was_out and not is_out:
                landed = step.turn
            was_out = is_out
    return landed


def warn_of_rearming(group: CraftGroup, steps: Iterable[Step], turn: int) -> list[str]:
    """Return a warning for a group that landed too lately to be sure of flying in this turn, or else nothing."""
    if group.is_launched and not group.carrier.has_recovered:
        return []
    landed = find_landing_turn(group, steps)
    if landed == turn:
        return [f"{group.title} landed in this turn, and may not launch or fight until it has re-armed."]
    if landed == turn - 1 and not group.is_launched:
        return [f"{group.title} landed in the last turn, and may launch in this one only if it rolled a 6 to re-arm."]
    return []
