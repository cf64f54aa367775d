"""Data that remembers where it was written."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, error

MAX_DEPTH = 30
MAX_VALUES = 150_000
"""The most values in one file, with every YAML alias counted as all that it stands for."""
MAX_ENCLOSED_BYTES = 1_000_000
DECIMAL = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")
"""The only text that is read as a number. Its group is the fractional part, if there is one."""


class Enclosure(str):
    """A file's name that carries the file's content, such as an icon that is stored inside a saved game."""

    content: bytes


class Node(NamedTuple):
    """A scalar, a list of nodes or a mapping of text to nodes."""

    value: Any
    place: Place
    text: str = ""
    """A scalar as it was spelt: `010`, not 10."""
    key_place: Place | None = None
    """Where its key was written, if it is a value of a mapping."""
    inline: bool = False
    """Written in brackets, where YAML splits text at each comma."""

    def plain(self) -> Any:
        """Return the data without its places, as JSON would hold it."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def find(self, path: Iterable[str | int]) -> "Node":
        """Return the node that a series of keys and list indexes leads to."""
        node = self
        for step in path:
            node = node.value[step]
        return node

    def get(self, key: str, default: Any = None) -> Any:
        """Return the plain data under a key of this mapping."""
        return self.value[key].plain() if key in self.value else default

    def children(self, key: str) -> "list[Node]":
        """Return the items of the list under a key of this mapping, or none if it lacks the key."""
        return list(self.value[key].value) if key in self.value else []

    def entries(self, key: str) -> "dict[str, Node]":
        """Return the entries of the mapping under a key of this mapping, or none if it lacks the key."""
        return dict(self.value[key].value) if key in self.value else {}

    def place_of(self, key: str) -> Place:
        """Return where a key's value is, or where this mapping is if it lacks the key."""
        return self.value[key].place if key in self.value else self.place


def to_node(value: object, place: Place) -> Node:
    """Return plain data as nodes, all at one place. Any part that is a node already keeps its own."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return Node({key: to_node(item, place)._replace(key_place=place) for key, item in value.items()}, place)
    if isinstance(value, list):
        return Node([to_node(item, place) for item in value], place)
    return Node(value, place, str(value).lower() if isinstance(value, bool) else str(value))


def duplicate_key(key: str, place: Place, first: Node) -> Problem:
    """Return the error for a key that is given again at `place`. `first` is its earlier value."""
    line = (first.key_place or first.place).line
    return error("duplicate-key", f"{quote(key)} is already given on line {line}; keep one of them", place)
