"""Bytes to text, however the file was saved."""

import codecs
import re
from pathlib import Path

from ftsheet.messages.problems import Place, Problem, refuse, warning

MAX_FILE_BYTES = 2_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = {0xA0: " ", 0x2007: " ", 0x202F: " ", 0x200B: None, 0xFEFF: None, 0xAD: None}
_FENCED = re.compile(r"(\n*+)(?:```\w*|\[code\])(.*)(?:```|\[/code\])\s*+", re.DOTALL | re.IGNORECASE)
"""A whole file as a forum or a chat quotes it."""
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def read_text(path: Path, problems: list[Problem]) -> str:
    """The file's text, with Unix line ends and ordinary spaces."""
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as failure:
        raise refuse("unreadable", f"cannot read this file ({failure.strerror}); check its path", place) from None
    if len(content) > MAX_FILE_BYTES:
        raise refuse("too-large", f"the file is over {MAX_FILE_BYTES // 10**6} MB; split it into several", place)
    return tidy_text(decode(content, place, problems), place.file)


def tidy_text(text: str, file: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE).removesuffix("\x1a")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if control := CONTROL_CHARACTER.search(text):
        message = f"control character U+{ord(control[0]):04X}; delete it, or save the file as plain text in UTF-8"
        raise refuse("control-character", message, place_of(text, control.start(), file))
    return text


def place_of(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def decode(content: bytes, place: Place, problems: list[Problem]) -> str:
    encoding = _encoding_of(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as failure:
        place = place_of(content.decode("latin-1"), failure.start, place.file)
    if encoding == "utf-8" and b"\0" not in content:
        try:
            text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            message = "the file is not UTF-8, so it was read as Windows-1252; if a letter is wrong, save it as UTF-8"
            problems.append(warning("encoding", message, place))
            return text
    raise refuse("encoding", "this is not text in a known encoding; save the file as plain text in UTF-8", place)


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside each ASCII character.
    start = content[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
