"""The words of a short form that mean the same for every type of system. All are in lower case."""

from collections.abc import Iterable

from ftsheet.rules import arcs
from ftsheet.rules.choices import COMMON_FLAGS

ARC_WORDS = {name.lower(): arc for name, arc in arcs.LONG_NAMES.items()} | {arc.lower(): arc for arc in arcs.CENTRE}
"""The arc that each word names."""
WEAK = "weak"
"""The arcs after this word are those in which a weapon fires at a lower class."""
WEAK_KEYS = (WEAK, "weakarcs")
ARTICLES = ("a", "an", "the")
NUMBER_WORDS = {"single": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
PLAIN_WORDS = ("std", "standard", "basic", "individual")
"""Words for the form of a system that has no variant."""
SALVO_WORDS = ("salvo", "salvos", "salvoes", "round", "rounds", "shot", "shots")
"""Words that count what is in a magazine."""
RATING_WORDS = ("class", "cl", "level", "lvl", "rating")
"""Words that may come with a system's rating, as in `class 3 beam`."""
UNIT_WORDS = {"point": "points", "points": "points", "box": "boxes", "boxes": "boxes", "mass": "mass"}
"""Words that say what a rating measures, each as the catalogue's names for ratings have it."""
GROUP_WORDS = ("group", "groups", "wing", "wings")
"""Words that may come with a count of craft."""
ARC_FILLER_WORDS = ("arc", "arcs", "round", "and", "mount")
"""Words that may come with arcs, as `round` does in `all round`."""
FILLER_WORDS = (*ARC_FILLER_WORDS, *RATING_WORDS, *UNIT_WORDS, *GROUP_WORDS)
"""Words that choose nothing by themselves. `fillers.py` judges whether each suits its short form."""

_COMMON_WORDS = frozenset((*ARC_WORDS, "all", WEAK, *NUMBER_WORDS, *PLAIN_WORDS, *FILLER_WORDS, *COMMON_FLAGS))


def uncommon_words(words: Iterable[str]) -> list[str]:
    """Return the words that are neither numbers nor in this vocabulary: a type's name, its own flags, or mistakes."""
    return [word for word in words if not word.isdecimal() and word not in _COMMON_WORDS]


def looks_like_arc(word: str) -> bool:
    """Say whether an unknown word was probably meant as an arc."""
    return len(word) <= 2 or word in ("port", "starboard")
