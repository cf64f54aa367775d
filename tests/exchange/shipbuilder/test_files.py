"""The builder's files however they arrive: packed, oddly saved, broken, or named to another command."""

import json
import random
import re
from pathlib import Path

import pytest
from lzstring import compress_to_encoded_uri_component as pack

from tests.fuzz import mangled_ship
from tests.support.builder_files import everything, item, json_file, read_yaml, saved_ship, tree
from tests.support.ships import write

CODE = (
    "N4IgdghgtgpiBcJDegAVwNYAJC8G4AL2QBoQUUBLAEwRBICMAPAP3oJCggGc2EBGABkIAsUAGyEJQABwD2JMABdO8A"
    "EwBfQmwCebWTCgKA2qEixKZAE4kAbnEKz+plFoQAWZQF1lQA"
)
"""Packed by the JavaScript lz-string 1.5.0, which the builder uses."""


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"https://example.org/builder/?ship={CODE}",
        f"https://example.org/?a=1&ship={CODE.replace('+', '%2B').replace('-', '%2D')}&b=2#top",
        f"[InternetShortcut]\nURL=https://example.org/?ship={CODE}\nIconIndex=0\n",
        CODE.replace("+", " "),
        f"{CODE[:70]}\n{CODE[70:]}\n",
    ],
    ids=["code", "link", "escaped", "shortcut", "spaces", "wrapped"],
)
def test_share_codes_and_links(cli, text):
    for source in (text, write("link.txt", text)):
        assert cli("import", source, "--force").status == 0
        assert read_yaml("żuk.yaml")["class"] == "Żuk 🚀"
    assert cli("check link.txt --json").json[0]["mass"] == 10


def test_several_links_in_a_file(cli):
    write(
        "links.txt",
        f"Mine: https://example.org/?ship={CODE}\nhttps://example.org/?ship={CODE} is the other\n{CODE} {CODE}",
    )
    assert cli("import links.txt -o in").status == 0
    assert len(tree("in")) == 4


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (CODE[:60], "cut short"),
        ("https://example.org/?ship=", "cut short"),
        ("https://example.org/", "no `?ship=`"),
        ("N4" + "A" * 30_000, "over 20,000 characters"),
        ("missing.json", "cannot read"),
    ],
    ids=range(5),
)
def test_bad_arguments(cli, source, words):
    result = cli("import", source)
    assert result.status == 1
    assert words in result.err


def test_a_code_may_not_unpack_without_end(cli, monkeypatch):
    monkeypatch.setattr("ftsheet.exchange.shipbuilder.parsing.share_codes.MAX_FILE_BYTES", 5000)
    assert "unpacks to over" in cli("import", pack(json.dumps(saved_ship(notes="a" * 5000)))).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_as_windows_saves_them(cli, encoding):
    text = json.dumps(saved_ship(name="Éclair"), indent=1, ensure_ascii=False)
    Path("SSD.JSON").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert cli("import SSD.JSON").status == 0
    assert read_yaml("éclair.yaml")["class"] == cli("check SSD.JSON --json").json[0]["class"] == "Éclair"


def text_of(*items, **keys):
    return json.dumps(saved_ship(*items, **keys), indent=1)


