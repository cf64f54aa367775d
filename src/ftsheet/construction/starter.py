"""A legal, commented design to start from."""

import json
import re

from ftsheet.bundled import bundled_folder
from ftsheet.construction.pricing import price
from ftsheet.construction.ship import Ship
from ftsheet.rules.catalogue import edition
from ftsheet.rules.formula import percent_of
from ftsheet.rules.short_form import read_short_form

_BY_MASS = (
    # What to fit, and one for how much of the ship's mass.
    ("screen-1", None),
    ("beam-3 FP F FS", 45),
    ("beam-2 AP FP F", 60),
    ("beam-2 F FS AS", 60),
    ("beam-2 FP F FS", 200),
    ("pds", 28),
    ("beam-1", 35),
)


def starter_design(class_name: str, mass: int) -> str:
    """A plain warship that uses exactly its mass."""
    catalogue, hull = edition(), percent_of(mass, 30)
    left = mass - hull

    def take(form: str, wanted: int) -> int:
        nonlocal left
        each = int(price(read_short_form(form, catalogue), mass, catalogue).mass)
        number = min(wanted, left // each)
        left -= number * each
        return number

    thrust, ftl = 4 * take("drive-4", 1), take("ftl", 1)
    systems = {"firecon": take("firecon", 1 + mass // 50)}
    for form, share in _BY_MASS:
        wanted = int(mass >= 50) if share is None else (mass + share // 2) // share
        systems[form] = take(form, wanted * bool(systems["firecon"]))
    systems["beam-1"] += take("beam-1", max(0, 2 - systems["beam-1"]) * bool(systems["firecon"]))
    listed = "".join(f"\n  - {f'{n}x ' * (n > 1)}{form}" for form, n in systems.items() if n) or " []"
    keys = [
        (f"class: {_text(class_name)}", ""),
        ("# name: Steadfast", "without a name, the sheet has a line to write on"),
        (f"mass: {mass}", "everything fitted must add up to this"),
        (f"hull: {hull}", "boxes; or 30%; or fragile, weak, average, strong, super"),
        (f"armour: {left}", "boxes; or layers, inner first: [6, 4]"),
        (f"thrust: {thrust}", "4A is an advanced drive"),
        (f"ftl: {'true' if ftl else 'false'}", ""),
    ]
    return (
        _header()
        + "".join(f"{key:<20} # {note}\n" if note else f"{key}\n" for key, note in keys)
        + "\n# COUNTx TYPE-RATING ARCS. The arcs are F FS AS A AP FP, or all. `ftsheet catalog` lists the types.\n"
        + f"systems:{listed}\n"
    )


def variant_design(class_name: str, parent: Ship, based_on: str, mass: int | None) -> str:
    """A design that begins as a copy of another."""
    design = parent.design
    inherited = "".join(f"#   {line.title}\n" for line in parent.lines[1:])
    return (
        _header("design" if design.kind == "ship" else design.kind)
        + f"kind: {design.kind}\n" * (design.kind != "ship")
        + f"class: {_text(class_name)}\nbased_on: {_text(based_on)}\n"
        + ("name:                # none, so the sheet has a line to write on\n" if design.name else "")
        + f"\n# It starts with:\n{inherited}"
        + "\n# Any key written here replaces the one that it would inherit.\n"
        + (f"mass: {mass}\n" if mass else f"# mass: {design.mass}\n" * bool(parent.mass))
        + "remove: []           # such as [beam-1]\n" * bool(design.mass)
        + "add: []              # such as [2x pds]\n" * bool(design.mass)
    )


def _header(schema: str = "design") -> str:
    path = bundled_folder("schemas") / f"{schema}.schema.json"
    return f"# yaml-language-server: $schema={path.resolve().as_uri()}\n"


def _text(text: str) -> str:
    """Bare if YAML would leave it alone."""
    is_plain = re.fullmatch(r"[^\W\d][\w ./'-]*", text) and text.lower() not in ("null", "true", "false")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
