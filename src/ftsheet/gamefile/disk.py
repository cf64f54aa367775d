"""A game on disk. Each change replaces the whole file at once, so a reader needs no lock and a crash leaves no stub."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ftsheet.atomic import is_disk_full, retry_while_in_use, write_atomically
from ftsheet.gamefile import lines
from ftsheet.gamefile.log import GameLog, parse_log
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.messages.text import advice
from ftsheet.source.text import decode

MAX_BYTES = 50_000_000
_HEADER_BYTES = 200
_LOCK_TIMEOUT_SECONDS = 60
_LOCK_POLL_SECONDS = 0.01


def read_bytes(path: Path) -> bytes:
    """Return a game file's content, or refuse one that cannot be read or is too large."""
    place = Place(str(path))
    try:
        with retry_while_in_use(lambda: path.open("rb")) as file:
            content = file.read(min(MAX_BYTES, os.fstat(file.fileno()).st_size) + 1)
    except (OSError, ValueError) as failure:
        cause = getattr(failure, "strerror", failure)
        message = f"cannot read this game ({cause})" + advice("check its path, or start one with `ftsheet game new`")
        raise refuse("unreadable", message, place) from None
    if len(content) > MAX_BYTES:
        raise refuse("too-large", f"a game file holds at most {MAX_BYTES // 10**6} MB; check its path", place)
    return content


def read_log(content: bytes, path: Path) -> GameLog:
    """Return the lines of a game file, or refuse a damaged one with what is still good in it."""
    log = salvage_log(content, path)
    if log.fault:
        fix = (
            f"copy that to a new file with `ftsheet game recover {path} NEW-FILE`"
            if log.ships
            else "use a backup, if you have one"
        )
        message = f"the game is damaged at this line: {log.fault.cause}. Nothing was changed, and {log.what_is_good()}"
        raise refuse("damaged-game", message + advice(fix), Place(str(path), log.fault.line_number))
    return log


def salvage_log(content: bytes, path: Path) -> GameLog:
    """Return the lines of a game file up to the first that is damaged."""
    content = content.removeprefix(BOM_UTF8)
    text = decode(content) or ""
    log = parse_log(text, str(path)) if lines.looks_like_game(text) else None
    if log and not log.fault:
        return log
    # One bad byte makes a whole UTF-8 file look like another encoding, which spoils the good lines before it.
    as_written = content.decode(errors="replace")
    if log and not lines.looks_like_game(as_written):
        return log
    salvaged = parse_log(as_written, str(path))
    return log if log and len(log.texts) >= len(salvaged.texts) else salvaged


def is_game(typed: str) -> bool:
    """Say whether a path names a file that begins as a game does."""
    if not os.path.isfile(typed):
        return False
    try:
        with retry_while_in_use(lambda: Path(typed).open("rb")) as file:
            start = file.read(_HEADER_BYTES)
    except OSError:
        return False
    # The header is ASCII, which every encoding spells alike but for zero bytes and a byte order mark.
    return lines.read_format(start.replace(b"\0", b"").decode("ascii", "ignore")) is not None


def create_file(path: Path, log: GameLog) -> None:
    """Write a new game file, or refuse if the path is taken."""
    taken = refuse("exists", "this file exists, and a game never replaces one; choose another name", Place(str(path)))
    if os.path.exists(path):
        raise taken
    with locked(path):
        if os.path.exists(path):
            raise taken
        write_log(path, log)


def recover_game(path: Path, copy: Path) -> str:
    """Copy all that is good in a damaged game to a new file, and say how much that is, as part of a sentence."""
    log = salvage_log(read_bytes(path), path)
    if not log.ships:
        fix = advice("start again with `ftsheet game new`")
        raise refuse("damaged-game", f"{path} is damaged before its first ship" + fix)
    create_file(copy, log)
    return log.what_is_good()


def write_log(path: Path, log: GameLog) -> None:
    """Replace a game file. The caller holds its lock."""
    content = log.text().encode()
    if len(content) > MAX_BYTES:
        message = "the game file is full" + advice("go on in a new one, with `ftsheet game new NEW-FILE` and this file")
        raise refuse("too-large", message, Place(str(path)))
    try:
        write_atomically({path: content}, durable=True)
    except OSError as failure:
        raise _cannot_write(path, failure) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock that lets one command at a time write a game. The system drops it if its holder dies."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    lock = FileLock(real.with_name(f".{real.name}.lock"))
    try:
        lock.acquire(_LOCK_TIMEOUT_SECONDS, _LOCK_POLL_SECONDS)
    except Timeout:
        message = "another ftsheet command has been changing this game for a minute; end it, and try again"
        raise refuse("busy", message, Place(str(path))) from None
    except OSError as failure:
        raise _cannot_write(path, failure) from None
    try:
        yield
    finally:
        lock.release()


def _cannot_write(path: Path, failure: OSError) -> InputError:
    cause = "the disk is full" if is_disk_full(failure) else failure.strerror
    message = f"cannot write the game ({cause}), so nothing was recorded; mend that, and try again"
    return refuse("cannot-write", message, Place(str(path)))
