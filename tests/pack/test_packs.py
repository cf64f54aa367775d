"""Whole packs, read back from their PDFs."""

import re
from pathlib import Path

import pypdfium2
import pytest
import yaml

import ftsheet
from tests.support.pdfs import assert_sound, least_margin, page_texts
from tests.support.ships import write

CONVENTION = "scenarios/long-retreat"
SECRETS = """
kind: scenario
name: Crossing
description: Everyone knows **marmalade**.
turns: 6
sides:
  - name: Blue
    colour: blue
    course: 3
    velocity: 9
    briefing: "# Plan quince\\n\\nThe password is gooseberry."
    victory: Save the damson.
    players:
      - {name: Van, briefing: Only you know of rhubarb., ships: [{design: nac/minerva, name: Linnet}]}
      - {name: Rear, ships: [{design: examples/resolute, name: Steady}]}
  - name: Red
    colour: red
    briefing: The password is artichoke.
    victory: Burn the parsnip.
    players:
      - {name: Raider, ships: [{design: esu/tibet, name: Nightshade}]}
"""
BRIEF = {"without": ["legend", "reference"]}


def text_of(path):
    return " ".join(" ".join(page_texts(path)).split())


def words_of(text):
    return re.findall(r"\w+", text)


def all_that_is_in(path):
    """A PDF's pages, properties and bookmarks."""
    with pypdfium2.PdfDocument(path) as document:
        hidden = [*document.get_metadata_dict().values(), *(each.get_title() for each in document.get_toc())]
    return " ".join([text_of(path), *hidden])


def write_scenario(*names, **keys):
    players = [{"name": name, "ships": ["nac/harrison"]} for name in names]
    sides = [{"name": "Blue", "players": players[:1]}, {"name": "Red", "players": players[1:]}]
    write("s.yaml", yaml.safe_dump({"kind": "scenario", "name": "Test", "sides": sides, **keys}))


