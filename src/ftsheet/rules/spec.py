"""A catalogue entry with its cases and variants applied: all that the engine knows of one kind of system."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from ftsheet.messages.english import capitalised
from ftsheet.rules.formula import Formula, Number, divide
from ftsheet.rules.weapon_rule import WeaponRule
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.rules.point_defence_rule import PointDefenceRule

Panel = Literal[
    "weapons",
    "systems",
    "shields",
    "emitters",
    "void",
    "magazines",
    "bays",
    "holds",
    "drives",
    "core",
    "power",
    "hull",
    "regenerative",
]
"""The part of a sheet that a system is drawn in."""
MarkKind = Literal["ammo", "shield-point", "craft", "endurance", "heat"]
"""What the marks of a track count."""


class PlayFigures(Struct):
    """The figures of an edition as a whole. Each is a key of a rules file's `play` section. Ranges are in mu."""

    stealth_divisor: int
    passive_range: int
    needle_sight: int
    enhanced_astern_range: int
    superior_astern_range: int
    lock_on_range: int
    most_ecm: int
    gunboat_range: int
    heavy_missile_range: int
    area_screen_radius: int
    holofield_clear_range: int
    holofield_added_range: int
    projector_capacity: int
    leech_damage: int

    def must_go_active(self, stealth: int, distance: Number) -> bool:
        """Say whether a ship with this level of stealth must give up a level to fire so far."""
        return stealth > 1 and distance > self.passive_range

    def stealth_factor(self, level: int) -> Number:
        """Return the share of each enemy range band that is left against a ship with this level of stealth."""
        return 1 - divide(level, self.stealth_divisor)


class TrackRule(Struct):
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


class Spec(Struct):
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
    """Each is one of those that `Tag` lists."""
    tech: tuple[str, ...] = ()
    needs: str = ""
    reminder: str = ""
    drawback: str = ""
    description: str = ""
    if_lost: str = ""
    summary: str = ""
    not_with: str = ""
    tracks: tuple[TrackRule, ...] = ()
    blanks: tuple[str, ...] = ()
    holds: str = ""
    stowed: str = ""
    weapon: WeaponRule | None = None
    point_defence: "PointDefenceRule | None" = None
    shield: str = ""
    capacity: Formula = "rating"
    total: Formula = ""
    check: Formula = 0
    armament: tuple[BoatArmament, ...] = ()
    facts: tuple[str, ...] = ()
    """What its prices ask about the rest of the ship."""

    @property
    def name_parts(self) -> tuple[str, str]:
        """The templates of its short name and of its detail, which an entry's `name` gives either side of a comma."""
        short_name, _, detail = self.name.partition(", ")
        return short_name, detail

    @property
    def has_shield_points(self) -> bool:
        """Whether it is a shield that absorbs damage on a track of its own."""
        return any(track.mark == "shield-point" for track in self.tracks)

    @property
    def can_be_projected(self) -> bool:
        """Whether it is a shield that may be projected to some range from its ship."""
        return self.shield == "ranged"


def fill_template(template: str, values: Mapping[str, object]) -> str:
    """Return text with each `{name}` replaced. Not `str.format`, which would let a house rule reach attributes."""
    for name, value in values.items():
        if "{" not in template:
            break
        if name in template:
            template = template.replace(f"{{{name}}}", str(value))
    return template


def general_name(template: str) -> str:
    """Return a type's name without its number: `Beam` for `Class-{rating} beam`."""
    name = re.sub(r"^\w+-\{rating\} |(,| with| for)[^,]*\{rating\}.*$", "", template)
    return capitalised(name)
