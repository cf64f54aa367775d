"""Values worked by hand from the text of Project Continuum 1.1.4. Each test is named for its section."""

import pytest

from tests.support.ships import cost, ship_with

REFLEX = "--shield reflex-field --active reflex-field"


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
