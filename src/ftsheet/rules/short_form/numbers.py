"""Deciding which of a short form's numbers is its count, and which its rating.

A magazine's rating is its mass, so a load such as `3 std salvos, 1 ER salvo` is read as the mass that it takes.
"""

from typing import TYPE_CHECKING

from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.choices import flag_names
from ftsheet.rules.fitting import SystemRequest
from ftsheet.rules.short_form.remarks import Remarks
from ftsheet.rules.short_form.tokens import Tokens
from ftsheet.rules.short_form.vocabulary import NUMBER_WORDS, PLAIN_WORDS, RATING_WORDS, SALVO_WORDS, UNIT_WORDS
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.rules.entries import SystemEntry


_GRADES = ("class", "level", "rating")
"""The names of ratings that measure nothing, and that players use for one another."""


def describes_rating(word: str, entry: "SystemEntry") -> bool:
    """Say whether a word may stand with a type's rating, as `class` does with a beam's and `mass` with a hold's."""
    if "rating" not in entry:
        return False
    name = entry["rating"]["name"]
    if word in RATING_WORDS:
        return word == "rating" or name in _GRADES
    return UNIT_WORDS.get(word) in name.split() or (name == "capacity" and UNIT_WORDS.get(word) == "points")


class Salvos(Struct):
    """Some salvos of one kind."""

    number: int
    variant: str
    """The variant of the magazine that holds only this kind; empty for standard salvos."""
    length: int
    """How many words name them."""


def salvo_mass(entry: "SystemEntry", variant: str = "") -> int:
    """Return the mass of one salvo in a magazine, or in a variant of it. It is 0 for any other type of system."""
    if entry.get("panel") != "magazines" or entry.get("rating", {}).get("name") != "mass":
        return 0
    tracks = entry.get("variants", {}).get(variant, {}).get("tracks") or entry.get("tracks")
    return tracks[0].get("mass", 0) if tracks else 0


def find_salvos(words: list[str], entry: "SystemEntry") -> Salvos | None:
    """Return the salvos that some words begin with, if they begin with a number, any kind, and `salvos`."""
    end = next((index for index, word in enumerate(words) if word in SALVO_WORDS), None)
    if end is None or not words[0].isdecimal() or not salvo_mass(entry):
        return None
    kind = "".join(words[1:end])
    if kind in ("", *PLAIN_WORDS):
        return Salvos(int(words[0]), "", end + 1)
    flag = flag_names(entry).get(kind)
    return Salvos(int(words[0]), flag.value, end + 1) if flag and flag.key == "variant" else None


