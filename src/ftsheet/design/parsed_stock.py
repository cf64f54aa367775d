"""The stock designs, parsed and validated in advance, so that naming one imports neither YAML nor the validator.

Each line of the generated file is the checksum of a design's text, and then its documents as JSON. A design that has
been edited or added since has no line, and is read like any other file.
"""

import json
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ftsheet.messages.problems import Place
from ftsheet.source.nodes import Node

PARSED_STOCK = Path(__file__).with_name("parsed_stock.txt")


def find_parsed(text: str, file: str) -> list[Node]:
    """Return the documents of a stock design's text, placed in `file`; or none, if it was not parsed in advance."""
    _, _, rest = _read_lines().partition(f"{_checksum(text)} ".encode())
    line, _, _ = rest.partition(b"\n")
    return [_to_node(data, file) for data in json.loads(line)] if line else []


def format_line(text: str, documents: Iterable[Node]) -> str:
    """Return the generated file's line for a design's text, given its documents as validation returned them."""
    return f"{_checksum(text)} {json.dumps([_to_data(node) for node in documents], separators=(',', ':'))}\n"


@cache
def _read_lines() -> bytes:
    return PARSED_STOCK.read_bytes()


def _checksum(text: str) -> str:
    return f"#{zlib.crc32(text.encode()):08x}"


def _to_data(node: Node) -> list[object]:
    value = node.value
    if isinstance(value, dict):
        value = {key: _to_data(child) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_to_data(child) for child in value]
    text = None if node.text == value else node.text
    return [value, text, int(node.inline), *node.place[1:], *(node.key_place[1:] if node.key_place else ())]


def _to_node(data: list[Any], file: str) -> Node:
    value, text, is_inline, line, column, *key_position = data
    if isinstance(value, dict):
        value = {key: _to_node(child, file) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_to_node(child, file) for child in value]
    key_place = Place(file, *key_position) if key_position else None
    return Node(value, Place(file, line, column), value if text is None else text, key_place, bool(is_inline))
