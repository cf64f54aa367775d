"""Writes every output file, without ever losing one of the user's own."""

import os
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path

from ftsheet.atomic import write_atomically
from ftsheet.messages.problems import InputError, Place, refuse

_FTSHEET_MARKS = (b"/Creator (ftsheet)", b'data-generator="ftsheet"', b"Software\0ftsheet")
"""What our PDF, SVG and PNG writers leave in their files."""
_EDITOR_MARKS = (b"inkscape:", b"Adobe Illustrator")
"""What shows that the user has since worked on a file."""


class Replace(Enum):
    """Which existing files a save may replace."""

    NOTHING = auto()
    EARLIER_OUTPUT = auto()
    """A sheet or a book that ftsheet made, and that nobody has edited."""
    ANYTHING = auto()


def save_files(files: Mapping[Path, bytes], replace: Replace, *, if_exists: str, if_unwritable: str) -> None:
    """Write all of the files, or raise `InputError` and write none.

    `if_exists` is the advice to give for a file that may not be replaced, and `if_unwritable` for a place that the
    system will not write to.
    """
    for path in files:
        if os.path.isdir(path):
            raise refuse("cannot-write", "a folder has this name; move it, or " + if_unwritable, Place(str(path)))
    try:
        if protected := [path for path in files if _is_protected(path, replace)]:
            fault = _describe_protected(protected, len(files), replace)
            raise refuse("exists", f"{fault}; " + if_exists, Place(str(protected[0])))
        write_atomically(files)
    except OSError as failure:
        raise _cannot_write(failure, next(iter(files)), if_unwritable) from None


def _is_protected(path: Path, replace: Replace) -> bool:
    if replace is Replace.ANYTHING or not os.path.lexists(path):
        return False
    return replace is Replace.NOTHING or not _is_earlier_output(path)


def _is_earlier_output(path: Path) -> bool:
    content = path.read_bytes()
    return any(mark in content for mark in _FTSHEET_MARKS) and not any(mark in content for mark in _EDITOR_MARKS)


def _describe_protected(protected: list[Path], file_count: int, replace: Replace) -> str:
    if replace is Replace.EARLIER_OUTPUT:
        return "this file exists, and ftsheet did not make it"
    if file_count == 1:
        return "this file exists already"
    subject = "this file exists" if len(protected) == 1 else f"this file and {len(protected) - 1} more exist"
    return f"{subject} already, so nothing was written"


def _cannot_write(failure: OSError, path: Path, advice: str) -> InputError:
    """Put the system's refusal into a user's words."""
    if isinstance(failure, (FileExistsError, NotADirectoryError)):
        message = "cannot write here (a file is in the way of its folder); move that, or " + advice
        return refuse("cannot-write", message, Place(str(path.parent)))
    message = f"cannot write here ({failure.strerror}); close any program that has the file open, or " + advice
    return refuse("cannot-write", message, Place(str(path)))
