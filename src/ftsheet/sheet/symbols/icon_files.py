"""From a catalogue's icon names to figures. A built-in icon has a bare name; a club's own is the path of an SVG."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ftsheet.bundled import bundled_folder
from ftsheet.drawing.icon_parser import IconError, UnsupportedStyle
from ftsheet.drawing.icons import icon_from, load_icon
from ftsheet.drawing.shapes import Figure
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, refuse, warning
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.tags import Tag
from ftsheet.source.nodes import Enclosure

_GRID = 24
"""The side of a built-in icon, in the units of its file."""
_STAND_IN = "custom-system"


class IconLayout(NamedTuple):
    """How an icon's artwork is used. A built-in icon may set each field by an attribute of its `<svg>`."""

    badge_width: float = 0.68
    """The width of the clear space for a number, as a share of the side. `data-badge-width`, in grid units."""
    badge_drop: float = 0
    """How far below the middle that space is, as a share of the side. `data-badge-drop`, in grid units."""
    parts_as_boxes: bool = False
    """It is drawn once with a box for each part, as copies would read as several systems. `data-parts="boxes"`."""


def icon_figure(name: str, size: float, weight: float) -> Figure:
    """Load an icon at a size and a weight of line. Raises `InputError` if its file cannot be used.

    One with a style that cannot be drawn gives way to a stand-in, so that a game which holds it can still be printed.
    """
    try:
        return _load_figure(name, size, weight)
    except UnsupportedStyle:
        return _load_figure(_STAND_IN, size, weight)


def _load_figure(name: str, size: float, weight: float) -> Figure:
    try:
        if isinstance(name, Enclosure):
            return icon_from(name.content, size, weight)
        return load_icon(_path_of(name), size, weight)
    except UnsupportedStyle:
        raise
    except IconError as fault:
        # A name that was read from a club's rules remembers its place there.
        place = getattr(name, "place", None)
        raise refuse("bad-icon", f"the icon {quote(_path_of(name).name)} {fault}", place) from None


@cache
def icon_layout(name: str) -> IconLayout:
    """Read how an icon is used. A club's own has the defaults."""
    layout = IconLayout()
    if _is_own(name):
        return layout
    attributes = ElementTree.fromstring(_path_of(name).read_bytes()).attrib
    if "data-badge-width" in attributes:
        layout = layout._replace(badge_width=float(attributes["data-badge-width"]) / _GRID)
    return layout._replace(
        badge_drop=float(attributes.get("data-badge-drop", 0)) / _GRID,
        parts_as_boxes=attributes.get("data-parts") == "boxes",
    )


@lru_cache(maxsize=16)
def own_icons(catalogue: Catalogue) -> tuple[str, ...]:
    """The paths of all the icon files that a catalogue's house systems name."""
    names = []
    for entry in catalogue.systems.values():
        if Tag.HOUSE in entry.get("tags", ()):
            for form in (entry, *entry.get("cases", ()), *entry.get("variants", {}).values()):
                names.append(form.get("icon", ""))
                names += [track.get("icon", "") for track in form.get("tracks", ())]
    return tuple(name for name in names if _is_own(name))


def icon_faults(catalogue: Catalogue) -> Iterator[Problem]:
    """Yield a problem for each of a club's own icons that cannot be used."""
    for name in own_icons(catalogue):
        try:
            _load_figure(name, size=1, weight=0)
        except UnsupportedStyle as fault:
            message = f"a stand-in is drawn for the icon {quote(_path_of(name).name)}, as it {fault}"
            yield warning("bad-icon", message, getattr(name, "place", None))
        except InputError as failure:
            yield from failure.problems


def _path_of(name: str) -> Path:
    return Path(name) if _is_own(name) else bundled_folder("icons") / f"{name}.svg"


def _is_own(name: str) -> bool:
    return name.lower().endswith(".svg")
