"""Reading what is left of a short form once its type is known: the rating, arcs, flags and settings."""

import re

from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules import arcs
from ftsheet.rules.choices import flag_names
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.fitting import SystemRequest
from ftsheet.rules.short_form.tokens import simplify_punctuation, split_words, take_arc_count
from ftsheet.rules.short_form.vocabulary import ARC_WORDS, FILLER_WORDS, RATING_WORDS, WEAK, looks_like_arc

_MOST_WORDS_IN_A_FLAG = 4
_ARC_COUNTS = ("1", "2", "3", "4", "5", "6")


class RequestBuilder:
    """Gathers a `SystemRequest` from words and settings. `fit` judges the flags and settings that it passes on."""

    def __init__(self, typed: str, type_id: str, entry: SystemEntry, number: int | None, arc_count: int | None) -> None:
        self._typed = typed
        self._type_id = type_id
        self._entry = entry
        self._known_flags = flag_names(entry)
        self._number = number
        self._arc_count = arc_count
        self._rating: int | None = None
        self._arcs: list[str] = []
        self._weak_arcs: list[str] = []
        self._flags: list[str] = []
        self._settings: list[tuple[str, str]] = []

    def read_words(self, words: list[str]) -> None:
        """Read the words other than the type's name. Arcs that come after the word `weak` are weak arcs."""
        is_after_weak = False
        while words:
            if length := self._count_flag_words(words):
                self._flags.append("".join(words[:length]))
                words = words[length:]
                continue
            word, words = words[0], words[1:]
            if word == WEAK:
                is_after_weak = True
            else:
                self._read_word(word, is_after_weak)
        if is_after_weak and not self._weak_arcs:
            raise refuse("bad-arcs", f"{quote(self._typed)} names no weak arcs; list them after `weak`")

    def read_setting(self, typed_key: str, value: str) -> None:
        """Read one `KEY=VALUE` pair."""
        key = squash(typed_key)
        rating_name = squash(self._entry.get("rating", {}).get("name", "rating"))
        if key in ("arcs", "arc"):
            self._read_arcs_setting(value, is_weak=False)
        elif key in ("weakarcs", WEAK):
            self._read_arcs_setting(value, is_weak=True)
        elif key == "count":
            self._number = self._check_agrees("count", self._number, _parse_whole_number(key, value))
        elif key in (*RATING_WORDS, rating_name):
            self._rating = self._check_agrees("rating", self._rating, _parse_whole_number(key, value))
        elif key in ("variant", "variants"):
            self._settings += [("variant", name) for name in re.split(r"[,+/]", value)]
        else:
            self._settings.append((typed_key, value))

    def build(self) -> SystemRequest:
        """Return the request for all that has been read."""
        every_arc = self._arcs + self._weak_arcs
        for arc in every_arc:
            if every_arc.count(arc) > 1:
                raise refuse("bad-arcs", f"{quote(self._typed)} names arc {arc} twice; name each arc once")
        return SystemRequest(
            type=self._type_id,
            number=1 if self._number is None else self._number,
            rating=self._rating,
            arcs=tuple(self._arcs),
            arc_count=self._arc_count,
            weak_arcs=tuple(self._weak_arcs),
            flags=tuple(self._flags),
            settings=tuple(self._settings),
            is_number_given=self._number is not None,
        )

    def _count_flag_words(self, words: list[str]) -> int:
        """Return the length of the longest flag that the words begin with, such as `long range`; 0 if there is none."""
        for length in range(min(len(words), _MOST_WORDS_IN_A_FLAG), 0, -1):
            if "".join(words[:length]) in self._known_flags:
                return length
        return 0

    def _read_word(self, word: str, is_weak: bool) -> None:
        """Read one word that is not a known flag."""
        has_arcs = "arcs" in self._entry
        if word in ARC_WORDS or word == "all" or (word == "360" and has_arcs):
            self._add_arcs(word, is_weak)
        elif word.isdecimal():
            self._rating = self._check_agrees("rating", self._rating, int(word))
        elif word in FILLER_WORDS or word in RATING_WORDS:
            return
        elif has_arcs and looks_like_arc(word):
            raise _unknown_arc_error(word)
        else:
            # `fit` refuses it, and suggests the flag that was meant.
            self._flags.append(word)

    def _read_arcs_setting(self, value: str, is_weak: bool) -> None:
        """Read a value that names arcs, gives a number of them, or does both."""
        text = simplify_punctuation(value).lower()
        if text in _ARC_COUNTS:
            text += " arcs"
        count, text = take_arc_count(text, self._typed)
        if count is not None:
            if is_weak:
                raise refuse("bad-arcs", "weak arcs must be named; write them like `FP FS`")
            self._arc_count = self._check_agrees("arc count", self._arc_count, count)
        for word in split_words(text):
            if word not in FILLER_WORDS:
                self._add_arcs(word, is_weak)

    def _add_arcs(self, word: str, is_weak: bool) -> None:
        chosen = self._weak_arcs if is_weak else self._arcs
        if word in ("all", "360"):
            chosen.extend(arcs.STANDARD)
        elif word in ARC_WORDS:
            chosen.append(ARC_WORDS[word])
        else:
            raise _unknown_arc_error(word)

    def _check_agrees(self, name: str, earlier: int | None, number: int) -> int:
        """Return a number, or refuse it if a different one was given earlier for the same thing."""
        if earlier not in (None, number):
            message = f"{quote(self._typed)} has two numbers for its {name}; write it like `2x beam-3 FP F FS`"
            raise refuse("bad-system", message)
        return number


def _parse_whole_number(key: str, value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}(\.0+)?", value):
        raise refuse("bad-value", f"`{key}` cannot be {quote(value)}; make it a whole number")
    return int(float(value))


def _unknown_arc_error(word: str) -> InputError:
    return refuse("bad-arcs", f"{quote(word.upper())} is not an arc; use {' '.join(arcs.STANDARD)} or `all`")