@pytest.fixture(scope="module")
def convention(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    ftsheet.render_pack(CONVENTION, folder)
    return folder, ftsheet.check(CONVENTION)[0]["ships"]


def test_a_ship_has_one_id_on_its_sheet_its_label_and_the_tracker(convention):
    folder, ships = convention
    ids = {ship["id"] for ship in ships}
    assert len(ids) == 40
    players = {ship["player"] for ship in ships}
    assert {path.stem for path in folder.iterdir()} == {"gm", "table", *(name.lower() for name in players)}
    tracker = page_texts(folder / "gm.pdf")[-1]
    assert tracker.startswith("Tracker")
    assert [word for word in words_of(tracker) if word in ids] == [ship["id"] for ship in ships]
    parts = text_of(folder / "table.pdf")
    for player in players:
        own = [ship for ship in ships if ship["player"] == player]
        sheets = text_of(folder / f"{player.lower()}.pdf").partition("Orders and velocity")[2]
        for ship in own:
            assert words_of(sheets).count(ship["id"]) == 2, "once in the log, and once on its sheet"
            assert f"{ship['id']} {ship['name']}" in parts
        enemies = {ship["id"] for ship in ships if ship["side"] != own[0]["side"]}
        assert not enemies & set(words_of(all_that_is_in(folder / f"{player.lower()}.pdf")))


def test_the_convention_pack_is_short_and_printable(convention):
    folder, _ = convention
    assert all(len(page_texts(path)) <= 5 for path in folder.iterdir())
    assert all("This line is 4 inches" in text for text in page_texts(folder / "table.pdf"))
    assert least_margin(folder / "table.pdf") >= 7.9
    assert_sound(folder / "van.pdf")


def test_those_who_face_a_minelayer_are_told_what_it_does(convention):
    folder, _ = convention
    assert "Minelayer" in text_of(folder / "talon.pdf").partition("On other ships")[2]
    assert "Minelayer" in text_of(folder / "gm.pdf").partition("Legend")[2]


def test_each_secret_reaches_only_its_own_players_and_the_gm():
    write("s.yaml", SECRETS)
    texts = {path.stem: all_that_is_in(path) for path in ftsheet.render_pack("s.yaml", "pack")}
    readers = {
        "marmalade": "van rear raider gm",
        "quince": "van rear gm",
        "gooseberry": "van rear gm",
        "damson": "van rear gm",
        "velocity 9": "van rear gm",
        "rhubarb": "van gm",
        "artichoke": "raider gm",
        "parsnip": "raider gm",
        "Linnet": "van gm table",
        "Resolute": "rear gm",
        "Nightshade": "raider gm table",
        "Tibet": "raider gm",
        # A player is told the rules of what the enemy fields, but not which ship has it.
        "Damage Shield": "van rear raider gm",
        "one generator at a time": "van rear raider gm",
    }
    for secret, names in readers.items():
        assert {name for name, text in texts.items() if secret in text} == set(names.split()), secret
    (log,) = [text for text in page_texts("pack/van.pdf") if "Orders and velocity" in text]
    assert "gooseberry" not in log, "the enemy is shown this page"
    assert "crs 3" in log
    assert "Turn 6" in log
    assert "Turn 7" not in log


def test_two_plain_fleets_make_a_pack_with_the_ids_of_their_game(cli):
    for name in ("Blue", "Red"):
        write(f"{name}.yaml", f"kind: fleet\nname: {name} Fleet\nships: [2x nac/ticonderoga]\n")
    result = cli("pack Blue.yaml Red.yaml -o pack --units cm --without reference,legend")
    assert result.status == 0
    assert result.out.endswith(": blue-fleet.pdf, red-fleet.pdf, gm.pdf and table.pdf in pack\n")
    assert cli("game new b.game Blue.yaml Red.yaml").status == 0
    ids = [ship["id"] for ship in cli("game status b.game --json").json["ships"]]
    for name, own in (("blue-fleet", ids[:2]), ("red-fleet", ids[2:])):
        assert set(words_of(text_of(f"pack/{name}.pdf"))) & set(ids) == set(own)
        assert len(page_texts(f"pack/{name}.pdf")) == 1
    assert "This line is 10 cm" in text_of("pack/table.pdf")


def test_a_player_gets_a_safe_file_name_of_their_own():
    write_scenario("../up", "GM", "Table", "a/b", "A:B", "???", "NUL")
    files = ftsheet.render_pack("s.yaml", "pack", **BRIEF)
    assert [path.stem for path in files] == [
        "up",
        "gm-2",
        "table-2",
        "a-b",
        "a-b-2",
        "player",
        "nul-class",
        "gm",
        "table",
    ]
    assert sorted(Path().rglob("*.pdf")) == sorted(files)
    assert "Tracker" in text_of("pack/gm.pdf")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("ships: [{design: esu/tibet, name: Nightshade}]", "fleet: lost.yaml", "lost.yaml"),
        ("turns: 6", "limit: 200", "limit"),
        ("name: Linnet}", "id: X1}, {design: nac/minerva, id: X1}", "X1"),
        ("colour: red", "colour: reed", "reed"),
        ("name: Rear", "name: VAN", "VAN"),
    ],
)
def test_a_fault_is_located_and_nothing_is_written(cli, old, new, fault):
    write("s.yaml", SECRETS.replace(old, new))
    status, _, err = cli("pack s.yaml -o pack")
    assert status == 1
    assert re.search(rf"s\.yaml:\d+:\d+: error: .*{fault}", err)
    assert not Path("pack").exists()


@pytest.mark.parametrize(
    ("named", "fault"),
    [
        ("examples/home-fleet", "only one side"),
        ("nac esu", "in no fleet"),
        (f"{CONVENTION} nac/minerva", "name it alone"),
    ],
)
def test_what_is_no_game_is_refused(cli, named, fault):
    status, _, err = cli(f"pack {named}")
    assert (status, fault in err) == (1, True)
    assert not Path("out").exists()


