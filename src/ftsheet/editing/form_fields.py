"""The fields of a form, worked out from the schema of the document that it edits."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, TypedDict

from ftsheet.messages.english import capitalised
from ftsheet.source.coercion import Schema, allowed_types, resolve_reference
from ftsheet.source.validation import load_schema

Control = Literal["text", "prose", "number", "switch", "choice", "choices", "texts", "group", "other"]
"""A `group` has fields of its own. `other` is a value that no plain control can edit."""

_NOT_EDITED = ("format", "kind")
_LONGEST_LINE = 200


class FormField(TypedDict):
    """One key of a document."""

    key: str
    label: str
    help: str
    control: Control
    least: float | None
    most: float | None
    default: object
    choices: list[str]
    """All that a choice may be; or for a number, the words that may stand in its place."""
    fields: "list[FormField]"


@cache
def list_fields(schema_name: str) -> list[FormField]:
    """Return a field for each key that a kind of document may have, in the schema's order."""
    schema = load_schema(schema_name)
    return _list_properties(schema["properties"], schema)


def _list_properties(properties: Mapping[str, Schema], root: Schema) -> list[FormField]:
    return [
        _describe_key(key, resolve_reference(schema, root), root)
        for key, schema in properties.items()
        if key not in _NOT_EDITED and not schema.get("deprecated")
    ]


def _describe_key(key: str, schema: Schema, root: Schema) -> FormField:
    items = resolve_reference(schema.get("items", {}), root)
    control = _choose_control(schema, items)
    words = schema.get("enum") or items.get("enum") or schema.get("examples", ())
    return FormField(
        key=key,
        label=schema.get("title") or capitalised(key.replace("_", " ")),
        help=schema.get("description", ""),
        control=control,
        least=schema.get("minimum"),
        most=schema.get("maximum"),
        default=schema.get("default"),
        choices=[word for word in words if isinstance(word, str)],
        fields=_list_properties(schema["properties"], root) if control == "group" else [],
    )


def _choose_control(schema: Schema, items: Schema) -> Control:
    types = allowed_types(schema)
    if "enum" in schema:
        return "choice"
    if schema.get("x-text"):
        return "prose" if schema.get("maxLength", 0) > _LONGEST_LINE else "text"
    if "integer" in types or "number" in types:
        return "number"
    if "boolean" in types:
        return "switch"
    if "enum" in items:
        return "choices"
    if items.get("x-text"):
        return "texts"
    return "group" if "properties" in schema else "other"
