"""`mass: auto`, `hull: rest`, `armour: rest`, and the advice for a fleet that is over its limit."""

import json
from pathlib import Path

import pytest

VARIANT = "class: Test\nbased_on: nac/vandenburg\n"


def check(cli, text):
    Path("a.yaml").write_text(text)
    return json.loads(cli("check a.yaml --json").out)[0]


@pytest.mark.parametrize(("key", "boxes"), [("hull", 24), ("armour", 5)])
def test_rest_gives_the_published_boxes(cli, key, boxes):
    report = check(cli, f"{VARIANT}{key}: rest")
    assert (report["chosen"], report["npv"], report["problems"]) == ({key: boxes}, 261, [])
    assert f"`{key}: rest` is {boxes} boxes" in cli("check a.yaml").out


def test_auto_is_the_least_mass_although_the_next_is_too_small(cli):
    # At 14, thrust 6 takes 4 and the rest 1 + 4 + 5. At 15, they take 5 and 2 + 5 + 5.
    ship = "class: Test\nhull: 30%\nthrust: 6\nsystems: [5x pds]\nmass: "
    report = check(cli, ship + "auto")
    assert (report["mass"], report["valid"]) == (14, True)
    assert report["type"] == check(cli, ship + "14")["type"]
    assert not any(check(cli, f"{ship}{mass}")["valid"] for mass in (12, 13, 15))


def test_a_base_is_half_structure(cli):
    assert check(cli, "kind: base\nclass: Test\nmass: auto\nsystems: [10x pds]")["mass"] == 20


@pytest.mark.parametrize(
    ("keys", "code", "line"),
    [
        ("mass: auto\nhull: rest", "conflict", 4),
        ("armour: rest\nhull: {boxes: rest, rows: 4}", "conflict", 4),
        ("hull: rest\nadd: [20x pds]", "over-mass", 3),
        ("armour: rest\nadd: [20x pds]", "over-mass", 2),
        ("mass: auto\nhull: 70%", "over-mass", 3),
    ],
)
def test_what_cannot_be_worked_out_is_one_located_error(cli, keys, code, line):
    assert [(each["code"], each["line"]) for each in check(cli, VARIANT + keys)["problems"]] == [(code, line)]


def test_a_game_and_an_export_have_the_chosen_figures(cli):
    Path("a.yaml").write_text(VARIANT + "hull: rest")
    assert cli("game new b.game a.yaml").status == 0
    assert "24" in cli("game status b.game").out
    assert cli("export a.yaml").status == 0
    assert json.loads(next(Path("out").glob("*.json")).read_text())["hull"]["points"] == 24


@pytest.mark.parametrize(
    ("escorts", "limit", "savings"),
    [
        ("nac/ticonderoga, nac/minerva", 960, [("unload", 18), ("swap", 39), ("drop", 61)]),
        ("2x nac/minerva", 830, [("drop", 122), ("swap", 200), ("drop", 261)]),
        ("nac/ticonderoga, nac/minerva", 100, [("drop", 877)]),
    ],
)
def test_a_fleet_over_its_limit_is_told_the_smallest_changes(cli, escorts, limit, savings):
    # The carrier is 555 with four groups of fighters at 18, the cruiser 261, the destroyer 100 and a frigate 61.
    report = check(cli, f"kind: fleet\nname: F\nlimit: {limit}\nships: [nac/inflexible, nac/vandenburg, {escorts}]")
    assert [(each["change"], each["npv"]) for each in report["savings"]] == savings
    assert report["savings"][0]["description"] in report["problems"][0]["message"]
