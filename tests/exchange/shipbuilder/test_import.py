"""Expected figures are worked from the rules and the builder's documented prices."""

from pathlib import Path

import pytest

from tests.support.builder_files import everything, item, json_file, read_yaml, saved_ship, tree
from tests.support.ships import load, write


def gun(name, rating, arcs, **keys):
    return item(name, arcs, **{"class": rating}, **keys)


def test_it_writes_what_a_person_would_type(cli):
    result = cli("import", json_file(everything() | {"class": "Carrier"}))
    assert (result.status, result.out) == (0, "Wrote 1 ship: test.yaml\n")
    assert Path("test.yaml").read_text().splitlines() == [
        "class: Test",
        "type: Carrier",
        "description: |-",
        "  Two lines",
        "  of *Markdown*.",
        "rules: continuum",
        "mass: 200",
        "hull: 30",
        "armour: [3, 1]",
        "thrust: 4",
        "systems:",
        "  - regenerative-armour-2 layer=2",
        "  - firecon",
        "  - magazine-4",
        "  - magazine-6 er",
        "  - fighter-bay",
        "  - gunboat-rack",
        "  - turret AP FP F",
        "  - troops-2 capacity=5",
        "  - screen-1",
        "  - sml FP F FS magazine=2",
        "  - sml FP F FS magazine=1",
        "  - beam-3 F turret=1",
        "  - pds turret=1",
        "  - mkp FS",
        "craft:",
        "  - {fighters: [heavy, graser]}",
        "  - gunboats beam=1 k_gun=1 ecm=1",
    ]
    assert load("test.yaml").valid


@pytest.mark.parametrize(
    ("items", "forms", "words"),
    [
        ([item("pds"), item("grapeshot"), item("pds")], ["2x pds", "grapeshot"], ""),
        ([item("screen"), item("screen")], ["screen-2"], ""),
        ([item("screen", area=True)] * 2, ["2x screen-1 area"], ""),
        ([item("antiMatterMissile"), item("submuntion")], ["antimatter-missile FP F FS", "submunition FP F FS"], ""),
        ([item("spinalBeam"), item("pulser", ("F", 6), range="undefined")], ["spinal-beam short", "pulser all"], ""),
        ([item("bay", type="boat", capacity=4, ratio=0.5)], ["boat-bay-4 weight=2"], ""),
        ([item("bay", type="tender", capacity=2.5)], ["tender-bay-3 weight=4"], "rounded up to 3"),
        ([item("turret", ("A", 5), weapons=[])], ["turret AP FP F FS AS"], "empty"),
        ([gun("graser", 1, ("F", 6), highIntensity=True)], ["graser-1 all"], "only a heavy graser"),
        ([gun("beam", 2, ("F", 2))], ["beam-2 AP FP"], "broadside"),
        ([item("magazine"), item("salvoLauncher", ("FP", 3))], ["magazine-4", "sml FP F FS"], "fed by number 1"),
        (
            [item("salvoLauncher", ("FP", 3))],
            ["sml FP F FS"],
            "breaks a rule: the salvo missile launcher has no salvo magazine",
        ),
        ([item("pds", x=3, glyph="<svg/>")], ["pds"], "`x` and `glyph` have no effect"),
    ],
)
def test_items(cli, items, forms, words):
    result = cli("import", json_file(saved_ship(*items)))
    assert result.status == 0
    assert read_yaml()["systems"] == ["firecon", *forms]
    assert words in result.err


@pytest.mark.parametrize(
    ("name", "keys", "priced"),
    [
        ("beam", {"class": 1}, "666666"),
        ("kgun", {"class": 1}, "666666"),
        ("beam", {"class": 2}, "223336"),
        ("emp", {"class": 2}, "333336"),
        ("graser", {"class": 2}, "333336"),
        ("phaser", {"class": 1}, "333336"),
        ("graser", {"class": 1}, "333666"),
        ("ads", {}, "333666"),
        ("graser", {"class": 1, "heavy": True}, "133666"),
        ("pulser", {}, "133666"),
        ("gatling", {}, "123336"),
        ("meson", {}, "113336"),
        ("needle", {"class": 1}, "223333"),
        ("fusion", {}, "123333"),
        ("kgun", {"class": 2}, "122222"),
        ("kgun", {"class": 3}, "111111"),
    ],
)
def test_an_arc_count_that_does_not_exist_is_read_as_the_builder_prices_it(name, keys, priced):
    for stored, count in enumerate(map(int, priced), 1):
        ship = load(json_file(saved_ship(item(name, ("AP", stored), **keys))))
        assert ship.valid
        assert ship.design.systems[-1].arc_count == count
        assert ("arcs-changed" in [problem.code for problem in ship.problems]) == (count != stored)


def test_beta_orientation_is_the_broadside_arcs_and_has_no_broadside_mounts(cli):
    cli("import", json_file(saved_ship(item("mkp", arc="FS"), gun("beam", 2, ("A", 2)), orientation="beta")))
    assert read_yaml()["systems"] == ["firecon", "mkp S", "beam-2 PA P PF"]
    assert load("test.yaml").valid


