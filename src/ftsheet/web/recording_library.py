"""Reads the user's files for the server, and keeps their content so that no request has to open a path."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ftsheet.design.documents import Library, Reference
from ftsheet.design.model import Document
from ftsheet.design.named_files import named_path
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, refuse, warning
from ftsheet.sheet.pictures.files import read_picture_file
from ftsheet.source.nodes import Node
from ftsheet.source.text import read_text
from ftsheet.web.icon_paths import absolute_path, change_icons, icon_path, read_icon


class RecordingLibrary(Library):
    """Keeps all that it reads, with the icons that those files name, and follows no link out of a folder."""

    def __init__(self, may_read: Callable[[Path], bool]) -> None:
        super().__init__()
        self._may_read = may_read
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
        if not self._may_read(path):
            raise refuse_unserved(path.name, "file", written_at)
        if path not in self.texts:
            self.texts[path] = read_text(reference.path, [])
            for document in super().documents(reference._replace(class_name=None)):
                change_icons(document.node, self._record_icon)
        return super().documents(reference, written_at)

    def find_picture(self, name: Node) -> Node:
        path = absolute_path(named_path(name))
        # A picture that cannot be read is reported when its design is checked.
        if self._may_read(path):
            with suppress(OSError):
                self.pictures[path] = read_picture_file(path)
        return super().find_picture(name)

    def _record_icon(self, icon: Node) -> Node:
        path = icon_path(icon)
        if path.suffix.lower() == ".svg" and self._may_read(path):
            self.icons[path] = read_icon(path)
        return icon


def refuse_unserved(typed: str, what: str, place: Place | None) -> InputError:
    """Return the error for a file that a draft names, and that the page may not read."""
    message = f"the designer has no {what} {quote(typed)}; it reads only the files that ftsheet was started with"
    return refuse("not-found", message, place)
