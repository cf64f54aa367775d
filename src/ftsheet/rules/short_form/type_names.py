"""Finding which words of a short form name its type of system."""

import re
from collections.abc import Iterable, Iterator

from ftsheet.messages.english import listing, nearest, quote
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice
from ftsheet.rules.catalogue import EDITIONS, Catalogue, edition
from ftsheet.rules.choices import flag_names
from ftsheet.rules.short_form.vocabulary import RATING_WORDS, SALVO_WORDS, looks_like_arc, uncommon_words
from ftsheet.rules.tags import Tag
from ftsheet.structs import Struct

_MOST_WORDS_IN_A_NAME = 6
_DESIGN_KEYS = ("armour", "armor", "hull", "thrust")
_LIST_SEPARATOR = "[,;+&]| and "


class _Name(Struct):
    """A run of words, `words[start:end]`, that is a name in the catalogue."""

    start: int
    end: int
    type_ids: list[str]
    """The types that go by this name."""
    priority: int
    """The name with the highest is taken. It is the number of letters, or 0 for a word such as `class`."""


def take_type(words: list[str], catalogue: Catalogue, typed: str) -> tuple[str, range]:
    """Return the type that the longest name among some words stands for, and where that is. Errors quote `typed`."""
    name = _find_name(words, catalogue)
    if name is None or _list_unexplained(name, words, catalogue):
        _refuse_other_edition(words, catalogue, typed)
    if name is None:
        raise _unknown_type_error(words, catalogue, typed)
    if len(name.type_ids) > 1:
        choices = listing((f"`{type_id}`" for type_id in name.type_ids), "or")
        raise refuse("ambiguous-system", f"{quote(typed)} means different things to different players; say {choices}")
    type_id = name.type_ids[0]
    if unexplained := _list_unexplained(name, words, catalogue):
        if any(word in catalogue.spellings for word in unexplained) and re.search(_LIST_SEPARATOR, typed):
            raise refuse("bad-system", f"{quote(typed)} names more than one system; give each its own line")
        if _is_misspelt_name(words, unexplained, type_id, catalogue):
            raise _unknown_type_error(words, catalogue, typed)
    return type_id, range(name.start, name.end)


def names_one_type(words: list[str], catalogue: Catalogue) -> bool:
    """Say whether some words name a type, and have nothing else that is foreign to it."""
    name = _find_name(words, catalogue)
    return name is not None and not _list_unexplained(name, words, catalogue)


def _find_name(words: list[str], catalogue: Catalogue) -> _Name | None:
    """Return the run of words that best names a type, if any does."""
    longest = max(_find_names(words, catalogue), key=lambda name: name.priority, default=None)
    if longest is None or (longest.priority == 0 and uncommon_words(words)):
        return None
    return _find_craft_name(words, catalogue) or longest


def _list_unexplained(name: _Name, words: list[str], catalogue: Catalogue) -> list[str]:
    """Return the words outside a name that mean nothing to its type."""
    entry = catalogue.systems[name.type_ids[0]]
    other_words = words[: name.start] + words[name.end :]
    if entry.get("panel") == "magazines":
        other_words = [word for word in other_words if word not in SALVO_WORDS]
    return _find_unexplained(other_words, flag_names(entry))


def _refuse_other_edition(words: list[str], catalogue: Catalogue, typed: str) -> None:
    """Refuse words that another edition understands, and name that edition."""
    if catalogue.whole is not catalogue:
        return
    for other in (edition(name) for name in EDITIONS if name != catalogue.edition):
        name = _find_name(words, other)
        if name and not _list_unexplained(name, words, other):
            code = "unknown-flag" if name.type_ids[0] in catalogue.systems else "unknown-system"
            fault = f"{quote(typed)} is in `rules: {other.edition}`, and not in `rules: {catalogue.edition}`"
            raise refuse(code, f"{fault}; change the rules, or choose another system")


