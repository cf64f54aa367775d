"""Shields and threshold checks at the very edge of each rule. Every expected figure is from the rules.

Entered dice must all be used, so each line also shows that no other die is rolled.
"""

import pytest

from tests.support.ships import design_file


@pytest.mark.parametrize(
    ("line", "damage", "absorbed"),
    [
        # The first salvo collapses the shield, for one beam die. It cannot collapse again for the second.
        ("2xSML --shield 'globular-shield-1 collapse' --dice 1,1,2,2,4", 4, 1),
        # A third level is a spare, so a 5 loses 4.
        ("PT --range 5 --dice 4,5 --shield gravitic-shield-3", 1, 0),
        # Its points kill fighters and missiles, but only absorb a plasma bolt.
        ("PBL2 --dice 5,5 --shield ranged-damage-shield-3", 7, 3),
        # Half of 3 rounds up.
        ("B3 --range 5 --dice 4,4,4,2 --shield reflex-field", 2, 1),
        # Damage that only equals the level makes no emitter check.
        ("B2 --range 5 --dice 4,5 --shield me-shield-2", 1, 0),
        # The second try is at +1, so only a 6 beats a 6.
        ("B2 --range 5 --dice 4,6,3,6 --shield pinpoint-shield", 0, 3),
    ],
)
def test_what_a_shield_stops(resolve, line, damage, absorbed):
    result = resolve(line)
    assert (result["damage"], result["absorbed"]) == (damage, absorbed)


@pytest.mark.parametrize(("projected", "burns_out"), [(2, True), (3, False)])
def test_a_generator_with_no_point_left_by_projection_cannot_burn_out(resolve, projected, burns_out):
    notes = resolve(f"damage 2 --shield ranged-damage-shield-3 --projected {projected}")["notes"]
    assert ("burns out" in " ".join(notes)) == burns_out


@pytest.mark.parametrize(("damage", "is_overwhelmed"), [(3, False), (4, True)])
def test_the_original_damage_shield_is_overwhelmed_only_by_more_than_it_holds(resolve, damage, is_overwhelmed):
    notes = resolve(f"damage {damage} --shield 'damage-shield-3 original'")["notes"]
    assert ("overwhelmed" in " ".join(notes)) == is_overwhelmed


def test_a_gravitic_shield_halves_thrust_rounding_down(resolve):
    design_file("firecon", "B1", "gravitic-shield-1 penalty=thrust", thrust=5)
    notes = " ".join(resolve("--from ship.yaml --arc F --range 5 --from-active gravitic")["notes"])
    assert "has thrust 2" in notes


def test_a_drive_checks_once_for_one_row_even_where_it_may_check_twice(resolve):
    design_file(rules="continuum", thrust=4, options=["drive-checks-twice", "no-core-systems"])
    assert len(resolve("threshold ship.yaml --row 2 --dice 6")["lost"]) == 1


def test_a_six_gives_life_support_six_turns(resolve):
    design_file()
    (lost,) = resolve("threshold ship.yaml --row 2 --dice 1,6,1,6")["lost"]
    assert "6 turns" in lost["effect"]


def test_the_fourth_threshold_of_five_rows_loses_the_last_hold(cli):
    design_file("cargo-83", hull={"boxes": 30, "rows": 5})
    assert "hold of 20" in cli("resolve threshold ship.yaml --row 4").out
