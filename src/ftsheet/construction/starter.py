"""The text of a legal, commented design for a user to start from."""

import json
import re

import yaml

from ftsheet.construction.costs.pricing import price
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design
from ftsheet.messages.english import squash
from ftsheet.rules.catalogue import edition
from ftsheet.rules.formula import percent_of
from ftsheet.rules.short_form import read_short_form

_HULL_PERCENT = 30
_THRUST = 4
_MASS_PER_EXTRA_FIRECON = 50
_LEAST_MASS_WITH_A_SCREEN = 50
_LEAST_SMALL_BEAMS = 2
_SHIP_MASS_PER_WEAPON = {
    "beam-3 FP F FS": 45,
    "beam-2 AP FP F": 60,
    "beam-2 F FS AS": 60,
    "beam-2 FP F FS": 200,
    "pds": 28,
    "beam-1": 35,
}
"""The weapons to fit, in order of need, each with how much of the ship's mass calls for one."""


class _MassBudget:
    """The mass that is still free as a ship is fitted out."""

    def __init__(self, ship_mass: int, hull_boxes: int) -> None:
        self._ship_mass = ship_mass
        self.free = ship_mass - hull_boxes

    def buy(self, short_form: str, wanted: int) -> int:
        """Fit as many of a system as are wanted and there is room for, and return how many that is."""
        catalogue = edition()
        each = int(price(read_short_form(short_form, catalogue), self._ship_mass, catalogue).mass)
        number = min(wanted, self.free // each)
        self.free -= number * each
        return number


def starter_design(class_name: str, mass: int) -> str:
    """Return the YAML of a plain warship that uses exactly its mass. What is left over becomes armour."""
    hull = percent_of(mass, _HULL_PERCENT)
    budget = _MassBudget(mass, hull)
    thrust = _THRUST if budget.buy(f"drive-{_THRUST}", 1) else 0
    has_ftl = budget.buy("ftl", 1) > 0
    systems = [f"{number}x {form}" if number > 1 else form for form, number in _buy_systems(budget, mass) if number]
    lines = [
        f"class: {_yaml_scalar(class_name)}",
        _with_comment("# name: Steadfast", "without a name, the sheet has a line to write on"),
        _with_comment(f"mass: {mass}", "everything fitted must add up to this"),
        _with_comment(f"hull: {hull}", "boxes; or 30%; or fragile, weak, average, strong, super"),
        _with_comment(f"armour: {budget.free}", "boxes; or layers, inner first: [6, 4]"),
        _with_comment(f"thrust: {thrust}", "4A is an advanced drive"),
        f"ftl: {'true' if has_ftl else 'false'}",
        "",
        "# COUNTx TYPE-RATING ARCS. The arcs are F FS AS A AP FP, or all. `ftsheet catalog` lists the types.",
        "systems:" if systems else "systems: []",
        *(f"  - {system}" for system in systems),
    ]
    return "\n".join(lines) + "\n"


def variant_design(class_name: str, parent: Ship, based_on: str, mass: int | None) -> str:
    """Return the YAML of a design that inherits all of `parent`, which it names as `based_on`, at any new `mass`."""
    design = parent.design
    lines = [] if design.kind == "ship" else [f"kind: {design.kind}"]
    lines += [f"class: {_yaml_scalar(class_name)}", f"based_on: {_yaml_scalar(based_on)}"]
    if design.name:
        lines.append(_with_comment("name:", "none, so the sheet has a line to write on"))
    # A bill's first line is the bare hull or frame.
    lines += ["", "# It starts with:", *(f"#   {line.title}" for line in parent.lines[1:])]
    lines += ["", "# Any key written here replaces the one that it would inherit."]
    if mass:
        lines.append(f"mass: {mass}")
    elif parent.mass:
        lines.append(f"# mass: {design.mass}")
    if design.mass:
        lines += [_with_comment("remove: []", "such as [beam-1]"), _with_comment("add: []", "such as [2x pds]")]
    return "\n".join(lines) + "\n"


def copied_design(class_name: str, parent: Design) -> str:
    """Return the YAML of a copy of a design, under a new class, for a kind of design that has no variants."""
    keys = {squash(key): (key, value) for key, value in parent.source.document.node.plain().items()}
    copied = dict(pair for name, pair in keys.items() if name not in ("kind", "class", "name"))
    return yaml.safe_dump({"kind": parent.kind, "class": class_name, **copied}, sort_keys=False, allow_unicode=True)


def _buy_systems(budget: _MassBudget, mass: int) -> list[tuple[str, int]]:
    """Return the short form of each system that a ship of this mass should have, with the number that fit."""
    counts = {"firecon": budget.buy("firecon", 1 + mass // _MASS_PER_EXTRA_FIRECON)}
    # Weapons cannot fire without a fire control.
    if not counts["firecon"]:
        return []
    if mass >= _LEAST_MASS_WITH_A_SCREEN:
        counts["screen-1"] = budget.buy("screen-1", 1)
    for form, mass_per_weapon in _SHIP_MASS_PER_WEAPON.items():
        counts[form] = budget.buy(form, (mass + mass_per_weapon // 2) // mass_per_weapon)
    counts["beam-1"] += budget.buy("beam-1", max(0, _LEAST_SMALL_BEAMS - counts["beam-1"]))
    return list(counts.items())


def _with_comment(line: str, comment: str) -> str:
    return f"{line:<20} # {comment}"


def _yaml_scalar(text: str) -> str:
    """Return the text bare if YAML would read it unchanged, and otherwise in quotes."""
    is_plain = re.fullmatch(r"[^\W\d][\w ./'-]*", text) and text.lower() not in ("null", "true", "false")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
