"""Changes the name by which one file names another, and leaves the rest of its text as it is."""

import posixpath
import re
from collections.abc import Iterator

import yaml

from ftsheet.design.fleet_reader import expand_short_entry
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place
from ftsheet.source.nodes import Node

LINK_KEYS = ("include", "based_on", "design", "group", "ships", "fleet")
"""The keys whose values may name another file."""


def rename_links(text: str, file: str, old: str, new: str) -> str:
    """Return the text of `file` with each link to the file `old` changed to `new`, which is in the same folder.

    All three are paths from one folder, with forward slashes. A text that is not YAML is returned as it is.
    """
    try:
        documents = list(yaml.compose_all(text, Loader=yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError):
        return text
    seen: set[tuple[yaml.Node, bool]] = set()
    links = [link for document in documents for link in _find_links(document, seen, is_link=False)]
    old_name = re.compile(rf"{re.escape(posixpath.basename(old))}(?![\w.])")
    # The last first, so that the others stay where they were found.
    for link in sorted(links, key=lambda each: each.start_mark.index, reverse=True):
        if _resolve_link(link.value, file) == old:
            start, end = link.start_mark.index, link.end_mark.index
            text = text[:start] + old_name.sub(posixpath.basename(new), text[start:end], count=1) + text[end:]
    return text


def _find_links(node: yaml.Node, seen: set[tuple[yaml.Node, bool]], *, is_link: bool) -> Iterator[yaml.Node]:
    """Yield each text under one of the `LINK_KEYS`. An alias leads to a node that has been `seen`."""
    if (node, is_link) in seen:
        return
    seen.add((node, is_link))
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _find_links(value, seen, is_link=squash(str(key.value)) in map(squash, LINK_KEYS))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _find_links(item, seen, is_link=is_link)
    elif is_link:
        yield node


def _resolve_link(written: str, file: str) -> str:
    """Return the path of the file that a link such as `2x ../tern.yaml#Tern` names."""
    link = expand_short_entry(Node(written, Place(file))).get("design")
    path = link.partition("#")[0].replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), path))
