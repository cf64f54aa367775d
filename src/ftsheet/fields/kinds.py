"""The kinds of value that a field can hold. Each knows its bounds, and how a player types it."""

import operator
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Generic, SupportsIndex, TypeVar

from ftsheet.messages.english import listing
from ftsheet.rules.formula import Number, read_number

Value = TypeVar("Value", covariant=True)

_LONGEST_NUMBER = 30
"""In digits. Python is slow to convert very long numbers, and refuses the longest."""


class WrongValueError(ValueError):
    """A value does not suit its field."""

    def __init__(self, value: object, fix: str) -> None:
        super().__init__(value, fix)
        self.value = value
        self.fix = fix


class Kind(Generic[Value]):
    """What values a field takes.

    JSON is held to `check` alone. What is typed on a command line or passed from Python goes through `convert` first.
    """

    placeholder = ""
    """Stands for the value in help, as `N` does in `--screen N`."""
    bounds = ""
    """The limits that help shows, if it shows any."""

    def convert(self, value: object) -> object:
        """Turn text, or a near enough Python value, into this kind's type. Anything else is returned unchanged."""
        return value

    def check(self, value: object) -> Value:
        """Return the value as a request holds it. Raises `WrongValueError` if its type or size is wrong."""
        raise NotImplementedError


class Switch(Kind[bool]):
    """On or off."""

    def convert(self, value: object) -> object:
        return bool(value) if isinstance(value, int) else value

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise WrongValueError(value, "give true or false")
        return value


class Words(Kind[str]):
    """Text that a rule will read: a short form, a ship's name, an arc or a path."""

    placeholder = "TEXT"

    def convert(self, value: object) -> object:
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        return str(value) if type(value) in (int, float) else value

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise WrongValueError(value, "give text")
        return value


class CountOrName(Words):
    """A number, or the name of something in a battle that stands for one. The procedure tells which."""


class SignedWords(Words):
    """Text that may start with a sign, as the order `-2` does. On a command line it is no option."""

    def convert(self, value: object) -> object:
        return f"{value:+}" if type(value) is int else super().convert(value)


class FilePath(Words):
    """The path of a file, with either kind of slash."""

    placeholder = "FILE"

    def check(self, value: object) -> str:
        return path_as_meant(super().check(value))


class Choice(Kind[str]):
    """One of a few words."""

    def __init__(self, choices: Iterable[str], *, any_case: bool = False) -> None:
        self.choices = tuple(map(str, choices))
        self._any_case = any_case
        self.placeholder = f"[{'|'.join(choice.lower() if any_case else choice for choice in self.choices)}]"

    def convert(self, value: object) -> object:
        if self._any_case and isinstance(value, str):
            return {choice.casefold(): choice for choice in self.choices}.get(value.casefold(), value)
        return value

    def check(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise WrongValueError(value, "use " + listing((f"`{choice}`" for choice in self.choices), "or"))
        return value


class Whole(Kind[int]):
    """A whole number from `least` to `most`. A bound of None is no bound."""

    placeholder = "N"

    def __init__(self, least: int | None = 0, most: int | None = 10_000) -> None:
        self._least, self._most = least, most
        if least is not None:
            self.bounds = f"{least} or more" if most is None else f"{least} to {most:,}"

    def convert(self, value: object) -> object:
        if isinstance(value, str):
            digits = value.strip()[1:] if value.strip().startswith(("+", "-")) else value.strip()
            return int(value) if digits.isdecimal() and len(value) <= _LONGEST_NUMBER else value
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return operator.index(value) if isinstance(value, SupportsIndex) else value

    def check(self, value: object) -> int:
        if type(value) is not int or not self._holds(value):
            raise WrongValueError(value, f"give a whole number, {self.bounds}".removesuffix(", "))
        return value

    def _holds(self, number: int) -> bool:
        return (self._least is None or number >= self._least) and (self._most is None or number <= self._most)


class Wholes(Kind[tuple[int, ...]]):
    """Several whole numbers, typed as one word with any usual separator: `8,4,4`."""

    placeholder = "N,N"

    def __init__(self, least: int, most: int, longest: int = 5_000) -> None:
        self._each, self._longest = Whole(least, most), longest

    def convert(self, value: object) -> object:
        if isinstance(value, str):
            value = [word for word in re.split(r"[\s,/;\[\]]+", value) if word] or [value]
        return [self._each.convert(item) for item in _as_list(value)]

    def check(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, list) or len(value) > self._longest:
            raise WrongValueError(value, f"give a list of up to {self._longest:,} numbers")
        try:
            return tuple(map(self._each.check, value))
        except WrongValueError as failure:
            fix = f"give whole numbers from {self._each.bounds}, with commas between"
            raise WrongValueError(failure.value, fix) from None


class Distance(Kind[Number]):
    """A range in measurement units (mu), kept exact so that it never falls on the wrong side of a band's edge."""

    placeholder = "MU"
    _FURTHEST = 1_000_000

    def convert(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value.strip().lower().removesuffix("mu").rstrip(' "”')
        whole, _, places = text.replace(",", ".").partition(".")
        if not (whole + places).isdecimal() or len(whole) > 6 or len(places) > 9:
            return value
        return read_number(f"{whole}.{places}" if places else whole)

    def check(self, value: object) -> Number:
        with suppress(ValueError):
            if not isinstance(value, str) and 0 <= (distance := read_number(str(value))) <= self._FURTHEST:
                return distance
        raise WrongValueError(value, "give a number of mu, 0 or more, such as 14 or 12.5")


class Several(Kind[tuple[Value, ...]]):
    """Any number of values of one kind. `rejoin` mends those that a shell split at their spaces."""

    def __init__(self, each: Kind[Value], rejoin: Callable[[Sequence[str]], Sequence[str]] | None = None) -> None:
        self.each, self._rejoin = each, rejoin
        self.placeholder = each.placeholder

    def convert(self, value: object) -> object:
        items = [self.each.convert(item) for item in _as_list(value)]
        texts = [item for item in items if isinstance(item, str)]
        return list(self._rejoin(texts)) if self._rejoin and len(texts) == len(items) else items

    def check(self, value: object) -> tuple[Value, ...]:
        if not isinstance(value, list):
            raise WrongValueError(value, "give a list")
        return tuple(map(self.each.check, value))


def path_as_meant(path: str) -> str:
    """The path with each backslash taken to separate folders, unless a file has just that name."""
    return path if os.path.lexists(path) else path.replace("\\", "/")


def _as_list(value: object) -> list[object]:
    """The items of a collection. A lone value, text included, is one item."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
