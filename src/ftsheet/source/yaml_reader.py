"""Parses YAML into nodes.

The nodes are built from the parser's events and not by `yaml.load`, which forgets positions, lets a duplicate key
win, and reads `no` as false, `010` as 8 and `1:30` as 90.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import yaml

from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, refuse, warning
from ftsheet.source.nodes import DECIMAL, MAX_DEPTH, MAX_VALUES, Node, duplicate_key
from ftsheet.source.syntax_advice import TOO_DEEP, advise_on_stray_item, explain_syntax_error
from ftsheet.source.text import CONTROL_CHARACTER

MAX_ITEMS = 10_000
MAX_KEYS = 1000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_TYPOGRAPHIC_BULLET = re.compile(r"^( *)[–—−•](?= )", re.MULTILINE)
_MULTI_LINE_KEYS = ("description", "summary", "reminder", "message", "credit", "mass", "points", "cpv")
"""Keys of prose and formulas. Under any other, text on several lines is taken for a list that lacks its dashes."""
_CUT_AT_HASH = re.compile(r" +#[0-9]")


def read_documents(text: str, file: str, problems: list[Problem]) -> list[Node]:
    """Return each document of a file that is not empty. Raise `InputError` if the text is not valid YAML."""
    text = _TYPOGRAPHIC_BULLET.sub(r"\1-", text)
    try:
        documents = list(islice(_NodeBuilder(text, file, problems).read_documents(), MAX_ITEMS + 1))
    except yaml.MarkedYAMLError as failure:
        raise explain_syntax_error(failure, text.split("\n"), file) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise refuse("syntax", "this is not valid YAML; look for a stray character or escape", Place(file)) from None
    if len(documents) > MAX_ITEMS:
        raise refuse("too-large", f"over {MAX_ITEMS:,} documents; split the file", documents[-1].place)
    return documents


class _Anchored(NamedTuple):
    """A value that is marked `&name`, with what each alias of it adds to the file's size and depth."""

    node: Node
    value_count: int
    levels: int


