"""The designs that the page may use: the stock ones, and those that the server was started with.

The user's files are read once, at the start. After that a path is only a key, so nothing typed can reach the disk.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.documents import FLEET_KINDS, Library, Reference
from ftsheet.design.loader import Loader
from ftsheet.design.model import Design, Document, Fleet
from ftsheet.design.pictures import picture_path
from ftsheet.design.stock import EVERYTHING, find_stock_group, stock_files, stock_groups
from ftsheet.jobs.checking import check_documents
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, errors_in, refuse, warning
from ftsheet.sheet.pictures.files import read_picture_file
from ftsheet.source.nodes import Node
from ftsheet.source.text import read_text
from ftsheet.web.icon_paths import absolute_path, change_icons, icon_path, read_icon

_OWN_GROUP = "Your designs"


class IndexEntry(NamedTuple):
    """One design in the page's list."""

    id: str
    group: str
    """The heading that it is listed under."""
    design: Design
    path: Path


class DesignIndex:
    """Every design that the page lists, with the text and icons of their files."""

    def __init__(self, paths: Sequence[str]) -> None:
        """Read the files. A path that leads nowhere raises; a design with faults is kept, to be mended on the page."""
        library = _RecordingLibrary()
        loader = Loader(library=library)
        references = [reference for path in paths for reference in library.expand(path)]
        loaded = list(loader.load(paths))
        self.problems = [each for result in check_documents(loaded, loader) for each in errors_in(result.problems)]
        self.problems += dict.fromkeys(library.links_left_out)
        self._texts, self._icons, self._pictures = library.texts, library.icons, library.pictures
        self.library: Library = library
        """It has read the user's files, so a new game gets them as they were at the start."""
        self._stock_library = _StockLibrary()
        self._own_fleets = [each for each in loaded if isinstance(each, Fleet)]
        self.first_file = absolute_path(references[0].path) if references else None
        in_fleets = [member.design for each in loaded if isinstance(each, Fleet) for member in each.members]
        designs = {design.source[0].key: design for design in (*loaded, *in_fleets) if isinstance(design, Design)}
        self._own = [
            IndexEntry(f"own:{number}", _OWN_GROUP, design, absolute_path(design.origin.place.file))
            for number, design in enumerate(designs.values(), 1)
        ]

    @cached_property
    def entries(self) -> dict[str, IndexEntry]:
        """The entries by id, the user's own first."""
        stock = [entry for group in stock_groups() for entry in _stock_entries(group, self._stock_library)]
        return {entry.id: entry for entry in (*self._own, *stock)}

    @cached_property
    def fleets(self) -> dict[str, Fleet]:
        """The fleets and scenarios by id, the user's own first."""
        library = self._stock_library
        loader = Loader(library=library)
        documents = (each for reference in library.expand(EVERYTHING) for each in library.documents(reference))
        stock = (loader.read(document) for document in documents if document.kind in FLEET_KINDS)
        own = {f"fleet:{number}": fleet for number, fleet in enumerate(self._own_fleets, 1)}
        return own | {fleet.origin.file: fleet for fleet in stock if isinstance(fleet, Fleet)}

    def entry(self, typed: str) -> IndexEntry:
        """The entry with an id. Raises `InputError` if there is none."""
        if typed not in self.entries:
            raise refuse("not-found", f"there is no design {quote(typed)} here; choose one from the list")
        return self.entries[typed]

    def has_file(self, path: Path) -> bool:
        """Whether the path is that of a stock design, or of a file that was read at the start."""
        return path in self._texts or path in _stock_paths()

    def text_of(self, path: Path) -> str:
        """The text of one of the index's files."""
        return self._texts[path] if path in self._texts else read_text(_stock_paths()[path], [])

    def icon_content(self, path: Path) -> bytes | None:
        """The content of an icon that the user's files name, or that lies beside the stock designs; else None."""
        if content := self._icons.get(path):
            return content
        stock_folders = {stock.parent for stock in _stock_paths()}
        return read_icon(path) if path.parent in stock_folders else None

    def picture_content(self, path: Path) -> bytes | None:
        """The content of a picture that the user's files named at the start; else None."""
        return self._pictures.get(path)


class IndexedShips(ShipSource):
    """Finds ships by their ids in an index, and never by a path."""

    def __init__(self, index: DesignIndex, rules: str | None = None) -> None:
        super().__init__(rules)
        self._index = index

    def any_ship(self, typed: str) -> Ship:
        if typed not in self._ships:
            self._ships[typed] = require_costed(build(self._index.entry(typed).design))
        return self._ships[typed]


class _StockLibrary(Library):
    """Takes a name for a group of stock designs, even if the working folder has a folder of that name."""

    def expand(self, typed: str) -> list[Reference]:
        return [Reference(stock_files()[each], each, in_folder=True) for each in find_stock_group(typed)]


class _RecordingLibrary(Library):
    """Keeps all that it reads, with the icons that those files name, and follows no link out of a folder."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[Path, str] = {}
        self.icons: dict[Path, bytes | None] = {}
        self.pictures: dict[Path, bytes] = {}
        self.links_left_out: list[Problem] = []

    def expand(self, typed: str) -> list[Reference]:
        references = super().expand(typed)
        folder = os.path.realpath(os.path.expanduser(typed))
        if not os.path.isdir(folder):
            return references
        outside = [each for each in references if not Path(os.path.realpath(each.path)).is_relative_to(folder)]
        message = "this links to a file outside the folder, so it is left out; to use it, name it too"
        self.links_left_out += [warning("outside", message, Place(str(each.path))) for each in outside]
        return [each for each in references if each not in outside]

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        path = absolute_path(reference.path)
        if path not in self.texts:
            self.texts[path] = read_text(reference.path, [])
            for document in super().documents(reference._replace(class_name=None)):
                change_icons(document.node, self._record_icon)
        return super().documents(reference, written_at)

    def find_picture(self, name: Node) -> Node:
        path = absolute_path(picture_path(name))
        # A picture that cannot be read is reported when its design is checked.
        with suppress(OSError):
            self.pictures[path] = read_picture_file(path)
        return super().find_picture(name)

    def _record_icon(self, icon: Node) -> Node:
        path = icon_path(icon)
        if path.suffix.lower() == ".svg":
            self.icons[path] = read_icon(path)
        return icon


def _stock_entries(group: str, library: Library) -> list[IndexEntry]:
    """The designs of one stock folder, headed by their faction if all are ships of the same one."""
    loaded = Loader(library=library).load([group], fleets_in_folders=False)
    designs = [design for design in loaded if isinstance(design, Design)]
    factions = {design.faction if design.kind == "ship" else "" for design in designs}
    faction = factions.pop() if len(factions) == 1 else ""
    heading = faction or group.capitalize()
    return [IndexEntry(each.origin.file, heading, each, absolute_path(each.origin.place.file)) for each in designs]


@cache
def _stock_paths() -> dict[Path, Path]:
    return {absolute_path(path): path for path in stock_files().values()}
