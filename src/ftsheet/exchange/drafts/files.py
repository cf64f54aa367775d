"""Reads drafts as the files that they will be, and finds the other files that they name."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.design.documents import Library, Reference, documents_in
from ftsheet.design.model import Document, Loaded
from ftsheet.design.stock import find_stock, stock_file, stock_files, stock_id_at, stock_ids
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import Place, refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.source.text import read_bundled_text


class DraftFiles(Library):
    """Unsaved texts, and the stock designs. Other files are opened only if there is a `source_folder`."""

    def __init__(self, source_folder: Path | None = None, out_folder: Path = Path()) -> None:
        super().__init__()
        self._source_folder, self._out_folder = source_folder, out_folder
        self._texts: dict[Path, str] = {}

    def add(self, file_name: str, text: str) -> None:
        """Hold a text as the content of a file in the output folder."""
        self._texts[self._out_folder / file_name] = text

    def document(self, file_name: str) -> Document:
        """Return the document of a text that was added."""
        return self.documents(Reference(self._out_folder / file_name))[0]

    def read(self, file_name: str) -> Loaded:
        """Return the design or the fleet of a text that was added."""
        return Loader(library=self).read(self.document(file_name))

    def find_file(self, typed: str) -> str | None:
        """Return what a new design must call a file or a stock design that the source names, if it exists."""
        if self._source_folder is not None and os.path.isfile(path := self._source_folder / typed):
            return Path(os.path.relpath(path, self._out_folder)).as_posix()
        return find_stock(typed)

    def make_catalogue(self, edition: str, options: Iterable[str], includes: Iterable[str]) -> Catalogue:
        """Return an edition with some options, and house rules as `find_file` names them."""
        paths = [name if name in stock_ids() else os.path.normpath(self._out_folder / name) for name in includes]
        return Loader(options, paths, library=self).catalogue(edition)

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        folder = Path(written_at.file).parent if written_at else Path()
        if folder / typed in self._texts:
            return Reference(folder / typed)
        if typed in stock_ids():
            return Reference(stock_file(typed), typed)
        if stock_id_at(folder / typed):
            return Reference(folder / typed)
        if self._source_folder is None:
            raise refuse("not-found", f"there is no stock design {quote(typed)}; name one", written_at)
        # The output folder may not exist yet, and the system cannot follow `..` out of one that does not.
        plain = Path(os.path.normpath(folder / typed))
        return Reference(plain) if os.path.isfile(plain) else super().locate(typed, written_at)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        if reference.path in self._texts:
            return documents_in(reference, self._texts[reference.path])
        return super().documents(reference, written_at)


def find_stock_class(class_name: str) -> str | None:
    """Return the id of the one stock design that has this class, if there is just one."""
    found = [stock_id for stock_id, name in _stock_classes().items() if name == squash(class_name)]
    return found[0] if len(found) == 1 else None


@cache
def _stock_classes() -> dict[str, str]:
    lines = {name: re.search(r"^class: (.*)", read_bundled_text(path), re.M) for name, path in stock_files().items()}
    return {stock_id: squash(line[1]) for stock_id, line in lines.items() if line}
