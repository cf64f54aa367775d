"""Sides in a game, its score and account, and the campaign after it. Prices are those of Fleet Book 1."""

import ctypes
import shutil
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
import yaml

import ftsheet
from ftsheet.battle.account import make_account
from ftsheet.battle.overhaul import overhaul
from ftsheet.battle.state import BattleState
from ftsheet.drawing.colour_names import COLOURS
from ftsheet.gamefile.play import open_game
from tests.support.pdfs import page_texts
from tests.support.ships import write


def game(name, *arguments, **options):
    return ftsheet.run(f"game {name}", *arguments, **options)


def by_id(report):
    return {ship["id"]: ship for side in report.get("sides", [report]) for ship in side["ships"]}


@pytest.fixture
def battle():
    """Vigilant sinks the Novgorod (73 points), which first takes a hull box from Lance (100)."""
    game("new", "a.game", "scenarios/silent-buoy")
    ftsheet.run("fire", "B1", firer="Iskra", target="Lance", range=5, dice=[4, 1], game="a.game")
    game("end-turn", "a.game")
    game("mark", "a.game", "Iskra", "6xhull")
    ftsheet.run("fire", "B1", firer="Vigilant", target="Iskra", range=5, dice=[5], game="a.game")
    return "a.game"


def test_the_report_scores_the_battle_and_says_who_did_what(battle):
    report = game("report", battle, pdf="account.pdf")
    assert [(side["name"], side["score"]) for side in report["sides"]] == [("Blue", 73), ("Red", 25)]
    ships = by_id(report)
    assert (ships["CH1"]["kills"], ships["CH1"]["damage_dealt"]) == (["FF3"], 1)
    assert (ships["FF3"]["killed_by"], ships["FF3"]["lost_in_turn"]) == (["CH1"], 2)
    assert (ships["FF3"]["hull_by_turn"], ships["DD1"]["hull_by_turn"]) == ([7, 7, 0], [9, 8, 8])
    text = " ".join(page_texts("account.pdf"))
    assert all(words in text for words in ("The Silent Buoy", "73 to 25", "Iskra was destroyed by Vigilant"))
    game("undo", battle)
    assert by_id(game("report", battle))["CH1"]["kills"] == []


def test_a_log_that_stores_no_attacks_still_shows_who_fired(battle):
    stored = open_game(Path(battle))
    older = BattleState(stored.entries.values(), [step._replace(attacks=()) for step in stored.steps])
    assert make_account(older).attacks == make_account(stored).attacks != []


@pytest.mark.parametrize("sample", sorted((Path(__file__).parents[1] / "gamefile/samples").glob("*.game")))
def test_a_stored_game_has_an_account(sample):
    shutil.copy(sample, "old.game")
    ships = by_id(game("report", "old.game", pdf="old.pdf"))
    for ship in game("status", "old.game")["ships"]:
        assert ships[ship["id"]]["hull_by_turn"][-1] == (0 if ship["destroyed"] else ship["hull_left"])


