"""Writes every output file, without ever losing one of the user's own."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile

from ftsheet.atomic import is_disk_full, write_atomically
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, bad_request, refuse

_ENDINGS_OF_FORMATS = {
    "pdf": ".pdf",
    "html": ".html .htm .xhtml",
    "a picture": ".svg .svgz .png .jpg .jpeg .gif .bmp .tif .tiff .webp .avif .ps .eps",
    "data": ".yaml .yml .json .game .csv .tsv .xml .toml",
    "text": ".txt .md .tex .py .js .css",
    "a document": ".doc .docx .odt .rtf .xls .xlsx .ods .ppt .pptx .odp .epub .xps",
    "an archive": ".zip .gz .tar .7z",
}
"""The endings by which people and programs take a file to be of some format."""

_SIGNS_OF_OUR_OUTPUT = (
    rb"%PDF-(?=.*/Creator \(ftsheet\))(?=.*/Producer \(ReportLab)",
    rb'(?:<\?xml[^>]*>\s*)?<svg [^>]*data-generator="ftsheet"',
    rb"\x89PNG.*Software\0ftsheet",
    rb'<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="ftsheet">',
)
"""How a file from our PDF, SVG, PNG or HTML writer begins. One that only quotes or embeds our output does not match."""
_SIGNS_OF_EDITING = (
    rb"%PDF-.*?\n%%EOF\s+\S",
    # Looking ahead for the word spares most files a search from every tag.
    rb"(?=<.*inkscape).*<[^<>]*inkscape[:=]",
    rb"(?=<).*<!--[^<>]*Adobe Illustrator",
)
"""What shows that the user has since worked on a file. A PDF viewer saves notes after the original's end."""


class Replace(Enum):
    """Which existing files a save may replace."""

    NOTHING = auto()
    EARLIER_OUTPUT = auto()
    """A sheet or a book that ftsheet made, and that nobody has edited; or an empty file."""
    ANYTHING = auto()


def require_ending(path: Path, file_format: str) -> None:
    """Refuse a name for a file of `file_format`, such as `pdf`, if its ending is that of another format."""
    ending = path.suffix.lower()
    if any(ending in endings.split() for name, endings in _ENDINGS_OF_FORMATS.items() if name != file_format):
        better = path.with_suffix(_ENDINGS_OF_FORMATS[file_format].split()[0])
        message = f"this is written as {file_format.upper()}, so its name cannot end in {quote(path.suffix)}"
        raise bad_request("bad-value", f"{message}; name it such as `{better}`")


def save_files(
    files: Mapping[Path, bytes], replace: Replace, *, if_exists: str, if_unwritable: str, flush: bool = True
) -> None:
    """Write all of the files, or raise `InputError` and write none.

    `if_exists` is the advice to give for a file that may not be replaced, and `if_unwritable` for a place that the
    system will not write to. `flush` is as for `write_atomically`.
    """
    _require_separate_ordinary_files(files, if_unwritable)
    try:
        _require_unprotected(list(files), replace, if_exists)
        write_atomically(files, flush=flush)
    except OSError as failure:
        raise _cannot_write(failure, Path(failure.filename or next(iter(files))), if_unwritable) from None


def require_savable(paths: Sequence[Path], replace: Replace, *, if_exists: str, if_unwritable: str) -> None:
    """Raise the error that `save_files` would, as far as can be told before the long work of making the files."""
    _require_separate_ordinary_files(paths, if_unwritable)
    for path in paths:
        try:
            _require_unprotected([path], replace, if_exists)
            with suppress(FileNotFoundError):
                path.stat()  # This fails on a name that is too long.
            TemporaryFile(dir=next(filter(os.path.exists, path.absolute().parents))).close()
        except OSError as failure:
            raise _cannot_write(failure, path, if_unwritable) from None


def _require_unprotected(paths: Sequence[Path], replace: Replace, advice: str) -> None:
    if protected := [path for path in paths if _is_protected(path, replace)]:
        fault = _describe_protected(protected, len(paths), replace)
        raise refuse("exists", f"{fault}; " + advice, Place(str(protected[0])))


def _require_separate_ordinary_files(paths: Iterable[Path], advice: str) -> None:
    by_target: dict[str, Path] = {}
    for path in paths:
        place = Place(str(path))
        if os.path.isdir(path):
            raise refuse("cannot-write", "a folder has this name; move it, or " + advice, place)
        if os.path.exists(path) and not os.path.isfile(path):
            raise refuse("cannot-write", "this is a device or a pipe, not a file; " + advice, place)
        if (other := by_target.setdefault(os.path.realpath(path), path)) != path:
            raise refuse("cannot-write", f"this and {other} are one file; remove the link, or " + advice, place)


def _is_protected(path: Path, replace: Replace) -> bool:
    if replace is Replace.ANYTHING or not os.path.exists(path):
        return False
    return replace is Replace.NOTHING or not _is_earlier_output(path)


def _is_earlier_output(path: Path) -> bool:
    content = path.read_bytes()
    is_ours = any(re.match(sign, content, re.DOTALL) for sign in _SIGNS_OF_OUR_OUTPUT)
    return not content or (is_ours and not any(re.match(sign, content, re.DOTALL) for sign in _SIGNS_OF_EDITING))


def _describe_protected(protected: list[Path], file_count: int, replace: Replace) -> str:
    if replace is Replace.EARLIER_OUTPUT:
        return "this file exists, and ftsheet did not make it, or it has been edited since"
    if file_count == 1:
        return "this file exists already"
    subject = "this file exists" if len(protected) == 1 else f"this file and {len(protected) - 1} more exist"
    return f"{subject} already, so nothing was written"


def _cannot_write(failure: OSError, path: Path, advice: str) -> InputError:
    """Put the system's refusal into a user's words."""
    if isinstance(failure, (FileExistsError, NotADirectoryError)):
        message = "cannot write here (a file is in the way of its folder); move that, or " + advice
        return refuse("cannot-write", message, Place(str(path.parent)))
    if is_disk_full(failure):
        message = "the disk is full; make room on it, or " + advice
    elif isinstance(failure, PermissionError) and os.path.exists(path) and os.access(path.parent, os.W_OK):
        message = f"cannot write here ({failure.strerror}); close any program that has the file open, or " + advice
    else:
        message = f"cannot write here ({failure.strerror}); " + advice
    return refuse("cannot-write", message, Place(str(path)))
