"""Values worked by hand from the text of Project Continuum 1.1.4. Each test is named for its section."""

import pytest

from tests.support.ships import cost, design_file, ship_with

REFLEX = "--shield reflex-field --active reflex-field"


def design(*systems):
    return design_file(*systems, rules="continuum")


@pytest.mark.parametrize("enemy", ["standard", "heavy", "light"])
@pytest.mark.parametrize("role", ["standard", "interceptor", "attack"])
def test_8_13_spent_fighters_kill_one_on_a_six(continuum, role, enemy):
    assert continuum(f'dogfight "1 {role} spent" "6 {enemy}"')["sides"][0]["mean"] == pytest.approx(1 / 6, abs=1e-4)


@pytest.mark.parametrize("kind", ["fighters", "heavy", "salvo"])
def test_5_4_an_emp_has_no_reroll_as_point_defence(continuum, kind):
    assert continuum(f"point-defence emp-1 --at {kind} --strength 6")["mean"] == pytest.approx(1 / 3, abs=1e-4)


@pytest.mark.parametrize("wing", ["torpedo", "spent"])
@pytest.mark.parametrize("kind", ["salvo", "missile"])
def test_8_12_some_wings_cannot_intercept(says, wing, kind):
    assert "cannot fire at" in says(f'point-defence "6 fighters {wing}" --at {kind}')


def test_8_15_attack_fighters_intercept_at_minus_two(continuum):
    # Only the re-roll of a natural 6 can kill, and a fighter's plain die kills 0.4.
    assert continuum('point-defence "1 attack fighter" --at salvo')["mean"] == pytest.approx(0.4 / 6, abs=1e-4)


@pytest.mark.parametrize(
    ("fire", "damage", "note"),
    [
        ('"2 fighters" --dice 4,4,5', 0, "destroys 2 fighters"),
        ('"3 fighters" --dice 6,3,1,6,4,6', 0, "destroys 1 fighter:"),
        ('"2 fighters" "3 fighters" --dice 4,4,5,5,5,1,6', 2, "destroys 3 fighters"),
        ("B2 --range 1 --dice 4,4,5", 0, "The firer takes 1 damage"),
    ],
)
def test_7_25_a_reflex_field_destroys_the_fighters_that_did_damage(continuum, fire, damage, note):
    answer = continuum(f"{fire} {REFLEX}")
    assert answer["damage"] == damage and len(answer["notes"]) == 1 and note in answer["notes"][0]


def test_4_11_groups_at_a_reflex_field_still_make_one_check(continuum):
    answer = continuum(f'"1 fighter" "1 fighter" --hull 4 {REFLEX} --dice 4,4,1,1')
    assert answer["checks"] == [{"fails_on": 4, "rows": [1, 2]}]


@pytest.mark.parametrize(
    ("line", "boarders", "marines", "hull"),
    [
        ("4 --marines 2 --teams 3,3 --at-hull 2 --dice 2,5,4,1,4,4", 2, 0, 1),  # The book's example.
        ("2 --marines 2 --at-hull 2 --dice 4,3", 1, 2, 1),
        ("3 --marines 1 --at-hull 0 --dice 1,4,4,4", 3, 0, 0),
    ],
)
def test_12_7_the_attacker_sends_boarders_at_the_marines_or_the_hull(continuum, line, boarders, marines, hull):
    answer = continuum(f"board {line}")
    assert (answer["boarders"], answer["marines"], answer["hull"]) == (boarders, marines, hull)


def test_12_7_odds_of_boarders_at_the_hull(continuum, says):
    assert continuum("board 2 --marines 2 --at-hull 2")["mean"] == pytest.approx(1)
    assert "more than the 2 aboard" in says("board 2 --at-hull 3")


def test_9_1_a_gunboat_bay():
    assert cost("gunboat-bay", rules="continuum") == (24, 0)
    assert ship_with("gunboat-bay", rules="continuum", craft=["gunboats beam=6"]).valid


