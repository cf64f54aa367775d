"""Preparing Hebrew and Arabic for a PDF, which draws every letter as it is given, from left to right."""

from functools import lru_cache
from unicodedata import bidirectional

_RIGHT_TO_LEFT = {"R", "AL"}
_UNKNOWN_TO_BIDI = {"LRI", "RLI", "FSI", "PDI", ""}
"""The classes that python-bidi cannot order: invisible isolate marks, and characters that Unicode has not assigned."""
_JOINING = {
    "delete_harakat": False,
    # Many fonts lack these two kinds of glyph, and the plain letters serve as well.
    "use_unshaped_instead_of_isolated": True,
    "ARABIC LIGATURE ALLAH": False,
}


def arrange_for_drawing(line: str) -> str:
    """Return a line's letters in the order that they are seen, with each Arabic letter in its joined form."""
    if line.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, line)):
        return line
    return _join_and_reorder(line)


@lru_cache(maxsize=1024)
def _join_and_reorder(line: str) -> str:
    from arabic_reshaper import ArabicReshaper
    from bidi.algorithm import get_display

    known = "".join(letter for letter in line if bidirectional(letter) not in _UNKNOWN_TO_BIDI)
    # A sheet is in English, so a line that has any left-to-right letter runs that way as a whole.
    direction = "L" if "L" in map(bidirectional, known) else "R"
    return str(get_display(ArabicReshaper(_JOINING).reshape(known), base_dir=direction))