@pytest.mark.parametrize("name", ["No", "010", "1701", "nUll", "A: b #1", "[x]", "*", "Łódź 🚀", "'q'"])
def test_text_stays_text(cli, name):
    notes = f"• {name}\n  – indented \n\n---\nkind: fleet"
    assert cli("import", json_file(saved_ship(name=name, notes=notes)), "-o", "in").status == 0
    design = load(str(*Path("in").iterdir())).design
    assert (design.class_name, design.description) == (name, notes)


@pytest.mark.parametrize(
    ("name", "stem"), [("../../Up", "up"), ("CON", "con-class"), ("C:\\a?b*.", "c-a-b"), ("?", "ship"), ("", "unnamed")]
)
def test_file_names_are_safe(cli, name, stem):
    assert cli("import", json_file(saved_ship(name=name)), "-o", "in").status == 0
    assert list(tree("in")) == [Path(f"{stem}.yaml")]


def test_notes_too_long_for_a_description_stay_as_a_comment(cli):
    assert "comment" in cli("import", json_file(saved_ship(notes="a" * 4000 + "tail\nmass: 1"))).err
    assert Path("test.yaml").read_text().endswith("# tail\n# mass: 1\n")
    assert load("test.yaml").valid


def test_a_fleet_is_a_folder_with_copies_counted_and_namesakes_apart(cli):
    ships = [saved_ship(item("pds", id="a")), saved_ship(item("pds", id="b")), saved_ship(mass=120)]
    library = [{"name": "Red/Blue", "notes": "Mine.", "ships": ships}, {"name": "red blue", "ships": ships[:1]}]
    assert cli("import", json_file(library), "-o", "in").out.startswith("Wrote 3 ships in 2 fleets")
    assert read_yaml("in/red-blue/fleet.yaml") == {
        "kind": "fleet",
        "name": "Red/Blue",
        "description": "Mine.",
        "ships": [{"design": "test.yaml", "count": 2}, {"design": "test-2.yaml"}],
    }
    assert cli("check in/red-blue-2/fleet.yaml").status == 0


def test_nothing_is_overwritten_unasked(cli):
    write("test.yaml", "mine")
    json_file(saved_ship())
    json_file(saved_ship(name="Other"), "other.json")
    result = cli("import *.json")
    assert result.status == 1
    assert "test.yaml:1:1: error: this file exists" in result.err
    assert Path("test.yaml").read_text() == "mine"
    assert not Path("other.yaml").exists()
    assert cli("import *.json --force").status == 0
    assert read_yaml()["class"] == "Test"


def test_a_faulty_file_writes_nothing_and_does_not_stop_the_others(cli):
    json_file({"name": "Mixed", "ships": [saved_ship(), saved_ship(item("warpLance"))]}, "bad.json")
    assert cli("import", "bad.json", json_file(saved_ship()), "-o", "in").status == 1
    assert list(tree("in")) == [Path("test.yaml")]


_WING = [item("fighters", type="standard", hangar="h")]
_SMALL = {"mass": 40, "hull": {"points": 10, "rows": 4, "stealth": "0", "streamlining": "none"}}


@pytest.mark.parametrize(
    ("ship", "stored", "words"),
    [
        (saved_ship(), (224, 224), None),
        (saved_ship(), (230, 224), "stores NPV 230, but by the rules it comes to NPV 224: the stored figures are out"),
        (saved_ship(item("screen"), **_SMALL), (97, 73), "at least 3"),
        (saved_ship(item("screen", area=True), **_SMALL), (116, 92), "least mass of an area screen"),
        (saved_ship(item("salvo", modifier="twostage")), (242, 242), "18 points for a two-stage"),
        (saved_ship(item("salvo", modifier="twostage"), flawed=True), (194, 194), "18 points for a two-stage"),
        (saved_ship(gun("beam", 5, ("F", 1))), (248, 248), "as the class below"),
        (saved_ship(item("hangar", id="h"), fighters=[_WING[0] | {"type": "multiRole"}]), (281, 342), "CPV of 126"),
        (saved_ship(item("hangar", id="h"), fighters=_WING), (251, 216), "left fighter wings out"),
        (saved_ship(), (124, 164), "hull boxes out of the CPV and before January 2023"),
    ],
)
def test_a_difference_from_the_stored_totals_is_explained(cli, ship, stored, words):
    file = json_file(ship | {"points": stored[0], "cpv": stored[1]})
    for command in ("import", "check"):
        result = cli(command, file)
        assert result.status == 0
        assert words in result.err if words else "stores" not in result.err
        assert ("out of date" in result.err) == (stored == (230, 224))


def test_the_oldest_files(cli):
    ship = saved_ship(item("missile"), item("bay", type="passenger", capacity=8), armour=[3, 2], invaders=[{"a": 1}])
    del ship["orientation"]
    result = cli("import", json_file(ship))
    assert read_yaml()["armour"] == [3, 2]
    assert read_yaml()["systems"] == ["firecon", "passengers-2", "heavy-missile FP F FS"]
    assert '`"ratio": 1`' in result.err
    assert "`invaders` has no effect" in result.err


def test_a_light_wing_loses_the_mods_that_it_cannot_have(cli):
    wing = item("fighters", type="lightAttack", mods=["heavy", "fast"], hangar="h")
    assert "cannot be `heavy`" in cli("import", json_file(saved_ship(item("hangar", id="h"), fighters=[wing]))).err
    assert read_yaml()["craft"] == [{"fighters": ["fast", "light", "attack"]}]
