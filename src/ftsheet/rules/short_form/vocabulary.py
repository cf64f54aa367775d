"""The words of a short form that mean the same for every type of system. All are in lower case."""

from collections.abc import Iterable

from ftsheet.rules import arcs
from ftsheet.rules.choices import COMMON_FLAGS

ARC_WORDS = {name.lower(): arc for name, arc in arcs.LONG_NAMES.items()} | {arc.lower(): arc for arc in arcs.CENTRE}
"""The arc that each word names."""
WEAK = "weak"
"""The arcs after this word are those in which a weapon fires at a lower class."""
RATING_WORDS = ("class", "cl", "level", "lvl", "rating")
"""Words that may come with a system's rating, as in `class 3 beam`."""
FILLER_WORDS = (
    *("arc", "arcs", "round", "and", "mount", "point", "points"),
    *("box", "boxes", "mass", "group", "groups", "wing", "wings"),
)
"""Words that add nothing, as `round` does in `all round`."""

_COMMON_WORDS = frozenset((*ARC_WORDS, "all", WEAK, *RATING_WORDS, *FILLER_WORDS, *COMMON_FLAGS))


def uncommon_words(words: Iterable[str]) -> list[str]:
    """Return the words that are neither numbers nor in this vocabulary: a type's name, its own flags, or mistakes."""
    return [word for word in words if not word.isdecimal() and word not in _COMMON_WORDS]


def looks_like_arc(word: str) -> bool:
    """Say whether an unknown word was probably meant as an arc."""
    return len(word) <= 2 or word in ("port", "starboard")
