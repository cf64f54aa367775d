"""The game file as text: one JSON object a line, each ending in a checksum. docs/game.md gives the format."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from zlib import crc32

FORMAT = 1
Line = dict[str, Any]

_CHECK = ',"check":"{:08x}"}}'
_CHECK_LENGTH = len(_CHECK.format(0))
_HEADER = re.compile(r'\s*\{"kind":"game","format":([0-9]{1,9})\b')


class BadLine(Exception):
    """Says what is wrong with it."""


def encoded(line: Mapping[str, Any]) -> str:
    body = json.dumps(line, ensure_ascii=False, separators=(",", ":"))[:-1]
    # A name from a command line can hold a lone surrogate, which UTF-8 cannot.
    body = body.encode(errors="replace").decode()
    return body + _CHECK.format(crc32(body.encode()))


def is_sound(text: str) -> bool:
    return text[-_CHECK_LENGTH:] == _CHECK.format(crc32(text[:-_CHECK_LENGTH].encode(errors="replace")))


def decoded(text: str) -> Line:
    if not is_sound(text):
        raise BadLine("it has been changed or cut short")
    try:
        line: Line = json.loads(text[:-_CHECK_LENGTH] + "}")
    except (ValueError, RecursionError):
        raise BadLine("it is not JSON") from None
    return line


def header(lines_after: int) -> str:
    """It counts the lines, so that a file cut off between two of them does not pass for a shorter battle."""
    return encoded({"kind": "game", "format": FORMAT, "lines": lines_after})


def format_of(text: str) -> int | None:
    """None if the text is not a game's."""
    match = _HEADER.match(text)
    return int(match[1]) if match else None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Not `splitlines`, which honours characters that a name may hold."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return ((number, line) for number, raw in enumerate(text.split("\n"), 1) if (line := raw.strip()))
