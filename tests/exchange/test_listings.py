"""Listings as people post them."""

import io
import json
import textwrap
from pathlib import Path

import pytest
import yaml

from ftsheet.exchange.importing import import_text
from ftsheet.messages.problems import InputError
from tests.support.listings import PANEL, REGISTRY, STYLES, SYSTEMS, TERSE


def read(text):
    (design,) = import_text(text)
    return yaml.safe_load(design.text), [problem.code for problem in design.problems]


def assert_is_osprey(design):
    keys = yaml.safe_load(design.text)
    assert [keys.get(key) for key in ("class", "mass", "hull", "armour", "thrust", "ftl")] == [
        "Osprey",
        60,
        18,
        4,
        4,
        True,
    ]
    assert (sorted(keys["systems"]), keys["stated"]["npv"]) == (SYSTEMS, 202)
    assert {problem.code for problem in design.problems} <= {"assumed"}


def rewrap(text, width, quote=""):
    return "\n".join(quote + part for line in text.splitlines() for part in textwrap.wrap(line, width))


@pytest.mark.parametrize("style", STYLES)
def test_each_style_however_it_was_pasted(style):
    text = STYLES[style]
    quoted, spaced = textwrap.indent(text, "> > "), text.replace("\n", "\r\n\r\n")
    for pasted in (text, quoted, spaced, f"[code]{text}[/code]", text.replace(" ", "\xa0"), text.replace(" x ", " × ")):
        (design,) = import_text(pasted)
        assert_is_osprey(design)


@pytest.mark.parametrize("width", range(36, 80, 3))
def test_a_mail_program_may_wrap_a_line_anywhere(width):
    for text in (PANEL, REGISTRY):
        (design,) = import_text(rewrap(text, width, "> "))
        assert_is_osprey(design)


@pytest.mark.parametrize("gap", ["", "\n", "\n-----\n"])
def test_many_ships_in_one_text(gap):
    designs = import_text(gap.join([PANEL, TERSE, TERSE, STYLES["table"], REGISTRY, REGISTRY]))
    assert len({design.file_name for design in designs}) == 6
    for design in designs:
        assert_is_osprey(design)


def test_what_is_not_understood_is_reported_and_kept():
    chat = "I would add ECM, but it costs too much for a ship of this size."
    (design,) = import_text(
        f"Subject: my new class of cruiser\n\n{REGISTRY.replace('Notes:', '  1 x Wibbler')}\n{chat}"
    )
    assert [(each.code, each.place.line) for each in design.problems] == [("not-understood", n) for n in (1, 26, 28)]
    comments = [line for line in design.text.splitlines() if line.startswith("# Not read")]
    assert [line.partition(": ")[2] for line in comments] == ["Subject: my new class of cruiser", "1 x Wibbler", chat]
    assert sorted(yaml.safe_load(design.text)["systems"]) == SYSTEMS


@pytest.mark.parametrize(
    ("figures", "ftl", "beams"),
    [
        # The hull, the drive and the fire control take 6 + 4 + 1, and cost 20 + 12 + 8 + 4 on mass 20.
        ("Mass 20, hull 6, cost 69", True, ["beam-3 FP F FS AS"]),
        ("Mass 20, hull 6, cost 71", False, ["beam-3 all"]),
        ("Mass 20, hull 9", True, ["beam-3 F"]),
    ],
)
def test_the_stated_figures_settle_arcs_and_ftl(figures, ftl, beams):
    keys, codes = read(f"Tern class Frigate\n{figures}\nThrust 4\nFire control\nClass 3 battery")
    assert (keys["ftl"], keys["systems"][1:], codes) == (ftl, beams, ["assumed", "assumed"])


