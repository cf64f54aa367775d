"""The designs that the page may use: the stock ones, and those that the server was started with.

The user's files are read once, at the start. After that a path is only a key, so nothing typed can reach the disk.
"""

import os
import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.documents import Library, Reference, documents_in
from ftsheet.design.loader import Loader
from ftsheet.design.model import Design, Document, Fleet
from ftsheet.design.stock import find_stock, find_stock_group, stock_files, stock_groups
from ftsheet.jobs.checking import check_documents
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, Place, Problem, refuse, warning
from ftsheet.source.nodes import MAX_ENCLOSED_BYTES, Enclosure, Node
from ftsheet.source.text import read_text, tidy_text

DRAFT = Path(os.path.abspath(os.sep), "workbench", "design.yaml")
"""Where typed text is taken to be, if it did not start as a file."""

_OWN_GROUP = "Your designs"
_BUILT_IN_ICON = re.compile(r"[a-z0-9-]*")


class Entry(NamedTuple):
    id: str
    group: str
    design: Design
    path: Path


class DesignIndex:
    def __init__(self, paths: Sequence[str]) -> None:
        """A name that leads nowhere is an error. A design with faults is not, as the workbench can mend it."""
        library = _Recorder()
        loader = Loader(library=library)
        references = [reference for path in paths for reference in library.expand(path)]
        loaded = list(loader.load(paths))
        self.problems = [
            p for result in check_documents(loaded, loader) for p in result.problems if p.severity == "error"
        ]
        self.problems += dict.fromkeys(library.strays)
        self._texts, self._icons = library.texts, library.icons
        self.first = next((_key(reference.path) for reference in references), None)
        fleets = [member.design for each in loaded if isinstance(each, Fleet) for member in each.members]
        designs = {design.source[0].key: design for design in (*loaded, *fleets) if isinstance(design, Design)}
        self._own = [
            Entry(f"own:{number}", _OWN_GROUP, design, _key(design.origin.place.file))
            for number, design in enumerate(designs.values(), 1)
        ]

    @cached_property
    def entries(self) -> dict[str, Entry]:
        stock = []
        for group in stock_groups():
            loaded = Loader(library=_Stock()).load([group], fleets_in_folders=False)
            designs = [design for design in loaded if isinstance(design, Design)]
            factions = {design.faction * (design.kind == "ship") for design in designs}
            title = (factions.pop() if len(factions) == 1 else "") or group.capitalize()
            stock += [Entry(each.origin.file, title, each, _key(each.origin.place.file)) for each in designs]
        return {entry.id: entry for entry in (*self._own, *stock)}

    def entry(self, typed: str) -> Entry:
        if typed not in self.entries:
            raise refuse("not-found", f"there is no design {quote(typed)} here; choose one from the list")
        return self.entries[typed]

    def text_of(self, path: Path) -> str:
        return self._texts[path] if path in self._texts else read_text(_stock_paths()[path], [])

    def has(self, path: Path) -> bool:
        return path in self._texts or path in _stock_paths()

    def icon(self, path: Path) -> bytes | None:
        """Stock icons lie beside the stock designs."""
        folders = {stock.parent for stock in _stock_paths()}
        return self._icons.get(path) or (_icon_bytes(path) if path.parent in folders else None)


class IndexedShips(ShipSource):
    """Questions about the designs in an index."""

    def __init__(self, index: DesignIndex) -> None:
        super().__init__()
        self._index = index

    def any_ship(self, typed: str) -> Ship:
        if typed not in self._ships:
            self._ships[typed] = require_costed(build(self._index.entry(typed).design))
        return self._ships[typed]


