"""Writes a design's or a fleet's keys as YAML that a person might have typed."""

import re
from collections.abc import Mapping

import yaml

_BLOCK_LISTS = ("systems", "craft", "weapons", "modules", "ships", "squadrons")
# Our reader takes a bullet at the start of a line for a dash, and `null` in any letter case for nothing.
_NEEDS_QUOTES = re.compile(r"^ *[–—−•] |\Anull\Z", re.MULTILINE | re.IGNORECASE)
_TAG = "tag:yaml.org,2002:"
_NO_WRAPPING = 10**6


class _IndentingDumper(yaml.SafeDumper):
    """Indents a list's items beneath its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def yaml_text(keys: Mapping[str, object], comment: str = "") -> str:
    """Return YAML with a line for each key and for each system, craft or ship. The comment goes at the end."""
    pairs = [(_yaml_node(key), _value_node(key, value)) for key, value in keys.items()]
    document = yaml.MappingNode(f"{_TAG}map", pairs, flow_style=False)
    text: str = yaml.serialize(document, Dumper=_IndentingDumper, allow_unicode=True, width=_NO_WRAPPING)
    return text + "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())


def _value_node(key: str, value: object) -> yaml.Node:
    if key in _BLOCK_LISTS and isinstance(value, list):
        return yaml.SequenceNode(f"{_TAG}seq", [_yaml_node(item) for item in value], flow_style=False)
    return _yaml_node(value)


def _yaml_node(value: object) -> yaml.Node:
    if isinstance(value, str):
        return yaml.ScalarNode(f"{_TAG}str", value, style=_quoting_style(value))
    node: yaml.Node = yaml.representer.SafeRepresenter(default_flow_style=True, sort_keys=False).represent_data(value)
    return node


def _quoting_style(text: str) -> str | None:
    if _NEEDS_QUOTES.search(text):
        return '"'
    return "|" if "\n" in text else None
