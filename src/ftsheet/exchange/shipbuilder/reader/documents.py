"""Presents the builder's ships and fleets as documents, just as if they had been written in YAML."""

from collections.abc import Iterable

from ftsheet.construction.loader import Loader
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Document, Origin
from ftsheet.exchange.design_keys import write_design_entry
from ftsheet.exchange.file_names import UniqueNames, slug
from ftsheet.exchange.shipbuilder.reader.files import SavedClass, SavedEntry
from ftsheet.exchange.shipbuilder.reader.ship import SavedDocument
from ftsheet.exchange.shipbuilder.vocabulary import FORMAT_NAME
from ftsheet.messages.problems import has_errors
from ftsheet.source.nodes import to_node


def to_documents(entries: list[SavedEntry], stem: str, real_path: str) -> list[Document]:
    """Return a document for every fleet and ship of one file. Their output files are named after `stem`."""
    anchors = UniqueNames()
    documents = []
    for number, entry in enumerate(entries, 1):
        entry_stem = f"{stem}-{number}" if len(entries) > 1 else stem
        if entry.fleet is None:
            documents.append(_to_document(entry.classes[0].ship, entry_stem))
        else:
            ships = [_anchor_ship(each.ship, stem, anchors) for each in entry.classes]
            fleet = _with_ship_list(entry.fleet, zip(entry.classes, ships, strict=True))
            documents += [_to_document(fleet, entry_stem), *ships]
    return [document._replace(key=(real_path, index)) for index, document in enumerate(documents)]


def build_saved_ship(saved: SavedDocument) -> Ship | None:
    """Cost and check a ship from the builder. Return None if its JSON has errors."""
    checked = check_one(Loader().read(_to_document(saved, stem="")))
    return checked if isinstance(checked, Ship) else None


def _anchor_ship(ship: SavedDocument, file_stem: str, anchors: UniqueNames) -> Document:
    """Return a fleet's ship with an anchor to list it by, since two classes may share a name."""
    anchor = anchors.claim(slug(ship.node.get("class", "")))
    return _to_document(ship, f"{file_stem}-{anchor}")._replace(anchor=f"@{anchor}")


def _with_ship_list(fleet: SavedDocument, ships: Iterable[tuple[SavedClass, Document]]) -> SavedDocument:
    listed = [
        to_node(write_design_entry(f"#{document.anchor}", saved.copies), document.node.place)
        for saved, document in ships
    ]
    return fleet._replace(node=to_node({**fleet.node.value, "ships": listed}, fleet.node.place))


def _to_document(saved: SavedDocument, stem: str) -> Document:
    place = saved.node.place
    origin = Origin(place.file, stem, place, foreign_format=FORMAT_NAME)
    kind = None if has_errors(saved.problems) else saved.node.get("kind", "ship")
    return Document(origin, kind, saved.node, saved.problems, (place.file, 0))
