"""Reads the keys of a design that describe the ship itself: its hull, armour, drives and type."""

import re
from collections.abc import Iterable
from fractions import Fraction

from ftsheet.design.model import USUAL_HULL_ROWS, Hull
from ftsheet.design.open_figures import OPEN_WORDS
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.source.nodes import Node

_MOST_MASS_PER_CARRIER_BAY = 45
"""A ship with two bays or more, and one for every so much mass, is called a carrier."""


def read_hull(node: Node, catalogue: Catalogue) -> Hull:
    """Read `hull`: a number of boxes, a percentage of the mass, or a grade such as `average`."""
    boxes, rows = node, USUAL_HULL_ROWS
    if isinstance(node.value, dict):
        boxes, rows = node.value["boxes"], node.get("rows", USUAL_HULL_ROWS)
    if isinstance(boxes.value, int):
        return Hull(boxes.value, rows=rows)
    if boxes.value.lower() == OPEN_WORDS["hull"]:
        return Hull(rows=rows)
    if boxes.value.strip().endswith("%"):
        percent = Fraction(boxes.value.strip().rstrip("% ").replace(",", "."))
        if not 0 < percent <= 100:
            raise refuse("bad-value", f"a hull of {quote(boxes.text)}; make it above 0 and at most 100%", boxes.place)
        return Hull(percent=percent, rows=rows)
    grades = catalogue.construction["hull_grades"]
    if boxes.value.lower() not in grades:
        message = f"unknown hull grade {quote(boxes.text)}; {suggestion(boxes.text, [*grades, OPEN_WORDS['hull']])}"
        raise refuse("bad-value", message, boxes.place)
    return Hull(percent=grades[boxes.value.lower()], rows=rows)


def read_armour(value: int | list[int]) -> tuple[int, ...]:
    """Read `armour` as boxes in each layer, innermost first, without empty outer layers."""
    layers = [value] if isinstance(value, int) else list(value)
    while layers and not layers[-1]:
        layers.pop()
    return tuple(layers)


def read_drive(node: Node, catalogue: Catalogue) -> list[Fitting]:
    """Read `thrust`: a rating such as `4` or `4a` (advanced), or a living ship's drive node. 0 is no drive."""
    typed = str(node.get("rating") if isinstance(node.value, dict) else node.value).lower()
    flags = _size_flags(node)
    digits = re.search("[0-9]+", typed)
    if digits is None:
        return [fit(SystemRequest("drive-node", flags=flags), catalogue, node.place)]
    if typed.endswith("a"):
        flags += ("advanced",)
    thrust = int(digits[0])
    return [fit(SystemRequest("drive", rating=thrust, flags=flags), catalogue, node.place)] if thrust else []


def read_ftl(node: Node, catalogue: Catalogue) -> list[Fitting]:
    """Read `ftl`, the faster-than-light drive: a list of one, or an empty list."""
    if node.value is False or node.text.lower() == "none":
        return []
    is_advanced = node.get("advanced") if isinstance(node.value, dict) else node.text.lower() == "advanced"
    if is_advanced and "advanced" not in catalogue.systems["ftl"].get("variants", ()):
        raise refuse("bad-value", f"`rules: {catalogue.edition}` has no advanced FTL drive; write `ftl: true`")
    flags = _size_flags(node)
    if is_advanced:
        flags += ("advanced",)
    return [fit(SystemRequest("ftl", flags=flags), catalogue, node.place)]


def usual_type(mass: int, systems: Iterable[Fitting], catalogue: Catalogue) -> str:
    """Return the type, such as `Frigate`, that a ship of this mass is called when its file gives none."""
    bays = sum(system.number for system in systems if system.spec.holds == "fighters")
    is_carrier = bays >= 2 and bays * _MOST_MASS_PER_CARRIER_BAY >= mass
    names = catalogue.construction["carrier_types" if is_carrier else "ship_types"]
    return next((name for name, most in sorted(names.items(), key=lambda item: item[1]) if mass <= most), "Ship")


def _size_flags(node: Node) -> tuple[str, ...]:
    return (node.get("size"),) if isinstance(node.value, dict) and "size" in node.value else ()
