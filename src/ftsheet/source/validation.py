"""Nodes checked against the published schemas, with the faults put in a player's words."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import counted, listing, quote, suggestion
from ftsheet.messages.problems import Problem, error
from ftsheet.source.coercion import Schema, coerce, followed, types_of
from ftsheet.source.nodes import Node

_TYPE_WORDS = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys and values",
}


def schema_path(name: str) -> Path:
    return bundled_folder("schemas") / f"{name}.schema.json"


@cache
def load_schema(name: str) -> Schema:
    """A schema from schemas/, less the part that is generated from the catalogue.

    That part serves editors. Here the merged catalogue judges a system, since it also knows the house rules.
    """
    schema: dict[str, Any] = json.loads(schema_path(name).read_bytes())
    if "catalogue" in schema.get("$defs", {}):
        schema["$defs"]["catalogue"] = {}
    return schema


def tidy(node: Node, name: str, problems: list[Problem]) -> Node:
    """A document with its keys and scalars spelt as the schema spells them."""
    schema = load_schema(name)
    return coerce(node, schema, schema, problems)


def validate(node: Node, name: str, problems: list[Problem]) -> Node:
    """Report every fault of a tidied document, and return it without the keys and list items that hold them."""
    faulty: dict[str, set[object]] = {}
    failures = list(_validator(name).iter_errors(node.plain()))
    # A value of the wrong type is too small or too long only by the way.
    mistyped = {tuple(failure.absolute_path) for failure in failures if failure.validator == "type"}
    for failure in failures:
        if failure.validator == "type" or tuple(failure.absolute_path) not in mistyped:
            problems.extend(_describe(failure, node, load_schema(name)))
        if path := list(failure.absolute_path):
            faulty.setdefault(path[0], set()).add(path[1] if len(path) > 1 else None)
    known = load_schema(name)["properties"]
    sound = {key: value for key, value in node.value.items() if key in known and key not in faulty}
    for key, steps in faulty.items():
        value = node.value[key]
        if isinstance(value.value, list) and None not in steps:
            sound[key] = value._replace(value=[item for n, item in enumerate(value.value) if n not in steps])
    return node._replace(value=sound)


@cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(load_schema(name))


def _describe(failure: Any, document: Node, root: Schema) -> Iterator[Problem]:
    node = document.find(failure.absolute_path)
    schema = followed(failure.schema, root)
    properties = schema.get("properties", {})
    if failure.validator == "additionalProperties":
        for key in node.value:
            if key not in properties:
                yield error("unknown-key", _unknown_key(key, properties), node.value[key].key_place)
    elif failure.validator == "required":
        for key in failure.validator_value:
            if key not in node.value:
                examples = followed(properties.get(key) or root["properties"][key], root).get("examples")
                fix = f"add a line such as `{key}: {examples[0]}`" if examples else "add it"
                yield error("missing-key", f"`{key}` is missing; {fix}", node.place)
    elif "propertyNames" in failure.absolute_schema_path:
        message = f"{quote(failure.instance)} will not do as a name; use {schema['x-expected']}"
        yield error("bad-value", message, node.value[failure.instance].key_place)
    else:
        path = list(failure.absolute_path)
        key = next((step for step in reversed(path) if isinstance(step, str)), "the document")
        subject = f"an item of {quote(key)}" if path and isinstance(path[-1], int) else quote(key)
        yield error("bad-value", f"{subject} {_bad_value(failure, node, schema)}", node.place)


def _unknown_key(key: str, properties: Schema) -> str:
    if ":" in key:
        return f"YAML reads {quote(key)} as one key; put a space after the colon"
    return f"unknown key {quote(key)}; {suggestion(key, list(properties))}"


def _bad_value(failure: Any, node: Node, schema: Schema) -> str:
    limit = failure.validator_value
    found = {dict: "keys and values", list: "a list", type(None): "empty"}.get(type(node.value)) or quote(node.text)
    match failure.validator:
        case "minimum":
            return f"is {found}; make it {limit} or more"
        case "maximum":
            return f"is {found}; make it {limit:,} or less"
        case "minLength" | "minItems" | "minProperties":
            return (
                "is empty; fill it in, in quotes if it starts with `#` or is `null`"
                if limit == 1
                else f"needs {limit} items; add the rest"
            )
        case "maxLength":
            return f"is too long; keep it to {limit:,} characters"
        case "maxItems" | "maxProperties":
            return f"is too long; keep it to {counted(limit, 'item')}"
        case "enum" if isinstance(node.value, str):
            return f"cannot be {found}; {suggestion(node.text, map(str, limit))}"
        case "enum":
            return f"cannot be {found}; use {listing(limit, 'or')}"
    if schema.get("x-text"):
        return f"is {found}; write text, in quotes if it has brackets, a colon or a `#`"
    expected = schema.get("x-expected") or listing((_TYPE_WORDS[name] for name in types_of(schema)), "or")
    return f"is {found}; write {expected}"
