import math
import random

import pytest

from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import row
from ftsheet.drawing.shapes import Block, Box, Figure, walk
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import EDITIONS, edition
from tests.support.geometry import bounds, faults, mark_counts, marks, texts
from tests.support.ships import fittable_types, load, random_ship, ship_with, stock_ships

SETTINGS = [
    {},
    {"paper": "letter", "box": 3},
    {"box": 6, "landscape": True},
    {"paper": "a5", "box": 5},
    {"paper": "a5", "order_log": True, "firing_table": True},
]
FILLING_SETTINGS = [
    {"cards": "4x6", "firing_table": True},
    {"cards": "3x5"},
    {"cards": "5x8", "landscape": True, "order_log": True},
    {"layout": "record"},
    {"layout": "record", "paper": "letter", "turns": 30},
    {"layout": "record", "paper": "letter", "landscape": True},
    {"layout": "record", "paper": "a5"},
    {"layout": "record", "paper": "a3", "landscape": True, "box": 6},
    {"layout": "record", "theme": "large-print"},
]


def sheets_of(ship, **settings):
    return PrintContext(print_options(settings)).maker.sheets(Vessel(ship, ship.design.name, "DD12"))


def test_the_checker_itself_finds_faults():
    printing = PrintContext(print_options({}))
    bad = row([Box(4, 4), printing.pen.text("tiny", 5)], -1)._replace(height=3)
    assert {fault.partition(":")[0] for fault in faults(bad)} == {"clipped", "overlap", "small text"}


@pytest.mark.parametrize(
    ("rules", "system"), [(rules, name) for rules in EDITIONS for name in fittable_types(edition(rules))]
)
def test_random_legal_ships(rules, system):
    """Nothing overlaps, is clipped or is too small, and the boxes drawn are the boxes bought."""
    chooser = random.Random(system)
    for settings in (SETTINGS[0], chooser.choice(SETTINGS[1:] + FILLING_SETTINGS)):
        ship = random_ship(chooser, [system], rules)
        printing = PrintContext(print_options(settings))
        sheets = printing.draw_sheets(Vessel(ship, ship.design.name, "DD12"))
        for sheet in sheets:
            assert faults(sheet) + faults(printing.page(sheet), margin=8) == []
        design, counts = ship.design, mark_counts(*sheets)
        regrowing = sum(s.number * s.rating for s in design.systems if s.type == "regenerative-armour")
        assert (counts["hull-box"], counts["armour-box"]) == (
            design.hull.boxes_at(design.mass),
            sum(design.armour) + regrowing,
        )
        assert counts["void-box"] == sum(s.number * s.rating for s in design.systems if s.type == "void-shield")
        for kind in ("shield-point", "ammo", "craft", "endurance"):
            assert counts[kind] == sum(t.length for unit in ship.units for t in unit.tracks if t.mark == kind)
        ids = [placed.drawable.mark.id for placed in marks(*sheets)]
        assert len(ids) == len(set(ids))
        assert {part for unit in ship.units for part in unit.parts} <= set(ids)


def test_every_stock_ship_has_port_to_the_left_and_starboard_to_the_right():
    printing = PrintContext(print_options({}))
    for ship in stock_ships():
        (sheet,) = printing.maker.sheets(Vessel(ship))
        assert faults(sheet) == []
        middles = {p.drawable.mark.id: (bounds(p)[0] + bounds(p)[2]) / 2 - sheet.width / 2 for p in marks(sheet)}
        for unit in ship.in_panel("weapons"):
            side = round(sum(math.sin(math.radians(arcs.CENTRE[arc])) for arc in unit.fitting.arcs), 3)
            assert not side or side * middles[unit.id] > 0, (ship.design.class_name, unit.id)


def test_something_to_cross_off_for_all_that_is_spent():
    systems = [
        "sml FP F FS",
        "magazine-7 er_salvos=1",
        "smr FP F FS",
        "2x submunition F",
        "minelayer-2",
        "2x fighter-bay",
    ]
    ship = ship_with(*systems, "2x damage-shield-3", craft=[{"fighters": "heavy"}, {"fighters": "long-range"}])
    counts = mark_counts(*sheets_of(ship))
    assert [counts[kind] for kind in ("ammo", "craft", "endurance", "shield-point")] == [3 + 1 + 2 + 2, 12, 6 + 9, 6]


def test_the_order_from_top_to_bottom():
    tops = {}
    for placed in marks(*sheets_of(load("examples/resolute"))):
        tops.setdefault(placed.drawable.mark.type or placed.drawable.mark.kind, placed.y)
    order = ["beam", "firecon", "damage-shield", "void-box", "armour-box", "hull-box", "drive", "bridge"]
    assert sorted(order, key=tops.get) == order


def test_all_six_stars_fit_ten_boxes():
    boxes = [p.drawable for p in marks(*sheets_of(ship_with(mass=101, hull=10))) if p.drawable.mark.kind == "hull-box"]
    assert sum(isinstance(box.children[-1][2], Figure) for box in boxes) == 6


def test_rows_end_in_their_threshold_numbers():
    assert [
        text
        for text in texts(*sheets_of(ship_with(hull={"boxes": 20, "rows": 5})))
        if text in ("6", "5+", "4+", "3+", "2+")
    ] == ["6", "5+", "4+", "3+"]


def test_unequal_holds_show_their_own_sizes():
    drawn = texts(*sheets_of(ship_with("cargo-44", "passengers-9")))
    assert [drawn.count(size) for size in ("11", "3", "2")] == [4, 1, 3]


def test_boxes_are_true_to_size_and_differ_in_shape():
    for box in (3, 4, 6):
        found = {p.drawable.mark.kind: p for p in marks(*sheets_of(load("examples/resolute"), box=box))}
        kinds = [found[kind] for kind in ("hull-box", "armour-box", "void-box", "shield-point")]
        assert [p.drawable.width * p.scale for p in kinds] == pytest.approx([box] * 4)
        shapes = [p.drawable.children[0][2] for p in kinds]
        assert len({shape.paths if isinstance(shape, Figure) else type(shape) for shape in shapes}) == 4


@pytest.mark.parametrize(
    ("ship", "width", "height"), [("nac/minerva", 56, 97), ("nac/vandenburg", 56, 114), ("nac/valley-forge", 89, 114)]
)
def test_smaller_than_the_sheets_that_players_have_now(ship, width, height):
    (sheet,) = sheets_of(load(ship))
    assert sheet.width * sheet.height < 0.9 * width * height


def test_a_station_continues_on_further_pages():
    ship = ship_with("60x beam-3 FP F FS", "40x pds", "20x fighter-bay", mass=4000, hull=2400, armour=300)
    sheets = sheets_of(ship)
    assert len(sheets) > 1
    assert "continued, part 2" in " ".join(texts(sheets[1]))
    assert (mark_counts(*sheets)["hull-box"], mark_counts(*sheets)["armour-box"]) == (2400, 300)


def test_several_shields_get_a_place_to_note_the_active_one():
    assert "Active:" in texts(*sheets_of(ship_with("screen", "damage-shield-2")))
    assert "Active:" not in texts(*sheets_of(ship_with("void-shield-2", "2x damage-shield-2")))


def test_fixed_weak_and_broadside_arcs_each_show_in_the_ring():
    def ring(system):
        icon = next(p.drawable for p in marks(*sheets_of(ship_with(system))) if p.drawable.mark.type == "beam")
        return next(p.drawable.paths for p in walk(icon) if not isinstance(p.drawable, Block))

    assert len({ring(f"beam-4 {arcs}") for arcs in ("F", "F fixed", "F weak FS", "F FS", "SF")}) == 5
