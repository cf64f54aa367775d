"""Turns each way of writing a key or a value into the one that a schema asks for.

Every kind of file passes through here before validation, so keys in any case, quoted numbers, `6.0`, `yes` and a
lone item for a list work everywhere. Two keywords of our own steer it: `x-aliases` lists a key's other names, and
`x-text` keeps a scalar as it was spelt.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from ftsheet.messages.english import squash
from ftsheet.messages.problems import Problem
from ftsheet.source.nodes import DECIMAL, Enclosure, Node, duplicate_key

Schema = Mapping[str, Any]
"""A JSON Schema, or a part of one."""

_QUOTES = " \"'“”‘’"
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}){1,4}")
_BOOLEANS = {"yes": True, "true": True, "on": True, "y": True, "no": False, "false": False, "off": False, "n": False}


def coerce(node: Node, schema: Schema, root: Schema, problems: list[Problem]) -> Node:
    """Return the node as `schema`, a part of `root`, would have it written. What does not fit is left as it is."""
    schema = resolve_reference(schema, root)
    types = allowed_types(schema)
    if isinstance(node.value, dict) and "object" in types:
        return node._replace(value=_coerce_mapping(node.value, schema, root, problems))
    if types == ["array"] and not isinstance(node.value, list):
        node = node._replace(value=_to_items(node), inline=True)
    if isinstance(node.value, list) and "array" in types:
        return node._replace(value=[coerce(item, schema.get("items", {}), root, problems) for item in node.value])
    if schema.get("x-text") and node.value is None:
        return node._replace(value="")
    if node.value is None or isinstance(node.value, (list, dict, Enclosure)):
        return node
    return node._replace(value=_coerce_scalar(node, schema, types))


def resolve_reference(schema: Schema, root: Schema) -> Schema:
    """Return the schema merged with the part of `root` that its `$ref` names."""
    if "$ref" not in schema:
        return schema
    return {**resolve_reference(root["$defs"][schema["$ref"].removeprefix("#/$defs/")], root), **schema}


def allowed_types(schema: Schema) -> list[str]:
    """Return the JSON types that a schema names, whether it gives one or several."""
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def _coerce_mapping(given: dict[str, Node], schema: Schema, root: Schema, problems: list[Problem]) -> dict[str, Node]:
    properties = schema.get("properties", {})
    other_keys_schema = schema.get("additionalProperties")
    mapping: dict[str, Node] = {}
    for typed, node in given.items():
        key = typed if typed in properties else _find_schema_key(typed, properties, root)
        if key in mapping:
            problems.append(duplicate_key(key, node.key_place or node.place, mapping[key]))
        elif key in properties:
            mapping[key] = coerce(node, properties[key], root, problems)
        elif isinstance(other_keys_schema, dict):
            mapping[key] = coerce(node, other_keys_schema, root, problems)
        else:
            mapping[key] = node
    return mapping


def _to_items(node: Node) -> list[Node]:
    """Return the items of a list that was written without brackets, as in `names: Lance, Javelin`."""
    if isinstance(node.value, str):
        return [node._replace(value=text, text=text) for text in map(str.strip, node.text.split(",")) if text]
    return [] if node.value is None else [node]


def _find_schema_key(typed: str, properties: Mapping[str, Schema], root: Schema) -> str:
    """Return the schema's spelling of a key, or the key as it was typed if the schema has none like it."""
    wanted = squash(typed)
    for key, schema in properties.items():
        if wanted == squash(key) or wanted in map(squash, resolve_reference(schema, root).get("x-aliases", ())):
            return key
    return typed


def _coerce_scalar(node: Node, schema: Schema, types: list[str]) -> object:
    if schema.get("x-text"):
        return unicodedata.normalize("NFC", node.text).strip()
    bare = node.text.strip(_QUOTES)
    if "integer" in types and "array" not in types and _THOUSANDS.fullmatch(bare):
        return int(bare.replace(",", ""))
    if ("integer" in types or "number" in types) and DECIMAL.fullmatch(bare):
        return int(float(bare)) if float(bare).is_integer() else float(bare)
    if "boolean" in types and bare.lower() in _BOOLEANS:
        return _BOOLEANS[bare.lower()]
    for choice in schema.get("enum", ()):
        if isinstance(choice, str) and squash(choice) == squash(bare):
            return choice
    return bare if "string" in types and isinstance(node.value, str) else node.value


def key_value(node: Node, key: str) -> Node | None:
    """Return the value of a key in any letter case, for the few keys that are read before a schema is chosen."""
    return next((value for typed, value in node.value.items() if squash(typed) == key), None)
