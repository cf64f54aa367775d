"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def squash(name: str) -> str:
    """A name without its case, spaces or punctuation, for matching what people type."""
    bare = plain_letters(name).casefold().replace("-", "")
    return bare if bare.isalnum() else "".join(filter(str.isalnum, bare))


def squash_to_ascii(name: str) -> str:
    """As `squash`, in the letters that every keyboard has: `coeurdelion` for `Cœur de Lion`."""
    if name.isascii():
        return squash(name)

    from anyascii import anyascii

    return squash(anyascii(name))


def find_by_start(typed: str, names: Iterable[str]) -> str | None:
    """Return the one name that a text is, but for accents; or else the one that it starts, or starts a word of."""
    wanted, names = squash_to_ascii(typed), set(names)
    found = [name for name in names if squash_to_ascii(name) == wanted] or [
        name for name in names if any(squash_to_ascii(part).startswith(wanted) for part in (name, *name.split()))
    ]
    return found[0] if wanted and len(found) == 1 else None


def plain_letters(text: str) -> str:
    """Return the text with each ligature, wide letter and the like in its usual form."""
    if text.isascii():
        return text

    from unicodedata import normalize

    return normalize("NFKC", text)


def one_line(text: str) -> str:
    """Return the text with each run of spaces and line breaks as one space, and none at its ends."""
    return " ".join(text.split())


def quote(text: object) -> str:
    """A user's words, safe and short enough to repeat in a one-line message."""
    shown = "".join(c if c.isprintable() else " " for c in str(text)[: _LONGEST_QUOTE + 1])
    return f"`{shown[:_LONGEST_QUOTE]}...`" if len(shown) > _LONGEST_QUOTE else f"`{shown}`"


def listing(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 box`, `2 boxes`."""
    return f"{count} {noun if count == 1 else plural or noun + ('es' if noun.endswith('x') else 's')}"


def roll_needed(least: int) -> str:
    """Return the words for a die's roll of at least so much, such as `4+` or `6`."""
    if least <= 1:
        return "any roll"
    if least < 6:
        return f"{least}+"
    return "6" if least == 6 else "no roll"


def join_with_dots(phrases: Iterable[str]) -> str:
    """Return the phrases that are not empty as one line, such as `Heavy Cruiser · Home Fleet`."""
    return " · ".join(phrase for phrase in phrases if phrase)


def mid_sentence(name: str) -> str:
    """Without its capital, unless further capitals show it to be a proper name."""
    return name[:1].lower() + name[1:] if name[1:].islower() else name


@lru_cache(maxsize=1024)
def singular(text: str) -> str:
    """Mend `1 boxes` and `1 points` in a name that was filled in from a pattern."""
    if "1 " not in text:
        return text
    return re.sub(r"\b1 (?:(box)es|([a-z]+)s)\b", lambda match: f"1 {match[1] or match[2]}", text)


def nearest(typed: str, names: Iterable[str] | Mapping[str, str]) -> str | None:
    """The name most like `typed`, if any is close. A mapping gives each spelling's proper name."""
    from difflib import get_close_matches

    spellings = names if isinstance(names, Mapping) else {name: name for name in names}
    squashed = {squash(spelling): name for spelling, name in spellings.items()}
    wanted = squash(typed)[:_LONGEST_QUOTE]
    # difflib thinks little of two swapped letters in a short word, which is the commonest slip.
    swaps = (wanted[:n] + wanted[n + 1] + wanted[n] + wanted[n + 2 :] for n in range(len(wanted) - 1))
    matches = [spelling for spelling in (wanted, *swaps) if spelling in squashed]
    matches = matches or get_close_matches(wanted, squashed, n=1, cutoff=0.66)
    return squashed[matches[0]] if matches else None


def suggestion(typed: str, names: Iterable[str] | Mapping[str, str], otherwise: str = "") -> str:
    """A fix for a misspelt name: the nearest one, else `otherwise`, else all of them."""
    choices = names if isinstance(names, Mapping) else {name: name for name in names}
    if match := nearest(typed, choices):
        return f"did you mean `{match}`?"
    return otherwise or f"use {listing((f'`{name}`' for name in dict.fromkeys(choices.values())), 'or')}"


def tenths(figure: float) -> str:
    """Halves round up, as they do everywhere in the rules, even where a float falls just short of one."""
    return f"{figure + 1e-6:.1f}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
