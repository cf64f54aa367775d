"""What is wrong with an input, and where; and why something that a player asked for does not happen."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ftsheet.messages.text import option_needed
from ftsheet.structs import Struct

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
"""The characters that would steer a terminal, or break or reorder its lines."""
_SPELT_OUT = {code: ascii(chr(code)).strip("'") for code in _CONTROLS if chr(code) not in "\t\n"}


def show_controls(text: str) -> str:
    """Return the text with each control character spelt out as Python would, but for tabs and line breaks."""
    return text.translate(_SPELT_OUT)


class Place(NamedTuple):
    """A position in a file, counted from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    """One fault. Its message says what is wrong and how to mend it."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    place: Place | None = None

    @property
    def needs(self) -> str | None:
        """The field of the request that would mend it, if its message advises one."""
        return option_needed(self.message)

    def __str__(self) -> str:
        return show_controls(f"{self.place or 'ftsheet'}: {self.severity}: {self.message}")


class Reason(Struct):
    """Why something does not happen, where that is an answer and not an error. Programs go by its code."""

    code: str
    text: str


class InputError(Exception):
    """The input cannot be used. `problems` says why."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place | None) -> list[Problem]:
        """The problems, with `place` given to those that have none."""
        return [problem._replace(place=problem.place or place) for problem in self.problems]


class RequestError(InputError):
    """The request itself is wrong: a field is missing, out of bounds, or at odds with another."""


def error(code: str, message: str, place: Place | None = None) -> Problem:
    return Problem("error", code, message, place)


def warning(code: str, message: str, place: Place | None = None) -> Problem:
    return Problem("warning", code, message, place)


def refuse(code: str, message: str, place: Place | None = None) -> InputError:
    return InputError(error(code, message, place))


def bad_request(code: str, message: str) -> RequestError:
    return RequestError(error(code, message))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, from the top of its file down."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.place or Place("")))
