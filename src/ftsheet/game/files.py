"""A game on disk. Each change replaces the whole file at once, so a reader needs no lock and a crash leaves no stub."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ftsheet.atomic import write_atomically
from ftsheet.game import lines
from ftsheet.game.log import Log, parse
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.text import decode

MAX_BYTES = 50_000_000
_PATIENCE = 60
"""Seconds to wait for another command's turn to end."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(MAX_BYTES, os.fstat(file.fileno()).st_size) + 1)
    except (OSError, ValueError) as failure:
        cause = getattr(failure, "strerror", failure)
        message = f"cannot read this game ({cause}); check its path, or start one with `ftsheet game new`"
        raise refuse("unreadable", message, Place(str(path))) from None
    if len(content) > MAX_BYTES:
        raise refuse(
            "too-large", f"a game file holds at most {MAX_BYTES // 10**6} MB; check its path", Place(str(path))
        )
    return content


def log_in(content: bytes, path: Path, *, even_if_damaged: bool = False) -> Log:
    try:
        log = parse((decode(content) or content.decode(errors="replace")).removeprefix("\ufeff"), str(path))
    except InputError:
        log = parse(content.decode(errors="replace"), str(path))
    if log.damage and content.startswith(b'{"'):
        # One bad byte makes the whole file look like Windows-1252, which spoils good lines before it.
        log = max(log, parse(content.decode(errors="replace"), str(path)), key=lambda read: len(read.texts))
    if log.damage and not even_if_damaged:
        number, fault = log.damage
        fix = f"copy that to a new file with `ftsheet game recover {path} NEW-FILE`" if log.ships else "use a copy"
        message = f"the game is damaged at this line: {fault}. Nothing was changed, and {log.what_is_good()}; {fix}"
        raise refuse("damaged-game", message, Place(str(path), number))
    return log


def is_game(typed: str) -> bool:
    if not os.path.isfile(typed):
        return False
    try:
        with open(typed, "rb") as file:
            return lines.format_of(file.read(200).replace(b"\0", b"").decode("ascii", "ignore")) is not None
    except OSError:
        return False


def create(path: Path, log: Log) -> None:
    taken = refuse("exists", "this file exists, and a game never replaces one; choose another name", Place(str(path)))
    if os.path.lexists(path):
        raise taken
    with locked(path):
        if os.path.lexists(path):
            raise taken
        write(path, log)


def write(path: Path, log: Log) -> bytes:
    content = log.text().encode()
    if len(content) > MAX_BYTES:
        message = "the game file is full; go on in a new one, with `ftsheet game new NEW-FILE` and this file"
        raise refuse("too-large", message, Place(str(path)))
    try:
        write_atomically({Path(os.path.realpath(path)): content}, durable=True)
    except OSError as failure:
        raise _unwritable(path, failure) from None
    return content


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system drops the lock if its holder dies."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    lock = FileLock(real.with_name(f".{real.name}.lock"))
    try:
        lock.acquire(_PATIENCE, 0.01)
    except Timeout:
        message = "another ftsheet command has been changing this game for a minute; end it, and try again"
        raise refuse("busy", message, Place(str(path))) from None
    except OSError as failure:
        raise _unwritable(path, failure) from None
    try:
        yield
    finally:
        lock.release()


def _unwritable(path: Path, failure: OSError) -> InputError:
    message = f"cannot write the game ({failure.strerror}), so nothing was recorded; mend that, and try again"
    return refuse("cannot-write", message, Place(str(path)))
