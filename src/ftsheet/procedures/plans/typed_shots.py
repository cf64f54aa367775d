"""Reads a shot that is typed as one text: `FIRER TARGET RANGE [ARC] [WEAPON]... [KEY=VALUE]...`."""

from typing import NamedTuple

from ftsheet.battle.outcomes.fire import find_aimed_parts
from ftsheet.battle.state import BattleState
from ftsheet.fields.requests import parameters_of, read_request
from ftsheet.messages.problems import Problem, bad_request, refuse
from ftsheet.procedures.base import Context
from ftsheet.procedures.resolve.fire import FireRequest
from ftsheet.procedures.short_forms import review_short_forms
from ftsheet.rules import arcs

_SINGLE_KEYS = {"power": "power", "active": "active", "struck": "target_arc", "evasion": "evasion"}
_REPEATABLE_KEYS = ("set", "aim")
"""These and the single keys stand for fields of the `fire` procedure."""


class TypedShot(NamedTuple):
    """A shot whose words make sense, and whose ships are in the battle."""

    firer: str
    target: str
    request: FireRequest
    warnings: list[Problem]


def read_shot(text: str, battle: BattleState, *, again: bool) -> TypedShot:
    """Return the shot that a text gives, or refuse it."""
    words = text.split()
    if len(words) < 2:
        raise bad_request("bad-value", 'it names no target; put each shot in quotes, as in "CH1 BDN1 14 FP"')
    firer, target = battle.target_id(words.pop(0)), battle.target_id(words.pop(0))
    if firer == target:
        raise refuse("conflict", f"{firer} is both the firer and the target; correct one of them")
    given: dict[str, object] = {"from": firer, "target": target, "arc": "F", "again": again}
    if words:
        given["range"] = words.pop(0)
    if words and arcs.bearing_of(words[0]) is not None:
        given["arc"] = words.pop(0)
    given |= _read_weapons_and_keys(words)
    values, warnings = review_short_forms(
        parameters_of(FireRequest), given, Context.of_battle(battle), is_from_shell=True
    )
    request = read_request(FireRequest, values)
    if request.aims and not battle.group(target):
        find_aimed_parts(battle.ship_state(target), request.aims)
    return TypedShot(firer, target, request, warnings)


def _read_weapons_and_keys(words: list[str]) -> dict[str, object]:
    single: dict[str, object] = {}
    several: dict[str, list[str]] = {}
    for word in words:
        key, has_value, value = word.lower().partition("=")
        if has_value and key in _SINGLE_KEYS:
            if _SINGLE_KEYS[key] in single:
                raise bad_request("conflict", f"it gives `{key}` twice; give it once")
            single[_SINGLE_KEYS[key]] = value
        elif has_value and key in _REPEATABLE_KEYS:
            several.setdefault(key, []).append(value)
        elif word.startswith("+"):
            several.setdefault("also", []).append(word[1:])
        else:
            several.setdefault("weapons", []).append(word)
    return {**single, **several}


def describe_key(field: str | None) -> str:
    """Say how a shot gives a field of the `fire` procedure, or return an empty string if it cannot."""
    keys = {field: key for key, field in _SINGLE_KEYS.items()} | {key: key for key in _REPEATABLE_KEYS}
    if field in keys:
        return f"add `{keys[field]}=...` to the shot"
    return {"range": "give the range after the target", "also": "add it to the shot with `+`"}.get(field or "", "")
