"""The short form of a system, in all the ways that players type it.

`2x beam-3 FP F FS` is a count (2), a type (`beam`), a rating (3) and the arcs that it fires through. A short form may
also have flags, such as `mini`, and settings, such as `label=Bow`. It is read in three steps:

1. `tokens.py` takes out the settings and counts, and splits the rest into words.
2. `type_names.py` finds the words that name a type in the catalogue.
3. `request_builder.py` reads the other words and the settings into a `SystemRequest`.

Every token is accounted for: it goes into the request, or is refused, or is named in the request's `warnings`.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from ftsheet.messages.problems import InputError, Place, Problem
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.short_form.remarks import Remarks
from ftsheet.rules.short_form.request_builder import RequestBuilder
from ftsheet.rules.short_form.tokens import tokenise
from ftsheet.rules.short_form.type_names import names_one_type, take_type
from ftsheet.rules.short_form.vocabulary import ARC_WORDS, WEAK

_FINAL_COUNT = r"[x×*] ?[0-9]+$"


def read_short_form(text: str, catalogue: Catalogue, place: Place | None = None) -> Fitting:
    """Return the systems that a short form describes, checked against the catalogue."""
    return fit(parse_short_form(text, catalogue), catalogue, place)


def parse_short_form(text: str, catalogue: Catalogue, settings: Iterable[tuple[str, str]] = ()) -> SystemRequest:
    """Return what a short form says. `settings` are further `KEY=VALUE` pairs, as the keys of a long form give them."""
    return _parse(text, catalogue, tuple(settings))


@lru_cache(maxsize=1024)
def _parse(text: str, catalogue: Catalogue, settings: tuple[tuple[str, str], ...]) -> SystemRequest:
    """The ships of a fleet have most of their lines in common, so each is parsed once."""
    remarks = Remarks(text)
    tokens = tokenise(remarks)
    type_id, name = take_type([word.text for word in tokens.words], catalogue, text)
    builder = RequestBuilder(tokens, type_id, catalogue.systems[type_id], remarks)
    builder.read_words(name)
    for key, value in [*tokens.settings, *settings]:
        builder.read_setting(key, value)
    return builder.build()


def try_short_form(text: str, catalogue: Catalogue) -> SystemRequest | None:
    """Return what a text says if it is a short form, and otherwise None, without the slow search for advice."""
    try:
        words = [word.text for word in tokenise(Remarks(text)).words]
        return parse_short_form(text, catalogue) if names_one_type(words, catalogue) else None
    except InputError:
        return None


def list_warnings(text: str, catalogue: Catalogue) -> tuple[Problem, ...]:
    """Return the warnings about a short form, which may leave out `fighters`. Any other text has none."""
    request = try_short_form(text, catalogue) or try_short_form(f"{text} fighters", catalogue)
    return request.warnings if request else ()


def read_craft(text: str, catalogue: Catalogue, read: Callable[[str, Catalogue], Fitting]) -> Fitting:
    """Read a short form with `read` where a craft is expected, so that the word `fighters` may be left out."""
    try:
        return read(f"{text} fighters", catalogue)
    except InputError as fighters_error:
        try:
            return read(text, catalogue)
        except InputError as error_as_typed:
            if error_as_typed.problems[0].code == "unknown-system":
                raise fighters_error from None
            raise error_as_typed from None


def is_only_arcs(text: str) -> bool:
    """Say whether text is just the end of a short form, such as `FP F x2`, which a comma or a shell has split off."""
    if text[:1].isdecimal():
        return False
    words = re.findall(r"\w+", re.sub(_FINAL_COUNT, "", text.lower()))
    if not words or words[0] not in ARC_WORDS:
        return False
    return all(word in ARC_WORDS or word in (WEAK, "fixed") for word in words)
