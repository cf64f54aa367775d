"""Reading what is left of a short form once its type is known: the rating, arcs, flags and settings.

Every word goes into the request, or is refused, or is reported. None is passed over.
"""

import re
from typing import TYPE_CHECKING

from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules import arcs
from ftsheet.rules.choices import flag_names
from ftsheet.rules.fitting import SystemRequest
from ftsheet.rules.short_form import vocabulary
from ftsheet.rules.short_form.numbers import NumberReader, find_salvos
from ftsheet.rules.short_form.remarks import Remarks
from ftsheet.rules.short_form.tokens import (
    AFTER_WEAK_SETTING,
    Tokens,
    simplify_punctuation,
    split_words,
    take_arc_count,
)
from ftsheet.rules.short_form.vocabulary import ARC_WORDS, WEAK
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.rules.entries import SystemEntry

_MOST_WORDS_IN_A_FLAG = 4
_ARC_COUNTS = ("1", "2", "3", "4", "5", "6")


class RequestBuilder:
    """Gathers a `SystemRequest` from words and settings. `fit` judges the flags and settings that it passes on."""

    def __init__(self, tokens: Tokens, type_id: str, entry: "SystemEntry", remarks: Remarks) -> None:
        self._tokens = tokens
        self._texts = [word.text for word in tokens.words]
        self._type_id = type_id
        self._entry = entry
        self._remarks = remarks
        self._known_flags = flag_names(entry)
        self._numbers = NumberReader(tokens, type_id, entry, remarks)
        self._arc_count = tokens.arc_count
        self._arcs: list[str] = []
        self._weak_arcs: list[str] = []
        self._arcs_after_weak_setting: list[str] = []
        self._flags: list[str] = []
        self._settings: list[tuple[str, str]] = []
        self._settings_seen: set[tuple[str, str]] = set()
        self._filler_positions: list[int] = []
        self._plain_word = ""
        self._is_after_weak = False
        self._is_after_weak_setting = False

    def read_words(self, name: range) -> None:
        """Read the words, but for those at the positions of the type's name."""
        positions = [position for position in range(len(self._texts)) if position not in name]
        while positions:
            texts = [self._texts[position] for position in positions]
            if length := self._count_flag_words(texts):
                self._add_flag(texts[:length])
            elif salvos := find_salvos(texts, self._entry):
                self._numbers.add_salvos(salvos, positions[0])
                length = salvos.length
            else:
                self._read_word(positions[0])
                length = 1
            positions = positions[length:]
        if self._is_after_weak and not self._weak_arcs:
            raise refuse("bad-arcs", f"{quote(self._remarks.typed)} names no weak arcs; list them after `weak`")

    def read_setting(self, typed_key: str, value: str) -> None:
        """Read one `KEY=VALUE` pair."""
        key = squash(typed_key)
        if (key, value) in self._settings_seen:
            self._remarks.report_repeat(f"{typed_key}={value}")
        self._settings_seen.add((key, value))
        rating_name = squash(self._entry.get("rating", {}).get("name", "rating"))
        if key in ("arcs", "arc"):
            self._read_arcs_setting(value, self._arcs)
        elif key in vocabulary.WEAK_KEYS:
            self._read_arcs_setting(value, self._weak_arcs)
        elif key == "count":
            self._numbers.set_count(_parse_whole_number(key, value))
        elif key in (*vocabulary.RATING_WORDS, rating_name):
            self._numbers.set_rating(_parse_whole_number(key, value))
        elif key in ("variant", "variants"):
            self._settings += [("variant", name) for name in re.split(r"[,+/]", value)]
        else:
            self._settings.append((typed_key, value))

    def build(self) -> SystemRequest:
        """Return the request for all that has been read."""
        self._settle_arcs_after_weak_setting()
        every_arc = self._arcs + self._weak_arcs
        for arc in every_arc:
            if every_arc.count(arc) > 1:
                raise refuse("bad-arcs", f"{quote(self._remarks.typed)} names arc {arc} twice; name each arc once")
        request = SystemRequest(
            type=self._type_id,
            arcs=tuple(self._arcs),
            arc_count=self._arc_count,
            weak_arcs=tuple(self._weak_arcs),
            flags=tuple(self._flags),
            settings=tuple(self._settings),
            is_free=bool(self._plain_word) and Tag.STANDARD_IS_FREE in self._entry.get("tags", ()),
            starts_with_a=self._tokens.article == "a",
        )
        self._check_plain_choices()
        request = self._numbers.complete(request)
        if self._filler_positions:
            from ftsheet.rules.short_form.fillers import report_misplaced_fillers

            report_misplaced_fillers(self._filler_positions, self._tokens.words, request, self._entry, self._remarks)
        if request.starts_with_a and {"AP", "AS"} & set(request.arcs) and "A" not in request.arcs:
            named, with_aft = " ".join(request.arcs), " ".join(arcs.clockwise((*request.arcs, "A")))
            self._remarks.report_two_readings("a", named, with_aft, "if it is the aft arc")
        return request._replace(warnings=tuple(self._remarks.warnings))

    def _count_flag_words(self, words: list[str]) -> int:
        """Return the length of the longest flag that the words begin with, such as `long range`; 0 if there is none."""
        for length in range(min(len(words), _MOST_WORDS_IN_A_FLAG), 0, -1):
            if "".join(words[:length]) in self._known_flags:
                return length
        return 0

    def _add_flag(self, words: list[str]) -> None:
        flag = "".join(words)
        if any(self._known_flags.get(earlier) == self._known_flags[flag] for earlier in self._flags):
            self._remarks.report_repeat(" ".join(words))
        self._flags.append(flag)

    def _read_word(self, position: int) -> None:
        """Read one word that is not a known flag."""
        word, has_arcs = self._texts[position], "arcs" in self._entry
        if AFTER_WEAK_SETTING in self._tokens.words[position].signs:
            self._is_after_weak_setting = True
        if word in ARC_WORDS or word == "all" or (word == "360" and has_arcs):
            self._read_arc(position)
        elif word == WEAK:
            if self._is_after_weak:
                self._remarks.report_repeat(word)
            self._is_after_weak = True
        elif word.isdecimal() or (word in vocabulary.NUMBER_WORDS and position == 0):
            self._numbers.add_number(position)
        elif word in vocabulary.FILLER_WORDS:
            self._filler_positions.append(position)
        elif word in vocabulary.PLAIN_WORDS:
            if self._plain_word:
                self._remarks.report_repeat(word)
            self._plain_word = word
        elif has_arcs and vocabulary.looks_like_arc(word):
            raise _unknown_arc_error(word)
        else:
            # `fit` refuses it, and suggests the flag that was meant.
            self._flags.append(word)

    def _read_arc(self, position: int) -> None:
        word = self._tokens.words[position]
        if word.text == "s" and not word.signs and position:
            system = f"{self._type_id}-{self._texts[position - 1]}"
            self._remarks.report_two_readings("s", f"{system} S", system, "if it is a plural and not an arc")
        if self._is_after_weak:
            self._weak_arcs += _arcs_named(word.text)
        elif self._is_after_weak_setting:
            self._arcs_after_weak_setting += _arcs_named(word.text)
        else:
            self._arcs += _arcs_named(word.text)

    def _settle_arcs_after_weak_setting(self) -> None:
        """Make the `FS` of `F weak=FP FS` weak too, unless the weapon would have no other arcs."""
        later = self._arcs_after_weak_setting
        if self._arcs:
            self._weak_arcs += later
        elif later:
            self._arcs += later
            if len(later) > 1:
                taken = " ".join([*later, WEAK, *self._weak_arcs])
                other = " ".join([later[-1], WEAK, *self._weak_arcs, *later[:-1]])
                self._remarks.report_two_readings(later[0], taken, other, "if it is weak too")

    def _check_plain_choices(self) -> None:
        """Refuse `standard` beside a variant, and warn of `size=standard` beside a size."""
        chosen = [self._known_flags.get(squash(word)) for word in (*self._flags, *dict(self._settings).values())]
        values = {flag.key: flag.value for flag in chosen if flag}
        if self._plain_word and "variant" in values:
            raise refuse("conflict", f"`{self._plain_word}` and `{values['variant']}` exclude each other; keep one")
        for key, value in self._settings:
            is_plain = squash(value) in ("standard", "normal") and squash(value) not in self._known_flags
            if is_plain and squash(key) in values:
                self._remarks.report_unused(f"{key}={value}")

    def _read_arcs_setting(self, value: str, chosen: list[str]) -> None:
        """Read a value that names arcs, gives a number of them, or does both, and add the arcs to `chosen`."""
        text = simplify_punctuation(value).lower()
        if text in _ARC_COUNTS:
            text += " arcs"
        count, text = take_arc_count(text, self._remarks.typed)
        if count is not None:
            if chosen is self._weak_arcs:
                raise refuse("bad-arcs", "weak arcs must be named; write them like `FP FS`")
            if self._arc_count not in (None, count):
                raise refuse("bad-system", f"{quote(self._remarks.typed)} has two numbers for its arc count; keep one")
            self._arc_count = count
        for word in split_words(text, self._remarks):
            if word.text not in vocabulary.FILLER_WORDS:
                chosen += _arcs_named(word.text)
            elif word.text not in vocabulary.ARC_FILLER_WORDS:
                self._remarks.report_unused(word.text)


def _arcs_named(word: str) -> arcs.Arcs:
    if word in ("all", "360"):
        return arcs.STANDARD
    if word in ARC_WORDS:
        return (ARC_WORDS[word],)
    raise _unknown_arc_error(word)


def _parse_whole_number(key: str, value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}(\.0+)?", value):
        raise refuse("bad-value", f"`{key}` cannot be {quote(value)}; make it a whole number")
    return int(float(value))


def _unknown_arc_error(word: str) -> InputError:
    return refuse("bad-arcs", f"{quote(word.upper())} is not an arc; use {' '.join(arcs.STANDARD)} or `all`")
