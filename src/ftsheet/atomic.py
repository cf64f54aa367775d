"""Writing files so that a reader finds the old content or the new, never a part."""

import os
from collections.abc import Mapping
from pathlib import Path


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its destination first, so that a full disk replaces none of them."""
    drafts = {path: path.with_name(f".ftsheet-{os.urandom(6).hex()}.tmp") for path in files}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path, written in drafts.items():
            written.replace(path)
    finally:
        for leftover in drafts.values():
            if os.path.lexists(leftover):
                leftover.unlink()
