"""The fields of a request, each checked for its type and size as it is taken."""

import json
from fractions import Fraction
from typing import Any

from ftsheet.source.text import CONTROL_CHARACTER
from ftsheet.web.guard import Refusal

MAX_BYTES = 200_000
Answer = dict[str, Any]

_LONGEST_TEXT = 300
_MOST_ITEMS = 100
_MOST_FACES = 5_000
_FURTHEST = 10_000


class Form:
    """A field that is null counts as absent."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = {name: value for name, value in fields.items() if value is not None}

    @classmethod
    def from_json(cls, body: bytes) -> "Form":
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise Refusal(400, "the request must be one JSON object")
        return cls(fields)

    def text(self, name: str) -> str | None:
        return _text(name, self._fields[name]) or None if name in self._fields else None

    def required(self, name: str) -> str:
        if text := self.text(name):
            return text
        raise _bad(name, "given")

    def document(self, name: str, longest: int) -> str:
        text = self._fields.get(name)
        if not isinstance(text, str):
            raise _bad(name, "text")
        if len(text) > longest:
            raise Refusal(413, f"this is over {longest:,} characters; shorten it, or use `ftsheet check` on its file")
        return text

    def texts(self, name: str) -> list[str]:
        return [_text(name, item) for item in self._list(name, _MOST_ITEMS)]

    def number(self, name: str, least: int = 0, most: int = 10_000) -> int | None:
        return _number(name, self._fields[name], least, most) if name in self._fields else None

    def numbers(self, name: str, least: int, most: int, longest: int) -> list[int]:
        return [_number(name, item, least, most) for item in self._list(name, longest)]

    def faces(self, name: str) -> list[int]:
        return self.numbers(name, 1, 6, _MOST_FACES)

    def counts(self, name: str) -> dict[str, int]:
        counts = self._fields.get(name, {})
        if not isinstance(counts, dict) or len(counts) > _MOST_ITEMS:
            raise _bad(name, f"an object of up to {_MOST_ITEMS} numbers")
        return {_text(name, key): _number(name, count, 0, 500) for key, count in counts.items()}

    def distance(self, name: str) -> Fraction | None:
        value = self._fields.get(name)
        if value is not None and (type(value) not in (int, float) or not 0 <= value <= _FURTHEST):
            raise _bad(name, f"a number from 0 to {_FURTHEST:,}")
        return None if value is None else Fraction(str(round(value, 3)))

    def flag(self, name: str, default: bool | None = False) -> bool:
        """With no default, it must be given."""
        value = self._fields.get(name, default)
        if not isinstance(value, bool):
            raise _bad(name, "true or false")
        return value

    def _list(self, name: str, longest: int) -> list[Any]:
        items = self._fields.get(name, [])
        if not isinstance(items, list) or len(items) > longest:
            raise _bad(name, f"a list of up to {longest:,} items")
        return items


def _text(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT or CONTROL_CHARACTER.search(value):
        raise _bad(name, f"plain text of up to {_LONGEST_TEXT} characters")
    return value


def _number(name: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _bad(name, f"a whole number from {least:,} to {most:,}")
    return value


def _bad(name: str, wanted: str) -> Refusal:
    return Refusal(400, f"`{name}` must be {wanted}")
