"""What a player says about a shot: who fires what, and at which target. Procedures include these in their requests."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from ftsheet.combat.shields.base import ShieldContext
from ftsheet.fields.kinds import Choice, Several, Switch, Whole, Wholes, Words
from ftsheet.fields.rejoining import rejoin_short_forms
from ftsheet.fields.requests import Field
from ftsheet.rules.ground import ATMOSPHERES
from ftsheet.structs import Struct

TARGET = Field(Words(), "A file, a stock id, or a ship of the game.", "DESIGN", suggests="designs")
FIRER = Field(Words(), "Fire a whole ship.", "DESIGN", name="from", suggests="designs")
HULL_DAMAGE = Field(Whole(0, 10_000_000), "Hull boxes already lost.")
AGAIN = Field(Switch(), "Let weapons that have fired this turn fire again, as an exception.", needs_game=True)
SHORT_FORMS = Field(Several(Words(), rejoin_short_forms), is_argument=True, suggests="systems")

_TEXTS = Several(Words())


class FireQuestion(Struct):
    """The firing side of a shot: loose weapons by their short forms, or a whole ship."""

    weapons: Annotated[Sequence[str], SHORT_FORMS._replace(placeholder="[WEAPON]...")] = ()
    firer: Annotated[str | None, FIRER] = None
    arc: Annotated[
        str | None, Field(Words(), "The firer's arc that the target is in, or its bearing in degrees.", "ARC")
    ] = None
    also: Annotated[
        Sequence[str],
        Field(_TEXTS, "With {from}: add weapons that fire only when asked.", "WEAPON", suggests="systems"),
    ] = ()
    one_shot: Annotated[bool, Field(Switch(), "With {from}: add all its one-shot weapons.")] = False
    setting: Annotated[
        Sequence[str],
        Field(_TEXTS, "The setting of weapons that need one, such as a pulser's L, M or C.", "SETTING", "set"),
    ] = ()
    power: Annotated[int | None, Field(Whole(), "The power that a Sa'Vasku ship gives to its weapons.")] = None
    firecons: Annotated[int | None, Field(Whole(), "Fire controls that are free for this target.")] = None
    from_active: Annotated[
        str | None, Field(Words(), "The firer's own active shield, which may forbid some fire.", "TYPE")
    ] = None
    focused: Annotated[
        bool, Field(Switch(), "Weapons of one kind roll one die between them, and multiply its score.")
    ] = False
    sensors_damaged: Annotated[bool, Field(Switch(), "The firer's core sensors are damaged.")] = False
    sensors: Annotated[int | None, Field(Whole(0, 2), "The firer's sensors: 1 is enhanced and 2 is superior.")] = None
    gravity: Annotated[int | None, Field(Whole(), "The gravity that a base launches missiles against.", "G")] = None
    again: Annotated[bool, AGAIN] = False
    is_launched: bool = False
    """The weapons are ordnance that is on the table already, so that their arcs no longer matter."""
    stealth: int | None = None
    """Filled in by a battle: the level of stealth that the firer has left."""
    is_rolled: bool = False
    """Filled in by a battle: whether the firer is upside down, so that its weapons have traded sides."""
    has_fired: frozenset[str] = frozenset()
    """Filled in by a battle: the ids of the firer's weapons that have fired this turn."""
    power_spent: int = 0
    """Filled in by a battle: the power that the firer's weapons have used this turn."""


class TargetQuestion(Struct):
    """The receiving side of a shot: a design, a description in figures, or a design with some figures changed."""

    target: Annotated[str | None, TARGET] = None
    screen: Annotated[int | None, Field(Whole(0, 2), "The level of the target's screen.", "LEVEL")] = None
    armour: Annotated[
        Sequence[int] | None,
        Field(
            Wholes(0, 10_000, longest=8),
            "The target's armour boxes; or its layers, innermost first, as 8,4,4.",
            aliases=("armor",),
        ),
    ] = None
    hull: Annotated[int | None, Field(Whole(1), "The target's hull boxes. Without it the hull never runs out.")] = None
    hull_rows: Annotated[int | None, Field(Whole(1, 10), "The number of rows in the hull: 4 unless given.")] = None
    hull_damage: Annotated[int, HULL_DAMAGE] = 0
    lost_from_end: Annotated[int, Field(Whole(), "Hull boxes already marked from the last one backward.")] = 0
    shields: Annotated[
        Sequence[str],
        Field(
            _TEXTS,
            "The target's shield, such as damage-shield-4. Repeatable.",
            "SHORT-FORM",
            "shield",
            suggests="systems",
        ),
    ] = ()
    active: Annotated[str | None, Field(Words(), "Which type of shield is up this turn, or `none`.", "TYPE")] = None
    marks: Annotated[
        Sequence[int], Field(Wholes(0, 10_000), "Shield points already marked: a total, or one for each generator.")
    ] = ()
    target_arc: Annotated[str | None, Field(Words(), "The target's arc that is struck.", "ARC")] = None
    tries: Annotated[int, Field(Whole(), "Blocks that a Pinpoint Shield has tried this turn.")] = 0
    area_absorbed: Annotated[
        int | None, Field(Whole(), "The damage that a Pinpoint Shield absorbs from an area weapon.")
    ] = None
    projected: Annotated[int, Field(Whole(), "How far a Ranged Damage Shield is projected.", "MU")] = 0
    atmosphere: Annotated[
        str | None, Field(Choice(ATMOSPHERES, any_case=True), "The atmosphere that the fire passes through.")
    ] = None
    hardening: Annotated[int | None, Field(Whole(), "A base's level of hardening.")] = None
    target_speed: Annotated[int | None, Field(Whole(), "The target's speed, which a gravitic gun needs.", "V")] = None
    target_mass: Annotated[
        int | None, Field(Whole(1), "The target's mass, for a point singularity projector.", "M")
    ] = None
    pds: Annotated[int | None, Field(Whole(0, 500), "The target's PDS, against ordnance and fighters.")] = None
    defences: Annotated[
        Sequence[str],
        Field(
            _TEXTS,
            "Point defence other than PDS, such as 2xB1.",
            "SHORT-FORM",
            "defence",
            aliases=("defense",),
            suggests="systems",
        ),
    ] = ()
    gone_active: Annotated[bool, Field(Switch(), "The target has gone active, so its stealth 2 counts as 1.")] = False
    kept: Mapping[str, ShieldContext] = {}
    """Filled in by a battle: the state of each type of shield that the target has."""
    fired: frozenset[str] = frozenset()
    """Filled in by a battle: the ids of the target's systems that have fired this turn."""
