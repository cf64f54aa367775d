"""Reads a user's file as text, however it was saved or pasted."""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING

from ftsheet.messages.problems import Place, Problem, refuse, warning

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAX_FILE_BYTES = 2_000_000
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

_WINDOWS_1252 = "cp1252"
# With ASCII among them, the library settles on plausible UTF-8 without trying the rest.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", _WINDOWS_1252]
_INVISIBLE = {0xA0: " ", 0x2007: " ", 0x202F: " ", 0x200B: None, 0xFEFF: None, 0xAD: None}
"""Odd spaces become ordinary ones, and characters with no width are dropped."""
_MISREAD_BYTE_ORDER_MARK = "ï»¿"
"""What is left of UTF-8's mark when an editor saves the file again as Windows-1252."""
_DOS_END_OF_FILE = "\x1a"
_FENCED = re.compile(r"(\n*+)(?:```\w*|\[code\])(.*)(?:```|\[/code\])\s*+", re.DOTALL | re.IGNORECASE)
"""A whole file as a forum or a chat quotes it."""


def decode(content: bytes) -> str | None:
    """Return the bytes as text, or None if they are not UTF-8, UTF-16, UTF-32 or Windows-1252."""
    match = _detect_encoding(content)
    return None if match is None else str(match)


def read_text(path: Path, problems: list[Problem]) -> str:
    """Return the file's text, tidied by `tidy_text`. Add a warning to `problems` if it is in Windows-1252."""
    return text_from_bytes(_read_bytes(path), str(path), problems)


def text_from_bytes(content: bytes, file: str, problems: list[Problem]) -> str:
    """Return the text of a file's bytes, or of standard input's, as `read_text` does."""
    _check_size(content, Place(file))
    match = _detect_encoding(content)
    if match is None:
        message = "this is not text in a known encoding; save the file as plain text in UTF-8"
        raise refuse("encoding", message, _place_of_first_non_utf8_byte(content, file))
    if match.encoding == _WINDOWS_1252:
        message = "the file is not UTF-8, so it was read as Windows-1252; if a letter is wrong, save it as UTF-8"
        problems.append(warning("encoding", message, _place_of_first_non_utf8_byte(content, file)))
    return tidy_text(str(match), file)


def read_bundled_text(path: Path) -> str:
    """Return the text of a file that comes with ftsheet, which is always UTF-8."""
    return tidy_text(_read_bytes(path).decode(), str(path))


def tidy_text(text: str, file: str) -> str:
    """Return the text with Unix line ends, ordinary spaces and no code fence. Refuse a control character."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)
    text = text.removeprefix(_MISREAD_BYTE_ORDER_MARK).removesuffix(_DOS_END_OF_FILE)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if control := CONTROL_CHARACTER.search(text):
        message = f"control character U+{ord(control[0]):04X}; delete it, or save the file as plain text in UTF-8"
        raise refuse("control-character", message, place_of(text, control.start(), file))
    return text


def place_of(text: str, index: int, file: str) -> Place:
    """Return the line and column of the character at `index`."""
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as failure:
        raise refuse("unreadable", f"cannot read this file ({failure.strerror}); check its path", place) from None
    _check_size(content, place)
    return content


def _check_size(content: bytes, place: Place) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise refuse("too-large", f"the file is over {MAX_FILE_BYTES // 10**6} MB; split it into several", place)


def _detect_encoding(content: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes

    # No threshold, because a design or a share code is not prose, and looks like noise to the library.
    # No preemption, because the word "encoding" in a comment declares nothing.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Windows-1252 accepts nearly any bytes, and can outscore UTF-8 that mixes scripts, so it ranks after UTF-8.
    is_utf8 = any(match.encoding == "utf_8" for match in matches)
    return next((match for match in matches if not (is_utf8 and match.encoding == _WINDOWS_1252)), None)


def _place_of_first_non_utf8_byte(content: bytes, file: str) -> Place:
    """Return where a message about the file's encoding should point."""
    try:
        content.decode()
    except UnicodeDecodeError as failure:
        return place_of(content.decode("latin-1"), failure.start, file)
    return Place(file)