_WING = item("fighters", type="standard", hangar="h")


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        (text_of(item("warpLance")), '"warpLance"', "unknown system `warpLance`"),
        (text_of(item("firecontrol")), '"firecontrol"', "did you mean `fireControl`"),
        (text_of(extras=[item("flag")]), '"flag"', "unknown system `flag`"),
        (text_of(mass=float("nan")), "NaN", "not a number"),
        (text_of(mass=10**400), "10000", "1 to 10,000"),
        (text_of(mass=None), "{", "finish the design"),
        (text_of(mass=True), "true", "whole number"),
        (text_of(hull=[30]), "[\n  30", "`hull` is a list"),
        (text_of(armour=[[1, 2, 3]]), "[\n   1,", "plain and regenerative"),
        (text_of(item("pds", id="x"), item("pds", id="x", z=0)), '"x",', "two items have the id `x`"),
        (text_of(item("salvoLauncher", magazine="gone")), '"gone"', "no `magazine` has that id"),
        (text_of(item("turret", ("F", 2), weapons=["gone"])), '"gone"', "no weapon has that id"),
        (text_of(item("pds", id="p"), item("turret", ("F", 2), weapons=["p", "p"])), '"p"\n   ]', "already in a"),
        (text_of(fighters=[_WING]), '"h"', "no `hangar` has that id"),
        (text_of(item("hangar", id="h"), fighters=[_WING, _WING | {"z": 0}]), '"h",', "already taken"),
        (text_of(item("mkp", arc="Q")), '"Q"', "`arc` cannot be `Q`"),
        (text_of(item("magazine", capacity=9000)), '{\n   "name": "magazine"', "cannot be 18000"),
        ('{"mass": 1,\n "mass": 2}', '"mass": 2', "already given on line 1"),
        ('{"mass": 1\n "hull": 2}', '"hull"', "comma"),
        ('{"mass": 1}\n{"a": 2}', '{"a"', "more text"),
        ("[" * 100_000, "[", "nested more than"),
        ('{"hull":' * 40 + "1" + "}" * 40, None, "nested more than"),
        (text_of()[:-1], None, "stops short"),
        ('{"name": "left-pad"}', "{", "no `hull` or `ships`"),
        ('{"name": "Red", "ships": []}', "[]", "no ships"),
        ('// Mine\n{"mass": 1}', "//", "text before the JSON"),
        ("", None, "empty"),
    ],
    ids=lambda value: (value or "")[:12],
)
def test_a_fault_is_an_error_at_its_place(cli, text, at, words):
    write("bad.json", text)
    for command in ("import", "check"):
        result = cli(command, "bad.json")
        line, column, message = re.search(r"bad\.json:(\d+):(\d+): error: (.*)", result.err).groups()
        assert result.status == 1
        assert words in message
        assert "\n".join(text.split("\n")[int(line) - 1 :])[int(column) - 1 :].startswith(at or "")
    assert list(tree(".")) == [Path("bad.json")]


def test_other_commands_take_the_files_directly(cli, resolve):
    json_file(everything())
    json_file({"name": "Red", "ships": [saved_ship(), saved_ship(), saved_ship(mass=120)]}, "red.json")
    json_file({"name": "Blue", "ships": [saved_ship(name="A"), saved_ship(name="B", mass=120)]}, "blue.json")
    write("fleet.yaml", "kind: fleet\nships:\n  - 2x SSD.json\n  - design: blue.json#B\n")
    assert [(each["kind"], each["mass"]) for each in cli("check red.json --json").json] == [
        ("fleet", 320),
        ("ship", 100),
        ("ship", 120),
    ]
    assert cli("check fleet.yaml --json").json[0]["mass"] == 520
    assert cli("render SSD.json red.json --format svg").status == 0
    assert sorted(map(str, tree("out"))) == ["SSD.svg", "red-1.svg", "red-2.svg", "red-3.svg"]
    assert Path("out/SSD.svg").read_text().count('data-type="pds"') == 1
    assert cli("book red.json").status == 0
    assert resolve("--from SSD.json --range 30 --target blue.json#A")["mean"] == pytest.approx(0.8, abs=1e-4)


def test_a_folder_means_its_json_only_if_it_has_no_yaml(cli):
    json_file(saved_ship(), "ships/a.json")
    assert [each["file"] for each in cli("check ships --json").json] == [str(Path("ships/a.json"))]
    assert cli("import ships -o ships").status == 0
    assert [each["file"] for each in cli("check ships --json").json] == [str(Path("ships/test.yaml"))]


def test_a_design_of_our_own_in_json_is_still_one(cli):
    json_file({"class": "Ours", "mass": 20, "hull": 6, "thrust": 4}, "ours.json")
    assert cli("check ours.json --json").json[0]["class"] == "Ours"
    assert "`ftsheet export`" in cli("import ours.json").err


def test_a_mangled_file_is_refused_or_gives_the_design_that_it_reads_as(cli):
    chooser = random.Random(7)
    for number in range(60):
        write("fuzz.json", mangled_ship(chooser))
        result = cli(f"import fuzz.json -o {number}")
        assert (result.status == 1) == (": error: " in result.err) == (not Path(str(number)).exists())
        if not result.status:
            direct, written = (cli(f"check {source} --json").json for source in ("fuzz.json", number))
            assert {each["total_npv"] for each in direct} == {each["total_npv"] for each in written}
