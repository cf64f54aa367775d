"""From a catalogue's icon names to figures. A built-in icon has a bare name; a club's own is a path."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ftsheet.bundled import bundled_folder
from ftsheet.drawing.icons import IconError, icon_from, load_icon
from ftsheet.drawing.items import Figure
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.tags import Tag
from ftsheet.source.nodes import Enclosure


def icon_figure(name: str, size: float) -> Figure:
    path = Path(name) if _is_own(name) else bundled_folder("icons") / f"{name}.svg"
    try:
        return icon_from(name.content, size) if isinstance(name, Enclosure) else load_icon(path, size)
    except IconError as fault:
        raise refuse("bad-icon", f"the icon {quote(path.name)} {fault}", getattr(name, "place", None)) from None


@lru_cache(maxsize=16)
def own_icons(catalogue: Catalogue) -> tuple[str, ...]:
    return tuple(_own_icons(catalogue))


def _own_icons(catalogue: Catalogue) -> Iterator[str]:
    for entry in catalogue.systems.values():
        if Tag.HOUSE in entry.get("tags", ()):
            for change in (entry, *entry.get("cases", ()), *entry.get("variants", {}).values()):
                names = (part.get("icon", "") for part in (change, *change.get("tracks", ())))
                yield from filter(_is_own, names)


def icon_faults(catalogue: Catalogue) -> Iterator[Problem]:
    for name in own_icons(catalogue):
        try:
            icon_figure(name, 1)
        except InputError as failure:
            yield from failure.problems


def _is_own(name: str) -> bool:
    return name.lower().endswith(".svg")
