"""Writing converted files without losing one that is already there."""

import os
from pathlib import Path

from ftsheet.atomic import write_atomically
from ftsheet.messages.problems import Place, refuse


def write_files(files: dict[Path, str], folder: Path, overwrite: bool) -> list[Path]:
    """All of them, or none."""
    contents = {folder / path: text.encode() for path, text in files.items()}
    if blocked := [path for path in contents if os.path.isdir(path)]:
        raise refuse(
            "cannot-write", "a folder has this name; move it, or choose another with -o", Place(str(blocked[0]))
        )
    if not overwrite and (taken := [path for path in contents if os.path.lexists(path)]):
        what = "this file exists" if len(taken) == 1 else f"this file and {len(taken) - 1} more exist"
        message = f"{what} already, so nothing was written; choose another folder with -o, or add --force to overwrite"
        raise refuse("exists", message, Place(str(taken[0])))
    try:
        write_atomically(contents)
    except OSError as failure:
        is_blocked = isinstance(failure, (FileExistsError, NotADirectoryError))
        cause = "a file is in the way of a folder" if is_blocked else failure.strerror
        message = f"cannot write here ({cause}); choose another folder with -o"
        raise refuse("cannot-write", message, Place(str(folder))) from None
    return list(contents)
