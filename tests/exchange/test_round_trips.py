"""Every stock design comes back from its listing, and from a spreadsheet, with the same bill."""

from pathlib import Path

import pytest

from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.construction.summary import bill_table
from ftsheet.design.model import Design
from ftsheet.design.stock import stock_files

STOCK = [each for each in Loader().load(list(stock_files())) if isinstance(each, Design)]
PRICED = [design for design in STOCK if not design.plugin]


def summarise(designs):
    ships = map(build, designs)
    return sorted(
        (each.design.class_name, each.design.type, each.design.faction, each.rows, each.stars, bill_table(each))
        for each in ships
    )


def imported(cli, source):
    result = cli(f"import {source} -o back")
    assert result.status == 0, result.err
    assert "comment" not in result.err and "stated" not in result.err, result.err
    return [each for each in Loader().load(["back"]) if isinstance(each, Design)]


def test_through_a_listing(cli):
    Path("all.txt").write_text(cli("check", "--text", *(design.origin.file for design in PRICED)).out, "utf-8")
    assert summarise(imported(cli, "all.txt")) == summarise(PRICED)


def test_through_a_spreadsheet(cli):
    assert cli("export", "--format", "csv", *(design.origin.file for design in STOCK)).status == 0
    assert summarise(imported(cli, "out/ships.csv")) == summarise(STOCK)


@pytest.mark.parametrize("name", ["craft/hive", "craft/picket"])
def test_a_listing_by_itself_finds_the_stock_craft_that_it_names(cli, name):
    Path("one.txt").write_text(cli(f"check --text {name}").out)
    assert summarise(imported(cli, "one.txt")) == summarise([Loader().design(name)])


def test_the_summary_of_a_ship_for_another_game_is_refused(cli):
    Path("one.txt").write_text(cli("check --text hardpoint/ember").out)
    result = cli("import one.txt")
    assert (result.status, result.err.count("error:"), "only a summary" in result.err) == (1, 1, True)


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
    assert summarise(back) == summarise([Loader().design("a.yaml")])
    assert back[0].systems[3].settings["er_salvos"] == 1