def _find_names(words: list[str], catalogue: Catalogue) -> Iterator[_Name]:
    """Yield every run of words that names a type."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_NAME, len(words)) + 1):
            if end > start + 1 and words[end - 1] == "s":
                # It is the starboard arc, not a plural.
                break
            letters = "".join(words[start:end])
            # `Class` alone means a beam, but yields to any other name.
            priority = 0 if letters in RATING_WORDS else len(letters)
            for spelling in _possible_spellings(letters):
                if spelling in catalogue.spellings:
                    yield _Name(start, end, catalogue.spellings[spelling], priority)


def _possible_spellings(letters: str) -> tuple[str, ...]:
    """Return a name as typed, as it would be in the singular, and with `defence` spelt the American way."""
    return (
        letters,
        letters.removesuffix("s"),
        letters.removesuffix("es"),
        letters.removesuffix("ies") + "y",
        letters.replace("fence", "fense"),
    )


def _find_craft_name(words: list[str], catalogue: Catalogue) -> _Name | None:
    """Find a word that names a craft which has all the other words as flags.

    In `fighters heavy graser` the longest name is that of a ship's weapon, but the player means the fighters.
    """
    for index, word in enumerate(words):
        type_id = word if word in catalogue.systems else f"{word}s"
        entry = catalogue.systems.get(type_id, {})
        if entry.get("stowed"):
            other_words = [other for other in words if other != word]
            if not _find_unexplained(other_words, flag_names(entry)):
                return _Name(index, index + 1, [type_id], len(word))
    return None


def _find_unexplained(words: list[str], flags: Iterable[str]) -> list[str]:
    """Return the words that are neither common to all short forms nor a part of one of a type's flags."""
    return [word for word in uncommon_words(words) if not any(word in flag for flag in flags)]


def _is_misspelt_name(words: list[str], unexplained: list[str], type_id: str, catalogue: Catalogue) -> bool:
    """Say whether the unexplained words are a misspelt part of the name, as in `pulse torpdo` or `void sheild`.

    In those, the part that is spelt well names a type too, which may not be the one that was meant.
    """
    meant = _guess_type(words, catalogue)
    if meant is None or all(looks_like_arc(word) for word in unexplained):
        return False
    return meant != type_id or bool(nearest(unexplained[0], meant.split("-")))


def _guess_type(words: list[str], catalogue: Catalogue) -> str | None:
    """Return the type whose name is most like the words, if any is close."""
    offered = _list_offered_types(catalogue)
    types = {spelling: type_ids[0] for spelling, type_ids in catalogue.spellings.items() if type_ids[0] in offered}
    return nearest("".join(uncommon_words(words)), types)


def _guess_family(words: list[str], catalogue: Catalogue) -> list[str]:
    """Return the types whose ids end in the word that was typed, if its letters are right, as they are in `sheild`."""
    letters = sorted("".join(uncommon_words(words)).removesuffix("s"))
    return [name for name in _list_offered_types(catalogue) if sorted(name.rpartition("-")[2]) == letters]


def _list_offered_types(catalogue: Catalogue) -> list[str]:
    """Return the types that may be suggested. Those of small craft would be refused on a ship."""
    is_for_craft = catalogue.whole is not catalogue
    return [
        name
        for name, entry in catalogue.systems.items()
        if is_for_craft or Tag.SMALL_CRAFT not in entry.get("tags", ())
    ]


def _unknown_type_error(words: list[str], catalogue: Catalogue, typed: str) -> InputError:
    design_keys = [word for word in words if word in _DESIGN_KEYS]
    if design_keys:
        fix = f"`{design_keys[0]}` is not a system but a key of the design, on a line of its own"
    elif family := _guess_family(words, catalogue):
        fix = f"did you mean {listing((f'`{name}`' for name in family), 'or')}?"
    elif meant := _guess_type(words, catalogue):
        fix = f"did you mean `{meant}`?"
    else:
        return refuse(
            "unknown-system", f"unknown system {quote(typed)}" + advice("`ftsheet catalog` lists the known ones")
        )
    return refuse("unknown-system", f"unknown system {quote(typed)}; {fix}")
