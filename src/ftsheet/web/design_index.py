"""The designs that the page may use: the stock ones, and those that the server was started with.

The user's files are read once, at the start. After that a path is only a key, so nothing typed can reach the disk.
The designer's folder is the one exception: what is inside it is read again when it changes.
"""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.documents import FLEET_KINDS, Library, Reference
from ftsheet.design.model import Design, Fleet
from ftsheet.design.stock import EVERYTHING, find_stock_group, stock_file, stock_files, stock_groups
from ftsheet.editing.folder import DesignFolder
from ftsheet.jobs.checking import check_documents
from ftsheet.messages.english import quote
from ftsheet.messages.problems import errors_in, refuse
from ftsheet.sheet.pictures.files import read_picture_file
from ftsheet.source.text import read_text
from ftsheet.web.icon_paths import absolute_path, read_icon
from ftsheet.web.recording_library import RecordingLibrary

_OWN_GROUP = "Your designs"
_NO_FOLDER = Path(os.path.abspath(os.sep), "designer")
"""Where drafts are taken to be when the server has no files."""
_MOST_DRAFTS = 100


class IndexEntry(NamedTuple):
    """One design in the page's list."""

    id: str
    group: str
    """The heading that it is listed under."""
    design: Design
    path: Path


class DesignIndex:
    """Every design that the page lists, with the text and icons of their files."""

    def __init__(self, paths: Sequence[str], folder: DesignFolder | None = None) -> None:
        """Read the files. A path that leads nowhere raises; a design with faults is kept, to be mended on the page."""
        self.folder = folder
        self._lock = Lock()
        self._stock_library = _StockLibrary()
        self._drafts: dict[str, IndexEntry] = {}
        self._stamps = self._stamp_folder()
        library = RecordingLibrary(lambda path: True)
        self._read(library, [str(path) for path in self._stamps] if folder else paths)
        self._named_at_start = {absolute_path(path) for path in (*library.paths, *library.icons)}

    def refresh(self) -> None:
        """Read the designer's folder again, if there is one and a file in it has changed."""
        with self._lock:
            if (stamps := self._stamp_folder()) != self._stamps:
                self._read(RecordingLibrary(self.may_read), [str(path) for path in stamps])
                self._stamps = stamps

    def _stamp_folder(self) -> dict[Path, tuple[int, int]]:
        """Return the time and size of each file in the designer's folder."""
        stamps = {}
        for path in self.folder.list_files() if self.folder else ():
            with suppress(OSError):
                stamps[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return stamps

    def _read(self, library: RecordingLibrary, paths: Sequence[str]) -> None:
        loader = Loader(library=library)
        files = [absolute_path(reference.path) for path in paths for reference in library.expand(path)]
        loaded = list(loader.load(paths))
        # The designer shows a file's problems when it is opened, and so starts without checking them all.
        checked = () if self.folder else check_documents(loaded, loader)
        self.problems = [each for result in checked for each in errors_in(result.problems)]
        self.problems += dict.fromkeys(library.links_left_out)
        self._texts, self._icons, self._pictures = library.texts, library.icons, library.pictures
        self.root = self.folder.path if self.folder else files[0].parent if files else _NO_FOLDER
        """The folder that a new draft is taken to be in."""
        self.folders = list(dict.fromkeys([self.root, *(file.parent for file in files)]))
        self.library: Library = library
        """Holds the user's files as they were when read, which is how a new game gets them."""
        self._own_fleets = [each for each in loaded if isinstance(each, Fleet)]
        fonts = [fleet.print_settings["font"] for fleet in self._own_fleets if "font" in fleet.print_settings]
        library.paths.update(Path(str(font)) for font in fonts)
        in_fleets = [member.design for fleet in self._own_fleets for member in fleet.members]
        designs = {design.source[0].key: design for design in (*loaded, *in_fleets) if isinstance(design, Design)}
        self.own = [self._own_entry(design) for design in designs.values()]
        own_files = [*files, *(entry.path for entry in self.own if entry.path not in _stock_paths())]
        self.files = {self.name_of(path): path for path in own_files if self.folder is None or path in files}
        """The user's files by name, even those that cannot be read as designs."""

    def _own_entry(self, design: Design) -> IndexEntry:
        path, (_, position) = absolute_path(design.origin.place.file), design.source.document.key
        name = design.origin.file if path in _stock_paths() else self.name_of(path)
        return IndexEntry(f"own:{name}#{position + 1}" if position else f"own:{name}", _OWN_GROUP, design, path)

    def name_of(self, path: Path) -> str:
        """What the page calls a file: its path from the `root`."""
        return Path(os.path.relpath(path, self.root) if path.drive == self.root.drive else path).as_posix()

    @property
    def entries(self) -> dict[str, IndexEntry]:
        """The entries by id, the user's own first."""
        return {entry.id: entry for entry in (*self.own, *self.stock)}

    @cached_property
    def stock(self) -> list[IndexEntry]:
        """The entries of the stock designs, in the order of their headings."""
        entries = [entry for group in stock_groups() for entry in _stock_entries(group, self._stock_library)]
        return sorted(entries, key=lambda entry: entry.group)

    @property
    def fleets(self) -> dict[str, Fleet]:
        """The fleets and scenarios by id, the user's own first."""
        return {f"fleet:{number}": fleet for number, fleet in enumerate(self._own_fleets, 1)} | self.stock_fleets

    @cached_property
    def stock_fleets(self) -> dict[str, Fleet]:
        """The stock fleets and scenarios by id."""
        library = self._stock_library
        loader = Loader(library=library)
        documents = (each for reference in library.expand(EVERYTHING) for each in library.documents(reference))
        stock = (loader.read(document) for document in documents if document.kind in FLEET_KINDS)
        return {fleet.origin.file: fleet for fleet in stock if isinstance(fleet, Fleet)}

    def find(self, typed: str) -> IndexEntry | None:
        """The entry with an id, or None. `own:2` is the second of the user's designs."""
        by_position = {f"own:{number}": entry for number, entry in enumerate(self.own, 1)}
        return self._drafts.get(typed) or by_position.get(typed) or self.entries.get(typed)

    def entry(self, typed: str) -> IndexEntry:
        """The entry with an id. Raises `InputError` if there is none."""
        entry = self.find(typed)
        if entry is None:
            raise refuse("not-found", f"there is no design {quote(typed)} here; choose one from the list")
        return entry

    def add_draft(self, design: Design) -> str:
        """Keep a design that has no file, so that it can fire and be fired at, and return its id."""
        entry = IndexEntry(f"draft:{secrets.token_hex(6)}", _OWN_GROUP, design, self.root)
        with self._lock:
            self._drafts = dict([*self._drafts.items(), (entry.id, entry)][-_MOST_DRAFTS:])
        return entry.id

    def may_read(self, path: Path) -> bool:
        """Whether a file is a stock one, was named by the user's files at the start, or is in the designer's folder."""
        path = absolute_path(path)
        is_in_folder = self.folder is not None and self.folder.contains(path)
        return is_in_folder or path in self._named_at_start or path in _stock_paths()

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
        is_in_folder = self.folder is not None and self.folder.contains(path) and path.is_file()
        return read_icon(path) if is_in_folder or path.parent in stock_folders else None

    def picture_content(self, path: Path) -> bytes | None:
        """The content of a picture that the user's files named at the start, or of one in the folder; else None."""
        if self.folder and self.folder.contains(path):
            with suppress(OSError):
                return read_picture_file(path)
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
        return [Reference(stock_file(each), each, in_folder=True) for each in find_stock_group(typed)]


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
