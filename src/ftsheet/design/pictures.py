"""What the value of a `picture` key means."""

from pathlib import Path

from ftsheet.source.nodes import Node


def names_file(picture: Node) -> bool:
    """Whether the value is a file's name, and not `none`."""
    return str(picture.value).lower() != "none"


def picture_path(picture: Node) -> Path:
    """Return the file that the value names, relative to the file that it is written in, with either kind of slash."""
    return Path(picture.place.file).parent / str(picture.value).replace("\\", "/")
