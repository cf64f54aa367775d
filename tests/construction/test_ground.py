"""Bases and settlements. Figures are from the rules' tables."""

import pytest

from tests.support.ships import codes, load, write


def base_file(*lines, mass=100):
    return write("base.yaml", "\n".join(["kind: base", "class: Test", f"mass: {mass}", *lines, ""]))


def settlement_file(line):
    return write("town.yaml", f"kind: settlement\nclass: Test\n{line}\n")


def test_a_base_costs_its_mass_its_structure_and_its_armour():
    base = load(base_file("armour: 13"))
    assert (base.npv, base.rows, base.mass_used, base.valid) == (176, (13, 13, 12, 12), 63, True)


def test_half_a_box_of_structure_rounds_up():
    assert sum(load(base_file(mass=45)).rows) == 23


@pytest.mark.parametrize(("armour", "level"), [(0, 0), (12, 0), (13, 1), (25, 1), (26, 2)])
def test_only_full_rows_of_armour_harden(armour, level):
    assert load(base_file(f"armour: {armour}")).hardening == level


@pytest.mark.parametrize(
    ("line", "place", "fix"),
    [
        ("thrust: 2", "4:1", "a base cannot have a drive; remove `thrust`"),
        ("ftl: true", "4:1", "remove `ftl`"),
        ("hull: 20", "4:1", "remove `hull`"),
        ("systems: [drive-node]", "4:11", "remove `drive-node`"),
        ("systems: [screen-1]\natmosphere: thin", "4:11", "remove it, or write `atmosphere: none`"),
    ],
)
def test_what_a_base_may_not_have_has_a_place_and_a_fix(cli, line, place, fix):
    status, _, err = cli("check", base_file(line))
    assert status == 1
    assert any(said.startswith(f"base.yaml:{place}: error:") and fix in said for said in err.splitlines()), err


@pytest.mark.parametrize("shield", ["screen-1", "damage-shield-2", "void-shield-3", "kinetic-shield-1"])
def test_shields_need_an_airless_world(shield):
    assert codes(load(base_file(f"systems: [{shield}]"))) == []
    assert codes(load(base_file(f"systems: [{shield}]", "atmosphere: very-thin"))) == ["not-on-a-base"]


@pytest.mark.parametrize(
    ("line", "strength"),
    [
        ("type: Hamlet", 20),
        ("type: village", 100),
        ("type: small-town", 400),
        ("type: Large Town", 2_000),
        ("type: City", 10_000),
        ("type: Large City", 40_000),
        ("population: 1", 1),
        ("population: 100", 22),
        ("population: 1000", 100),
        ("population: 10000", 464),
        ("population: 1,000,000", 10_000),
        ("population: 8000000000", 4_000_000),
        ("population: 1000\ntype: City", 100),
    ],
)
def test_a_settlement_has_strength_and_no_price(cli, line, strength):
    (found,) = cli("check", settlement_file(line), "--json").json
    assert (found["strength"], found["npv"], found["valid"]) == (strength, None, True)


def test_a_settlement_needs_a_size(cli):
    status, _, err = cli("check", settlement_file("type: Town"))
    assert status == 1
    assert err.startswith("town.yaml:3:7: error:")
    assert "give a `population`" in err


def test_a_settlements_strength_is_a_number_and_not_boxes(cli, tmp_path):
    assert cli("render", settlement_file("type: Large City"), "--format", "svg").status == 0
    sheet = (tmp_path / "out/town.svg").read_text(encoding="utf-8")
    assert "40,000" in sheet
    assert 'class="hull-box"' not in sheet


def test_one_book_holds_a_carrier_its_craft_a_base_and_a_settlement(cli):
    status, out, err = cli("book craft/hive ground/bastion ground/landfall")
    assert status == 0, err
    assert "Wrote 6 " in out + err
