"""Users' own picture files. The image libraries are loaded only once there is a file to read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ftsheet.design.model import Design
from ftsheet.design.named_files import named_path
from ftsheet.drawing.shapes import Raster
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, refuse
from ftsheet.source.nodes import Enclosure, Node

_STORED_SIDE = 900
"""In pixels: the longer side of the copy that a game keeps."""


def load_picture(name: Node, width: float, height: float) -> Raster:
    """Return the PNG, JPEG or SVG that a file names, as large as fits. Raises `InputError`, at the name's place."""
    from ftsheet.drawing.image_reader import fit_image

    with _reporting_faults(name):
        return fit_image(_content_of(name), width, height)


def copy_picture_for_game(name: Node) -> bytes:
    """Return a copy of a picture that is small enough to keep in a game's file. Raises `InputError`."""
    from ftsheet.drawing.image_reader import shrink_to_jpeg

    with _reporting_faults(name):
        return shrink_to_jpeg(_content_of(name), _STORED_SIDE)


def picture_faults(design: Design) -> list[Problem]:
    """Return a problem for each picture that cannot be used, of a design and of those that it carries."""
    faults: list[Problem] = []
    if design.picture:
        try:
            load_picture(design.picture, 1, 1)
        except InputError as failure:
            faults += failure.problems
    for inner in (*design.members, *(entry.design for entry in design.carried)):
        faults += picture_faults(inner)
    return faults


def read_picture_file(path: Path) -> bytes:
    """Return a file's content, or enough of it to show that it is too large. Raises `OSError`."""
    from ftsheet.drawing.image_reader import MAX_BYTES

    # Opening a pipe or a device could wait for ever.
    if not path.is_file():
        raise FileNotFoundError(0, "there is no such file")
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _content_of(name: Node) -> bytes:
    return name.value.content if isinstance(name.value, Enclosure) else read_picture_file(named_path(name))


@contextmanager
def _reporting_faults(name: Node) -> Iterator[None]:
    from ftsheet.drawing.image_reader import ImageError

    try:
        yield
    except ImageError as fault:
        raise refuse("bad-picture", f"the picture {quote(name.value)} {fault}", name.place) from None
    except OSError as failure:
        fix = "check its path, which is relative to this file"
        message = f"the picture {quote(name.value)} cannot be read ({failure.strerror}); {fix}"
        raise refuse("bad-picture", message, name.place) from None
