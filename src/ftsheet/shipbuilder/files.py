"""The kinds of file that the builder saves: a ship, a fleet, a library of fleets, and share codes."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.messages.problems import Place, has_errors, in_order, refuse
from ftsheet.shipbuilder.fields import shown
from ftsheet.shipbuilder.json_reader import read_json
from ftsheet.shipbuilder.reading import Reading, located
from ftsheet.shipbuilder.share_codes import has_codes, unpacked
from ftsheet.shipbuilder.ship import Saved, read_notes, read_ship
from ftsheet.source.nodes import Node

_JSON = re.compile(r"\s*(\{|\[(?!InternetShortcut))")
_JSON_WITHIN = re.compile(r'\{\s*+"')
_SHIP_KEYS = ("hull", "mass", "systems", "weapons")
_OUR_KEYS = ("kind", "based_on", "thrust", "rules")


class Class(NamedTuple):
    """A ship, and how many copies of it there are."""

    ship: Saved
    number: int = 1


class Group(NamedTuple):
    """A fleet, or with None a ship by itself."""

    fleet: Saved | None
    classes: tuple[Class, ...]


def title_of(path: Path) -> str:
    """A file's name as that of a ship or fleet that has none. The builder saves every ship as `SSD.json`."""
    words = re.findall(r"[^\W_]+", path.stem)
    return "Unnamed" if not words or words[0] == "SSD" else " ".join(words).title()[:100]


def could_be_saved(text: str) -> bool:
    """For a file whose ending does not say."""
    return bool(_JSON_WITHIN.match(text.lstrip("[ \t\n"))) or has_codes(text)


def read_nodes(text: str, file: str) -> list[Node]:
    if _JSON.match(text):
        return [read_json(text, file)]
    if nodes := unpacked(text, file):
        return nodes
    if _JSON_WITHIN.search(text):
        raise refuse("syntax", "there is text before the JSON; remove all that is outside its braces", Place(file))
    fault = "this is not the Ship Builder's JSON, nor a share code or link" if text.strip() else "the file is empty"
    raise refuse("not-a-design", f"{fault}; name a file that the builder saved", Place(file))


def is_our_own(node: Node) -> bool:
    """JSON is YAML too, so a script may well write a design of ours in it."""
    return isinstance(node.value, dict) and "weapons" not in node.value and any(key in node.value for key in _OUR_KEYS)


def read_groups(nodes: list[Node], unnamed: str) -> list[Group]:
    """`unnamed` names a ship or a fleet that has no name."""
    entries = [entry for node in nodes for entry in (node.value if isinstance(node.value, list) else [node])]
    if not entries:
        raise refuse("empty", "this list has no fleets; name a file that the builder saved", nodes[0].place)
    return [_group(entry, unnamed) for entry in entries]


def _group(node: Node, unnamed: str) -> Group:
    keys = node.value if isinstance(node.value, dict) else {}
    if "ships" in keys:
        return _fleet(node, unnamed)
    if not any(key in keys for key in _SHIP_KEYS):
        message = f"this is {shown(node)}, with no `hull` or `ships`; name a ship or fleet that the builder saved"
        raise refuse("not-a-design", message, node.place)
    return Group(None, (Class(read_ship(node, unnamed)),))


def _fleet(node: Node, unnamed: str) -> Group:
    reading = Reading()
    fleet = reading.fields(node, "the fleet")
    keys: dict[str, Any] = {"kind": "fleet", "name": fleet.line("name") or unnamed}
    more_notes = read_notes(fleet, keys, reading)
    if not fleet.items("ships"):
        raise refuse("empty", "this fleet has no ships; add some, or remove it", fleet.place_of("ships"))
    classes: dict[object, Class] = {}
    for entry in fleet.items("ships"):
        ship = read_ship(entry, "Unnamed")
        design = {key: value for key, value in ship.node.plain().items() if key != "stated"}
        key = entry.place if has_errors(ship.problems) else repr((design, ship.more_notes))
        if key in classes:
            # A copy may have had something of its own left out.
            first = classes[key].ship
            said = {problem.message for problem in first.problems}
            ship = first._replace(problems=(*first.problems, *(p for p in ship.problems if p.message not in said)))
        classes[key] = Class(ship, classes[key].number + 1 if key in classes else 1)
    reading.report_unread()
    return Group(Saved(located(keys, node.place), in_order(reading.problems), more_notes), tuple(classes.values()))
