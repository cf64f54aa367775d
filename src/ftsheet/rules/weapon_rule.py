"""The `weapon` key of a catalogue entry, as a typed value.

Each field is the key of the same name in schemas/rules.schema.json, which says what it means.
"""

from collections.abc import Mapping
from typing import Any, Literal

from ftsheet.rules.arcs import STANDARD, Arcs
from ftsheet.rules.formula import Formula
from ftsheet.structs import Struct

Scores = tuple[int, ...]
"""What each face of a die scores, from 1 to 6."""
ByBand = Formula | tuple[Formula, ...]
"""A figure that may change with the range band: a formula that may use `band`, or one for each band."""

RollKind = Literal["score", "hit", "sum"]
"""Each die scores from a table; or a die must hit, and damage follows; or the dice are added."""
ArmourMode = Literal["plain", "reroll", "half", "pierce", "bypass", "split"]
"""How a weapon's damage is shared between the layers of armour and the hull."""
FireconKind = Literal["shared", "own", "launch", "none"]
"""The fire control that a weapon needs: one between all such, one for its type, any that works, or none."""
ScreenEffect = Literal["table", "modifier", "less", "negate", "doubling", "stop"]
"""What a level of screen does to a weapon's dice."""
Trait = Literal[
    "projectile",
    "missile",
    "cluster",
    "gunfire",
    "matter",
    "area",
    "scatter",
    "nuclear",
    "unguided",
    "ignores-air",
    "ignores-holofield",
    "ignores-stealth",
    "no-beam-dice",
    "lost-on-miss",
    "kills-craft",
    "each-point-hits",
]
"""A property of a weapon that shields, air or stealth react to."""
InterceptedAs = Literal["salvo", "bolt", "missile", "fighters"]
"""What point defence takes a weapon's attack for."""
AttackerKind = Literal["salvo", "fighters", "heavy", "bolt", "missile", "light", "gunboats", "heavy-gunboats"]
"""Everything that point defence can fire at. `heavy` and `light` are kinds of fighter."""

BEAM_SCORES: Scores = (0, 0, 0, 1, 1, 2)
NUMBER_ROLLED: Scores = (1, 2, 3, 4, 5, 6)


class WeaponRule(Struct):
    """How a system fires at ships. None stands for a key that is not given."""

    roll: RollKind = "score"
    range: Formula | None = None
    least_range: Formula = 0
    most_range: Formula | None = None
    band: Formula | None = None
    dice: ByBand = 1
    scores: Scores = BEAM_SCORES
    modifier: int = 0
    rerolls: bool = False
    reroll_scores: Scores | None = None
    to_hit: ByBand | None = None
    damage: ByBand | None = None
    damage_scores: Scores = NUMBER_ROLLED
    damage_dice: ByBand = 1
    damage_added: int = 0
    """The 1 of `damage: 2d6+1`. It has no key of its own."""
    doubles: ByBand | None = None
    beam_dice: ByBand | None = None
    each_hit: bool = False
    armour: ArmourMode = "plain"
    screens: ScreenEffect | bool = False
    advanced_screens: ScreenEffect | bool = False
    most_screen: int | None = None
    traits: frozenset[Trait] = frozenset()
    firecon: FireconKind = "shared"
    intercepted: InterceptedAs | None = None
    strength: ByBand = 1
    strength_scores: Scores = NUMBER_ROLLED
    strength_less: Formula = 0
    strength_dice: int | None = None
    snipes: bool = False
    bare_hull: bool = False
    tally: str = ""
    bears: Arcs = STANDARD
    choose: str = ""
    power: int = 0
    after_hit: str = ""
    note: str = ""
    astern: bool = False
    """Set in play, and not a key: the ship's sensors let it fire through the aft arc."""
    on_gunboat: bool = False
    """Set in play, and not a key: a gunboat carries it."""


def read_weapon_rule(keys: Mapping[str, Any]) -> WeaponRule:
    """Build a rule from the keys of a `weapon`, which the schema has passed."""
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in keys.items()}
    if "damage" in keys:
        from ftsheet.rules.damage_dice import expand_dice

        fields |= expand_dice(keys)
    fields["traits"] = frozenset(keys.get("traits", ()))
    # A variant takes these away with `intercepted: false` or an empty note.
    fields["intercepted"] = keys.get("intercepted") or None
    fields["note"] = keys.get("note") or ""
    return WeaponRule(**fields)