def test_like_weapons_may_differ_in_their_arcs():
    keys, _ = read("Tern class Frigate\nMass 20\nHull 8\nThrust 4/FTL\nFCS\n2 Class 2")
    assert keys["systems"] == ["firecon", "beam-2 FP F FS", "beam-2 all"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Hangar bays: 2 bays each holding 6 fighters", {"systems": ["2x fighter-bay"]}),
        ("2 fighter groups", {"systems": ["2x fighter-bay"], "craft": ["2x fighters"]}),
        ("Armament: 1 x Class 1, 1 x Class 3 K-guns", {"systems": ["k-gun-1", "k-gun-3 F"]}),
        ("Shell: 6/4", {"armour": [6, 4]}),
        ("Damage: 6/6/6/6/6", {"hull": {"boxes": 30, "rows": 5}}),
        ("Sens: Superior", {"systems": ["sensors superior"]}),
        ("Strm: Full", {"systems": ["streamlining full"]}),
        ("(318 pts + fighters)", {"stated": {"npv": 318}, "systems": None, "craft": None}),
        ("Magazine Capacity: 3 standard salvoes", {"systems": ["magazine-6"]}),
        ("2 Magazines 12 36", {"systems": ["2x magazine-6"]}),
        ("PDS 4 12", {"systems": ["4x pds"]}),
        ("Non-FTL", {"ftl": False}),
        ("Class 2 graser (F)", {"rules": "continuum"}),
        ("Notes: Fast,\nand has ECM on loan.", {"description": "Fast, and has ECM on loan.", "systems": None}),
    ],
)
def test_phrases(line, expected):
    keys, codes = read(f"Tern class Cruiser\nMass: 100\nHull: 30\nThrust: 4\n{line}")
    assert {key: keys.get(key) for key in expected} == expected
    assert "not-understood" not in codes


@pytest.mark.parametrize("name", ["Minelayer", "Minesweeper"])
def test_a_ship_may_be_named_for_a_system(name):
    keys, _ = read(f"{name}\nMass 10\nHull 8\nThrust 2")
    assert (keys["class"], keys["mass"], keys.get("systems")) == (name, 10, None)


def test_figures_that_disagree_are_reported():
    assert read(REGISTRY.replace("202", "205"))[1] == ["stated-differs"]
    assert read(REGISTRY.replace("5/5/4/4", "5/5/5/4"))[1] == ["stated-differs"]


def test_our_own_listing_may_be_quoted_and_wrapped(cli):
    keys, codes = read(rewrap(cli("check --text nac/ark-royal").out, 52, "> "))
    assert (keys["faction"], keys["stated"]["total_npv"], codes) == ("New Anglian Confederation", 798, [])


def test_text_with_no_ship_is_refused():
    with pytest.raises(InputError, match="no ship was found"):
        import_text("Has anyone tried 2 PDS?\nIt seems cheap.")


def test_pasted_text_opens_no_file():
    Path("club.yaml").write_text("kind: rules\nname: Club\n")
    keys, codes = read(REGISTRY.replace("Notes:", "Include: club.yaml"))
    assert ("include" in keys, codes) == (False, ["not-understood"])


def test_standard_input_and_no_overwriting(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(REGISTRY.encode("utf-16"))))
    assert cli("import -").status == 0
    assert cli("check osprey.yaml --json").json[0]["npv"] == 202
    Path("osprey.yaml").write_text("mine")
    Path("post.txt").write_text(PANEL)
    assert (cli("import post.txt").status, Path("osprey.yaml").read_text()) == (1, "mine")


def test_posted_listings_have_their_right_readings(cli, shared):
    folder = shared / "reference/listings"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        (design,) = import_text((folder / name).read_text())
        Path("a.yaml").write_text(design.text)
        keys, report = yaml.safe_load(design.text), cli("check a.yaml --json").json[0]
        assert "not-understood" not in [problem.code for problem in design.problems], name
        assert (report["mass"], report["npv"], report["lines"][1]["mass"]) == tuple(
            map(expected.get, ("mass", "npv", "hull"))
        )
        assert (keys.get("armour", 0), keys["thrust"], keys["ftl"]) == tuple(
            map(expected.get, ("armour", "thrust", "ftl"))
        )
        assert (keys.get("systems", []), keys.get("stated", {}).get("npv")) == (
            expected["systems"],
            expected["stated_npv"],
        )


@pytest.mark.parametrize(
    ("line", "systems"),
    [
        ("Two class 1s", ["2x beam-1"]),
        ("1 Pulse Torpedo Tube (F)", ["pulse-torpedo F"]),
        ("Armament: 1 SM launcher (FP,F,FS) with 1 Magazine (capacity 4 MASS)", ["sml FP F FS", "magazine-4"]),
        ("Hangar bays: 2 bays holding 12 fighters", ["2x fighter-bay"]),
        ("2 SM racks (FP,F,FS)", ["2x smr FP F FS"]),
        ("1 Needle gun (F)", ["needle-beam F"]),
        ("Level two screens", ["screen-2"]),
        ("30 cargo", ["cargo-30"]),
    ],
)
def test_other_words_for_a_system(line, systems):
    keys, _ = read(f"Tinker class Tender\nMass 100\nWeak hull\nThrust 2, FTL\n{line}\n")
    assert keys["systems"] == systems
