"""What it means when a design or a fleet names a file, such as a picture or a chapter."""

from pathlib import Path

from ftsheet.source.nodes import Node


def names_file(name: Node) -> bool:
    """Whether the value is a file's name, and not `none`."""
    return str(name.value).lower() != "none"


def named_path(name: Node) -> Path:
    """Return the file that the value names, relative to the file that it is written in, with either kind of slash."""
    return Path(name.place.file).parent / str(name.value).replace("\\", "/")
