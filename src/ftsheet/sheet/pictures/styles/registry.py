"""Which shape language each design is drawn in."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

from ftsheet.design.model import Design
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.sketch import Sketch

DrawShip = Callable[[Sketch, Features], None]


def choose_style(design: Design) -> str:
    """Return the name of the shape language for a design."""
    return "arrow" if design else ""


def load_style(name: str) -> DrawShip:
    """Return the function that draws a ship in a shape language. Its file is read only now."""
    return cast(DrawShip, import_module(f"{__package__}.{name}").draw)
