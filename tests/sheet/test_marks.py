"""What makes a sheet easy to read: how its boxes, weapons and labels stand."""

import math
from itertools import groupby, pairwise

import pytest

from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import GameEntries, Vessel, with_carried, with_unique_ids
from ftsheet.drawing.shapes import Block, Box, Figure, MeasuredText, walk
from tests.support.geometry import bounds, faults, marks, texts
from tests.support.ships import load, ship_with

PRINTING = PrintContext(print_options({}))


def sheet_of(ship, ship_id="", **fields):
    (sheet,) = PRINTING.maker.sheets(Vessel(load(ship) if isinstance(ship, str) else ship, id=ship_id, **fields))
    return sheet


def places(sheet):
    return {placed.drawable.mark.id: bounds(placed) for placed in marks(sheet)}


def place_of_text(sheet, start):
    return next(
        bounds(p) for p in walk(sheet) if isinstance(p.drawable, MeasuredText) and p.drawable.text.startswith(start)
    )


def is_inside(inner, outer):
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def test_hull_boxes_share_their_sides_within_a_group_of_five():
    at = places(sheet_of(ship_with(mass=120, hull=48)))
    gaps = [round(at[f"hull.{n + 1}"][0] - at[f"hull.{n}"][2], 3) for n in range(1, 12)]
    assert [n for n, gap in enumerate(gaps, 1) if gap] == [5, 10]
    assert min(gap for gap in gaps if gap) > 1
    assert at["hull.13"][1] == pytest.approx(at["hull.1"][3])


def test_a_big_ships_weapons_stand_as_they_bear_and_like_with_like():
    ship = load("esu/komarov")
    at = places(sheet_of(ship))
    beams = sorted(ship.in_panel("weapons"), key=lambda unit: (at[unit.id][1], at[unit.id][0]))
    rows = [list(line) for _, line in groupby(beams, lambda unit: at[unit.id][1])]
    assert [[unit.fitting.rating for unit in line] for line in rows] == [[3, 4, 3, 3, 4, 3], [2, 1, 1, 2]]
    to_port, between_like, to_starboard = (at[b.id][0] - at[a.id][2] for a, b in pairwise(rows[1]))
    assert min(to_port, to_starboard) > 4 * between_like


@pytest.mark.parametrize("name", ["kravak/yu-kas", "kravak/ka-tak", "esu/gorshkov"])
def test_a_shot_is_framed_with_its_weapon_or_hangs_from_it(name):
    sheet = sheet_of(name)
    at = places(sheet)
    frames = [bounds(p) for p in walk(sheet) if isinstance(p.drawable, Box) and p.drawable.is_frame]
    shots = [mark for mark in at if ".ammo." in mark]
    assert shots
    for shot in shots:
        weapon = at[shot.partition(".ammo.")[0]]
        frame = min((frame for frame in frames if is_inside(at[shot], frame)), key=lambda box: box[2] - box[0])
        hangs = frame[1] == pytest.approx(weapon[3]) and weapon[0] < frame[0] < frame[2] < weapon[2]
        assert frame[2] - frame[0] < 12
        assert hangs or is_inside(weapon, frame)


@pytest.mark.parametrize("name", ["kravak/yu-kas", "kravak/ko-san", "savasku/vas-sa-rosh"])
def test_unlike_systems_stand_further_apart_than_like_ones(name):
    ship = load(name)
    at = places(sheet_of(ship))
    units = sorted(ship.in_panel("systems"), key=lambda unit: at[unit.id][0])
    for first in units:
        for second in units:
            gap = at[second.id][0] - at[first.id][2]
            if first.fitting.type != second.fitting.type and abs(at[first.id][1] - at[second.id][1]) < 2:
                assert not 0 <= gap < 1.29


def test_each_layer_of_a_shell_is_numbered_beside_its_boxes():
    sheet = sheet_of("phalon/voth")
    for layer in range(1, 5):
        box, label = places(sheet)[f"armour.{layer}.1"], place_of_text(sheet, f"layer {layer}")
        assert box[1] < label[1] < label[3] < box[3]


