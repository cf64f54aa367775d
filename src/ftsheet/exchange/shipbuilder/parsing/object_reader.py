"""Reads the keys of one JSON object, each as the type of value that the Ship Builder's format gives it."""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction

from ftsheet.messages.english import one_line, quote, suggestion
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.text import CONTROL_CHARACTER, tidy_text

_MAX_NUMBER = 10_000
_MAX_LIST_LENGTH = 2000
_MAX_NAME_LENGTH = 200
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?")


class ObjectReader:
    """One JSON object. Its methods raise `InputError` for a bad value, and take `null` to be the same as no key.

    It remembers which keys were read, so that the rest can be reported.
    """

    def __init__(self, node: Node, description: str) -> None:
        """`description` names the object in messages, such as "a wing"."""
        if not isinstance(node.value, dict):
            message = f"{description} is {describe_value(node)}; write keys and values in braces"
            raise refuse("bad-value", message, node.place)
        self.place = node.place
        self._description = description
        self._nodes: dict[str, Node] = {key: value for key, value in node.value.items() if value.value is not None}
        self._read_keys: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._nodes

    def place_of(self, key: str) -> Place:
        """Return where the key's value is, or where the object is if it lacks the key."""
        return self._nodes[key].place if key in self else self.place

    def get(self, key: str) -> Node | None:
        """Return the key's value, if it has one."""
        self._read_keys.add(key)
        return self._nodes.get(key)

    def require(self, key: str, fix: str = "add it") -> Node:
        """Return the key's value. `fix` is the advice to give if it has none."""
        node = self.get(key)
        if node is None:
            raise refuse("missing-key", f"{self._description} has no `{key}`; {fix}", self.place)
        return node

    def ignore(self, key: str) -> None:
        """Keep a key that means nothing to a design out of `unread_keys`."""
        self._read_keys.add(key)

    def unread_keys(self) -> list[str]:
        """Return the keys that were never read, less those that are empty, zero or false."""
        return [key for key, node in self._nodes.items() if node.value and key not in self._read_keys]

    def read_number(self, key: str) -> Fraction:
        """Return a required number that is not negative, exactly as it is written."""
        node = self.require(key)
        number = _parse_number(node)
        if number is None or not 0 <= number <= _MAX_NUMBER:
            raise bad_value(key, node, f"write a number from 0 to {_MAX_NUMBER:,}")
        return number

    def read_integer(self, key: str, least: int, most: int = _MAX_NUMBER, default: int | None = None) -> int:
        """Return a whole number within bounds. With no `default`, the key is required."""
        if default is not None and key not in self:
            return default
        return parse_integer(key, self.require(key), least, most)

    def read_boolean(self, key: str) -> bool:
        """Return true or false. A missing key is false."""
        node = self.get(key)
        if node is None:
            return False
        if node.text not in ("true", "false"):
            raise bad_value(key, node, "write true or false")
        return node.text == "true"

    def read_choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        """Return one of `choices`. With no `default`, the key is required."""
        if default is None:
            return parse_choice(key, self.require(key), choices)
        node = self.get(key)
        if node is None or node.value == "":
            return default
        return parse_choice(key, node, choices)

    def read_link(self, key: str) -> Node | None:
        """Return the id of another item that the key holds, or None if it is missing or empty."""
        node = self.get(key)
        return None if node is None or node.value == "" else node

    def has_list(self, key: str) -> bool:
        """Say whether a key holds a list, without counting it as read."""
        return key in self and isinstance(self._nodes[key].value, list)

    def read_list(self, key: str, most: int = _MAX_LIST_LENGTH) -> list[Node]:
        """Return the entries of a list. A missing key is an empty one, and so is `{}`."""
        node = self.get(key)
        if node is None or node.value == {}:
            return []
        if not isinstance(node.value, list):
            raise bad_value(key, node, "write a list in square brackets")
        if len(node.value) > most:
            raise refuse("too-large", f"`{key}` has {len(node.value):,} entries; keep it to {most:,}", node.place)
        return node.value

    def read_text(self, key: str) -> str:
        """Return text, tidied just as a design file's would be. A missing key is empty."""
        node = self.get(key)
        if node is None:
            return ""
        if isinstance(node.value, (list, dict)):
            raise bad_value(key, node, "write text in quotes")
        text = CONTROL_CHARACTER.sub(" ", re.sub("\r\n?", "\n", node.text))
        return unicodedata.normalize("NFC", tidy_text(text, self.place.file)).strip()

    def read_name(self, key: str) -> str:
        """Return short text, on one line."""
        text = one_line(self.read_text(key))
        if len(text) > _MAX_NAME_LENGTH:
            message = f"`{key}` is too long; keep it to {_MAX_NAME_LENGTH} characters"
            raise refuse("bad-value", message, self.place_of(key))
        return text


def parse_integer(key: str, node: Node, least: int, most: int = _MAX_NUMBER) -> int:
    """Return the node as a whole number within bounds. `key` names it in the error."""
    number = _parse_number(node)
    if number is None or number.denominator != 1 or not least <= number <= most:
        raise bad_value(key, node, f"write a whole number from {least} to {most:,}")
    return int(number)


def parse_choice(key: str, node: Node, choices: Collection[str]) -> str:
    """Return the node as one of `choices`. `key` names it in the error."""
    if node.text not in choices:
        raise bad_value(key, node, suggestion(node.text, list(choices)))
    return node.text


def bad_value(key: str, node: Node, fix: str) -> InputError:
    """Return the error for a key whose value cannot be used."""
    return refuse("bad-value", f"`{key}` cannot be {describe_value(node)}; {fix}", node.place)


def describe_value(node: Node) -> str:
    """Return a value as a message should show it."""
    if isinstance(node.value, dict):
        return "an object"
    if isinstance(node.value, list):
        return "a list"
    return quote(node.text) if node.text else "empty"


def _parse_number(node: Node) -> Fraction | None:
    return Fraction(node.text) if _NUMBER.fullmatch(node.text.strip()) else None
