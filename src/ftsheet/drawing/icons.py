"""Loading SVG icon files as figures of a given size.

Parsing an SVG takes about a millisecond, so the built-in icons are kept ready parsed ("traced") in one text file.
"""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

from ftsheet.drawing.geometry import enlarge
from ftsheet.drawing.icon_parser import MAX_BYTES, IconError, parse_icon
from ftsheet.drawing.shapes import Figure, Paint, PaintedPath

TRACED = Path(__file__).with_name("traced-icons.txt")


def load_icon(file: Path, size: float, weight: float) -> Figure:
    """Read an icon file as a square figure of side `size`, with lines of `weight` whatever the file says.

    Raises `IconError` if it cannot be used.
    """
    try:
        return _cached_figure(file, file.stat().st_mtime_ns, size, weight)
    except OSError as failure:
        raise IconError(f"cannot be read ({failure.strerror}); check its path") from None


def icon_from(content: bytes, size: float, weight: float) -> Figure:
    """Read the text of an icon file as a square figure of side `size`. Raises `IconError` if it cannot be used."""
    return _figure_of_size(parse_icon(content), size, weight)


def trace(files: Iterable[Path]) -> str:
    """Make the text of `TRACED`: a line for each icon, with its fingerprint and then its paths as JSON."""
    lines = []
    for file in files:
        content = file.read_bytes()
        paths = [
            ([(command, *numbers) for command, numbers in outline], paint.stroke, paint.fill, paint.even_odd)
            for outline, paint in parse_icon(content)
        ]
        lines.append(f"{_fingerprint(content)} {json.dumps(paths, separators=(',', ':'))}\n")
    return "".join(lines)


@lru_cache(maxsize=1024)
def _cached_figure(file: Path, modified: int, size: float, weight: float) -> Figure:
    """`modified` is only part of the cache's key, so that a file that is edited is read again."""
    return _figure_of_size(_read_paths(file, modified), size, weight)


def _figure_of_size(paths: Iterable[PaintedPath], size: float, weight: float) -> Figure:
    enlarged = []
    for outline, paint in paths:
        dash = tuple(length * size for length in paint.dash)
        enlarged.append(PaintedPath(enlarge(outline, size), paint._replace(weight=weight, dash=dash)))
    return Figure(size, size, tuple(enlarged))


@lru_cache(maxsize=512)
def _read_paths(file: Path, modified: int) -> tuple[PaintedPath, ...]:
    """Take a file's paths from `TRACED` if it is there, and otherwise parse it."""
    with file.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    traced = _traced_by_fingerprint().get(_fingerprint(content))
    if not traced:
        return parse_icon(content)
    paths = []
    for steps, stroke, fill, even_odd in json.loads(traced):
        outline = tuple((command, tuple(numbers)) for command, *numbers in steps)
        paths.append(PaintedPath(outline, Paint(stroke, fill, even_odd=even_odd)))
    return tuple(paths)


@cache
def _traced_by_fingerprint() -> dict[str, str]:
    return dict(line.split() for line in TRACED.read_text(encoding="ascii").splitlines())


def _fingerprint(content: bytes) -> str:
    return f"{crc32(content):08x}-{len(content)}"
