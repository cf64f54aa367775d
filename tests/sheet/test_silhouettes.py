"""Silhouettes: that every design has one, and that it follows from the design."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.drawing.typeface import Typeface
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features, Mount, MountKind, read_features
from ftsheet.sheet.pictures.inking import ink_sketch, measure_sketch
from ftsheet.sheet.pictures.silhouette import draw_silhouette, natural_size
from ftsheet.sheet.pictures.sketch import Sketch, Tone
from ftsheet.sheet.pictures.styles.registry import HUMAN_STYLES, choose_style, load_style
from ftsheet.sheet.theme import load_theme
from ftsheet.source.validation import schema_path
from tests.support.ships import stock_ships

CHOICES = json.loads(schema_path("design").read_text(encoding="utf-8"))["properties"]["silhouette"]["enum"]


def stock(name):
    return build(Loader().design(name))


def style_of(text):
    Path("ship.yaml").write_text(text)
    ship = stock("ship.yaml")
    return choose_style(ship.design, read_features(ship))


def stays_inside(figure):
    ends = [numbers[-2:] for path in figure.paths for _, numbers in path.outline if numbers]
    return all(0 <= x <= figure.width and 0 <= y <= figure.height for x, y in ends)


def test_every_stock_design_has_a_silhouette_of_its_own_that_fills_its_space():
    pen, seen = Pen(Typeface()), set()
    for ship in stock_ships():
        design, figure = ship.design, draw_silhouette(pen, ship, 60, 30)
        assert max(figure.width / 60, figure.height / 30) == pytest.approx(1), design.class_name
        assert stays_inside(figure), design.class_name
        # A mixed group is drawn as the first of its craft.
        assert design.members or figure.paths not in seen, design.class_name
        seen.add(() if design.members else figure.paths)


@pytest.mark.parametrize("style", [*CHOICES, "boat", "fort", "town"])
def test_a_style_draws_any_design_inside_its_bounds(style):
    random = Random(style)
    for number, mass in enumerate((1, 4, 15, 24, 25, 60, 150, 10_000)):
        mounts = [
            Mount(random.choice(list(MountKind)), random.randint(1, 6), random.choice((None, 0, 60, -60, 120, 180)))
            for _ in range(random.choice((0, 3, 48)))
        ]
        ship = Features(
            name=str(number),
            mass=mass,
            thrust=random.randint(0, 8),
            armour=random.random(),
            mounts=tuple(mounts),
            bays=random.choice((0, 1, 5, 10)),
            has_spinal_mount=random.random() < 0.3,
            screens=random.randint(0, 1),
            cargo=random.random(),
            has_cabins=random.random() < 0.3,
        )
        sketch = Sketch()
        load_style(style)(sketch, ship)
        assert stays_inside(
            ink_sketch(sketch, 100 / measure_sketch(sketch).length, load_theme().pictures, bow_right=False)
        ), mass


def is_within(point, corners):
    """By the number of sides that a ray to the right crosses."""
    x, y = point
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    return sum((y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in sides) % 2


@pytest.mark.parametrize("style", [*CHOICES, "boat"])
def test_the_fleets_colour_stays_on_the_ship(style):
    for mass, name in product((4, 7, 14, 90), range(12)):
        sketch = Sketch()
        load_style(style)(sketch, Features(f"n{name}", mass, thrust=4))
        markings = [shape for layer in sketch.layers if layer.tone is Tone.MARKING for shape in layer.shapes]
        for x, y in (point for shape in markings for point in shape.points):
            # The contour covers a point that is only just outside.
            near = [(x + dx, y + dy) for dx, dy in product((0, -0.1, 0.1), repeat=2)]
            assert any(is_within(point, solid.points) for point in near for solid in sketch.solids), (mass, name)


def test_weapons_stand_on_the_side_that_they_fire_to():
    # The Huron has a class-2 beam to port, one to starboard and one ahead.
    beams = [mount for mount in read_features(stock("nac/huron")).mounts if mount.size == 2]
    port, centre, starboard = sorted(Deck([(4, 0), (4, 30)]).place_mounts(beams))
    assert port.bearing < centre.bearing == 0 < starboard.bearing
    assert -port.x == starboard.x > centre.x == 0
    (alone,) = Deck([(4, 0), (4, 30)]).place_mounts([Mount(MountKind.TURRET, 2, -60)])
    assert alone.x < 0


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("based_on: nac/huron", "arrow"),
        ("based_on: nac/huron\nfaction: nsl", "slab"),
        ("based_on: nac/huron\nsilhouette: claw", "claw"),
        ("based_on: merchant/starliner", "freighter"),
        ("based_on: kravak/sha-ken", "claw"),
        ("based_on: savasku/sa-an-tha\nfaction: The Swarm", "organic"),
        ("based_on: nac/huron\nthrust: 0", "station"),
    ],
)
def test_the_style_follows_the_design(text, style):
    assert style_of(f"class: Test\n{text}\n") == style


def test_all_ships_of_an_unknown_faction_share_a_style():
    (style,) = {style_of(f"class: {name}\nbased_on: {name}\nfaction: Rim Guard\n") for name in ("huron", "foch")}
    assert style in HUMAN_STYLES


def test_a_heavier_ship_is_longer_whatever_its_navy():
    lengths = [natural_size(stock(name)).length for name in ("harrison", "lu-dak", "huron", "markgraf", "foch")]
    assert lengths == sorted(set(lengths))


def test_a_counter_has_less_detail_and_finer_lines_than_a_cover():
    counter, cover = (draw_silhouette(Pen(Typeface()), stock("nac/victoria"), side, side) for side in (15, 180))
    assert len(counter.paths) < len(cover.paths)
    assert counter.paths[0].paint.weight < cover.paths[0].paint.weight


def test_a_ship_lies_along_the_longer_side_of_its_space_unless_told():
    pen, ship = Pen(Typeface()), stock("nac/victoria")
    lying, standing = draw_silhouette(pen, ship, 60, 50), draw_silhouette(pen, ship, 60, 50, bow_right=False)
    assert lying.width > lying.height
    assert standing.height > standing.width
