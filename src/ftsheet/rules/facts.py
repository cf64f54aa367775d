"""The names by which a formula may ask about the rest of its ship, or about its target."""

import re
from collections.abc import Iterable

from ftsheet.rules.formula import Formula

SHIP_FACTS = (
    "hull_boxes",
    "ship_boxes",
    "ship_rows",
    "ship_layers",
    "ship_crew",
    "combat_mass",
    "armed_craft",
    "turret_load",
)
MEASURES = ("count", "mass", "total")
"""Before a tag or a type, as in `count_launch_tube`: how many there are, what they weigh, and what they hold."""
BY_BAND = ("dice", "to_hit", "damage", "doubles", "strength", "damage_dice", "beam_dice", "strength_less")
TARGET_FIGURES = ("target_speed", "target_mass")
"""A weapon's figures that change with the range band may also use these."""
_FACT = re.compile(rf"\b(?:{'|'.join(SHIP_FACTS)}|(?:{'|'.join(MEASURES)})_[a-z_]+)\b")


def facts_in(formulas: Iterable[Formula]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for formula in formulas for name in _FACT.findall(str(formula))))


def fact_names(kinds: Iterable[str]) -> list[str]:
    return [*SHIP_FACTS, *(f"{measure}_{kind.replace('-', '_')}" for kind in kinds for measure in MEASURES)]
