"""Building a system's `Spec` from its catalogue entry, by applying each change that the entry has for that system."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ftsheet.messages.english import mid_sentence
from ftsheet.rules.facts import find_facts
from ftsheet.rules.formula import Formula, Values, evaluate
from ftsheet.rules.spec import BoatArmament, PlayFigures, Spec, TrackRule
from ftsheet.rules.weapon_rule import read_weapon_rule

if TYPE_CHECKING:
    from ftsheet.rules.entries import RepriceEntry, SystemEntry

_Fields = dict[str, Any]
"""The arguments of a `Spec` so far. The schema has checked the type of each key that they come from."""


def build_spec(
    entry: "SystemEntry", variants: Sequence[str], values: Values, reprices: Iterable["RepriceEntry"], play: PlayFigures
) -> Spec:
    """Apply to an entry the cases that hold for `values`, then the variants, then any options' new prices."""
    fields: _Fields = {"name": "", "mass": (), "points": (), "tags": frozenset(), "weapon": {}, "point_defence": {}}
    _apply_change(fields, entry)
    for case in entry.get("cases", ()):
        if evaluate(case["when"], values):
            _apply_change(fields, case)
    for variant in variants:
        default_name = "{name} (" + variant + ")"
        _apply_change(fields, {"name": default_name, **entry["variants"][variant]})
    for reprice in reprices:
        if reprice.get("tag") in (None, *fields["tags"]) and reprice.get("variant") in (None, *variants):
            _apply_change(fields, reprice)
    weapon, point_defence = fields.pop("weapon"), fields.pop("point_defence")
    if weapon and fields.get("arcs"):
        fields.setdefault("panel", "weapons")
    if point_defence:
        from ftsheet.rules.point_defence_rule import read_point_defence_rule

        fields["point_defence"] = read_point_defence_rule(point_defence)
    return Spec(
        **fields,
        play=play,
        weapon=read_weapon_rule(weapon) if weapon else None,
        facts=find_facts((*fields["mass"], *fields["points"], fields.get("cpv", ""))),
    )


def _apply_change(fields: _Fields, change: Mapping[str, Any]) -> None:
    """Update the fields with the keys of an entry, a case, a variant or an option's new prices."""
    for key, value in change.items():
        if key in ("mass", "points"):
            fields[key] = _chain_formula(key, fields[key], value)
        elif key == "name":
            fields[key] = _fill_name(value, fields[key])
        elif key == "tags":
            fields[key] |= frozenset(value)
        elif key in ("weapon", "point_defence"):
            # `false` takes the whole rule away.
            fields[key] = {**fields[key], **value} if value else {}
        elif key == "tracks":
            fields[key] = tuple(
                TrackRule(track["mark"], track["count"], track.get("icon", ""), track.get("mass", 0)) for track in value
            )
        elif key == "armament":
            fields[key] = tuple(BoatArmament(boat, tuple(weapons)) for boat, weapons in value.items())
        elif key in Spec._fields:
            fields[key] = tuple(value) if isinstance(value, list) else value


def _chain_formula(key: str, earlier: tuple[Formula, ...], formula: Formula) -> tuple[Formula, ...]:
    """Add a formula after the earlier ones if it uses their result, as `2 * mass` does. Otherwise it replaces them."""
    if key in re.findall(r"\w+", str(formula)):
        return (*earlier, formula)
    return (formula,)


def _fill_name(template: str, name: str) -> str:
    """Put a name into a variant's template: `Heavy {name}` on `Fighters` is `Heavy fighters`."""
    if not template.startswith("{name}"):
        name = mid_sentence(name)
    return template.replace("{name}", name)