@pytest.mark.parametrize(
    ("design", "things", "points"),
    [
        ("nac/vandenburg", ["armour"], 0),
        ("nac/vandenburg", ["11xhull"], 261 // 4),
        ("nac/vandenburg", ["12xhull"], 261 // 2),
        ("nac/vandenburg", ["2xfirecon"], 261 // 2),
        ("nac/vandenburg", ["drive", "drive"], 261 // 2),
        ("nac/vandenburg", ["withdrawn"], 261),
        ("fse/trieste", ["beam-1", "beam-2"], 139 // 2),
        ("fse/bologna", ["2xfighter-bay.1.craft"], 2 * 3),
        ("fse/bologna", ["destroyed"], 580 + 4 * 18),
    ],
)
def test_what_a_ship_gives_away(design, things, points):
    ship = game("new", "a.game", design, "esu/lenov")["ships"][0]["id"]
    game("mark", "a.game", ship, *things)
    assert [side["score"] for side in game("report", "a.game")["sides"]] == [0, points]


def test_status_and_the_book_filter_by_side_and_player(cli):
    game("new", "a.game", "scenarios/long-retreat")
    assert len(game("status", "a.game", side="hunters")["ships"]) == 19
    assert {ship["player"] for ship in game("status", "a.game", player="fang")["ships"]} == {"Fang"}
    assert "Turn 1 of 10" in cli("game status a.game --player fang").out
    assert "did you mean `Fang`" in cli("game status a.game --player fangs").err
    assert "Wrote 6 ships" in cli("book --game a.game fang --sheets-only").out


@pytest.mark.parametrize(
    ("mark", "condition"), [("pds", "lightly damaged"), ("armour", "lightly damaged"), ("ammo", "intact")]
)
def test_a_ship_with_a_whole_hull_gives_no_points_but_may_not_be_intact(mark, condition):
    game("new", "a.game", "nsl/waldburg-m", "esu/tibet")
    game("mark", "a.game", "waldburg", mark)
    blue, red = game("report", "a.game")["sides"]
    assert (blue["conditions"], red["score"]) == ({condition: 1}, 0)


def test_a_drive_is_named_plainly_in_the_log_and_once_in_the_report():
    game("new", "a.game", "nac/furious")
    game("order", "a.game", "CE1", "-")
    game("mark", "a.game", "CE1", "drive")
    game("end-turn", "a.game", auto_repair=True, dice=[1])
    game("mark", "a.game", "CE1", "drive")
    stored = open_game(Path("a.game"))
    log = " ".join(line for step in stored.steps for line in step.lines)
    assert "Furious, carrying on: " in log and "fails to repair half the main drive." in log
    assert make_account(stored).ships["CE1"].systems_lost == ["Main drive (thrust 4)"]


def test_a_budget_buys_a_fire_control_before_a_weapon_that_needs_it():
    game("new", "a.game", "nac/minerva")
    game("mark", "a.game", "FF1", "firecon", "beam-1")
    # A fire control costs 4, and the beam 3.
    assert game("overhaul", "a.game", budget=4)["spent"] == 4


def test_a_budget_goes_on_systems_then_salvos_then_hull():
    game("new", "a.game", "fse/trieste")
    game("mark", "a.game", "DH1", "3xhull", "firecon", "ammo")
    # A fire control costs 4, a salvo 6 and a hull box 2.
    bill = game("overhaul", "a.game", budget=13)
    assert (bill["spent"], bill["cost_of_rest"]) == (12, 4)
    assert game("status", "a.game")["ships"][0]["marks"] == ["hull.1", "hull.2"]
    assert game("overhaul", "a.game")["spent"] == 4


@pytest.mark.parametrize(
    "name", ["showcase/fleet", "craft/hive", "savasku/fo-sath-aan", "hardpoint/ember", "ground/bastion"]
)
def test_an_overhaul_restores_every_kind_of_ship(name):
    game("new", "a.game", name)
    ships = open_game(Path("a.game")).everyone()
    for ship in ships:
        ship.mark(list(ship.boxes)[::2])
    survivors = [ship for ship in ships if not ship.fate]
    assert overhaul(ships, None).done
    assert not any(ship.marks for ship in survivors)


def test_a_campaign_of_two_battles(battle, cli):
    Path("b.yaml").write_text("class: Lancer\nbased_on: nac/ticonderoga\nremove: [pds]\nadd: [firecon]\n")
    game("mark", battle, "Lance", "hull", "firecon")
    game("mark", battle, "Swift", "destroyed")
    lance = by_id(game("refit", battle, "port.game", "Lance", "b.yaml"))["DD1"]
    assert (lance["class"], lance["marks"]) == ("Lancer", ["firecon.1", "hull.1", "hull.2"])
    assert "same kind and mass" in cli("game refit a.game bad.game Lance nac/huron").err
    assert game("overhaul", "port.game", "Blue", budget=6)["spent"] == 4 + 2

    ships = by_id(game("new", "b.game", "scenarios/long-retreat", "port.game#Blue=Rearguard"))
    carried = [ship for ship in ships.values() if ship["player"] == "Rearguard"]
    assert [(ship["name"], ship["marks"]) for ship in carried] == [
        ("Vigilant", []),
        ("Lance", ["hull.1"]),
        ("Linnet", []),
    ]
    assert {(ship["side"], ship["velocity"]) for ship in carried} == {("Convoy", 6)}
    on_paper = [ship for ship in ftsheet.check("scenarios/long-retreat")[0]["ships"] if ship["player"] != "Rearguard"]
    assert all(ships[ship["id"]]["name"] == ship["name"] for ship in on_paper)

    game("mark", "b.game", "Vigilant", "destroyed")
    game("overhaul", "b.game")
    assert [side["score"] for side in game("report", "b.game")["sides"]] == [0, 261]
    Path("b.yaml").unlink()
    game("survivors", "b.game", "left.yaml", "Rearguard")
    fleet = ftsheet.check("left.yaml")[0]
    assert [(ship["name"], ship["class"]) for ship in fleet["ships"]] == [("Lance", "Lancer"), ("Linnet", "Minerva")]
    assert fleet["valid"]
    assert "design: nac/minerva" in Path("left.yaml").read_text()


def test_one_side_goes_on_alone(battle):
    assert [ship["name"] for ship in game("new", "b.game", "a.game#red")["ships"]] == ["Altai", "Grom", "Zarya"]


@pytest.mark.parametrize("name", ["tidewater/fleet", "craft/hive", "showcase/fleet"])
def test_survivors_cost_what_they_did_and_replace_no_file_unasked(cli, name):
    game("new", "a.game", name)
    Path("left.yaml").write_text("mine")
    assert "--overwrite" in cli("game survivors a.game left.yaml").err
    assert (Path("left.yaml").read_text(), Path("left-designs").exists()) == ("mine", False)
    game("survivors", "a.game", "left.yaml", overwrite=True)
    written = ftsheet.check("left.yaml")[0]
    assert (written["valid"], written["total_npv"]) == (True, ftsheet.check(name)[0]["total_npv"])


def test_a_name_with_a_hash_or_an_equals_sign_is_carried_over():
    Path("f.yaml").write_text("kind: fleet\nname: '#1 = best'\nships: [nac/minerva]\n")
    game("new", "a#1.game", "f.yaml", "esu/tibet")
    assert [ship["class"] for ship in game("new", "b.game", "a#1.game##1 = best")["ships"]] == ["Minerva"]


CLUB = "kind: rules\nsystems:\n  flare: {name: Flare, mass: 1, points: %d}\n"


@pytest.mark.parametrize(("include", "price"), [("", 5), (", include: [club.yaml]", 9)])
def test_a_refit_keeps_the_rules_of_its_fleet_unless_it_brings_a_newer_file(include, price):
    Path("club.yaml").write_text(CLUB % 5)
    Path("f.yaml").write_text("kind: fleet\noptions: [aft-fire]\ninclude: [club.yaml]\nships: [2x nac/minerva]\n")
    Path("b.yaml").write_text(f"{{class: B, based_on: nac/minerva, remove: [pds], add: [flare]{include}}}")
    game("new", "a.game", "f.yaml")
    Path("club.yaml").write_text(CLUB % 9)
    game("refit", "a.game", "port.game", "FF1", "b.yaml")
    game("survivors", "port.game", "left.yaml", *(["FF1"] if include else []))
    assert "aft-fire" in Path("left.yaml").read_text()
    # A Minerva costs 61, of which its point defence is 3.
    assert ftsheet.check("left.yaml")[0]["total_npv"] == 61 - 3 + price + (0 if include else 61)


def test_the_account_fits_a_small_battle_on_a_page_and_replaces_no_file_unasked(cli, battle):
    Path("account.pdf").write_text("mine")
    assert "--overwrite" in cli("game report a.game --pdf account.pdf").err
    assert Path("account.pdf").read_text() == "mine"
    game("report", battle, pdf="account.pdf", overwrite=True)
    assert len(page_texts("account.pdf")) == 1


def test_the_middle_of_a_sides_name_is_answered_with_the_whole_name(cli):
    cli("game new b.game examples/home-fleet examples/frontier")
    for command in ("overhaul b.game hird", "survivors b.game veterans.yaml hird"):
        result = cli(f"game {command}")
        assert result.status != 0 and "`Third Squadron`" in result.err


def test_craft_that_outlive_their_carrier_go_on_by_themselves():
    game("new", "a.game", "craft/hive", "craft/hive")
    last_carrier = [ship for ship in game("status", "a.game")["ships"] if ship["class"] == "Hive"][-1]["id"]
    game("mark", "a.game", last_carrier, "destroyed")
    game("new", "b.game", "a.game")
    assert [entry.aboard for entry in open_game(Path("b.game")).entries.values()] == [False, *[True] * 3, *[False] * 3]


def side_colours_in(file):
    """The names of the colours that some text in a PDF is printed in, of those that sides are given."""
    found, channels = set(), [ctypes.c_uint() for _ in "rgba"]
    with pypdfium2.PdfDocument(file) as document:
        for text in (each for page in document for each in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])):
            pdfium.FPDFPageObj_GetFillColor(text, *channels)
            found.add("#" + bytes(channel.value for channel in channels[:3]).hex())
    return {name for name in ("blue", "red", "green") if COLOURS[name] in found}


def test_an_account_and_a_pack_agree_where_sides_share_a_colour(cli):
    sides = "".join(f"- {{name: {n}, colour: green, players: [{{name: {n}, fleet: nac/harrison}}]}}\n" for n in "AB")
    Path("s.yaml").write_text(f"kind: scenario\nname: Drill\nsides:\n{sides}")
    assert cli("pack s.yaml -o pack").status == 0
    game("new", "a.game", "s.yaml")
    game("report", "a.game", pdf="account.pdf")
    assert side_colours_in("account.pdf") == side_colours_in("pack/gm.pdf") == {"green"}


def test_a_side_keeps_its_colour_in_a_pack_when_the_side_before_it_is_lost(cli):
    game("new", "a.game", "nac/harrison", "esu/lenov")
    first, _ = by_id(game("status", "a.game"))
    game("mark", "a.game", first, "2xhull")
    assert cli("pack a.game -o pack").status == 0
    assert side_colours_in("pack/gm.pdf") == {"red"}


def test_names_may_be_typed_in_part_and_without_their_accents(cli):
    ships = [{"design": "nac/harrison", "name": name} for name in ("Cœur de Lion", "Zoë", "Zoe", "Éclair")]
    sides = [
        {"name": "Ligue d'Orléans", "players": [{"name": "Amélie", "ships": ships}]},
        {"name": "Ligue Rouge", "players": [{"name": "Øystein", "ships": ["esu/tibet"]}]},
    ]
    write("s.yaml", yaml.safe_dump({"kind": "scenario", "name": "Test", "sides": sides}))
    game("new", "a.game", "s.yaml")
    battle = open_game(Path("a.game"))
    found = [battle.ship_state(typed).entry.name for typed in ("coeur", "eclair", "zoë", "zoe")]
    assert found == ["Cœur de Lion", "Éclair", "Zoë", "Zoe"]

    assert "Amélie has 4 survivors" in cli("game new b.game s.yaml a.game#amelie").out
    assert "Amélie has 1 survivor " in cli("game new c.game s.yaml a.game#rouge=ame").out
    assert "1 ship" in cli("render --game a.game oystein").out
    assert "no side or player `ligue`" in cli("game new d.game s.yaml a.game#ligue").err
