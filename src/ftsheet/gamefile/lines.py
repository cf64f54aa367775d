"""The game file as text: one JSON object a line, each ending in a checksum."""

import json
import re
from collections.abc import Iterator, Mapping
from zlib import crc32

FORMAT = 1

_CHECKSUM = ',"check":"{:08x}"}}'
_CHECKSUM_LENGTH = len(_CHECKSUM.format(0))
_HEADER = re.compile(r'\s*\{"kind":"game","format":([0-9]{1,9})\b')


class BadLine(Exception):
    """A line of a game file cannot be used. The message says why."""


def encode_line(line: Mapping[str, object]) -> str:
    """Return an object as a line of the file, with its checksum."""
    body = json.dumps(line, ensure_ascii=False, separators=(",", ":")).removesuffix("}")
    # A name from a command line can hold a lone surrogate, which UTF-8 cannot.
    body = body.encode(errors="replace").decode()
    return body + _CHECKSUM.format(crc32(body.encode()))


def is_intact(text: str) -> bool:
    """Say whether a line matches its checksum."""
    body = text[:-_CHECKSUM_LENGTH]
    return text[-_CHECKSUM_LENGTH:] == _CHECKSUM.format(crc32(body.encode(errors="replace")))


def decode_line(text: str) -> dict[str, object]:
    """Return the object on a line, without its checksum. Raise `BadLine` if the line is damaged."""
    if not is_intact(text):
        raise BadLine("it has been changed or cut short")
    try:
        line: dict[str, object] = json.loads(text[:-_CHECKSUM_LENGTH] + "}")
    except (ValueError, RecursionError):
        raise BadLine("it is not JSON") from None
    return line


def header(lines_after: int) -> str:
    """Return a file's first line. It counts the rest, so that a file cut between two does not pass for a whole one."""
    return encode_line({"kind": "game", "format": FORMAT, "lines": lines_after})


def read_format(text: str) -> int | None:
    """Return the format that a game's text declares, or None if it does not begin as a game does."""
    match = _HEADER.match(text)
    return int(match[1]) if match else None


def looks_like_game(text: str) -> bool:
    """Say whether a text is a game's, however damaged: it has the header, or some line's checksum."""
    return read_format(text) is not None or '"check":"' in text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number from 1."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Not `splitlines`, which also splits at characters that a name may hold.
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line:
            yield number, line
