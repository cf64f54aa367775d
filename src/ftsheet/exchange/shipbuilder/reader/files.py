"""Reads each kind of file that the builder saves: a ship, a fleet, a library of fleets, and share codes."""

import re
from pathlib import Path
from typing import NamedTuple

from ftsheet.exchange.shipbuilder.parsing.json_reader import read_json
from ftsheet.exchange.shipbuilder.parsing.object_reader import describe_value
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.parsing.share_codes import has_share_codes, read_share_codes
from ftsheet.exchange.shipbuilder.reader.ship import SavedDocument, read_notes, read_ship
from ftsheet.messages.problems import Place, has_errors, in_order, refuse
from ftsheet.source.nodes import Node, to_node

UNNAMED = "Unnamed"

_JSON_START = re.compile(r"\s*(\{|\[(?!InternetShortcut))")
_OBJECT_START = re.compile(r'\{\s*+"')
_BUILDER_SHIP_KEYS = ("hull", "mass", "systems", "weapons")
_FTSHEET_KEYS = ("kind", "based_on", "thrust", "rules")
_LONGEST_DEFAULT_NAME = 100


class SavedClass(NamedTuple):
    """A ship, and how many copies of it there are."""

    ship: SavedDocument
    copies: int = 1


class SavedEntry(NamedTuple):
    """One thing at the top level of a file: a fleet and its classes, or a lone ship."""

    fleet: SavedDocument | None
    """None for a lone ship, which is then the only class."""
    classes: tuple[SavedClass, ...]


def name_after_file(path: Path) -> str:
    """Return a name, taken from its file's, for a ship or fleet that has none."""
    words = re.findall(r"[^\W_]+", path.stem)
    # The builder saves every ship as `SSD.json`.
    if not words or words[0] == "SSD":
        return UNNAMED
    return " ".join(words).title()[:_LONGEST_DEFAULT_NAME]


def looks_like_builder_text(text: str) -> bool:
    """Return whether the text starts as JSON does, or holds a share code."""
    return bool(_OBJECT_START.match(text.lstrip("[ \t\n"))) or has_share_codes(text)


def parse_text(text: str, file: str) -> list[Node]:
    """Return the text's JSON, or that of each share code in it. Refuse any other text."""
    if _JSON_START.match(text):
        return [read_json(text, file)]
    if nodes := read_share_codes(text, file):
        return nodes
    if _OBJECT_START.search(text):
        raise refuse("syntax", "there is text before the JSON; remove all that is outside its braces", Place(file))
    fault = "this is not the Ship Builder's JSON, nor a share code or link" if text.strip() else "the file is empty"
    raise refuse("not-a-design", f"{fault}; name a file that the builder saved", Place(file))


def is_ftsheet_document(node: Node) -> bool:
    """Return whether some JSON is in ftsheet's own format. JSON is YAML too, so a script may well write that."""
    if not isinstance(node.value, dict) or "weapons" in node.value:
        return False
    return any(key in node.value for key in _FTSHEET_KEYS)


def read_entries(nodes: list[Node], fallback_name: str) -> list[SavedEntry]:
    """Return the fleets and lone ships in some JSON. One that has no name is given `fallback_name`."""
    objects: list[Node] = []
    for node in nodes:
        objects += node.value if isinstance(node.value, list) else [node]
    if not objects:
        raise refuse("empty", "this list has no fleets; name a file that the builder saved", nodes[0].place)
    return [_read_entry(node, fallback_name) for node in objects]


def _read_entry(node: Node, fallback_name: str) -> SavedEntry:
    keys = node.value if isinstance(node.value, dict) else {}
    if "ships" in keys:
        return _read_fleet(node, fallback_name)
    if not any(key in keys for key in _BUILDER_SHIP_KEYS):
        fault = f"this is {describe_value(node)}, with no `hull` or `ships`"
        raise refuse("not-a-design", f"{fault}; name a ship or fleet that the builder saved", node.place)
    return SavedEntry(None, (SavedClass(read_ship(node, fallback_name)),))


def _read_fleet(node: Node, fallback_name: str) -> SavedEntry:
    log = ReadLog()
    fleet = log.open_object(node, "the fleet")
    keys: dict[str, object] = {"kind": "fleet", "name": fleet.read_name("name") or fallback_name}
    description, more_notes = read_notes(fleet, log)
    if description:
        keys["description"] = description
    ships = fleet.read_list("ships")
    if not ships:
        raise refuse("empty", "this fleet has no ships; add some, or remove it", fleet.place_of("ships"))
    classes = _read_classes(ships)
    log.warn_of_unread_keys()
    return SavedEntry(SavedDocument(to_node(keys, node.place), in_order(log.problems), more_notes), classes)


def _read_classes(nodes: list[Node]) -> tuple[SavedClass, ...]:
    """Read a fleet's ships, and count identical ones as copies of one class. One with errors stays apart."""
    classes: dict[Place | str, SavedClass] = {}
    for node in nodes:
        ship = read_ship(node, UNNAMED)
        identity = node.place if has_errors(ship.problems) else repr((ship.keys_without_totals(), ship.more_notes))
        classes[identity] = _add_copy(classes[identity], ship) if identity in classes else SavedClass(ship)
    return tuple(classes.values())


def _add_copy(known: SavedClass, copy: SavedDocument) -> SavedClass:
    # The copy may have had something of its own left out, and so have warnings of its own.
    messages = {problem.message for problem in known.ship.problems}
    new_problems = [problem for problem in copy.problems if problem.message not in messages]
    return SavedClass(known.ship._replace(problems=(*known.ship.problems, *new_problems)), known.copies + 1)