class NumberReader:
    """Gathers a short form's numbers, and gives each its part once the rest has been read."""

    def __init__(self, tokens: Tokens, type_id: str, entry: "SystemEntry", remarks: Remarks) -> None:
        self._tokens = tokens
        self._type_id = type_id
        self._entry = entry
        self._remarks = remarks
        self._count = tokens.number
        self._rating: int | None = None
        self._rating_setting: int | None = None
        self._positions: list[int] = []
        self._salvos: list[Salvos] = []

    def add_number(self, position: int) -> None:
        """Take the number at a position among the words."""
        self._positions.append(position)

    def add_salvos(self, salvos: Salvos, position: int) -> None:
        """Take a part of a magazine's load, whose number is at a position among the words."""
        if salvos.length == 2 and self._text_at(position + 1) == "round":
            # Stored designs have `4-round magazine` for a mass of 4.
            self.add_number(position)
        else:
            self._salvos.append(salvos)

    def set_count(self, count: int) -> None:
        """Take the value of `count=`."""
        self._count = self._check_agrees("count", self._count, count)

    def set_rating(self, rating: int) -> None:
        """Take the value of a setting such as `class=`."""
        self._rating_setting = self._check_agrees("rating", self._rating_setting, rating)

    def complete(self, request: SystemRequest) -> SystemRequest:
        """Return the request with its count and its rating."""
        for position in self._positions:
            self._read_number(position, request)
        if self._rating_setting is not None:
            self._rating = self._check_agrees("rating", self._rating, self._rating_setting)
        if self._salvos:
            request = self._read_load(request)
        if self._rating is None and self._tokens.is_number_bare:
            self._read_bare_count()
        return request._replace(
            number=1 if self._count is None else self._count,
            rating=self._rating,
            is_number_given=self._count is not None or self._tokens.article in ("a", "an"),
        )

    def _text_at(self, position: int) -> str:
        return self._tokens.words[position].text if position < len(self._tokens.words) else ""

    def _read_number(self, position: int, request: SystemRequest) -> None:
        word = self._tokens.words[position]
        text, signs = word.text, word.signs
        if text in NUMBER_WORDS:
            if "stowed" in self._entry:
                raise refuse("bad-count", f"write {quote(text)} in figures, with an `x` if it counts groups")
            self._take_count(NUMBER_WORDS[text])
            return
        number = int(text)
        is_rating_open = "rating" in self._entry and self._rating is None
        has_other_rating = position != self._positions[-1] or self._rating_setting not in (None, number)
        # In `beam-3 (2)`, the 2 may be a number of arcs.
        are_arcs_open = "arcs" in self._entry and not (request.arcs or request.arc_count)
        is_set_apart = ":" in signs or ("(" in signs and not are_arcs_open)
        if "*" in signs and (has_other_rating or not is_rating_open):
            self._take_count(number)
        elif is_rating_open:
            self._take_rating(number, position)
        elif number == self._rating:
            system = f"{self._type_id}-{number}"
            self._remarks.report_two_readings(text, system, f"{number}x {system}", "if it is a count")
        elif is_set_apart:
            self._take_count(number)
        else:
            # If the type has no rating, `fit` refuses this one, and shows how to write a count.
            self._rating = self._check_agrees("rating", self._rating, number)

    def _take_count(self, count: int) -> None:
        if self._count is not None:
            message = f"{quote(self._remarks.typed)} has two counts; give each system its own line, with one count"
            raise refuse("bad-system", message)
        self._count = count

    def _take_rating(self, rating: int, position: int) -> None:
        self._rating = rating
        signs, next_word = self._tokens.words[position].signs, self._text_at(position + 1)
        mass = salvo_mass(self._entry)
        if "*" in signs:
            taken, other = f"{self._type_id}-{rating}", f"{rating}x {self._type_id}"
            self._remarks.report_two_readings(f"*{rating}", taken, other, "if it is a count")
        elif mass and next_word in SALVO_WORDS:
            taken, other = f"{self._type_id}-{rating}", f"{self._type_id}-{rating * mass}"
            meaning = f"for {rating} salvos, as the number is the mass"
            self._remarks.report_two_readings(f"{rating}-{next_word}", taken, other, meaning)

    def _read_load(self, request: SystemRequest) -> SystemRequest:
        """Take the rating from a magazine's salvos, and return the request with their kind."""
        kinds = [salvos.variant for salvos in self._salvos]
        if len(set(kinds)) < len(kinds):
            raise refuse("bad-system", f"{quote(self._remarks.typed)} counts one kind of salvo twice; keep one count")
        known = flag_names(self._entry)
        flags = [known[flag] for flag in request.flags if flag in known]
        usual = next((flag.value for flag in flags if flag.key == "variant"), "")
        load = [salvos for salvos in self._salvos if salvos.number]
        mass = sum(salvos.number * salvo_mass(self._entry, salvos.variant or usual) for salvos in load)
        self._rating = self._check_agrees("mass", self._rating, mass)
        special = [salvos for salvos in load if salvos.variant]
        if len(load) == 1:
            return request._replace(flags=(*request.flags, *(squash(salvos.variant) for salvos in special)))
        mix = [(f"{salvos.variant}_salvos", str(salvos.number)) for salvos in special]
        return request._replace(settings=(*request.settings, *mix))

    def _read_bare_count(self) -> None:
        """Make a leading number the rating of a type that needs one, if it counts units, as in `18 cargo spaces`."""
        if "rating" not in self._entry or "default" in self._entry["rating"] or "arcs" in self._entry:
            return
        texts = [word.text for word in self._tokens.words]
        mass = salvo_mass(self._entry)
        if mass and self._count and texts[0] in SALVO_WORDS:
            fix = f"for {self._count} salvos write `{self._type_id}-{self._count * mass}`"
            raise refuse("bad-system", f"a magazine's number is its mass, and a salvo takes {mass}; {fix}")
        counts_spaces = self._entry.get("panel") == "holds" and texts[-1] in ("space", "spaces")
        if counts_spaces or any(word in UNIT_WORDS and describes_rating(word, self._entry) for word in texts):
            self._count, self._rating = None, self._count

    def _check_agrees(self, name: str, earlier: int | None, number: int) -> int:
        """Return a number, or refuse it if a different one was given earlier for the same thing."""
        if earlier not in (None, number):
            fault = f"{quote(self._remarks.typed)} has two numbers for its {name}, {earlier} and {number}"
            raise refuse("bad-system", f"{fault}; write it like `2x beam-3 FP F FS`")
        return number
