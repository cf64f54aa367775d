"""A catalogue entry with its cases and variants applied: all that the engine knows of one kind of system."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ftsheet.messages.english import mid_sentence
from ftsheet.rules.entries import MarkKind, Panel, RepriceEntry, SystemEntry
from ftsheet.rules.facts import facts_in
from ftsheet.rules.formula import Formula, Values, evaluate
from ftsheet.rules.play_figures import PlayFigures
from ftsheet.rules.weapon_rule import PointDefenceRule, WeaponRule, read_point_defence_rule, read_weapon_rule


class TrackRule(NamedTuple):
    """A row of marks that a system has on its sheet."""

    mark: MarkKind
    length: Formula
    icon: str = ""
    mass: int = 0
    """The room that each mark takes in a magazine; 0 if it takes none."""


class BoatArmament(NamedTuple):
    """What one kind of gunboat in a squadron carries."""

    boat: str
    """The squadron's setting that counts boats of this kind."""
    weapons: tuple[str, ...]
    """As short forms."""


class Spec(NamedTuple):
    """One kind of system. The fields are the keys of its entry, which schemas/rules.schema.json describes."""

    name: str
    mass: tuple[Formula, ...]
    """Worked out in turn; each may use the result of the one before, as `mass`."""
    points: tuple[Formula, ...]
    play: PlayFigures
    """Not a key of the entry: the figures of the edition that it belongs to."""
    cpv: Formula = "points"
    panel: Panel = "systems"
    icon: str = ""
    badge: str = ""
    arcs: tuple[int, ...] = ()
    adjacent: str = "required"
    parts: Formula = 1
    tags: frozenset[str] = frozenset()
    """Each is the value of a `Tag`."""
    tech: tuple[str, ...] = ()
    needs: str = ""
    reminder: str = ""
    drawback: str = ""
    if_lost: str = ""
    summary: str = ""
    not_with: str = ""
    tracks: tuple[TrackRule, ...] = ()
    blanks: tuple[str, ...] = ()
    holds: str = ""
    stowed: str = ""
    weapon: WeaponRule | None = None
    point_defence: PointDefenceRule | None = None
    shield: str = ""
    capacity: Formula = "rating"
    total: Formula = ""
    check: Formula = 0
    armament: tuple[BoatArmament, ...] = ()
    facts: tuple[str, ...] = ()
    """What its prices ask about the rest of the ship."""

    @property
    def has_shield_points(self) -> bool:
        """Whether it is a shield that soaks up damage on a track of its own."""
        return any(track.mark == "shield-point" for track in self.tracks)

    @property
    def can_be_projected(self) -> bool:
        """Whether it is a shield that may be thrown out to some range from its ship."""
        return self.shield == "ranged"


def build_spec(
    entry: SystemEntry, variants: Iterable[str], values: Values, reprices: Iterable[RepriceEntry], play: PlayFigures
) -> Spec:
    """Apply to an entry the cases that hold for `values`, then the variants, then any options' new prices."""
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
    for key, read_rule in (("weapon", read_weapon_rule), ("point_defence", read_point_defence_rule)):
        fields[key] = read_rule(fields[key]) if fields.get(key) else None
    if fields["weapon"] and fields.get("arcs"):
        fields.setdefault("panel", "weapons")
    return Spec(**fields, play=play, facts=facts_in((*fields["mass"], *fields["points"], fields.get("cpv", ""))))


def _apply(fields: dict[str, Any], change: Mapping[str, Any]) -> None:
    """Lay the keys of an entry, a case or a variant over the fields so far."""
    for key in Spec._fields:
        if key not in change:
            continue
        value = change[key]
        if key in ("mass", "points"):
            builds_on_earlier = re.search(rf"\b{key}\b", str(value))
            fields[key] = (*fields[key], value) if builds_on_earlier else (value,)
        elif key == "name":
            fields[key] = _renamed(value, fields[key])
        elif key == "tags":
            fields[key] |= frozenset(value)
        elif key in ("weapon", "point_defence"):
            fields[key] = {**fields.get(key, {}), **value} if value else {}
        elif key == "tracks":
            fields[key] = tuple(TrackRule(t["mark"], t["count"], t.get("icon", ""), t.get("mass", 0)) for t in value)
        elif key == "armament":
            fields[key] = tuple(BoatArmament(boat, tuple(weapons)) for boat, weapons in value.items())
        else:
            fields[key] = tuple(value) if isinstance(value, list) else value


def _renamed(template: str, name: str) -> str:
    """Put a name into a variant's template: `Heavy {name}` on `Fighters` is `Heavy fighters`."""
    return template.replace("{name}", name if template.startswith("{name}") else mid_sentence(name))


def fill(template: str, values: Mapping[str, object]) -> str:
    """Return text with each `{name}` replaced. Not `str.format`, which would let a house rule reach attributes."""
    if "{" in template:
        for name, value in values.items():
            template = template.replace(f"{{{name}}}", str(value))
    return template
