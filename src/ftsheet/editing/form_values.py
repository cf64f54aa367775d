"""A document's data as a form holds it, and the form's changes written back into the document's text.

The values are the document's own, but that each item of a list of systems, craft or ships is a mapping of:

- `written`: the item as the file has it. A form drops this from an item that it changes.
- `choices`: what may be changed, or null if the item cannot be read.
- `detail`: what to show of it, which is never read back.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ftsheet.construction.vessels import Vessel
from ftsheet.design.documents import Reference, documents_in
from ftsheet.design.fleet_reader import expand_short_entry
from ftsheet.design.model import Design, Document
from ftsheet.design.system_lists import read_systems, rejoined
from ftsheet.editing.form_schema import SYSTEM_LISTS
from ftsheet.editing.system_entries import describe_fitting, read_choices, write_system
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.sheet.pen import Pen
from ftsheet.source.nodes import Node, to_node
from ftsheet.source.validation import load_schema, normalise_document
from ftsheet.source.yaml_editor import rewrite_document

Values = dict[str, Any]
"""Plain data whose shape a schema gives."""


def read_design_values(design: Design, pen: Pen) -> Values:
    """Return a design's own keys, without those that it inherits."""
    node = _normalise(design.source.document)
    values: Values = node.plain()
    if not design.plugin:
        for key in SYSTEM_LISTS:
            if isinstance(values.get(key), list):
                values[key] = [_read_system(item, key, design, pen) for item in rejoined(node.value[key])]
    return values


def read_fleet_values(document: Document, vessels: Sequence[Vessel]) -> Values:
    """Return a fleet's keys, with the class and price of each entry that gave one of the `vessels`."""
    ships = {vessel.place: vessel.ship for vessel in vessels}
    positions = defaultdict(list)
    for position, vessel in enumerate(vessels):
        positions[vessel.place].append(position)

    def read_entry(entry: Node) -> Values:
        keys, ship = expand_short_entry(entry).plain(), ships.get(entry.place)
        detail = ship and {
            "name": ship.design.class_name,
            "type": ship.design.type,
            "npv": ship.total_npv,
            "cpv": ship.total_cpv,
            "positions": positions[entry.place],
        }
        return {"written": entry.plain(), "choices": keys if isinstance(keys, dict) else None, "detail": detail}

    def read_owner(owner: Node) -> Any:
        keys = owner.plain()
        for key, read_item in (("ships", read_entry), ("squadrons", read_owner)):
            if isinstance(keys, dict) and isinstance(keys.get(key), list):
                keys[key] = [read_item(item) for item in owner.children(key)]
        return keys

    values: Values = read_owner(_normalise(document))
    return values


def write_design_values(text: str, design: Design, values: Values) -> str:
    """Return the text that the design was read from, changed to hold these values."""
    old, keys = _normalise(design.source.document), dict(values)
    for key in SYSTEM_LISTS:
        if not design.plugin and isinstance(keys.get(key), list):
            keys[key] = [_write_system(entry, design.catalogue) for entry in keys[key]]
            # Items that YAML splits at their commas are left as they were typed.
            if isinstance(old.get(key), list) and keys[key] == [item.plain() for item in rejoined(old.value[key])]:
                keys[key] = old.get(key)
    return write_keys(text, design.source.document, keys)


def write_fleet_values(text: str, document: Document, values: Values) -> str:
    """Return the text that the fleet was read from, changed to hold these values."""

    def write_entry(entry: Values) -> object:
        return entry["written"] if "written" in entry else entry["choices"]

    def write_owner(owner: Any) -> Any:
        if not isinstance(owner, dict):
            return owner
        writers: dict[str, Callable[[Any], object]] = {"ships": write_entry, "squadrons": write_owner}
        return {
            key: [writers[key](item) for item in value] if key in writers and isinstance(value, list) else value
            for key, value in owner.items()
        }

    return write_keys(text, document, write_owner(values))


def write_keys(text: str, document: Document, keys: Mapping[str, object]) -> str:
    """Return the text with one document changed to hold these keys. Refuse a change that would not read back so."""
    old = _normalise(document)
    if old.plain() == keys:
        return text
    edited = rewrite_document(text, old, keys, list(load_schema(document.schema)["properties"]))
    wanted = _normalise(document._replace(node=to_node(dict(keys), old.place))).plain()
    try:
        reread = documents_in(Reference(Path(document.origin.place.file)), edited)[document.key[1]]
        is_right = _normalise(reread._replace(kind=document.kind)).plain() == wanted
    except InputError:
        is_right = False
    if not is_right:
        raise refuse("cannot-edit", "a form cannot change the text as it is written here; change the YAML")
    return edited


def _normalise(document: Document) -> Node:
    return normalise_document(document.node, document.schema, [])


def _read_system(item: Node, key: str, design: Design, pen: Pen) -> Values:
    entry: Values = {"written": item.plain(), "choices": None, "detail": None}
    if key == "craft":
        fittings = [each for each in design.craft if each.place == item.place]
        for carried in design.carried:
            if carried.place == item.place:
                entry |= {"choices": {"count": 1} | item.plain(), "detail": {"name": carried.design.class_name}}
    elif key == "remove":
        # What is removed need name only some of a system's choices, so it is no whole system.
        fittings = []
    else:
        fittings = read_systems(Node([item], item.place), design.catalogue, [])
    if fittings:
        entry["choices"] = read_choices(fittings[0], design.catalogue)
        entry["detail"] = describe_fitting(fittings[0], design, pen)
    return entry


def _write_system(entry: Values, catalogue: Catalogue) -> object:
    if "written" in entry:
        return entry["written"]
    choices = entry["choices"]
    if "design" in choices:
        return {key: value for key, value in choices.items() if (key, value) != ("count", 1)}
    return write_system(choices, catalogue)
