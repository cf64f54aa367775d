"""Finds the icon files that a document names, so that the server can read them before any request does."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from ftsheet.messages.english import squash
from ftsheet.source.nodes import MAX_ENCLOSED_BYTES, Node

_BUILT_IN_ICON = re.compile(r"[a-z0-9-]*")


def absolute_path(path: Path | str) -> Path:
    """Return the path made absolute from its text alone, without following links."""
    return Path(os.path.abspath(path))


def path_from(folder: Path, typed: str) -> Path:
    """Return the absolute path of a file that is named relative to a folder, with either kind of slash."""
    return absolute_path(folder / typed.replace("\\", "/"))


def icon_path(icon: Node) -> Path:
    """Return the file that an `icon:` value names."""
    return path_from(Path(icon.place.file).parent, icon.text.strip())


def read_icon(path: Path) -> bytes | None:
    """Return the content of an icon's file, or None if it cannot be read."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_ENCLOSED_BYTES)
    except (OSError, ValueError):
        return None


def change_icons(node: Node, change: Callable[[Node], Node], key: str = "") -> Node:
    """Return a copy of a document, with `change` applied to each `icon:` value that names no built-in icon."""
    if isinstance(node.value, dict):
        return node._replace(value={name: change_icons(child, change, name) for name, child in node.value.items()})
    if isinstance(node.value, list):
        return node._replace(value=[change_icons(child, change, key) for child in node.value])
    if squash(key) == "icon" and not _BUILT_IN_ICON.fullmatch(node.text):
        return change(node)
    return node
