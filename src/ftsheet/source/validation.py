"""Checks a document against one of the published schemas, and puts its faults into a player's words."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import counted, listing, quote, suggestion
from ftsheet.messages.problems import Problem, error
from ftsheet.source.coercion import Schema, allowed_types, coerce, resolve_reference
from ftsheet.source.nodes import Node

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_TYPE_WORDS = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys and values",
}


def schema_path(name: str) -> Path:
    """Return the file of a published schema, such as `design` or `fleet`."""
    return bundled_folder("schemas") / f"{name}.schema.json"


@cache
def load_schema(name: str) -> Schema:
    """Return a published schema, less the part that is generated from the catalogue.

    That part serves editors. Here the merged catalogue judges a system, since it also knows the house rules.
    """
    schema: dict[str, Any] = json.loads(schema_path(name).read_bytes())
    if "catalogue" in schema.get("$defs", {}):
        schema["$defs"]["catalogue"] = {}
    return schema


def normalise_document(node: Node, schema_name: str, problems: list[Problem]) -> Node:
    """Return a document with its keys and scalars spelt as the schema spells them."""
    schema = load_schema(schema_name)
    return coerce(node, schema, schema, problems)


def validate_document(node: Node, schema_name: str, problems: list[Problem]) -> Node:
    """Add each fault of a document to `problems`. Return it normalised, without the parts that have faults."""
    schema = load_schema(schema_name)
    node = normalise_document(node, schema_name, problems)
    failures = list(_load_validator(schema_name).iter_errors(node.plain()))
    # If a value is of the wrong type, its other faults are not worth reporting.
    mistyped = {tuple(failure.absolute_path) for failure in failures if failure.validator == "type"}
    for failure in failures:
        if failure.validator == "type" or tuple(failure.absolute_path) not in mistyped:
            problems.extend(_describe_failure(failure, node, schema))
    return _drop_faulty_parts(node, failures, schema)


def _drop_faulty_parts(document: Node, failures: "Iterable[ValidationError]", schema: Schema) -> Node:
    """Return the document without its unknown and faulty keys. A list loses only the items that are faulty."""
    # For each faulty key, the items or keys within it that are at fault. None stands for the whole value.
    faulty: dict[str, set[str | int | None]] = {}
    for failure in failures:
        if path := failure.absolute_path:
            faulty.setdefault(str(path[0]), set()).add(path[1] if len(path) > 1 else None)
    kept = {key: value for key, value in document.value.items() if key in schema["properties"] and key not in faulty}
    for key, parts in faulty.items():
        node = document.value[key]
        if isinstance(node.value, list) and None not in parts:
            kept[key] = node._replace(value=[item for index, item in enumerate(node.value) if index not in parts])
    return document._replace(value=kept)


@cache
def _load_validator(name: str) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(load_schema(name))


def _describe_failure(failure: "ValidationError", document: Node, root: Schema) -> Iterator[Problem]:
    """Yield the located errors that one of the validator's failures stands for."""
    node = document.find(failure.absolute_path)
    schema = resolve_reference(cast(Schema, failure.schema), root)
    properties = schema.get("properties", {})
    if failure.validator == "additionalProperties":
        for key in node.value:
            if key not in properties:
                yield error("unknown-key", _describe_unknown_key(key, properties), node.value[key].key_place)
    elif failure.validator == "required":
        for key in schema["required"]:
            if key not in node.value:
                examples = resolve_reference(properties.get(key) or root["properties"][key], root).get("examples")
                fix = f"add a line such as `{key}: {examples[0]}`" if examples else "add it"
                yield error("missing-key", f"`{key}` is missing; {fix}", node.place)
    elif "propertyNames" in failure.absolute_schema_path:
        message = f"{quote(failure.instance)} will not do as a name; use {schema['x-expected']}"
        yield error("bad-value", message, node.value[failure.instance].key_place)
    else:
        path = list(failure.absolute_path)
        key = next((step for step in reversed(path) if isinstance(step, str)), "the document")
        subject = f"an item of {quote(key)}" if path and isinstance(path[-1], int) else quote(key)
        yield error("bad-value", f"{subject} {_describe_bad_value(str(failure.validator), node, schema)}", node.place)


def _describe_unknown_key(key: str, properties: Schema) -> str:
    if ":" in key:
        return f"YAML reads {quote(key)} as one key; put a space after the colon"
    return f"unknown key {quote(key)}; {suggestion(key, list(properties))}"


def _describe_value(node: Node) -> str:
    if isinstance(node.value, dict):
        return "keys and values"
    if isinstance(node.value, list):
        return "a list"
    return "empty" if node.value is None else quote(node.text)


def _describe_bad_value(keyword: str, node: Node, schema: Schema) -> str:
    """Return how a value breaks one keyword of its schema, and the fix. The text follows the name of its key."""
    limit, found = schema[keyword], _describe_value(node)
    match keyword:
        case "minimum":
            return f"is {found}; make it {limit} or more"
        case "maximum":
            return f"is {found}; make it {limit:,} or less"
        case "minLength" | "minItems" | "minProperties" if limit == 1:
            return "is empty; fill it in, in quotes if it starts with `#` or is `null`"
        case "minLength" | "minItems" | "minProperties":
            return f"needs {limit} items; add the rest"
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
    expected = schema.get("x-expected") or listing((_TYPE_WORDS[name] for name in allowed_types(schema)), "or")
    return f"is {found}; write {expected}"
