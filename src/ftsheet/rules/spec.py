"""A catalogue entry with its cases and variants applied: all that the engine knows of one kind of system."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ftsheet.messages.english import mid_sentence
from ftsheet.rules.facts import facts_in
from ftsheet.rules.formula import Formula, Values, evaluate

Entry = Mapping[str, Any]

_MERGED = ("weapon", "point_defence")


class Spec(NamedTuple):
    """The fields are those of an entry; schemas/rules.schema.json describes each."""

    name: str
    mass: tuple[Formula, ...]
    """Worked out in turn; each may use the result of the one before, as `mass`."""
    points: tuple[Formula, ...]
    cpv: Formula = "points"
    panel: str = "systems"
    icon: str = ""
    badge: str = ""
    arcs: tuple[int, ...] = ()
    adjacent: str = "required"
    parts: Formula = 1
    tags: frozenset[str] = frozenset()
    tech: tuple[str, ...] = ()
    needs: str = ""
    reminder: str = ""
    drawback: str = ""
    if_lost: str = ""
    summary: str = ""
    not_with: str = ""
    tracks: tuple[Entry, ...] = ()
    blanks: tuple[str, ...] = ()
    holds: str = ""
    stowed: str = ""
    weapon: Entry | None = None
    point_defence: Entry | None = None
    shield: str = ""
    capacity: Formula = "rating"
    total: Formula = ""
    check: Formula = 0
    armament: Entry | None = None
    facts: tuple[str, ...] = ()
    """What its prices ask about the rest of the ship."""


def build_spec(entry: Entry, variants: Iterable[str], values: Values, reprices: Iterable[Entry]) -> Spec:
    fields: dict[str, Any] = {"name": "", "mass": (), "points": (), "tags": frozenset()}
    _apply(fields, entry)
    for case in entry.get("cases", ()):
        if evaluate(case["when"], values):
            _apply(fields, case)
    for variant in variants:
        _apply(fields, {"name": f"{{name}} ({variant})", **entry["variants"][variant]})
    for reprice in reprices:
        if reprice["tag"] in fields["tags"]:
            _apply(fields, reprice)
    if fields.get("weapon") and fields.get("arcs"):
        fields.setdefault("panel", "weapons")
    return Spec(**fields, facts=facts_in((*fields["mass"], *fields["points"], fields.get("cpv", ""))))


def _apply(fields: dict[str, Any], change: Entry) -> None:
    for key in Spec._fields:
        if key not in change:
            continue
        value = change[key]
        if key in ("mass", "points"):
            # A formula that does not build on the one before replaces it.
            fields[key] = (*fields[key], value) if re.search(rf"\b{key}\b", str(value)) else (value,)
        elif key == "name":
            fields[key] = _renamed(value, fields[key])
        elif key == "tags":
            fields[key] |= frozenset(value)
        elif key in _MERGED:
            merged = {**(fields.get(key) or {}), **(value or {})}
            fields[key] = {name: v for name, v in merged.items() if v or name != "intercepted"} if value else None
        else:
            fields[key] = tuple(value) if isinstance(value, list) else value


def _renamed(template: str, name: str) -> str:
    """`Heavy {name}` on `Fighters` is `Heavy fighters`."""
    return template.replace("{name}", name if template.startswith("{name}") else mid_sentence(name))


def fill(template: str, values: Mapping[str, object]) -> str:
    """Text with each `{name}` replaced. Not `str.format`, which would let a house rule reach attributes."""
    for name, value in values.items() if "{" in template else ():
        template = template.replace(f"{{{name}}}", str(value))
    return template
