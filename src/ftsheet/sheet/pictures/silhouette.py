"""A ship's silhouette: a line drawing from above, made from its design alone."""

from functools import lru_cache
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.drawing.shapes import Figure
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.features import Features, read_features
from ftsheet.sheet.pictures.inking import ink_sketch, measure_sketch
from ftsheet.sheet.pictures.sketch import Sketch
from ftsheet.sheet.pictures.styles.registry import choose_style, load_style
from ftsheet.sheet.plugin_hooks import sheet_hooks
from ftsheet.sheet.theme import PictureStyle

_METRES_AT_MASS_ONE = 26
_GROWTH = 0.48
"""Length grows as this power of the mass."""


class NaturalSize(NamedTuple):
    """A ship's size in notional metres, by which several classes can be drawn to one scale."""

    length: float
    beam: float


def natural_size(ship: Ship) -> NaturalSize:
    """Return the size of a ship's silhouette. Its length depends on nothing but its mass."""
    features = _features_of(ship)
    bounds = measure_sketch(_sketch(choose_style(ship.design, features), features))
    length = _METRES_AT_MASS_ONE * features.mass**_GROWTH
    return NaturalSize(length, length * bounds.beam / bounds.length)


def draw_silhouette(pen: Pen, ship: Ship, width: float, height: float, *, bow_right: bool | None = None) -> Figure:
    """Draw a silhouette as large as fits. Unless told, it lies bow-right in a wide space and bow-up in any other."""
    if bow_right is None:
        bow_right = width > height
    features = _features_of(ship)
    return _fit(choose_style(ship.design, features), features, (width, height), pen.theme.pictures, bow_right)


def _features_of(ship: Ship) -> Features:
    design = ship.design
    return sheet_hooks(design.plugin).read_features(design) if design.plugin else read_features(ship)


@lru_cache(maxsize=256)
def _sketch(style: str, features: Features) -> Sketch:
    sketch = Sketch()
    load_style(style)(sketch, features)
    return sketch


@lru_cache(maxsize=64)
def _fit(style: str, features: Features, space: tuple[float, float], look: PictureStyle, bow_right: bool) -> Figure:
    """Ink a sketch to fit a space. Sister ships share the one figure, which a PDF then stores once."""
    sketch = _sketch(style, features)
    bounds = measure_sketch(sketch)
    along, across = space if bow_right else reversed(space)
    return ink_sketch(sketch, min(along / bounds.length, across / bounds.beam), look, bow_right=bow_right)
