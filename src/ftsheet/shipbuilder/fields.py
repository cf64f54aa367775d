"""The keys of one JSON object, each read as the kind of value that the format gives it."""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.text import CONTROL_CHARACTER, tidy_text

MOST = 10_000
MAX_ITEMS = 2000

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?")
_MAX_NAME = 200


class Fields:
    """It remembers which keys were asked for, so that the rest can be reported. `null` is the same as no key."""

    def __init__(self, node: Node, what: str) -> None:
        if not isinstance(node.value, dict):
            raise refuse("bad-value", f"{what} is {shown(node)}; write keys and values in braces", node.place)
        self.place = node.place
        self._what = what
        self._nodes: dict[str, Node] = {key: value for key, value in node.value.items() if value.value is not None}
        self._asked: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._nodes

    def place_of(self, key: str) -> Place:
        return self._nodes[key].place if key in self else self.place

    def node(self, key: str) -> Node | None:
        self._asked.add(key)
        return self._nodes.get(key)

    def required(self, key: str, fix: str = "add it") -> Node:
        if (node := self.node(key)) is None:
            raise refuse("missing-key", f"{self._what} has no `{key}`; {fix}", self.place)
        return node

    def unread(self) -> list[str]:
        """The keys that say something, and that nothing asked for."""
        return [key for key, node in self._nodes.items() if node.value and key not in self._asked]

    def number(self, key: str) -> Fraction:
        node = self.required(key)
        if not _NUMBER.fullmatch(node.text.strip()) or not 0 <= Fraction(node.text) <= MOST:
            raise bad_value(key, node, f"write a number from 0 to {MOST:,}")
        return Fraction(node.text)

    def whole(self, key: str, least: int, most: int = MOST, default: int | None = None) -> int:
        return default if default is not None and key not in self else whole(key, self.required(key), least, most)

    def truth(self, key: str) -> bool:
        node = self.node(key)
        if node and node.text not in ("true", "false"):
            raise bad_value(key, node, "write true or false")
        return node is not None and node.text == "true"

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        if default is None:
            return choice(key, self.required(key), choices)
        node = self.node(key)
        return default if node is None or node.value == "" else choice(key, node, choices)

    def items(self, key: str, most: int = MAX_ITEMS) -> list[Node]:
        if (node := self.node(key)) is None:
            return []
        if not isinstance(node.value, list):
            raise bad_value(key, node, "write a list in square brackets")
        if len(node.value) > most:
            raise refuse("too-large", f"`{key}` has {len(node.value):,} entries; keep it to {most:,}", node.place)
        return node.value

    def prose(self, key: str) -> str:
        """Text as a design file would give it back."""
        node = self.node(key)
        if node and isinstance(node.value, (list, dict)):
            raise bad_value(key, node, "write text in quotes")
        text = CONTROL_CHARACTER.sub(" ", re.sub("\r\n?", "\n", node.text)) if node else ""
        return unicodedata.normalize("NFC", tidy_text(text, self.place.file)).strip()

    def line(self, key: str) -> str:
        text = " ".join(self.prose(key).split())
        if len(text) > _MAX_NAME:
            raise refuse("bad-value", f"`{key}` is too long; keep it to {_MAX_NAME} characters", self.place_of(key))
        return text


def whole(key: str, node: Node, least: int, most: int = MOST) -> int:
    number = Fraction(node.text) if _NUMBER.fullmatch(node.text.strip()) else None
    if number is None or number.denominator != 1 or not least <= number <= most:
        raise bad_value(key, node, f"write a whole number from {least} to {most:,}")
    return int(number)


def choice(key: str, node: Node, choices: Collection[str]) -> str:
    if node.text not in choices:
        raise bad_value(key, node, suggestion(node.text, list(choices)))
    return node.text


def bad_value(key: str, node: Node, fix: str) -> InputError:
    return refuse("bad-value", f"`{key}` cannot be {shown(node)}; {fix}", node.place)


def shown(node: Node) -> str:
    if isinstance(node.value, (dict, list)):
        return "an object" if isinstance(node.value, dict) else "a list"
    return quote(node.text) if node.text else "empty"
