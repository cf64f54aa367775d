"""The one folder that the designer may write in."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from ftsheet.atomic import write_atomically
from ftsheet.design.documents import ENDINGS
from ftsheet.editing.links import rename_links
from ftsheet.exchange.file_names import slug
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.text import decode

MAX_FILES = 1000
MAX_DEPTH = 3
"""With `MAX_FILES`, this keeps the designer quick when it is started in a home folder."""

_MAX_BYTES = 1_000_000


class StoredFile(NamedTuple):
    """A file as it was when it was read or written."""

    name: str
    """Its path from the folder, with forward slashes."""
    text: str
    version: str
    """Changes whenever its content does."""


class DesignFolder:
    """Reads and writes the YAML files of a folder, and follows no path or link out of it."""

    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise refuse("not-found", "there is no such folder; make it, or name another", Place(str(path)))
        self.path = path.resolve()
        self._lock = Lock()

    def contains(self, path: Path) -> bool:
        """Whether a path, with its links followed, is in the folder and in no hidden part of it."""
        real = Path(os.path.realpath(path))
        return real.is_relative_to(self.path) and not any(
            part.startswith(".") for part in real.relative_to(self.path).parts
        )

    def list_files(self) -> list[Path]:
        """Return its YAML files, and those of the folders in it."""
        return list(islice(self._walk(), MAX_FILES))

    def read(self, name: str) -> StoredFile:
        """Return a file as it is now, even if it is not valid YAML."""
        content = self._read_bytes(name)
        if content is None:
            raise refuse("not-found", f"{quote(name)} is no longer in the folder; choose another")
        text = decode(content) if len(content) <= _MAX_BYTES else None
        if text is None:
            raise refuse("unreadable", f"{quote(name)} is too large, or is not text; open it in an editor")
        return StoredFile(name, text.replace("\r\n", "\n"), _version_of(content))

    def create(self, title: str, text: str, beside: str = "") -> StoredFile:
        """Write a new file that is named for a title, with a number if that name is taken, beside any other."""
        with self._lock:
            names = (_name_for(title, beside, f"-{number}" if number > 1 else "") for number in count(1))
            return self._write(next(name for name in names if not os.path.lexists(self.path / name)), text)

    def replace(self, name: str, text: str, version: str) -> StoredFile:
        """Write over a file. Refuse, with the code `changed`, unless it is still at this version."""
        with self._lock:
            old = self._read_bytes(name)
            line_end = "\r\n" if old and b"\r\n" in old else "\n"
            # The reply to an earlier save of this same text may have been lost.
            if old != text.replace("\n", line_end).encode(errors="replace"):
                _require_version(name, old, version)
            return self._write(name, text, line_end)

    def rename(self, name: str, title: str, version: str) -> StoredFile:
        """Name a file for a title. Refuse if it has changed since this version, or if another has that name."""
        new_name = _name_for(Path(title).stem if title.lower().endswith(ENDINGS) else title, name)
        with self._lock:
            _require_version(name, self._read_bytes(name), version)
            if new_name != name and os.path.lexists(self.path / new_name):
                raise refuse("exists", f"there is already a {quote(new_name)}; choose another name")
            try:
                self._locate(name).rename(self._locate(new_name))
            except OSError as failure:
                raise refuse("unwritable", f"{quote(name)} cannot be renamed ({failure.strerror})") from None
            return self.read(new_name)

    def update_links(self, old: str, new: str) -> list[str]:
        """Make the files that use a renamed file use its new name. Return the names of those that were changed."""
        changed = []
        for path in self.list_files():
            # A file that cannot be read or written keeps the old name, which the caller can find in it.
            with suppress(InputError):
                name, text, version = self.read(path.relative_to(self.path).as_posix())
                if Path(old).name in text and (updated := rename_links(text, name, old, new)) != text:
                    changed.append(self.replace(name, updated, version).name)
        return changed

    def _walk(self) -> Iterator[Path]:
        for parent, folders, files in os.walk(self.path):
            is_deepest = len(Path(parent).relative_to(self.path).parts) >= MAX_DEPTH
            folders[:] = [] if is_deepest else sorted(name for name in folders if not name.startswith("."))
            paths = (Path(parent, name) for name in sorted(files) if name.lower().endswith(ENDINGS))
            yield from (path for path in paths if self.contains(path) and path.is_file())

    def _locate(self, name: str) -> Path:
        path = self.path / name
        if not name.lower().endswith(ENDINGS) or not self.contains(path):
            raise refuse("outside", f"{quote(name)} is not a YAML file in the designer's folder; choose one that is")
        return path

    def _read_bytes(self, name: str) -> bytes | None:
        path = self._locate(name)
        try:
            if not path.is_file():
                return None
            with path.open("rb") as file:
                return file.read(_MAX_BYTES + 1)
        except OSError as failure:
            raise refuse("unreadable", f"{quote(name)} cannot be read ({failure.strerror})") from None

    def _write(self, name: str, text: str, line_end: str = "\n") -> StoredFile:
        content = text.replace("\n", line_end).encode(errors="replace")
        try:
            write_atomically({self._locate(name): content}, durable=True)
        except OSError as failure:
            message = f"{quote(name)} cannot be saved ({failure.strerror}); download it instead"
            raise refuse("unwritable", message) from None
        return StoredFile(name, text, _version_of(content))


def _name_for(title: str, beside: str, suffix: str = "") -> str:
    return (Path(beside).parent / f"{slug(title)}{suffix}.yaml").as_posix()


def _version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _require_version(name: str, content: bytes | None, version: str) -> None:
    if content is None or _version_of(content) != version:
        raise refuse("changed", f"{quote(name)} has changed on disk since you opened it; save yours as a copy")
