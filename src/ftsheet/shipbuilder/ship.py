"""The builder's ship object to the keys of a design, each placed where the JSON says it."""

from typing import Any, NamedTuple

from ftsheet.messages.problems import Place, Problem, has_errors, in_order
from ftsheet.rules.arcs import BROADSIDE
from ftsheet.shipbuilder.craft import read_craft
from ftsheet.shipbuilder.equipment import Equipment
from ftsheet.shipbuilder.fields import Fields, bad_value, whole
from ftsheet.shipbuilder.reading import Reading, located, merged
from ftsheet.shipbuilder.vocabulary import EDITION
from ftsheet.source.nodes import Node

_MAX_DESCRIPTION = 4000
_MOST_LAYERS = 8
_MOST_POINTS = 10**9
_Forms = list[tuple[str, Place]]


class Saved(NamedTuple):
    """A ship or a fleet from one of the builder's files."""

    node: Node
    """What its YAML would say. Incomplete if there are errors."""
    problems: tuple[Problem, ...]
    more_notes: str = ""
    """What a description has no room for."""


def read_ship(node: Node, unnamed: str) -> Saved:
    """`unnamed` is the class of a ship that has none."""
    reading = Reading()
    keys: dict[str, Any] = {}
    more_notes = ""
    with reading.attempt():
        ship = reading.fields(node, "the ship")
        with reading.attempt():
            keys["class"] = located(ship.line("name") or unnamed, ship.place_of("name"))
            keys |= {"type": located(ship.line("class"), ship.place_of("class"))} if ship.line("class") else {}
            more_notes = read_notes(ship, keys, reading)
        keys["rules"] = EDITION
        _read_design(ship, keys, reading)
        stored = {"total_npv": "points", "total_cpv": "cpv"}
        totals = {
            ours: located(ship.whole(theirs, 0, _MOST_POINTS), ship.place_of(theirs))
            for ours, theirs in stored.items()
            if theirs in ship
        }
        keys |= {"stated": totals} if totals else {}
    if not has_errors(reading.problems):
        reading.report_unread()
    return Saved(located(keys, node.place), in_order(reading.problems), more_notes)


def read_notes(owner: Fields, keys: dict[str, Any], reading: Reading) -> str:
    """Make them the description, and return any that are too long for it."""
    notes, place = owner.prose("notes"), owner.place_of("notes")
    if notes:
        keys["description"] = located(notes[:_MAX_DESCRIPTION].rstrip(), place)
    if len(notes) > _MAX_DESCRIPTION:
        message = f"a description holds only {_MAX_DESCRIPTION:,} characters; an import keeps the rest as a comment"
        reading.warn("long-notes", message, place)
    return notes[_MAX_DESCRIPTION:]


def _read_design(ship: Fields, keys: dict[str, Any], reading: Reading) -> None:
    forms: _Forms = []
    orientation = ""
    with reading.attempt():
        mass = ship.required("mass", "finish the design in the Ship Builder, and save it again")
        keys["mass"] = located(whole("mass", mass, 1), mass.place)
    with reading.attempt():
        forms += _hull(reading.fields(ship.required("hull"), "`hull`"), keys)
    with reading.attempt():
        forms += _armour(ship, keys)
    with reading.attempt():
        orientation = ship.choice("orientation", ("alpha", "beta"), "")
    equipment = Equipment(ship, orientation, reading)
    with reading.attempt():
        forms += _drives(ship, equipment, keys, reading)
    with reading.attempt():
        forms += [("flawed", ship.place_of("flawed"))] * ship.truth("flawed")
        is_usual = "type" in keys and keys["type"].value.lower() == "merchant"
        if ship.truth("civilian") != is_usual:
            keys["merchant"] = located(not is_usual, ship.place_of("civilian"))
    forms += equipment.forms()
    if orientation == "beta" and not any(word in BROADSIDE for form, _ in forms for word in form.split()):
        message = "beta orientation has no effect, as no mount has fewer than six arcs, and is left out"
        reading.warn("left-out", message, ship.place_of("orientation"))
    if forms:
        keys["systems"] = located(merged(forms), ship.place_of("systems"))
    if craft := read_craft(ship, equipment, reading):
        keys["craft"] = located(craft, craft[0].place)


def _hull(hull: Fields, keys: dict[str, Any]) -> _Forms:
    boxes, rows = hull.whole("points", 1), hull.whole("rows", 3, 6, default=4)
    keys["hull"] = located(boxes if rows == 4 else {"boxes": boxes, "rows": rows}, hull.place)
    stealth = hull.whole("stealth", 0, 2, default=0)
    shape = hull.choice("streamlining", ("none", "partial", "full"), "none")
    forms = [(f"stealth-hull-{stealth}", hull.place_of("stealth"))] * bool(stealth)
    return forms + [(f"streamlining {shape}", hull.place_of("streamlining"))] * (shape != "none")


def _armour(ship: Fields, keys: dict[str, Any]) -> _Forms:
    plain, forms = [], []
    for layer, node in enumerate(ship.items("armour", _MOST_LAYERS), 1):
        # The first files gave a layer as one number.
        pair = node.value if isinstance(node.value, list) else [node]
        if not 1 <= len(pair) <= 2:
            raise bad_value("armour", node, "give each layer its plain and regenerative boxes, as in `[[3, 0]]`")
        boxes = [whole("armour", part, 0) for part in pair]
        plain.append(boxes[0])
        if any(boxes[1:]):
            forms.append((f"regenerative-armour-{boxes[1]}" + f" layer={layer}" * (layer > 1), node.place))
    while plain and not plain[-1]:
        plain.pop()
    if plain:
        keys["armour"] = located(plain if len(plain) > 1 else plain[0], ship.place_of("armour"))
    return forms


def _drives(ship: Fields, equipment: Equipment, keys: dict[str, Any], reading: Reading) -> _Forms:
    if drive := equipment.drives.get("drive"):
        thrust = drive.whole("thrust", 0, 99)
        keys["thrust"] = located(f"{thrust}A" if thrust and drive.truth("advanced") else thrust, drive.place)
    else:
        keys["thrust"] = 0
        reading.warn("no-thrust", "the ship has no `drive`, so its thrust is 0", ship.place_of("systems"))
    if (ftl := equipment.drives.get("ftl")) is None:
        keys["ftl"] = False
        return []
    if ftl.truth("advanced"):
        keys["ftl"] = located("advanced", ftl.place)
    towed = ftl.whole("transferMass", 0, default=0)
    return [(f"tug-{towed}", ftl.place)] * bool(towed)
