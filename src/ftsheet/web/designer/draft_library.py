"""Loads the text that is being typed in the designer, as if it were a file beside those that are served."""

from pathlib import Path

from ftsheet.design.documents import Library, Reference, documents_in
from ftsheet.design.model import Document
from ftsheet.design.named_files import named_path
from ftsheet.design.stock import find_stock, stock_file
from ftsheet.messages.problems import Place
from ftsheet.source.nodes import Enclosure, Node
from ftsheet.source.text import tidy_text
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.icon_paths import absolute_path, change_icons, icon_path, path_from
from ftsheet.web.recording_library import refuse_unserved


class DraftLibrary(Library):
    """The files of an index, with typed text in the place of one of them. It opens no path that the text names."""

    def __init__(self, index: DesignIndex, path: Path, text: str) -> None:
        super().__init__()
        self._index, self._path, self._text = index, path, text

    def expand(self, typed: str) -> list[Reference]:
        """Return the draft, whatever is named. It counts as found in a folder, so a loader may skip its fleets."""
        return [Reference(self._path, in_folder=True)]

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        """Find what a document names: beside that document, beside any served file, or in stock."""
        naming_file = Path(written_at.file) if written_at else self._path
        folders = [naming_file.parent]
        # A draft that can be saved must name a file as it will from its own folder.
        if naming_file == self._path and not self._index.folder:
            folders += self._index.folders
        file_name, has_class, class_name = typed.rpartition("#")
        for folder in folders:
            if self._has_file(path := path_from(folder, typed)):
                return Reference(path)
            if has_class and self._has_file(path := path_from(folder, file_name) if file_name else naming_file):
                return Reference(path, class_name=class_name)
        if stock_id := find_stock(typed):
            return Reference(absolute_path(stock_file(stock_id)), stock_id)
        raise refuse_unserved(typed, "file or stock design", written_at)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        key = (reference.path, reference.stock_id)
        if key not in self._documents:
            self._documents[key] = self._read(reference)
        return super().documents(reference, written_at)

    def find_picture(self, name: Node) -> Node:
        content = self._index.picture_content(absolute_path(named_path(name)))
        if content is None:
            raise refuse_unserved(name.value, "picture", name.place)
        return _with_content(name, name.value, content)

    def list_used(self) -> dict[str, str]:
        """Return the text, by name, of each of the user's other files that has been read for the draft."""
        paths = [path for path, stock_id in self._documents if not stock_id and path != self._path]
        return {self._index.name_of(path): self._index.text_of(path) for path in paths}

    def _read(self, reference: Reference) -> list[Document]:
        # A stock id always means the stock design, so a draft can be based on the one that it started as.
        is_draft = reference.path == self._path and not reference.stock_id
        text = tidy_text(self._text, str(self._path)) if is_draft else self._index.text_of(reference.path)
        return [
            each._replace(
                node=change_icons(each.node, self._enclose_icon), key=("", each.key[1]) if is_draft else each.key
            )
            for each in documents_in(reference, text)
        ]

    def _has_file(self, path: Path) -> bool:
        return path == self._path or self._index.has_file(path)

    def _enclose_icon(self, icon: Node) -> Node:
        """Return the icon's name with its file's content attached, so that the disk is not searched for it later."""
        name = icon.text.strip()
        content = self._index.icon_content(icon_path(icon)) if name.lower().endswith(".svg") else None
        if content is None:
            raise refuse_unserved(name, "icon", icon.place)
        return _with_content(icon, name, content)


def _with_content(node: Node, file_name: str, content: bytes) -> Node:
    enclosed = Enclosure(file_name)
    enclosed.content = content
    return node._replace(value=enclosed)
