"""The fields of a request to the server. The validator that all adapters share checks each; this limits their size."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ftsheet.fields.kinds import Kind, Value, Whole, Words
from ftsheet.fields.requests import Request, missing_value, parameters_of, read_request, read_value
from ftsheet.messages.problems import RequestError
from ftsheet.messages.text import option
from ftsheet.source.text import CONTROL_CHARACTER
from ftsheet.web.guard import Refusal

MAX_BYTES = 200_000
Answer = dict[str, object]

_LONGEST_TEXT = 300
_MOST_TEXTS = 100


class Form:
    """The fields of one request. Null or empty text counts as absent, and a bad field is refused with status 400."""

    def __init__(self, fields: Mapping[str, object]) -> None:
        self._fields = fields

    @classmethod
    def from_json(cls, body: bytes) -> "Form":
        """The form that a request's body holds."""
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise Refusal(400, "the request must be one JSON object")
        return cls(fields)

    def request(self, request_type: type[Request]) -> Request:
        """Build one of the procedures' requests from the fields that have its names."""
        with _as_refusal():
            return read_request(request_type, self.given(request_type), is_json=True)

    def given(self, request_type: type[Request]) -> dict[str, object]:
        """The fields that have a request's names, as they were sent."""
        return {name: self._limited(name) for each in parameters_of(request_type) for name in each.spellings}

    def part(self, name: str) -> "Form":
        """The form that one field holds."""
        fields = self._fields.get(name)
        if not isinstance(fields, dict):
            raise Refusal(400, option(name) + " must be an object")
        return Form(fields)

    def has(self, name: str) -> bool:
        """Whether a field is given."""
        return self._limited(name) is not None

    def optional(self, name: str, kind: Kind[Value]) -> Value | None:
        """One field, or None if it is absent."""
        value = self._limited(name)
        with _as_refusal():
            return None if value is None else read_value(option(name), kind, value, is_json=True)

    def required(self, name: str, kind: Kind[Value]) -> Value:
        """One field that must be given."""
        value = self.optional(name, kind)
        if value is None:
            raise Refusal(400, missing_value(option(name)).problems[0].message)
        return value

    def text(self, name: str) -> str | None:
        """A short text, or None if it is absent."""
        return self.optional(name, Words())

    def required_text(self, name: str) -> str:
        """A short text that must be given."""
        return self.required(name, Words())

    def document(self, name: str, longest: int) -> str:
        """A whole file's text, which may be empty and may hold any character."""
        text = self._fields.get(name)
        if not isinstance(text, str):
            raise Refusal(400, option(name) + " must be text")
        if len(text) > longest:
            raise Refusal(413, f"this is over {longest:,} characters; shorten it")
        return text

    def data(self, name: str) -> object:
        """A field as it was sent, for a caller that checks it against a schema."""
        return self._fields.get(name)

    def counts(self, name: str) -> dict[str, int]:
        """A number for each of some names."""
        counts = self._fields.get(name)
        if counts is None:
            return {}
        if not isinstance(counts, dict):
            raise Refusal(400, option(name) + " must be an object of numbers")
        _check_texts(name, list(counts))
        with _as_refusal():
            return {key: read_value(option(name), Whole(0, 500), count, is_json=True) for key, count in counts.items()}

    def _limited(self, name: str) -> object:
        value = self._fields.get(name)
        _check_texts(name, value if isinstance(value, list) else [value])
        return None if value in ("", []) else value


def _check_texts(name: str, values: list[object]) -> None:
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) > _MOST_TEXTS:
        raise Refusal(400, option(name) + f" must have no more than {_MOST_TEXTS} items")
    if any(len(text) > _LONGEST_TEXT or CONTROL_CHARACTER.search(text) for text in texts):
        raise Refusal(400, option(name) + f" must be plain text of up to {_LONGEST_TEXT} characters")


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except RequestError as failure:
        raise Refusal(400, failure.problems[0].message) from None
