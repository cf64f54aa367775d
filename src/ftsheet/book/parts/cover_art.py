"""A cover's picture, composed from a fleet's silhouettes: a formation among stars, over a planet."""

import math
from collections.abc import Sequence
from random import Random

from ftsheet.construction.ship import Ship
from ftsheet.drawing.colours import WHITE, blend
from ftsheet.drawing.geometry import Outline, Point, polygon
from ftsheet.drawing.shapes import Block, Child, Disc, Figure, Paint, PaintedPath
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.silhouette import draw_silhouette

_NIGHT = "#080b14"
_STATIONS = (
    (0.0, 0.0, 1.0),
    (-0.12, -0.39, 0.5),
    (-0.02, 0.39, 0.5),
    (0.41, -0.31, 0.27),
    (0.46, 0.3, 0.24),
    (-0.5, 0.33, 0.22),
    (0.26, -0.55, 0.18),
)
"""Where each ship flies: how far ahead of the flagship, how far to its right, and its length, in flagship lengths."""
_WIDEST_SHIP = 0.48
"""As a share of its length. A broader ship is drawn shorter, so that none touches its neighbour."""
_CLIMB = math.radians(32)
_STARS = 260
_HORIZON_POINTS = 60
_PLANET_BANDS = (
    (0.0, 0.1),
    (0.012, 0.22),
    (0.022, 0.5),
    (0.027, 0.85),
    (0.03, 0.42),
    (0.05, 0.3),
    (0.09, 0.2),
    (0.15, 0.12),
)
"""Each band's depth below the top of the air, as a share of the cover's width, and how brightly it is lit."""


def choose_sky_colours(accent: str) -> tuple[str, str]:
    """Return the dark ground of a night sky, and the light colour of what is drawn on it, both tinged with `accent`."""
    return blend(_NIGHT, accent, 0.22), blend(accent, WHITE, 0.65)


def draw_sky(ground: str, light: str, width: float, height: float) -> Block:
    """Draw stars, and the limb of a planet at the lower right, to lie on a panel of the colour `ground`."""
    # A fixed seed, since the same input must give the same bytes.
    random = Random(1)
    children: list[Child] = []
    for _ in range(_STARS):
        size = 0.15 + 0.6 * random.random() ** 6
        star = Disc(size, size, Paint(None, blend(ground, WHITE, random.uniform(0.35, 0.9))))
        children.append((random.uniform(1, width - 2), random.uniform(1, height - 2), star))
    bands = []
    for depth, brightness in _PLANET_BANDS:
        outline = _outline_planet(width * (1.15 - depth), (width * 1.02, height + width * 0.76), width, height)
        bands.append(PaintedPath(outline, Paint(None, blend(ground, light, brightness))))
    return Block(width, height, (*children, (0, 0, Figure(width, height, tuple(bands)))), layered=True)


def draw_formation(pen: Pen, ships: Sequence[Ship], width: float, height: float) -> Figure:
    """Draw the largest ship with an even choice of the others round it, climbing to the right, as large as fits."""
    by_mass = sorted(ships, key=lambda ship: -ship.mass)
    count = min(len(by_mass), len(_STATIONS))
    chosen = [by_mass[place * len(by_mass) // count] for place in range(count)]
    length = min(width, height) * 0.85
    paths = []
    for ship, (ahead, right, share) in zip(chosen, _STATIONS, strict=False):
        figure = draw_silhouette(pen, ship, length * share, length * share * _WIDEST_SHIP, bow_right=True)
        shift = (ahead * length - figure.width / 2, right * length - figure.height / 2)
        paths += [path._replace(outline=_transform(path.outline, shift, _CLIMB)) for path in figure.paths]
    xs = [x for path in paths for _, numbers in path.outline for x in numbers[::2]]
    ys = [y for path in paths for _, numbers in path.outline for y in numbers[1::2]]
    shift, across, down = (-min(xs), -min(ys)), max(xs) - min(xs), max(ys) - min(ys)
    scale = min(width / across, height / down)
    fitted = tuple(path._replace(outline=_transform(path.outline, shift, scale=scale)) for path in paths)
    return Figure(across * scale, down * scale, fitted)


def _transform(outline: Outline, shift: Point, angle: float = 0, scale: float = 1) -> Outline:
    """Move an outline, and then turn it anticlockwise and enlarge it about the origin."""
    cosine, sine = math.cos(angle) * scale, math.sin(angle) * scale
    steps = []
    for command, numbers in outline:
        points = [(x + shift[0], y + shift[1]) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        steps.append((command, tuple(n for x, y in points for n in (x * cosine + y * sine, y * cosine - x * sine))))
    return tuple(steps)


def _outline_planet(radius: float, centre: Point, width: float, height: float) -> Outline:
    """The part of a circle, whose centre is below the cover's lower right corner, that lies on the cover."""
    centre_x, centre_y = centre
    left = max(0, centre_x - math.sqrt(radius**2 - (centre_y - height) ** 2))
    xs = [left + (width - left) * step / _HORIZON_POINTS for step in range(_HORIZON_POINTS + 1)]
    horizon = [(x, max(0, centre_y - math.sqrt(radius**2 - (centre_x - x) ** 2))) for x in xs]
    return polygon([*horizon, (width, height), (left, height)])