class DraftLibrary(Library):
    """The index, with typed text in the place of one file."""

    def __init__(self, index: DesignIndex, path: Path, text: str) -> None:
        super().__init__()
        self._index, self._path, self._text = index, path, text

    def expand(self, typed: str) -> list[Reference]:
        """Only the draft is ever loaded. Like a file in a folder, it has its fleets passed over."""
        return [Reference(self._path, in_folder=True)]

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        here = Path(written_at.file) if written_at else self._path
        name, hashed, class_name = typed.rpartition("#")
        # A draft is also beside the first file that was named, whatever it started as.
        homes = [here, *[self._index.first] * (here == self._path)]
        for folder in (home.parent for home in homes if home):
            if self._has(whole := _beside(folder, typed)):
                return Reference(whole)
            if hashed and self._has(part := _beside(folder, name) if name else here):
                return Reference(part, class_name=class_name)
        if stock_id := find_stock(typed):
            return Reference(_key(stock_files()[stock_id]), stock_id)
        raise _out_of_reach(typed, "file or stock design", written_at)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        path, stock_id = reference.path, reference.stock_id
        if (path, stock_id) not in self._documents:
            # A stock id always means the stock design, so a draft can be based on the one that it started as.
            is_draft = path == self._path and not stock_id
            text = tidy_text(self._text, str(path)) if is_draft else self._index.text_of(path)
            self._documents[path, stock_id] = [
                each._replace(
                    node=_with_icons(each.node, self._enclosed), key=("", each.key[1]) if is_draft else each.key
                )
                for each in documents_in(reference, text)
            ]
        return super().documents(reference, written_at)

    def _has(self, path: Path) -> bool:
        return path == self._path or self._index.has(path)

    def _enclosed(self, icon: Node) -> Node:
        """With the content of its file put in, so that none is looked for later."""
        name = Enclosure(icon.text.strip())
        content = self._index.icon(_icon_path(icon)) if name.lower().endswith(".svg") else None
        if content is None:
            raise _out_of_reach(name, "icon", icon.place)
        name.content = content
        return icon._replace(value=name)


class _Stock(Library):
    def expand(self, typed: str) -> list[Reference]:
        """The stock group, even if the working folder has one of that name."""
        return [Reference(stock_files()[each], each, in_folder=True) for each in find_stock_group(typed)]


class _Recorder(Library):
    """Keeps all that it reads, with the icons that those files name, and follows no link out of a folder."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[Path, str] = {}
        self.icons: dict[Path, bytes | None] = {}
        self.strays: list[Problem] = []

    def expand(self, typed: str) -> list[Reference]:
        references = super().expand(typed)
        if not os.path.isdir(folder := os.path.realpath(os.path.expanduser(typed))):
            return references
        strays = [each for each in references if not Path(os.path.realpath(each.path)).is_relative_to(folder)]
        message = "this links to a file outside the folder, so it is left out; to use it, name it too"
        self.strays += [warning("outside", message, Place(str(each.path))) for each in strays]
        return [each for each in references if each not in strays]

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        if _key(reference.path) not in self.texts:
            self.texts[_key(reference.path)] = read_text(reference.path, [])
            for document in super().documents(reference._replace(class_name=None)):
                _with_icons(document.node, self._kept)
        return super().documents(reference, written_at)

    def _kept(self, icon: Node) -> Node:
        if (path := _icon_path(icon)).suffix.lower() == ".svg":
            self.icons[path] = _icon_bytes(path)
        return icon


def _key(path: Path | str) -> Path:
    """Worked out from the text alone."""
    return Path(os.path.abspath(path))


def _beside(folder: Path, typed: str) -> Path:
    return _key(folder / typed.replace("\\", "/"))


@cache
def _stock_paths() -> dict[Path, Path]:
    return {_key(path): path for path in stock_files().values()}


def _with_icons(node: Node, change: Callable[[Node], Node], key: str = "") -> Node:
    """With a change made to each icon that could be a path."""
    if isinstance(node.value, dict):
        return node._replace(value={name: _with_icons(child, change, name) for name, child in node.value.items()})
    if isinstance(node.value, list):
        return node._replace(value=[_with_icons(child, change, key) for child in node.value])
    return change(node) if squash(key) == "icon" and not _BUILT_IN_ICON.fullmatch(node.text) else node


def _icon_path(icon: Node) -> Path:
    return _beside(Path(icon.place.file).parent, icon.text.strip())


def _icon_bytes(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(MAX_ENCLOSED_BYTES)
    except (OSError, ValueError):
        return None


def _out_of_reach(typed: str, what: str, place: Place | None) -> InputError:
    message = f"the workbench has no {what} {quote(typed)}; it reads only the files that `ftsheet serve` was given"
    return refuse("not-found", message, place)
