"""Which style each design is drawn in."""

from collections.abc import Callable
from importlib import import_module
from typing import cast
from zlib import crc32

from ftsheet.construction.units import is_living
from ftsheet.design.model import Design
from ftsheet.messages.english import squash
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.sketch import Sketch

DrawShip = Callable[[Sketch, Features], None]

HUMAN_STYLES = ("fork", "arrow", "slab", "delta", "drum", "ring")
"""The styles from which a faction that is not listed below gets one."""

_KIND_STYLES = {"base": "fort", "settlement": "town", "small-craft": "boat"}
_FACTIONS = {
    "arrow": ("New Anglian Confederation", "NAC"),
    "slab": ("Neu Swabian League", "NSL"),
    "delta": ("Federal Stats Europa", "FSE"),
    "drum": ("Eurasian Solar Union", "ESU"),
    "fork": ("Free Worlds",),
    "ring": ("Meridian Compact",),
    "claw": ("Kra'Vak",),
    "shell": ("Phalon", "Phalons"),
    "organic": ("Sa'Vasku",),
}
_FACTION_STYLES = {squash(faction): style for style, factions in _FACTIONS.items() for faction in factions}


def choose_style(design: Design, features: Features) -> str:
    """Return the name of the style for a design: its own choice, or else what suits its kind and faction."""
    if design.silhouette:
        return design.silhouette
    if design.kind in _KIND_STYLES:
        return _KIND_STYLES[design.kind]
    if not design.plugin and is_living(design):
        return "organic"
    faction = squash(design.faction)
    style = _FACTION_STYLES.get(faction, HUMAN_STYLES[crc32(faction.encode()) % len(HUMAN_STYLES)])
    if style not in HUMAN_STYLES:
        return style
    if not features.thrust:
        return "station"
    return "freighter" if design.merchant else style


def load_style(name: str) -> DrawShip:
    """Return the function that draws a ship in a style. Its file is read only now."""
    return cast(DrawShip, import_module(f"{__package__}.{name}").draw)
