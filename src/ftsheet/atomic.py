"""Writing files so that a reader finds the old content or the new, never a part."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def write_atomically(files: Mapping[Path, bytes], *, durable: bool = False) -> None:
    """Write every file beside its destination first, so that a full disk replaces none of them.

    A `durable` file keeps its permissions, and its new name outlasts a power cut.
    """
    drafts = {path: path.with_name(f".ftsheet-{os.urandom(6).hex()}.tmp") for path in files}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path, written in drafts.items():
            if durable and path.exists():
                _keep_permissions(path, written)
            written.replace(path)
            if durable:
                _flush_folder(path.parent)
    finally:
        for leftover in drafts.values():
            if os.path.lexists(leftover):
                leftover.unlink()


def _keep_permissions(old: Path, new: Path) -> None:
    if not os.access(old, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    # Some file systems have no permissions.
    with suppress(OSError):
        new.chmod(old.stat().st_mode & 0o777)


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
