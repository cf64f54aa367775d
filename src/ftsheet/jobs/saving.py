"""Writing output without ever losing a file of the user's own."""

import os
from collections.abc import Mapping
from pathlib import Path

from ftsheet.atomic import write_atomically
from ftsheet.messages.problems import Place, refuse
from ftsheet.messages.text import option

_SIGNATURES = (b"/Creator (ftsheet)", b'data-generator="ftsheet"', b"Software\0ftsheet")
"""What the PDF, SVG and PNG writers leave in their files."""
_EDITORS = (b"inkscape:", b"Adobe Illustrator")


def save(files: Mapping[Path, bytes], *, overwrite: bool = False) -> None:
    """Earlier output is replaced; anything else only if `overwrite`."""
    path = next(iter(files))
    try:
        for path in files:
            if os.path.isdir(path):
                raise refuse("cannot-write", "this is a folder; name a file", Place(str(path)))
            if not overwrite and os.path.lexists(path) and not _is_output(path):
                message: str = "this file exists, and ftsheet did not make it; move it, or add " + option("overwrite")
                raise refuse("exists", message, Place(str(path)))
        write_atomically(files)
    except OSError as failure:
        blocked = isinstance(failure, (FileExistsError, NotADirectoryError))
        cause = "a file is in the way of its folder" if blocked else failure.strerror
        message = (
            f"cannot write here ({cause}); close any program that has the file open, or choose another place with -o"
        )
        raise refuse("cannot-write", message, Place(str(path.parent if blocked else path))) from None


def _is_output(path: Path) -> bool:
    content = path.read_bytes()
    return any(mark in content for mark in _SIGNATURES) and not any(mark in content for mark in _EDITORS)
