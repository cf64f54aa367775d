"""A design's or a fleet's keys as YAML that a person might have typed."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

_LISTS = ("systems", "craft", "ships")
# Our reader takes a bullet at the start of a line for a dash, and `null` in any letter case for nothing.
_NEEDS_QUOTES = re.compile(r"^ *[–—−•] |\Anull\Z", re.MULTILINE | re.IGNORECASE)
_TEXT = "tag:yaml.org,2002:str"


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def yaml_text(keys: Mapping[str, Any], comment: str = "") -> str:
    """A line for each key and for each item of the long lists. The comment goes at the end."""
    pairs = [
        (_node(key), yaml.SequenceNode("tag:yaml.org,2002:seq", list(map(_node, value)), flow_style=False))
        if key in _LISTS
        else (_node(key), _node(value))
        for key, value in keys.items()
    ]
    document = yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
    text: str = yaml.serialize(document, Dumper=_Dumper, allow_unicode=True, width=10**6)
    return text + "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())


def _node(value: Any) -> yaml.Node:
    if isinstance(value, str):
        return yaml.ScalarNode(
            _TEXT, value, style='"' if _NEEDS_QUOTES.search(value) else "|" if "\n" in value else None
        )
    node: yaml.Node = yaml.representer.SafeRepresenter(default_flow_style=True, sort_keys=False).represent_data(value)
    return node
