"""Small craft and their carriers. Figures are from the rules' tables."""

import json

import pytest

from tests.support.ships import codes, cost, load, ship_with, write


def craft_file(*systems, file="craft.yaml", **keys):
    keys = {"kind": "small-craft", "class": "Test", "slots": 2, "systems": list(systems), **keys}
    return write(file, "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items()))


def craft(*systems, **keys):
    return load(craft_file(*systems, **keys))


def carrier(bays, *groups):
    """Each group is its slots and its number of craft."""
    files = [craft_file(file=f"{slots}-{number}.yaml", slots=slots, group=number) for slots, number in groups]
    return ship_with(*bays, craft=[{"design": file} for file in files])


@pytest.mark.parametrize(
    ("systems", "modifications", "price"),
    [
        (["2x beam"], [], (9, 18)),
        (["2x scattergun"], [], (15, 24)),
        (["k-gun"], [], (12, 21)),
        (["pulse-torpedo"], [], (11, 20)),
        (["2x beam"], ["heavy", "fast"], (15, 24)),
        (["2x beam"], ["long-range-2"], (11, 26)),
    ],
)
def test_the_worked_gunboats(systems, modifications, price):
    boat = craft(*systems, modifications=modifications)
    assert ((boat.npv, boat.cpv), boat.problems) == (price, ())


@pytest.mark.parametrize(
    ("system", "slots", "points"),
    [
        ("pds", 1, 3),
        ("area-defence-array", 2, 9),
        ("scattergun", 1, 6),
        ("beam", 1, 3),
        ("emp", 1, 3),
        ("graser", 2, 6),
        ("k-gun", 2, 9),
        ("needle-beam", 2, 6),
        ("mkp", 1, 5),
        ("pulse-torpedo", 2, 8),
        ("rocket-pod", 2, 9),
        ("salvo-missiles", 2, 9),
        ("submunition", 1, 5),
        ("plasma-bomb", 1, 6),
        ("ftl", 1, 2 * 4),
        ("heavy", 0, 2 * 4),
        ("fast", 0, 4),
        ("cargo", 1, 0),
        ("passengers", 1, 0),
    ],
)
def test_each_system_on_a_frame_of_four_slots(system, slots, points):
    boat = craft(system, slots=4)
    assert (boat.mass_used, boat.npv, boat.cpv) == (slots, 3 + points, 12 + points)


@pytest.mark.parametrize(("slots", "hits"), [(2, 2), (3, 2), (4, 3), (5, 3)])
def test_every_frame_has_one_price(slots, hits):
    frame = craft(slots=slots)
    assert (frame.npv, frame.cpv, frame.boats[0].hits, frame.endurance) == (3, 12, hits, 6)


def test_slow_is_a_rebate_down_to_one_point():
    assert craft("2x beam", modifications=["slow"]).npv == 9 - 2
    barge = craft(slots=5, modifications=["slow", "5x cargo"])
    assert (barge.npv, barge.cpv, barge.valid) == (1, 12 - 5, True)


def test_long_range_counts_ftl_but_not_cargo_and_rounds_half_up():
    boat = craft("2x beam", slots=5, modifications=["ftl", "cargo", "passengers", "long-range-1"])
    assert (boat.npv, boat.cpv, boat.endurance) == (3 + 6 + 10 + 2, 12 + 6 + 10 + 6, 7)


@pytest.mark.parametrize(("modifications", "moves"), [([], (18, 9)), (["fast"], (27, 9)), (["slow"], (15, 6))])
def test_movement(modifications, moves):
    assert craft(modifications=modifications).boats[0].moves == moves


def test_the_price_is_of_one_craft_and_the_total_of_the_group(cli):
    (found,) = cli("check", craft_file("2x beam", group=3), "--json").json
    assert [found[key] for key in ("npv", "cpv", "total_npv", "total_cpv")] == [9, 18, 27, 54]


def test_a_mixed_group_has_only_totals_and_keeps_to_its_weakest(cli):
    craft_file("2x beam", file="a.yaml", modifications=["long-range-2"])
    craft_file("k-gun", file="b.yaml", modifications=["slow"])
    group = write("mixed.yaml", "kind: small-craft\nclass: Mixed\ngroup: [a.yaml, b.yaml]\n")
    (found,) = cli("check", group, "--json").json
    assert [found[key] for key in ("npv", "cpv", "total_npv", "total_cpv")] == [None, None, 11 + 10, 26 + 19]
    assert "move 15/6; endurance 6" in cli("check", group).out


@pytest.mark.parametrize(
    ("systems", "keys", "place", "fix"),
    [
        (["graser", "beam"], {}, "3:8", "take out 1 slot, or write `slots: 3`"),
        (["3x graser"], {"slots": 5}, "3:8", "build a ship"),
        ([], {"slots": 6}, "3:8", "make it 5 or less"),
        ([], {"group": 4}, "5:8", "make it 3 or less"),
        ([], {"modifications": ["fast", "slow"]}, "5:25", "exclude each other; keep one"),
        ([], {"modifications": ["long-range-7"]}, "5:17", "make it 6 or less\n"),
    ],
)
def test_a_fault_has_a_place_and_a_fix(cli, systems, keys, place, fix):
    status, _, err = cli("check", craft_file(*systems, **keys))
    assert status == 1
    assert any(line.startswith(f"craft.yaml:{place}: error:") and fix in line for line in err.splitlines(True)), err


@pytest.mark.parametrize(("bay", "mass"), [("small-craft-rack", 9), ("small-craft-bay", 12), ("boat-bay-5", 8)])
def test_racks_and_bays_cost_no_npv(bay, mass):
    assert cost(bay) == (mass, 0)


def test_only_a_bay_for_armed_craft_has_a_cpv():
    def cpv(bay, *systems):
        return ship_with(bay, craft=[{"design": craft_file(*systems)}]).lines[-1].cpv

    assert [cpv(bay, "beam") for bay in ("small-craft-rack", "small-craft-bay", "boat-bay-6")] == [0, 12, 9]
    assert cpv("boat-bay-6", "cargo") == 0


@pytest.mark.parametrize(("slots", "mass"), [(2, 3), (3, 5), (4, 6), (5, 8)])
def test_the_mass_of_a_craft_in_a_boat_bay(slots, mass):
    assert codes(carrier([f"boat-bay-{mass}"], (slots, 1))) == []
    assert codes(carrier([f"boat-bay-{mass - 1}"], (slots, 1))) == ["no-room"]


@pytest.mark.parametrize(
    ("bays", "groups", "fits"),
    [
        (["small-craft-rack"], [(2, 3)], True),
        (["small-craft-bay"], [(2, 2), (2, 1)], True),
        (["small-craft-rack"], [(3, 1)], False),
        (["small-craft-rack"], [(2, 2), (2, 2)], False),
        (["2x boat-bay-6"], [(2, 3)], False),
        (["boat-bay-9", "boat-bay-10"], [(3, 1), (3, 1), (2, 1), (2, 1), (2, 1)], True),
    ],
)
def test_each_group_is_stowed_whole(bays, groups, fits):
    assert carrier(bays, *groups).valid == fits


def test_craft_with_no_room_are_located_with_the_bay_to_add(cli):
    write("ship.yaml", "class: A\nmass: 40\nhull: 12\nthrust: 2\ncraft:\n  - {design: craft/wasp}\n")
    status, _, err = cli("check ship.yaml")
    assert status == 1
    assert "ship.yaml:6:" in err
    assert "add `small-craft-rack` or `boat-bay-9`" in err


def test_a_carriers_totals_add_its_craft():
    ship = ship_with("small-craft-rack", craft=[{"design": craft_file("2x beam", group=3)}])
    assert (ship.total_npv - ship.npv, ship.total_cpv - ship.cpv) == (27, 54)


def test_a_card_has_hits_endurance_and_shots_to_cross_off(cli, tmp_path):
    file = craft_file("rocket-pod", "mkp", "scattergun", "beam", slots=5, group=2, modifications=["long-range-3"])
    assert cli("render", file, "--format", "svg").status == 0
    card = (tmp_path / "out/craft.svg").read_text(encoding="utf-8")
    marks = {name: card.count(f'class="{name}"') for name in ("craft", "hull-box", "endurance", "ammo")}
    assert marks == {"craft": 2, "hull-box": 2 * 3, "endurance": 9, "ammo": 2 * (3 + 1 + 1)}
