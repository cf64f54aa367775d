"""From a stored step, whose shape has been checked, to the battle's typed `Step`. `Step.as_json` goes the other way."""

from collections.abc import Mapping
from typing import cast

from ftsheet.battle.ships.notes import CheckJson, OwedCheck, RepairOrder, RepairOrderJson, Timer
from ftsheet.battle.ships.record import ChangeJson, ShipChange
from ftsheet.battle.steps import Attack, Step, StepJson
from ftsheet.combat.movement.motion import Motion


def read_step(line: StepJson) -> Step:
    """Return the step that a line stores."""
    changes = {ship_id: read_change(change) for ship_id, change in line.get("changes", {}).items()}
    return Step(
        line["step"],
        line.get("turn", 0),
        line["title"],
        tuple(line.get("dice", ())),
        tuple(line.get("lines", ())),
        changes,
        line.get("ends_turn", False),
        line.get("undoes"),
        line.get("redoes"),
        line.get("change_id", ""),
        tuple(
            Attack(tuple(each["by"]), each["target"], each["damage"], each["kills"]) for each in line.get("attacks", ())
        ),
        line.get("in_port", False),
    )


def read_change(change: ChangeJson) -> ShipChange:
    """Return one ship's part of a stored step."""
    notes = {name: _read_note(name, value) for name, value in change["notes"].items()} if "notes" in change else {}
    return ShipChange(change.get("mark", ()), change.get("clear", ()), notes, change.get("drop", ()))


def _read_note(name: str, value: object) -> object:
    """Return a stored note in the type of its field in `ShipNotes`."""
    if name == "checks":
        return tuple(map(_read_check, cast("list[CheckJson]", value)))
    if name == "repairs":
        return tuple(RepairOrder(**order) for order in cast("list[RepairOrderJson]", value))
    if name in ("motion", "motion_before"):
        return Motion._make(cast("Mapping[str, object]", value)[field] for field in Motion._fields)
    if name == "timers":
        return tuple(Timer(*pair) for pair in cast("Mapping[str, int]", value).items())
    if name in ("shield_memory", "fire_controls"):
        return {key: tuple(items) for key, items in cast("Mapping[str, list[int | str]]", value).items()}
    return tuple(value) if isinstance(value, list) else value


def _read_check(check: CheckJson) -> OwedCheck:
    return OwedCheck(check["fails_on"], tuple(check.get("rows", ())), tuple(check.get("parts", ())))
