"""Designs and house rules inside a game file: the same documents that their own files held, linked by key."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from zlib import crc32

from ftsheet.design.documents import KINDS, Library, Reference
from ftsheet.design.house_rules import HouseRules
from ftsheet.design.model import Design, Document, Origin, Setting
from ftsheet.design.ship_reader import ShipReader
from ftsheet.design.system_lists import rejoined
from ftsheet.game.lines import Line
from ftsheet.game.log import Log
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, refuse
from ftsheet.source.nodes import MAX_DEPTH, MAX_ENCLOSED_BYTES, Enclosure, Node
from ftsheet.source.validation import schema_path, tidy, validate

_SYSTEM_LISTS = ("systems", "add", "remove", "modifications")


class StoredLibrary(Library):
    """It reads no file."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._reader = ShipReader(self, HouseRules(self))

    def design(self, entry: Line) -> Design:
        place = Place(self._log.file)
        document = self.only_document(entry["design"], place)
        options, includes = (tuple(_node(entry.get(key, []), place, {}).value) for key in ("options", "include"))
        # The reader tells one load of craft from another by its place.
        own = place._replace(line=len(self._log.documents) + 2 + list(self._log.ships).index(entry["ship"]))
        craft = _node(entry["craft"], own, {}) if "craft" in entry else None
        if craft and entry.get("valid") != _stamp(entry["craft"], "fleet"):
            craft = _validated_craft(craft)
        return self._reader.read(document, Setting(options, includes, craft))

    def validated(self, document: Document, problems: list[Problem]) -> Node:
        """Loading the validator would be a third of the time of a shot."""
        line = self._log.documents[document.key[0]][0]
        is_stamped = line.get("valid") == _stamp(line["data"], document.schema)
        return document.node if is_stamped else super().validated(document, problems)

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        if typed not in self._log.documents:
            raise refuse("damaged-game", f"the game lacks its design {quote(typed)}; use a copy", written_at)
        return Reference(Path(), typed)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        key = str(reference.stock_id)
        line, place = self._log.documents[key]
        kind = line["data"].get("kind", "ship")
        if kind not in KINDS:
            raise refuse("damaged-game", f"the game's design {quote(key)} is of no known kind; use a copy", place)
        return [
            Document(Origin(key, key, place), kind, _node(line["data"], place, line.get("icons", {})), (), (key, 0))
        ]


class Packer:
    """Adds to a new game's log each document that its ships need, once."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._keys: dict[tuple[Library, tuple[str, int]], str] = {}

    def entry(self, design: Design, library: Library) -> Line:
        """The keys of a ship's line that say how to read its design."""
        document, setting = design.source
        entry = {
            "design": self._packed(document, library),
            "options": [option.value for option in setting.options],
            "include": [key for link in setting.includes for key in self._rules(link, library)],
        }
        craft = self._craft(setting.craft, library) if setting.craft else None
        load = {} if craft is None else {"craft": craft, "valid": _stamp(craft, "fleet")}
        return {key: value for key, value in entry.items() if value} | load

    def _packed(self, document: Document, library: Library) -> str:
        if (library, document.key) not in self._keys:
            node = tidy(document.node, document.schema, [])
            icons: dict[str, str] = {}
            links = self._links(node, library)
            data = _plain(node, icons, f"{len(self._keys)}-") | links
            stem = "-".join(re.findall("[a-z0-9]+", document.origin.stem.lower()))[:60] or "design"
            keys = (stem + f"-{number}" * (number > 1) for number in count(1))
            key = next(key for key in keys if key not in self._log.documents)
            self._log.add(
                {"document": key, "data": data, "valid": _stamp(data, document.schema)}
                | ({"icons": icons} if icons else {})
            )
            self._keys[library, document.key] = key
        return self._keys[library, document.key]

    def _links(self, node: Node, library: Library) -> Line:
        links: Line = {}
        if "based_on" in node.value:
            links["based_on"] = self._design(node.value["based_on"], library)
        if "include" in node.value:
            links["include"] = [key for link in node.children("include") for key in self._rules(link, library)]
        if "craft" in node.value:
            links["craft"] = self._craft(node.value["craft"], library)
        if isinstance(node.get("group"), list):
            links["group"] = [self._design(link, library) for link in node.children("group")]
        return links

    def _design(self, link: Node, library: Library) -> str:
        return self._packed(library.only_document(link.value, link.place), library)

    def _rules(self, link: Node, library: Library) -> Iterator[str]:
        documents = library.documents(library.locate(link.text, link.place))
        return (self._packed(document, library) for document in documents if document.kind == "rules")

    def _craft(self, craft: Node, library: Library) -> list[Any]:
        return [
            item.plain() | {"design": self._design(item.value["design"], library)}
            if isinstance(item.value, dict) and "design" in item.value
            else item.plain()
            for item in craft.value
        ]


def _stamp(data: object, schema: str) -> str:
    """Says that just this data passed just this schema. A design under a later schema is validated again."""
    return f"{crc32(json.dumps(data).encode(), crc32(schema_path(schema).read_bytes())):08x}"


def _validated_craft(craft: Node) -> Node:
    """A fleet's load for one ship, judged as a design's own would be."""
    problems: list[Problem] = []
    stub = {"class": Node("x", craft.place, "x"), "based_on": Node("x", craft.place, "x"), "craft": craft}
    node = validate(tidy(Node(stub, craft.place), "design", problems), "design", problems)
    if problems:
        raise InputError(*problems)
    checked: Node = node.value["craft"]
    return checked


def _plain(node: Node, icons: dict[str, str], prefix: str, key: str = "") -> Any:
    """The data, with the text of each icon file put into `icons`."""
    if isinstance(node.value, dict):
        return {name: _plain(child, icons, prefix, name) for name, child in node.value.items()}
    if isinstance(node.value, list):
        return [_plain(child, icons, prefix) for child in (rejoined(node) if key in _SYSTEM_LISTS else node.value)]
    if key != "icon" or not str(node.value).lower().endswith(".svg"):
        return node.value
    name = f"icon-{prefix}{len(icons)}.svg"
    content = node.value.content if isinstance(node.value, Enclosure) else _icon_bytes(node)
    # Latin-1 carries any bytes through JSON unchanged.
    icons[name] = content.decode("latin-1")
    return name


def _icon_bytes(node: Node) -> bytes:
    try:
        with (Path(node.place.file).parent / str(node.value).replace("\\", "/")).open("rb") as file:
            return file.read(MAX_ENCLOSED_BYTES)
    except OSError as failure:
        message = f"the icon {quote(node.value)} cannot be read ({failure.strerror}); check its path"
        raise refuse("bad-icon", message, node.place) from None


def _node(data: Any, place: Place, icons: dict[str, str], key: str = "", depth: int = 0) -> Node:
    if depth > MAX_DEPTH:
        raise refuse("damaged-game", "this design is nested too deeply; use a copy of the game", place)
    if isinstance(data, dict):
        return Node({name: _node(item, place, icons, name, depth + 1) for name, item in data.items()}, place, "", place)
    if isinstance(data, list):
        return Node([_node(item, place, icons, "", depth + 1) for item in data], place, "", place)
    if key == "icon" and isinstance(data, str) and data.lower().endswith(".svg"):
        data = Enclosure(data)
        data.content = icons.get(data, "").encode("latin-1", "replace")
    return Node(data, place, "" if data is None else str(data).lower() if isinstance(data, bool) else str(data), place)
