"""Every stock design comes back from its listing, and from a spreadsheet, with the same bill."""

import textwrap
from pathlib import Path

import pytest
import yaml

from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.construction.summary import bill_table
from ftsheet.design.model import Design
from ftsheet.design.stock import stock_files
from tests.support.ships import load, stock_ships


def summarise(ships):
    return sorted(
        (each.design.class_name, each.design.type, each.design.faction, each.rows, each.stars, bill_table(each))
        for each in ships
    )


def imported(cli, source):
    result = cli(f"import {source} -o back")
    assert result.status == 0, result.err
    assert "comment" not in result.err and "stated" not in result.err, result.err
    return [build(each) for each in Loader().load(["back"]) if isinstance(each, Design)]


def test_through_a_listing(cli):
    Path("all.txt").write_text(
        cli("check", "--text", *(ship.design.origin.file for ship in stock_ships())).out, "utf-8"
    )
    assert summarise(imported(cli, "all.txt")) == summarise(stock_ships())


def test_through_a_spreadsheet(cli):
    assert cli("export", "--format", "csv", *(ship.design.origin.file for ship in stock_ships())).status == 0
    assert summarise(imported(cli, "out/ships.csv")) == summarise(stock_ships())


@pytest.mark.parametrize("name", ["craft/hive", "craft/picket"])
def test_a_listing_by_itself_finds_the_stock_craft_that_it_names(cli, name):
    Path("one.txt").write_text(cli(f"check --text {name}").out)
    assert summarise(imported(cli, "one.txt")) == summarise([load(name)])


@pytest.mark.parametrize("name", ["ember", "kestrel", "bastion", "wraith"])
def test_a_hardpoint_ship_comes_back_whole_from_a_wrapped_mail(cli, name):
    lines = cli(f"check --text hardpoint/{name}").out.splitlines()
    wrapped = [f"> {part}\n" for line in lines for part in textwrap.wrap(line, 60, break_on_hyphens=False)]
    Path("one.txt").write_text("".join(wrapped))
    imported(cli, "one.txt")
    keys = yaml.safe_load(stock_files()[f"hardpoint/{name}"].read_text())
    keys["modules"] = [{"type": module} if isinstance(module, str) else module for module in keys["modules"]]
    assert yaml.safe_load(Path(f"back/{name}.yaml").read_text()) == keys


@pytest.mark.parametrize("name", ['Mk: 2; "Ace", long', "007", "yes", "A|B... **[b]", "2× Ω\\"])
def test_a_hardpoint_part_keeps_its_name(cli, name):
    keys = yaml.safe_load(stock_files()["hardpoint/kestrel"].read_text())
    keys["weapons"][0]["name"], keys["systems"] = name, ["Reactor", name]
    Path("a.yaml").write_text(yaml.safe_dump(keys))
    Path("one.txt").write_text(cli("check --text a.yaml").out, "utf-8")
    imported(cli, "one.txt")
    back = yaml.safe_load(Path("back/kestrel.yaml").read_text("utf-8"))
    assert (back["weapons"], back["systems"]) == (keys["weapons"], keys["systems"])


def test_an_unknown_line_of_a_hardpoint_listing_is_reported_and_kept(cli):
    Path("one.txt").write_text(cli("check --text hardpoint/ember").out.replace("- Hull", "- Warp core: 9\n- Hull"))
    assert "one.txt:4" in cli("import one.txt -o back").err
    assert "# Not read, from line 4: Warp core: 9" in Path("back/ember.yaml").read_text()


def test_the_summary_of_a_ship_for_another_game_is_refused(cli):
    Path("one.txt").write_text("Ember class Corvette\nScale 5, Hardpoints 6/6\n- Scale 5\n- 30 Hull Points\n")
    result = cli("import one.txt")
    assert (result.status, result.err.count("error:"), "only a summary" in result.err) == (1, 1, True)


def test_a_summary_for_another_game_does_not_spoil_the_ships_around_it(cli):
    summary = "Ember class Corvette\nScale 5, Hardpoints 6/6\n- Scale 5\n- 30 Hull Points\n- Armour 1\n"
    whole = [cli(f"check --text {stock_id}").out for stock_id in ("nac/furious", "hardpoint/kestrel")]
    Path("all.txt").write_text("\n".join([whole[0], summary, whole[1]]))
    result = cli("import all.txt")
    assert (result.err.count("error:"), "warning:" in result.err) == (1, False)
    assert sorted(path.name for path in Path().glob("*.yaml")) == ["furious.yaml", "kestrel.yaml"]


def test_a_fleet_comes_back_with_its_names_squadrons_and_limit(cli):
    listing = cli("check --text examples/home-fleet").out
    Path("fleet.txt").write_text(listing)
    imported(cli, "fleet.txt")
    assert cli("check --text back/third-squadron.yaml").out == listing


@pytest.mark.parametrize("command", ["check --text a.yaml", "export --format csv a.yaml -o a.csv"])
def test_own_house_rules_and_unusual_settings_come_back(cli, command):
    Path("club.yaml").write_text("kind: rules\nname: Club\nsystems:\n  galley: {name: Galley, mass: 2, points: 5}\n")
    systems = "[galley, sml FP F FS, magazine-7 er_salvos=1, sensors superior, firecon, beam-3 F mini]"
    Path("a.yaml").write_text(
        "class: Odd\ninclude: club.yaml\noptions: more-thrust-sensors\nmass: 60\nhull: rest\nmerchant: true\n"
        f"thrust: {{rating: 4, size: mini}}\nftl: false\nsystems: {systems}"
    )
    Path("a.txt").write_text(cli(command).out)
    back = imported(cli, "a.csv" if "csv" in command else "a.txt")
    assert summarise(back) == summarise([load("a.yaml")])
    assert back[0].design.systems[3].settings["er_salvos"] == 1
