"""Writing files so that a reader finds the old content or the new, never a part."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

_TEMPORARY_NAME = re.compile(r"\.ftsheet-[0-9a-f]+\.tmp")
_ABANDONED_SECONDS = 600
"""Where folders cannot be locked, a temporary file of this age is taken to have no writer."""
_RETRY_PAUSES = (0.002, 0.005, 0.01, 0.02, *[0.05] * 30)
"""In seconds."""
_MANY_FILES = 200
_large_folders: set[Path] = set()
"""Folders of many files that have been cleared once. A long print run would otherwise list one for each ship."""

_Result = TypeVar("_Result")


def write_atomically(files: Mapping[Path, bytes], *, durable: bool = False, flush: bool = True) -> None:
    """Write every file under a temporary name first, so that a full disk replaces none of them.

    A symbolic link is followed, and a file keeps its permissions. A `durable` file is not replaced if it is read-only,
    and its new name outlasts a power cut. An `OSError` has the path that failed as its `filename`.
    Without `flush` there is no wait for the disk, so a power cut soon after may leave a file empty.
    """
    targets = {path: Path(os.path.realpath(path)) for path in files}
    temporaries = {path: target.parent / f".ftsheet-{os.urandom(6).hex()}.tmp" for path, target in targets.items()}
    with ExitStack() as cleanup:
        folders: set[Path] = set()
        for path, target in targets.items():
            with _naming_in_errors(path):
                if target.parent not in folders:
                    folders.add(target.parent)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    _remove_abandoned_files(target.parent)
                    cleanup.enter_context(_lock_folder(target.parent, exclusive=False))
                cleanup.callback(_remove, temporaries[path])
                _write_temporary(temporaries[path], files[path], target, durable, flush)
        for path, target in targets.items():
            with _naming_in_errors(path):
                retry_while_in_use(partial(temporaries[path].replace, target))
            if durable:
                _flush_folder(target.parent)


def retry_while_in_use(action: Callable[[], _Result], refusal: type[OSError] = PermissionError) -> _Result:
    """Do something to a file, and try again for a second or two while the system refuses.

    Windows will not replace a file that any program has open, nor open one while it is being replaced.
    """
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except refusal:
            time.sleep(pause)
    return action()


def is_disk_full(failure: OSError) -> bool:
    """Say whether a write failed for want of room."""
    return failure.errno in (errno.ENOSPC, errno.EDQUOT)


@contextmanager
def _naming_in_errors(path: Path) -> Iterator[None]:
    """Have an error name the path that the caller gave, and not its temporary one."""
    try:
        yield
    except OSError as failure:
        failure.filename = str(path)
        raise


def _write_temporary(temporary: Path, content: bytes, target: Path, durable: bool, flush: bool) -> None:
    old_mode = target.stat().st_mode if os.path.lexists(target) else None
    if old_mode is not None and not stat.S_ISREG(old_mode):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if old_mode is not None and durable and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    with temporary.open("xb") as file:
        file.write(content)
        if flush:
            file.flush()
            os.fsync(file.fileno())
    if old_mode is not None:
        # Some file systems have no permissions. Windows could not remove a read-only file on failure.
        with suppress(OSError):
            temporary.chmod(old_mode & 0o777 | stat.S_IWUSR)


def _remove_abandoned_files(folder: Path) -> None:
    """Remove the temporary files that a killed process left, and none that is still being written."""
    if folder in _large_folders:
        return
    with suppress(OSError):
        names = os.listdir(folder)
        if len(names) > _MANY_FILES:
            _large_folders.add(folder)
        if temporaries := [folder / name for name in names if _TEMPORARY_NAME.fullmatch(name)]:
            with _lock_folder(folder, exclusive=True) as has_no_writer:
                for temporary in temporaries:
                    if has_no_writer or time.time() - temporary.lstat().st_mtime > _ABANDONED_SECONDS:
                        _remove(temporary)


@contextmanager
def _lock_folder(folder: Path, *, exclusive: bool) -> Iterator[bool]:
    """Try to lock a folder, and yield whether that worked. Writers share the lock, and lose it if they are killed."""
    with ExitStack() as cleanup:
        is_locked = False
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                cleanup.callback(os.close, descriptor)
                if exclusive:
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                else:
                    retry_while_in_use(lambda: fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB), BlockingIOError)
                is_locked = True
        yield is_locked


def _remove(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