def test_a_users_file_stops_the_whole_pack_but_an_earlier_pack_does_not(cli):
    write_scenario("Ann", "Bo")
    Path("out/s").mkdir(parents=True)
    Path("out/s/table.pdf").write_text("mine")
    command = "pack s.yaml --without reference,legend"
    assert cli(command).status == 1
    assert [(path.name, path.read_text()) for path in Path("out/s").iterdir()] == [("table.pdf", "mine")]
    assert cli(f"{command} --overwrite").status == 0
    first = {path: path.read_bytes() for path in Path("out/s").iterdir()}
    assert cli(command).status == 0
    assert {path: path.read_bytes() for path in Path("out/s").iterdir()} == first


def test_a_game_gives_a_pack_of_its_survivors_with_their_damage_and_its_scenario_adds_the_briefings(cli):
    write("s.yaml", SECRETS)
    ftsheet.run("game new", "a.game", "s.yaml")
    ftsheet.run("game mark", "a.game", "Linnet", "2xhull", "drive")
    ftsheet.run("game mark", "a.game", "Steady", "destroyed")
    ftsheet.run("game new", "b.game", "s.yaml", "a.game#Blue")

    assert cli("pack b.game --without legend,reference").status == 0
    assert {path.stem for path in Path("out/b").iterdir()} == {"van", "raider", "gm", "table"}
    assert "FF1 Linnet" in text_of("out/b/van.pdf") and "gooseberry" not in text_of("out/b/van.pdf")
    assert "Minerva, thrust 3" in text_of("out/b/van.pdf")
    assert "3 / 9 Lost: half the main drive" in text_of("out/b/gm.pdf")

    ftsheet.render_pack(["b.game", "s.yaml"], "briefed", **BRIEF)
    assert "gooseberry" in text_of("briefed/van.pdf") and "artichoke" not in all_that_is_in("briefed/van.pdf")
    for others, fault in [("scenarios/silent-buoy", "does not play"), ("esu/tibet", "alone"), ("a.game", "one game")]:
        assert fault in cli(f"pack b.game {others}").err


def test_the_tracker_and_the_markers_leave_out_what_is_spent_or_destroyed():
    """The magazine holds three salvos, and there is a group of six fighters in each of the two bays."""
    systems = ["firecon", "sml FP F FS", "magazine-6", "smr FP F FS", "2x fighter-bay"]
    design = {"class": "Tern", "mass": 100, "hull": 20, "thrust": 2, "systems": systems, "craft": ["2x fighters"]}
    write("c.yaml", yaml.safe_dump(design))
    ftsheet.run("game new", "a.game", "c.yaml")
    ftsheet.run("game mark", "a.game", "Tern", "magazine.1.ammo.1", "smr.1.ammo.1", "6xfighter-bay.1.craft")
    ftsheet.run("game mark", "a.game", "Tern", "5xfighter-bay.2.craft", "3xhull")
    ftsheet.render_pack(["a.game"], "pack", **BRIEF)
    assert "2 salvos, 1 group" in text_of("pack/gm.pdf")
    assert "17 of 20 0 1 of 2 2 of 4" in text_of("pack/gm.pdf")
    markers = re.findall(r"([0-9]) (Salvo|Fighters)", text_of("pack/table.pdf"))
    assert sorted(markers) == [("2", "Fighters"), ("2", "Salvo"), ("3", "Salvo")]


def test_the_gms_summary_allows_for_a_settlements_lost_strength():
    """Its 10,000 people give Landfall a strength of 464."""
    ftsheet.run("game new", "a.game", "ground/landfall")
    ftsheet.run("damage", 64, target="Landfall", game="a.game", roll=True)
    ftsheet.render_pack(["a.game"], "pack", **BRIEF)
    assert "400 of 464" in text_of("pack/gm.pdf") and "Lost: 64 strength" in text_of("pack/gm.pdf")
