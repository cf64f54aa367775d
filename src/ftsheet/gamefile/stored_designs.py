"""Designs and house rules inside a game file: the same documents that their own files held, linked by key."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from zlib import crc32

from ftsheet.construction.open_figures import solve_open_figure
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.documents import KINDS, Library, Reference
from ftsheet.design.house_rules import HouseRules
from ftsheet.design.model import Design, Document, Origin, Setting
from ftsheet.design.named_files import names_file
from ftsheet.design.ship_reader import ShipReader
from ftsheet.design.system_lists import rejoined
from ftsheet.gamefile.log import FIRST_LINE_AFTER_HEADER, GameLog
from ftsheet.gamefile.shapes import DesignKeys, DocumentLine, ShipLine
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, refuse
from ftsheet.source.nodes import MAX_DEPTH, MAX_ENCLOSED_BYTES, Enclosure, Node
from ftsheet.source.validation import normalise_document, schema_path, validate_document

_PICTURE = "picture.jpg"
_SYSTEM_LISTS = ("systems", "add", "remove", "modifications")
_LONGEST_KEY = 60


class StoredLibrary(Library):
    """Reads designs from a game's lines, and from no other file."""

    def __init__(self, log: GameLog) -> None:
        super().__init__()
        self._log = log
        self._reader = ShipReader(self, HouseRules(self), solve_open_figure)
        self._ships: dict[str, Ship] = {}

    def build_ship(self, line: ShipLine) -> Ship:
        """Return the undamaged ship of a ship's line. Ships of one class, without loads of their own, share one."""
        owner = line["ship"] if "craft" in line else None
        key = json.dumps([line["design"], line.get("options"), line.get("include"), owner])
        if key not in self._ships:
            self._ships[key] = require_costed(build(self._read_design(line)))
        return self._ships[key]

    def validated(self, document: Document, problems: list[Problem]) -> Node:
        """Validate a document unless its stamp vouches for it: loading the validator is a third of a shot's time."""
        line, _ = self._log.documents[document.key[0]]
        is_stamped = line.get("valid") == _validity_stamp(line["data"], document.schema)
        return document.node if is_stamped else super().validated(document, problems)

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        """Return the reference to the document with a key."""
        if typed not in self._log.documents:
            raise refuse(
                "damaged-game", f"the game lacks its design {quote(typed)}; use a backup, if you have one", written_at
            )
        return Reference(Path(), typed)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        """Return the one document that a reference names."""
        key = str(reference.stock_id)
        line, place = self._log.documents[key]
        kind = str(line["data"].get("kind", "ship"))
        if kind not in KINDS:
            raise refuse(
                "damaged-game",
                f"the game's design {quote(key)} is of no known kind; use a backup, if you have one",
                place,
            )
        node = _to_node(line["data"], place, line.get("icons", {}))
        return [Document(Origin(key, key, place), kind, node, (), (key, 0))]

    def _read_design(self, line: ShipLine) -> Design:
        place = Place(self._log.file)
        document = self.only_document(line["design"], place)
        options = tuple(_to_node(line.get("options", []), place, {}).value)
        includes = tuple(_to_node(line.get("include", []), place, {}).value)
        craft = None
        if "craft" in line:
            # The reader tells one load of craft from another by its place.
            number = FIRST_LINE_AFTER_HEADER + len(self._log.documents) + list(self._log.ships).index(line["ship"])
            craft = _to_node(line["craft"], place._replace(line=number), {})
            if line.get("valid") != _validity_stamp(line["craft"], "fleet"):
                craft = _validated_craft(craft)
        return self._reader.read(document, Setting(options, includes, craft))


class DesignWriter:
    """Adds to a new game's log each document that its ships need, once."""

    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._keys: dict[tuple[Library, tuple[str, int]], str] = {}

    def store(self, design: Design, library: Library) -> DesignKeys:
        """Store a design and all that it refers to, and return the keys that a ship's line needs to read it back."""
        from ftsheet.sheet.pictures.files import picture_faults

        if faults := picture_faults(design):
            raise InputError(*faults)
        document, setting = design.source
        keys: DesignKeys = {"design": self._store_document(document, library)}
        if setting.options:
            keys["options"] = [option.value for option in setting.options]
        includes = [key for link in setting.includes for key in self._store_rules(link, library)]
        if includes:
            keys["include"] = includes
        if setting.craft:
            keys["craft"] = self._store_craft(setting.craft, library)
            keys["valid"] = _validity_stamp(keys["craft"], "fleet")
        return keys

    def _store_document(self, document: Document, library: Library) -> str:
        """Store a document if it is not yet stored, and return its key."""
        if (library, document.key) not in self._keys:
            node = normalise_document(document.node, document.schema, [])
            icons: dict[str, str] = {}
            links = self._store_links(node, library)
            prefix = f"{len(self._keys)}-"
            data = {name: _to_data(child, icons, prefix, name) for name, child in node.value.items()} | links
            if "picture" in node.value and names_file(node.value["picture"]):
                data["picture"] = _store_picture(node.value["picture"], icons)
            key = self._unused_key(document.origin.stem)
            line: DocumentLine = {"document": key, "data": data, "valid": _validity_stamp(data, document.schema)}
            if icons:
                line["icons"] = icons
            self._log.add(line)
            self._keys[library, document.key] = key
        return self._keys[library, document.key]

    def _unused_key(self, file_stem: str) -> str:
        stem = name_document(file_stem)
        key, number = stem, 1
        while key in self._log.documents:
            number += 1
            key = f"{stem}-{number}"
        return key

    def _store_links(self, node: Node, library: Library) -> dict[str, object]:
        """Store what a document refers to, and return its referring entries with keys in place of paths."""
        links: dict[str, object] = {}
        if "based_on" in node.value:
            links["based_on"] = self._store_design(node.value["based_on"], library)
        if "include" in node.value:
            links["include"] = [key for link in node.children("include") for key in self._store_rules(link, library)]
        if "craft" in node.value:
            links["craft"] = self._store_craft(node.value["craft"], library)
        if isinstance(node.get("group"), list):
            links["group"] = [self._store_design(link, library) for link in node.children("group")]
        return links

    def _store_design(self, link: Node, library: Library) -> str:
        return self._store_document(library.only_document(link.value, link.place), library)

    def _store_rules(self, link: Node, library: Library) -> Iterator[str]:
        documents = library.documents(library.locate(link.text, link.place))
        return (self._store_document(document, library) for document in documents if document.kind == "rules")

    def _store_craft(self, craft: Node, library: Library) -> list[object]:
        items = []
        for item in craft.value:
            data = item.plain()
            if isinstance(data, dict) and "design" in data:
                data["design"] = self._store_design(item.value["design"], library)
            items.append(data)
        return items