def test_one_layer_in_several_rows_says_so():
    assert "one layer" in texts(sheet_of("ground/bastion"))
    assert not any("layer" in text for text in texts(sheet_of("nac/vandenburg")))


@pytest.mark.parametrize("name", ["examples/resolute", "showcase/citadel"])
def test_the_void_shields_key_is_by_its_boxes(name):
    sheet = sheet_of(name)
    top_box = min(box[1] for mark, box in places(sheet).items() if mark.startswith("void."))
    # The key may take two lines.
    assert abs(place_of_text(sheet, "Mark void boxes")[1] - top_box) < 6


def test_a_living_ship_shows_its_total_power_and_no_generator_of_0():
    drawn = texts(sheet_of("savasku/vas-sa-rosh"))
    assert drawn[drawn.index("Power") + 1] == "40"
    scout = sheet_of("savasku/sa-an-tha")
    assert "0" not in texts(scout)
    assert "power.1" in places(scout)


def test_two_digits_stand_clear_of_a_living_ships_icons():
    badged = [p.drawable for p in marks(sheet_of("savasku/vas-sa-rosh")) if texts(p.drawable) in (["10"], ["11"])]
    assert len(badged) == 6
    for icon in badged:
        figure, digits = (p.drawable for p in walk(icon) if not isinstance(p.drawable, Block))
        centre = (figure.width / 2, figure.height / 2)
        nearest = min(math.dist(centre, step[1][-2:]) for path in figure.paths for step in path.outline if step[1])
        assert nearest > math.hypot(digits.width, digits.height) / 2 + 0.3


def test_endurance_is_named_and_is_not_numbered_under_the_fighters():
    sheet = sheet_of("nac/ark-royal")
    assert texts(sheet).count("Endurance") == 6
    assert not any(texts(p.drawable) for p in marks(sheet) if p.drawable.mark.kind == "endurance")


def test_a_tender_names_its_craft_by_the_ids_on_their_sheets():
    hive = load("craft/hive")
    words = " ".join(texts(sheet_of(hive, "TN1")))
    _, *carried = with_carried([Vessel(hive, id="TN1")])
    assert len(carried) == 3
    for craft in carried:
        assert f"{craft.id} ({craft.ship.design.class_name})" in words
    assert "3× Wasp" in " ".join(texts(sheet_of(hive)))


def test_a_renumbered_tender_names_its_own_craft():
    tender = Vessel(load("craft/hive"), id="TN1")
    second, *carried = list(with_unique_ids(list(with_carried([tender, tender]))))[4:]
    words = " ".join(texts(*PRINTING.maker.sheets(second)))
    assert [f"{craft.id} (" in words for craft in carried] == [True] * 3


def test_the_active_shield_is_ticked():
    ship = ship_with("screen", "damage-shield-2")
    sheet = sheet_of(ship, entries=GameEntries(active_shield="screen"))
    _, (x, y, tick) = sheet.children
    assert isinstance(tick.children[0][2], Figure)
    left, top, _, bottom = place_of_text(sheet_of(ship), "Active:")
    beside = (p for p in walk(sheet) if isinstance(p.drawable, MeasuredText) and top - 1 < p.y < bottom)
    label = next(bounds(p) for p in beside if p.drawable.text == "Screen")
    assert left < x < label[0] < x + 4
    assert y < label[1] < y + tick.height
    assert faults(sheet) == []


def test_a_setting_is_written_in_each_pulser_that_had_none():
    ship = ship_with("2x pulser F", "pulser F long")
    drawn = texts(sheet_of(ship, entries=GameEntries(weapon_settings=("close",))))
    assert (drawn.count("C"), drawn.count("L")) == (2, 1)


def test_a_rack_that_fires_aft_is_below_the_guns_that_fire_ahead():
    at = places(sheet_of(ship_with("smr AP A AS", "beam-3 F")))
    assert at["smr.1"][1] >= at["beam.1"][3]


@pytest.mark.parametrize("name", ["phalon/phyaa", "phalon/dorrth", "phalon/voth"])
def test_armour_lies_directly_above_the_hull(name):
    at = places(sheet_of(name))
    assert 0 < at["hull.1"][1] - at["armour.1.1"][3] < 1
