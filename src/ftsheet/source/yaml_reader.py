"""YAML text to nodes.

The nodes are built from the parser's events and not by `yaml.load`, which forgets positions, lets a duplicate key
win, and reads `no` as false, `010` as 8 and `1:30` as 90.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, refuse, warning
from ftsheet.source.nodes import MAX_DEPTH, MAX_VALUES, Node, duplicate_key
from ftsheet.source.text import CONTROL_CHARACTER

MAX_ITEMS, MAX_KEYS = 10_000, 1000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_DECIMAL = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")
_TYPOGRAPHIC_BULLET = re.compile(r"^( *)[–—−•](?= )", re.MULTILINE)
_PROSE = ("description", "summary", "reminder", "message", "credit", "mass", "points", "cpv")
_CUT_AT_HASH = re.compile(r" +#[0-9]")


def read_documents(text: str, file: str, problems: list[Problem]) -> list[Node]:
    """Each document of a file that holds anything."""
    text = _TYPOGRAPHIC_BULLET.sub(r"\1-", text)
    try:
        documents = list(islice(_Builder(text, file, problems).documents(), MAX_ITEMS + 1))
    except yaml.MarkedYAMLError as failure:
        raise refuse("syntax", *_explain(failure, text.split("\n"), file)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise refuse("syntax", "this is not valid YAML; look for a stray character or escape", Place(file)) from None
    if len(documents) > MAX_ITEMS:
        raise refuse("too-large", f"over {MAX_ITEMS:,} documents; split the file", documents[-1].place)
    return documents


class _Builder:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self._lines = text.split("\n")
        self._file = file
        self._problems = problems
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0
        self._folded: Node | None = None
        """The last scalar, if it ran over several lines."""

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = self._node(next(self._events), 0)
                if document.value is not None:
                    yield document

    def _node(self, event: Any, depth: int) -> Node:
        place = Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"YAML reads {quote(f'*{event.anchor}')} as an alias, and it has no anchor; put it in quotes"
                raise refuse("syntax", message, place)
            node, size, height = self._anchors[event.anchor]
            self._count(size, depth + height, place)
            return node
        if event.tag:
            raise refuse("syntax", "YAML reads a leading `!` as a tag; remove it, or put the text in quotes", place)
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
            self._folded = node if _is_folded(event) else None
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._items(depth, is_list=True)), place, inline=bool(event.flow_style))
        else:
            node = Node(self._mapping(depth), place, inline=bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise refuse("too-deep", f"nested more than {MAX_DEPTH} deep; look for unclosed brackets", place)
        if self._values > MAX_VALUES:
            raise refuse("too-large", f"over {MAX_VALUES:,} values, with aliases written out; split the file", place)

    def _items(self, depth: int, is_list: bool = False) -> Iterator[Node]:
        room = MAX_ITEMS if is_list else 2 * MAX_KEYS
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if (room := room - 1) < 0:
                message = f"over {f'{MAX_ITEMS:,} items in a list' if is_list else f'{MAX_KEYS:,} keys together'}"
                raise refuse("too-large", f"{message}; split the file", Place(self._file, event.start_mark.line + 1))
            if is_list and _is_folded(event):
                message = (
                    "YAML joins this line to the item above; start it with `- ` in line with the others, or a comma"
                )
                raise refuse("syntax", message, Place(self._file, event.end_mark.line + 1))
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        items = self._items(depth)
        for key in items:
            value = next(items)
            if value is self._folded and value.place.line > key.place.line and key.text.lower() not in _PROSE:
                message = "YAML joins these lines into one text; start each with a dash and a space, `- `"
                raise refuse("syntax", message, value.place)
            if isinstance(key.value, (list, dict)):
                message = "a key must be plain text; put text that starts with a bracket in quotes"
                raise refuse("syntax", message, key.place)
            if key.text in mapping:
                self._problems.append(duplicate_key(key.text, key.place, mapping[key.text]))
            else:
                mapping[key.text] = value._replace(key_place=key.place)
        return mapping

    def _scalar(self, event: Any, place: Place) -> Node:
        text: str = event.value
        if event.style:
            if control := CONTROL_CHARACTER.search(text):
                message = f"a backslash here makes control character U+{ord(control[0]):04X}; use 'single quotes'"
                raise refuse("control-character", message, place)
            return Node(text, place, text)
        if event.anchor and not text:
            raise refuse("syntax", f"YAML reads {quote('&' + event.anchor)} as an anchor; put it in quotes", place)
        if number := _DECIMAL.fullmatch(text):
            return Node(float(text) if number[1] else int(text), place, text)
        end = event.end_mark
        if end.line < len(self._lines) and _CUT_AT_HASH.match(self._lines[end.line], end.column):
            message = f"YAML reads ` #` as the start of a comment, leaving {quote(text)}; put the whole text in quotes"
            self._problems.append(warning("cut-at-hash", message, place))
        return Node(text if text in ("Null", "NULL") else _WORDS.get(text.lower(), text), place, text)


def _is_folded(event: Any) -> bool:
    """Text with no quotes that runs over several lines."""
    is_bare = isinstance(event, yaml.ScalarEvent) and not event.style and event.value
    return bool(is_bare) and event.end_mark.line > event.start_mark.line


def _explain(failure: yaml.MarkedYAMLError, lines: list[str], file: str) -> tuple[str, Place]:
    """The likely cause of a syntax error, in place of the parser's own terms."""
    said = f"{failure.context or ''} {failure.problem or ''}"
    opened = any(sign in said for sign in ("flow", "quoted scalar", "simple key"))
    mark = (failure.context_mark if opened else None) or failure.problem_mark
    row = min(mark.line, len(lines) - 1) if mark else 0
    place = Place(file, row + 1, mark.column + 1 if mark else 1)
    line = lines[row]
    first = next((n for n, text in enumerate(lines) if text.strip() and not text.startswith(("#", "---", "%"))), 0)
    if re.match(r" *\t", line):
        return "YAML does not allow tabs for indenting; use spaces", place
    if not re.search(r":(\s|$)", lines[first]) and not lines[first].lstrip().startswith(("-", "[", "{")):
        return f"{quote(lines[first].strip())} is not `key: value`; to keep a title, put `#` before it", Place(
            file, first + 1
        )
    if "escape" in said or "hexdecimal" in said or "hexadecimal" in said:
        return "a backslash in \"double quotes\" starts an escape; use 'single quotes' or `/`", place
    if "depth" in said:
        return f"nested more than {MAX_DEPTH} deep; look for unclosed brackets", place
    if "quoted scalar" in said:
        return "this quote is never closed; add the closing one", place
    if "flow" in said:
        return "a bracket is not closed, or a comma is missing inside it; mend the list", place
    if "simple key" in said:
        return "this line is not `key: value`; add the colon and a space after it, or `- ` for a list item", place
    if "mapping values" in said and line.count(": ") + line.endswith(":") > 1:
        return "YAML reads `: ` as the end of a key; put text that has a colon in quotes", place
    if "cannot start any token" in said or "alias" in said or "anchor" in said:
        return "YAML gives this character a meaning of its own; put the text in quotes", place
    return f"this is not valid YAML ({failure.problem}); check the indenting and colons here and just above", place
