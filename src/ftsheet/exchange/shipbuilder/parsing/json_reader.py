"""Parses JSON into nodes. `json` judges the syntax; it forgets positions, so a second pass finds them."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator

from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.nodes import MAX_DEPTH, MAX_VALUES, Node, duplicate_key

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+', re.DOTALL)
_WORDS = {"true": True, "false": False, "null": None}
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep; save the file from the Ship Builder again"
_CAUSES = {
    "Extra data": "more text follows the end of the JSON; keep one ship, fleet or library to a file",
    "Unterminated string": "this quote is never closed; add the closing one",
    "Invalid \\": "a backslash starts an escape in JSON; write it twice",
    "Expecting property name": 'a key in "double quotes" must come here; remove a last comma, or a comment',
    "Expecting ','": "a comma or a closing bracket is missing before this; add it",
    "Expecting ':'": "a colon is missing before this; add it",
}


def read_json(text: str, file: str, within: Place | None = None) -> Node:
    """Return the text's one value. Raise `InputError`, with the likely cause, if it is not valid JSON.

    `within` is the place to give every node, for text that is packed in its file and so has no lines there.
    """
    return _JsonParser(text, file, within).parse()


class _JsonParser:
    def __init__(self, text: str, file: str, within: Place | None) -> None:
        self._text, self._file, self._within = text, file, within
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._tokens = _TOKEN.finditer(text)
        self._value_count = 0

    def parse(self) -> Node:
        try:
            json.loads(self._text, parse_int=str, parse_float=str, strict=False)
        except json.JSONDecodeError as failure:
            raise refuse("syntax", _explain_syntax_error(failure), self._place_at(failure.pos)) from None
        except RecursionError:
            raise refuse("too-deep", _TOO_DEEP, self._place_at(0)) from None
        return self._read_node(next(self._tokens), 0)

    def _place_at(self, index: int) -> Place:
        line = bisect_right(self._line_starts, index)
        return self._within or Place(self._file, line, index - self._line_starts[line - 1] + 1)

    def _read_node(self, token: re.Match[str], depth: int) -> Node:
        text, place = token[0], self._place_at(token.start())
        self._value_count += 1
        if depth > MAX_DEPTH:
            raise refuse("too-deep", _TOO_DEEP, place)
        if self._value_count > MAX_VALUES:
            raise refuse("too-large", f"over {MAX_VALUES:,} values; split the file", place)
        if text == "[":
            return Node(list(self._read_items(depth)), place)
        if text == "{":
            return Node(self._read_mapping(depth), place)
        if text.startswith('"'):
            words = json.loads(text, strict=False) if "\\" in text else text[1:-1]
            return Node(words, place, words)
        if text in ("NaN", "Infinity", "-Infinity"):
            raise refuse("syntax", f"{quote(text)} is not a number that JSON allows; write a figure, or `null`", place)
        return Node(_WORDS[text] if text in _WORDS else float(text), place, text)

    def _read_items(self, depth: int) -> Iterator[Node]:
        while (token := next(self._tokens))[0] not in ("]", "}"):
            yield self._read_node(token, depth + 1)

    def _read_mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        items = self._read_items(depth)
        for key in items:
            if key.text in mapping:
                raise InputError(duplicate_key(key.text, key.place, mapping[key.text]))
            mapping[key.text] = next(items)._replace(key_place=key.place)
        return mapping


def _explain_syntax_error(failure: json.JSONDecodeError) -> str:
    if not failure.doc[failure.pos :].strip():
        return "the JSON stops short; save or copy the whole of it again"
    cause = next((cause for said, cause in _CAUSES.items() if failure.msg.startswith(said)), None)
    return cause or "this is not valid JSON; look for a stray comma or character here"