def name_document(file_stem: str) -> str:
    """Return the key under which a game stores a file's document, unless another has it."""
    return "-".join(re.findall("[a-z0-9]+", file_stem.lower()))[:_LONGEST_KEY] or "design"


def _validity_stamp(data: object, schema: str) -> str:
    """Return a checksum that says that just this data passed just this schema. A later schema validates it again."""
    return f"{crc32(json.dumps(data).encode(), crc32(schema_path(schema).read_bytes())):08x}"


def _validated_craft(craft: Node) -> Node:
    """Validate a fleet's load of craft for one ship, as a design's own would be."""
    problems: list[Problem] = []
    stub = {"class": Node("x", craft.place, "x"), "based_on": Node("x", craft.place, "x"), "craft": craft}
    node = validate_document(Node(stub, craft.place), "design", problems)
    if problems:
        raise InputError(*problems)
    checked: Node = node.value["craft"]
    return checked


def _is_icon_file(key: str, value: object) -> bool:
    return key == "icon" and isinstance(value, str) and value.lower().endswith(".svg")


def _to_data(node: Node, icons: dict[str, str], prefix: str, key: str = "") -> object:
    """Return a node under `key` as JSON data. The text of each icon file goes into `icons`, named with `prefix`."""
    if isinstance(node.value, dict):
        return {name: _to_data(child, icons, prefix, name) for name, child in node.value.items()}
    if isinstance(node.value, list):
        return [_to_data(child, icons, prefix) for child in (rejoined(node) if key in _SYSTEM_LISTS else node.value)]
    if not _is_icon_file(key, node.value):
        return node.value
    name = f"icon-{prefix}{len(icons)}.svg"
    content = node.value.content if isinstance(node.value, Enclosure) else _read_icon(node)
    # Latin-1 carries any bytes through JSON unchanged.
    icons[name] = content.decode("latin-1")
    return name


def _store_picture(picture: Node, icons: dict[str, str]) -> str:
    """Put a small copy of a picture into `icons`, and return its name there."""
    from ftsheet.sheet.pictures.files import copy_picture_for_game

    try:
        icons[_PICTURE] = copy_picture_for_game(picture).decode("latin-1")
    except InputError:
        # The pictures that are in use have been checked, so this is one that a variant replaces.
        return "none"
    return _PICTURE


def _read_icon(node: Node) -> bytes:
    try:
        with (Path(node.place.file).parent / str(node.value).replace("\\", "/")).open("rb") as file:
            return file.read(MAX_ENCLOSED_BYTES)
    except OSError as failure:
        message = f"the icon {quote(node.value)} cannot be read ({failure.strerror}); check its path"
        raise refuse("bad-icon", message, node.place) from None


def _to_node(data: object, place: Place, icons: Mapping[str, str], key: str = "", depth: int = 0) -> Node:
    """Return JSON data under `key` as nodes at one place, with the text of each icon file enclosed."""
    if depth > MAX_DEPTH:
        raise refuse(
            "damaged-game", "this design is nested too deeply; use a backup of the game, if you have one", place
        )
    if isinstance(data, dict):
        children = {name: _to_node(item, place, icons, name, depth + 1) for name, item in data.items()}
        return Node(children, place, "", place)
    if isinstance(data, list):
        return Node([_to_node(item, place, icons, "", depth + 1) for item in data], place, "", place)
    if _is_icon_file(key, data) or (key == "picture" and isinstance(data, str)):
        data = Enclosure(data)
        data.content = icons.get(data, "").encode("latin-1", "replace")
    return Node(data, place, _spelling(data), place)


def _spelling(scalar: object) -> str:
    if scalar is None:
        return ""
    return str(scalar).lower() if isinstance(scalar, bool) else str(scalar)
