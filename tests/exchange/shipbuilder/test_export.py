from pathlib import Path

import pytest

from tests.support.builder_files import everything, json_file, read_json, saved_ship, tree
from tests.support.ships import design_file, write


def continuum(*systems, **keys):
    return design_file(*systems, **{"rules": "continuum", "ftl": True, **keys})


def test_the_file_has_all_that_the_builder_needs(cli):
    continuum(
        "firecon", "screen-2", "sml AP FP F", "magazine-6 er", "fighter-bay", craft=["heavy torpedo"], thrust="2A"
    )
    assert cli("export ship.yaml").out == f"Wrote 1 ship: {Path('out/ship.json')}\n"
    screen = {"name": "screen", "advanced": False, "area": False}
    assert read_json("out/ship.json") == {
        "name": "Test",
        "mass": 100,
        "orientation": "alpha",
        "hull": {"points": 30, "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [],
        "systems": [
            {"name": "drive", "thrust": 2, "advanced": True, "id": "id001"},
            {"name": "ftl", "advanced": False, "id": "id002"},
            {"name": "fireControl", "advanced": False, "id": "id003"},
            screen | {"id": "id004"},
            screen | {"id": "id005"},
            {"name": "magazine", "capacity": 2, "modifier": "er", "id": "id007"},
            {"name": "hangar", "isRack": False, "critRules": False, "id": "id008"},
        ],
        "ordnance": [{"name": "salvoLauncher", "leftArc": "AP", "numArcs": 3, "magazine": "id007", "id": "id006"}],
        "weapons": [],
        "extras": [],
        "fighters": [{"name": "fighters", "type": "torpedo", "mods": ["heavy"], "hangar": "id008", "id": "id009"}],
        "points": 100 + 60 + 30 + 20 + 4 + 30 + 9 + 18 + 27 + 54,
        "cpv": 83 + 60 + 30 + 20 + 4 + 30 + 9 + 18 + 9 + 84,
    }


def test_import_then_export_then_import_changes_nothing(cli):
    ships = [everything(), everything() | {"orientation": "beta", "flawed": True}, *[saved_ship(civilian=True)] * 2]
    cli("import", json_file({"name": "Red", "notes": "Mine.", "ships": ships}), "-o", "first")
    assert cli("export first/red/fleet.yaml").status == 0
    assert [ship["mass"] for ship in read_json("out/red.json")["ships"]] == [100, 100, 200, 200]
    assert "stores" not in cli("import out/red.json -o second").err
    assert tree("first") == tree("second")
    assert len(tree("first")) == 4


def test_all_that_the_format_cannot_hold_is_listed(cli):
    listed = {
        "damage-shield-2": "`damage-shield`",
        "cloak": "`cloak`",
        "beam-5 F": "`beam-5`",
        "beam-3 FP FS": "not side by side",
        "beam-3 F fixed": "`fixed` on `beam`",
        "beam-3 F weak FP": "weak arcs",
        "pds mini": "`mini` on `pds`",
        "k-gun-7 F flak": "`k-gun-7`",
        "pulse-torpedo F overload": "`overload`",
        "variable-torpedo F": "`variable-torpedo`",
        "magazine-2": "at least 2",
        "magazine-7 er_salvos=1": "mixed load",
        "shipyard-2": "`shipyard`",
    }
    craft = ["light missile", {"shuttle": 2}, "gunboats beam=1"]
    continuum(*listed, "fighter-bay", "boat-bay-6", mass=301, hull=40, craft=craft, options=["massless-adfc"])
    result = cli("export ship.yaml")
    expected = [*listed.values(), "`light missile`", "`shuttle`", "no `gunboat-rack`", "mass of 301", "`massless-adfc`"]
    assert result.status == 1
    assert [words for words in expected if words not in result.err] == []
    assert result.err.count("error: the Ship Builder's format cannot hold") == len(expected)
    assert not Path("out").exists()


def test_a_system_that_a_club_has_changed_cannot_be_held(cli):
    write("club.yaml", "kind: rules\nsystems:\n  pds: {replaces: true, points: 2}\n")
    assert "`pds` as a house rule defines it" in cli("export", continuum("pds", include=["club.yaml"])).err


@pytest.mark.parametrize(
    ("source", "words"), [("ground/bastion", "only ships"), ("examples/club", "house rules"), ("ship.yaml", "over by")]
)
def test_only_legal_ships_are_exported(cli, source, words):
    continuum("80x pds")
    result = cli("export", source)
    assert result.status == 1
    assert words in result.err


def test_the_totals_are_the_builders_and_a_difference_is_told(cli):
    result = cli("export", continuum("screen-1", "16x pds", mass=24, hull=2, thrust=2))
    assert read_json("out/ship.json")["points"] == 24 + 4 + 4 + 4 + 9 + 48
    assert "mass used 25 (here 23), NPV 93 (here 87)" in result.err
    assert "over by 1 mass and the builder wants 3 hull boxes" in result.err


def test_a_fleet_book_design_is_exported_as_the_builder_will_see_it(cli):
    design_file("firecon", "ecm", "cargo-10", "hangar-4", "submunition F", "mt-missile", name="Solo")
    result = cli("export ship.yaml")
    saved = read_json("out/ship.json")
    assert [(bay["type"], bay["capacity"]) for bay in saved["systems"][3:]] == [
        *[("cargo", 3)] * 2,
        *[("cargo", 2)] * 2,
        ("tender", 4),
    ]
    assert [(each["leftArc"], each["numArcs"]) for each in saved["weapons"] + saved["ordnance"]] == [("FP", 3)] * 2
    for words in ("NPV 194 (here 207)", "prices by Project Continuum", "`submunition` with one arc", "`name`"):
        assert words in result.err


def test_nothing_is_overwritten_unasked_and_names_may_not_clash(cli):
    write("out/nac-huron.json", "mine")
    assert cli("export nac/huron").status == 1
    assert Path("out/nac-huron.json").read_text() == "mine"
    assert cli("export nac/huron nac/huron --force").status == 0
    assert "both be written" in cli("export", design_file(file="a/x.yaml"), design_file("pds", file="b/X.yaml")).err
    assert list(tree("out")) == [Path("nac-huron.json")]


def test_a_fleets_stock_ship_that_cannot_be_held_is_told_at_the_fleets_own_line(cli):
    write("fleet.yaml", "kind: fleet\nname: Red\nships:\n  - nac/huron\n  - 2x showcase/prism\n  - ground/bastion\n")
    result = cli("export fleet.yaml")
    shield, emitter, base = result.err.splitlines()
    assert shield.startswith("fleet.yaml:5:5: error: Prism: the Ship Builder's format cannot hold `me-shield`; ")
    assert "take it out of the fleet" in emitter
    assert "`ftsheet new NAME --from showcase/prism`" in emitter
    assert base.startswith("fleet.yaml:6:5: error: Bastion: ")
    assert (result.status, Path("out").exists()) == (1, False)


def test_the_advice_for_a_stock_ship_can_be_followed_to_the_end(cli):
    assert cli("export showcase/prism").err.startswith("ftsheet: error: Prism: ")
    assert "--from showcase/fencer`" in cli("export showcase/fleet").err
    cli("new Glass --from showcase/prism")
    errors = cli("export glass.yaml").err.splitlines()
    assert [line.startswith("glass.yaml:") and "`remove`" in line for line in errors] == [True, True]
    write("glass.yaml", "class: Glass\nbased_on: showcase/prism\nremove: [me-shield-4, 2x me-emitter]\n")
    assert cli("export glass.yaml").status == 0


def test_a_fault_in_the_users_own_file_stays_there(cli):
    continuum("cloak")
    write("fleet.yaml", "kind: fleet\nname: Red\nships: [ship.yaml]\n")
    assert cli("export fleet.yaml").err == cli("export ship.yaml").err


def test_a_fleets_option_that_cannot_be_held_is_told_once_where_it_is_written(cli):
    write("fleet.yaml", "kind: fleet\nname: Red\noptions: [kinetic-discount]\nships: [nac/huron, nac/victoria]\n")
    (line,) = cli("export fleet.yaml").err.splitlines()
    assert line.startswith("fleet.yaml:3:11: error: the Ship Builder's format cannot hold the option")