class _NodeBuilder:
    """Turns the parser's events for one file into nodes."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._lines = text.split("\n")
        self._file = file
        self._problems = problems
        self._anchors: dict[str, _Anchored] = {}
        self._value_count = 0
        self._deepest = 0
        self._folded_scalar: Node | None = None
        """The last scalar, if it ran over several lines."""

    def read_documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = self._read_node(next(self._events), 0)
                if document.value is not None:
                    yield document

    def _read_node(self, event: yaml.Event, depth: int) -> Node:
        """Read the value that starts with this event."""
        assert isinstance(event, yaml.NodeEvent)
        place = self._start_of(event)
        if isinstance(event, yaml.AliasEvent):
            return self._read_alias(event, depth, place)
        assert isinstance(event, (yaml.ScalarEvent, yaml.CollectionStartEvent))
        if event.tag:
            raise refuse("syntax", "YAML reads a leading `!` as a tag; remove it, or put the text in quotes", place)
        count_before, deepest_before = self._value_count, self._deepest
        self._deepest = depth
        self._count_values(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self._read_scalar(event, place)
            self._folded_scalar = node if self._is_folded(event) else None
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._read_items(depth, is_list=True)), place, inline=bool(event.flow_style))
        else:
            node = Node(self._read_mapping(depth), place, inline=bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._value_count - count_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _start_of(self, event: yaml.Event) -> Place:
        assert event.start_mark
        return Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _last_line_of(self, event: yaml.Event) -> int:
        assert event.end_mark
        return event.end_mark.line + 1

    def _read_alias(self, event: yaml.AliasEvent, depth: int, place: Place) -> Node:
        if event.anchor not in self._anchors:
            message = f"YAML reads {quote(f'*{event.anchor}')} as an alias, and it has no anchor; put it in quotes"
            raise refuse("syntax", message, place)
        anchored = self._anchors[event.anchor]
        self._count_values(anchored.value_count, depth + anchored.levels, place)
        return anchored.node

    def _count_values(self, count: int, depth: int, place: Place) -> None:
        """Add to the file's size and depth, and refuse it once either passes its limit."""
        self._value_count += count
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise refuse("too-deep", TOO_DEEP, place)
        if self._value_count > MAX_VALUES:
            raise refuse("too-large", f"over {MAX_VALUES:,} values, with aliases written out; split the file", place)

    def _read_items(self, depth: int, *, is_list: bool = False) -> Iterator[Node]:
        """Yield the items of a list, or each key of a mapping followed by its value."""
        room = MAX_ITEMS if is_list else 2 * MAX_KEYS
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if not room:
                limit = f"{MAX_ITEMS:,} items in a list" if is_list else f"{MAX_KEYS:,} keys together"
                place = Place(self._file, self._start_of(event).line)
                raise refuse("too-large", f"over {limit}; split the file", place)
            room -= 1
            if is_list and self._is_folded(event):
                fix = "start it with `- ` in line with the others, or a comma"
                place = Place(self._file, self._last_line_of(event))
                raise refuse("syntax", f"YAML joins this line to the item above; {fix}", place)
            yield self._read_node(event, depth + 1)

    def _read_mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        items = self._read_items(depth)
        for key in items:
            value = next(items)
            is_folded_below_key = value is self._folded_scalar and value.place.line > key.place.line
            if is_folded_below_key and key.text.lower() not in _MULTI_LINE_KEYS:
                message = "YAML joins these lines into one text; start each with a dash and a space, `- `"
                raise refuse("syntax", message, value.place)
            if value is self._folded_scalar:
                self._warn_of_stray_item(key.text, value)
            if isinstance(key.value, (list, dict)):
                message = "a key must be plain text; put text that starts with a bracket in quotes"
                raise refuse("syntax", message, key.place)
            if key.text in mapping:
                self._problems.append(duplicate_key(key.text, key.place, mapping[key.text]))
            else:
                mapping[key.text] = value._replace(key_place=key.place)
        return mapping

    def _warn_of_stray_item(self, key: str, value: Node) -> None:
        """Warn if the second line of a key's text is in line with the items of a list above, and looks like one."""
        rows = range(value.place.line, len(self._lines))
        row = next((row for row in rows if self._lines[row].strip()), None)
        if row is not None and (advice := advise_on_stray_item(self._lines, row, only_if_in_line=True)):
            message = f"YAML joins this line to the text of {quote(key)}, because {advice}"
            self._problems.append(warning("stray-item", message, Place(self._file, row + 1)))

    def _read_scalar(self, event: yaml.ScalarEvent, place: Place) -> Node:
        text: str = event.value
        if event.style:
            if control := CONTROL_CHARACTER.search(text):
                message = f"a backslash here makes control character U+{ord(control[0]):04X}; use 'single quotes'"
                raise refuse("control-character", message, place)
            return Node(text, place, text)
        if event.anchor and not text:
            raise refuse("syntax", f"YAML reads {quote('&' + event.anchor)} as an anchor; put it in quotes", place)
        if number := DECIMAL.fullmatch(text):
            return Node(float(text) if number[1] else int(text), place, text)
        end = event.end_mark
        if end and end.line < len(self._lines) and _CUT_AT_HASH.match(self._lines[end.line], end.column):
            message = f"YAML reads ` #` as the start of a comment, leaving {quote(text)}; put the whole text in quotes"
            self._problems.append(warning("cut-at-hash", message, place))
        # With a capital letter, this word is a name.
        is_name = text in ("Null", "NULL")
        return Node(text if is_name else _WORDS.get(text.lower(), text), place, text)

    def _is_folded(self, event: yaml.Event) -> bool:
        """Return whether the event is text with no quotes that runs over several lines."""
        if not isinstance(event, yaml.ScalarEvent) or event.style or not event.value:
            return False
        return self._last_line_of(event) > self._start_of(event).line
