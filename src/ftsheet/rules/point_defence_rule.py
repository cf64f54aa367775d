"""The `point_defence` key of a catalogue entry, as a typed value.

Each field is the key of the same name in schemas/rules.schema.json, which says what it means.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ftsheet.rules.formula import Formula
from ftsheet.rules.weapon_rule import AttackerKind, Scores

POINT_DEFENCE_RANGE = 6
"""In mu, for a defence that gives no range of its own."""


class KillTable(NamedTuple):
    """How many of one kind of attacker a point-defence die kills."""

    scores: Scores
    rerolls: bool = False
    modifier: int = 0


class PointDefenceRule(NamedTuple):
    """How a system fires at fighters and ordnance. It has a table for some kinds of attacker, and None for the rest."""

    dice: Formula = 1
    range: Formula = POINT_DEFENCE_RANGE
    modifier: int = 0
    own_ship_only: bool = False
    needs_adfc: bool = False
    friendly_fire: bool = False
    risks_craft: bool = False
    salvo: KillTable | None = None
    missile: KillTable | None = None
    bolt: KillTable | None = None
    fighters: KillTable | None = None
    heavy: KillTable | None = None
    light: KillTable | None = None
    gunboats: KillTable | None = None

    def table_for(self, kind: AttackerKind) -> KillTable | None:
        """Return the table that is given for just this kind of attacker, if there is one."""
        table: KillTable | None = getattr(self, kind, None)
        return table


def read_point_defence_rule(keys: Mapping[str, Any]) -> PointDefenceRule:
    """Build a rule from the keys of a `point_defence`, which the schema has passed."""
    fields = dict(keys)
    for key, table in keys.items():
        if isinstance(table, dict):
            fields[key] = KillTable(tuple(table["scores"]), table.get("rerolls", False), table.get("modifier", 0))
    return PointDefenceRule(**fields)
