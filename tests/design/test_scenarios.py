"""A scenario's totals, ids and faults."""

from pathlib import Path

import pytest

import ftsheet
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import check_one
from ftsheet.construction.scenario import scenario_of_fleets
from tests.support.pdfs import page_texts

SCENARIO = """\
kind: scenario
name: Ambush
limit: 500
sides:
  - name: Blue
    briefing: The gold is in the frigate.
    course: 3
    velocity: 8
    players:
      - {name: Van, fleet: van.yaml}
      - {name: Rear, ships: [3x nac/minerva], velocity: 2}
  - name: Red
    players:
      - {name: Raider, fleet: esu/novgorod}
"""


@pytest.fixture(autouse=True)
def scenario(in_empty_folder):
    Path("van.yaml").write_text("kind: fleet\nships: [nac/minerva, {design: nac/furious, id: FF2}]\n")
    Path("s.yaml").write_text(SCENARIO)


def test_check_totals_each_side(cli):
    report = ftsheet.check("s.yaml")[0]
    # Fleet Book 1 prices the Minerva at 61, the Furious at 219 and the Novgorod at 73.
    assert [(side["name"], side["total_npv"]) for side in report["sides"]] == [("Blue", 4 * 61 + 219), ("Red", 73)]
    assert (report["kind"], report["valid"]) == ("scenario", True)
    assert "Blue has 390 NPV" in cli("check s.yaml").out


def test_a_ship_has_one_id_in_check_the_book_and_the_game(cli):
    players = {"FF1": "Van", "FF2": "Van", "FF3": "Rear", "FF4": "Rear", "FF5": "Rear", "FF6": "Raider"}
    ships = ftsheet.run("game new", "b.game", "s.yaml")["ships"]
    for listed in (ships, ftsheet.check("s.yaml")[0]["ships"]):
        assert {ship["id"]: ship["player"] for ship in listed} == players
    assert [(ship["course"], ship["velocity"]) for ship in ships] == [(3, 8)] * 2 + [(3, 2)] * 3 + [(12, 0)]
    assert cli("book s.yaml --without logs,legend,reference").status == 0
    text = " ".join(page_texts("out/s.pdf"))
    assert all(word in text for word in ("Ambush", "Rear", "Red", *players))
    assert "gold" not in text


def test_plain_fleets_make_a_scenario_with_the_ids_of_their_game():
    made = scenario_of_fleets([check_one(each) for each in Loader().load(["van.yaml", "van.yaml", "esu/novgorod"])])
    ships = ftsheet.run("game new", "b.game", "van.yaml", "van.yaml", "esu/novgorod")["ships"]
    assert [vessel.id for _, _, vessel in made.list_ships()] == [ship["id"] for ship in ships]
    assert len({each.side.name for each in made.sides}) == len({each.side.colour for each in made.sides}) == 3


def test_each_fleet_keeps_its_own_options():
    Path("van.yaml").write_text("kind: fleet\noptions: [no-core-systems]\nships: [nac/minerva]\n")
    built = check_one(next(Loader().load(["s.yaml"])))
    assert ["no-core-systems" in each.ship.design.catalogue.chosen for each in built.vessels[:2]] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("3x nac/minerva", "{design: nac/minerva, id: ff2}", "duplicate-id", 11),
        ("limit: 500", "limit: 400", "over-limit", 3),
        ("van.yaml", "vam.yaml", "not-found", 10),
        ("van.yaml", "s.yaml", "wrong-kind", 10),
        ("name: Raider", "name: van", "duplicate-name", 14),
        ("name: Red", "name: Blue", "duplicate-name", 12),
        (", fleet: esu/novgorod", "", "empty", 14),
        ("course: 3", "course: 13", "bad-value", 7),
        ("course: 3", "colour: plaid", "bad-value", 7),
        ("kind: scenario", "format: 1", "missing-key", 1),
    ],
)
def test_a_fault_is_located_and_starts_no_game(cli, old, new, code, line):
    Path("s.yaml").write_text(SCENARIO.replace(old, new))
    problems = cli("check s.yaml --json").json[0]["problems"]
    assert [(each["code"], each["file"], each["line"]) for each in problems] == [(code, "s.yaml", line)]
    assert cli("check s.yaml").status == cli("game new b.game s.yaml").status == 1
    assert not Path("b.game").exists()


@pytest.mark.parametrize(("name", "players", "ships"), [("silent-buoy", 2, 8), ("long-retreat", 6, 40)])
def test_our_scenarios_are_sound_and_even(name, players, ships):
    reports = ftsheet.check(f"scenarios/{name}")
    assert not any(report["problems"] for report in reports)
    assert (len({ship["player"] for ship in reports[0]["ships"]}), len(reports[0]["ships"])) == (players, ships)
    first, second = (side["total_npv"] for side in reports[0]["sides"])
    # The sides were matched by simulated battles, which equal points do not make even.
    assert first == pytest.approx(second, rel=0.1)


def test_one_side_can_be_checked_before_the_other_is_written(cli):
    Path("s.yaml").write_text(SCENARIO.partition("  - name: Red")[0])
    status, out, _ = cli("check s.yaml")
    assert (status, "only one side" in out) == (0, True)


@pytest.mark.parametrize("file_format", ["json", "csv"])
def test_an_export_says_that_it_drops_the_sides(cli, file_format):
    status, _, err = cli(f"export s.yaml --format {file_format}")
    assert (status, "without its sides" in err) == (0, True)
    assert "without its sides" not in cli(f"export van.yaml --format {file_format}").err
