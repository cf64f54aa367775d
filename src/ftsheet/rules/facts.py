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
"""Figures of a ship as a whole. A formula's "facts" are these and the measures below."""
MEASURES = ("count", "mass", "total")
"""Before a tag or a type, as in `count_launch_tube`: how many there are, what they weigh, and what they hold."""
BY_BAND = ("dice", "to_hit", "damage", "doubles", "strength", "damage_dice", "beam_dice", "strength_less")
"""The keys of a weapon whose figures may change with the range band."""
TARGET_FIGURES = ("target_speed", "target_mass")
"""Further names that the formulas of those keys may use."""
_MEASURE_PREFIXES = tuple(f"{measure}_" for measure in MEASURES)


def find_facts(formulas: Iterable[Formula]) -> tuple[str, ...]:
    """Return the facts that some formulas use, each once, in the order that they appear."""
    words = dict.fromkeys(word for formula in formulas for word in re.findall(r"\w+", str(formula)))
    return tuple(word for word in words if word in SHIP_FACTS or word.startswith(_MEASURE_PREFIXES))


def fact_names(kinds: Iterable[str]) -> list[str]:
    """Return the name of every fact, given every type and tag that may be measured."""
    return [*SHIP_FACTS, *(f"{measure}_{kind.replace('-', '_')}" for kind in kinds for measure in MEASURES)]