@pytest.mark.parametrize(
    ("line", "kills", "lost"),
    [
        ('"3 fighters" --at salvo --dice 5,5,1,6,5', 2, 1),
        ('"3 fighters" --at missile --dice 6,6,6,6', 1, 1),
        ('"1 fighter" --at salvo --dice 6,5,6,6', 2, 1),
        ('"1 fighter" pds --at salvo --dice 1,5', 1, 0),
    ],
)
def test_6_4_each_missile_that_a_fighter_kills_costs_one_on_a_six(continuum, line, kills, lost):
    answer = continuum(f"point-defence {line}")
    assert (answer["kills"], answer["fighters_lost"]) == (kills, lost)


def test_6_4_odds_of_losing_a_fighter(continuum):
    lost = continuum('point-defence "2 fighters" --at missile')["fighters_lost"]
    assert lost["mean"] == pytest.approx(11 / 36 / 6, abs=1e-4)


def test_6_4_fighters_are_at_risk_within_a_whole_attack(continuum):
    answer = continuum('SML --defence "2 fighters" --dice 2,5,1,6,3')
    assert answer["damage"] == 3 and "loses 1 fighter" in answer["notes"][0]


@pytest.mark.parametrize(
    ("line", "damage", "tubes"),
    [
        ("--dice 1,1", 0, 1),
        ("--dice 1,2", 0, 0),
        ("B1 --dice 2,1,1", 3, 0),
        ("B1 --dice 1,4,1", 1, 1),
        ("--shield pinpoint-shield --dice 1,1", 0, 1),
    ],
)
def test_5_14_two_ones_destroy_an_overloaded_tube(continuum, line, damage, tubes):
    answer = continuum(f'"pulse-torpedo overloaded" {line} --range 4')
    assert (answer["damage"], answer.get("tubes_destroyed", 0)) == (damage, tubes)


def test_5_14_odds_and_limits_of_an_overload(continuum, says):
    answer = continuum('"2x pulse-torpedo overloaded" --range 4')
    assert answer["p_tube_destroyed"] == pytest.approx(71 / 1296, abs=1e-4)
    assert "cannot be overloaded" in says('"pulse-torpedo short overloaded"')
    assert "no overload upgrade" in says(f'"pulse-torpedo overloaded" --from {design("firecon", "pulse-torpedo F")}')


def test_5_8_a_phaser_needs_an_advanced_fire_control_for_its_other_modes(continuum, says):
    needle = '"phaser-1 as-needle" --range 5 --from'
    assert "needs an advanced" in says(f"{needle} {design('firecon', 'phaser-1 all')}")
    assert "needs an advanced" in says('point-defence "phaser-1 as-ads" --from ship.yaml')
    assert continuum(f"{needle} {design('firecon advanced', 'phaser-1 all')}")["dice"] == 1


def test_5_13_other_weapons_share_the_fire_control_of_a_needle(continuum):
    assert continuum("needle-beam-1 B2 --firecons 1 --range 5")["dice"] == 3


def test_7_4_a_ship_that_has_gone_active_has_stealth_1(continuum):
    fire = "B3 --range 30 --shield stealth-hull-2"
    assert (continuum(fire)["dice"], continuum(f"{fire} --gone-active")["dice"]) == (0, 1)


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        pytest.param("spinal-beam --at fighters --strength 99", 12 * 0.8, id="5.23"),
        pytest.param("plasma-cannon-1 --at gunboats --strength 99", 2, id="5.5"),
        pytest.param("emp-2 --at gunboats --strength 99", 2 * 0.8, id="5.4"),
        pytest.param("rocket-pod --at gunboats", 2 * 4 / 6, id="6.7"),
        pytest.param("rocket-pod --at heavy-gunboats", 2 * 3 / 6, id="6.7 and 9.2"),
        pytest.param("plasma-bolt-1 --at gunboats", 6, id="6.8"),
        pytest.param("point-defence 'gunboats gatling=1' --strength 99", 0.8, id="9.2"),
    ],
)
def test_kills_among_craft(continuum, line, mean):
    assert continuum(f"{line} --range 5")["mean"] == pytest.approx(mean, abs=1e-3)


def test_8_15_a_light_missile_is_easier_to_shoot_down(continuum):
    assert continuum('"8 light missile fighters" --pds 1 --dice 1,3')["damage"] == 0


def test_5_18_a_boarding_magazine_can_be_repaired(continuum):
    assert continuum("repair boarding-magazine --dice 1")["repairs"][0]["repaired"]
