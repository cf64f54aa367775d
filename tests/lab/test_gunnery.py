"""How the captain shares out its guns, and the damage that they do, against figures worked out from the rule books."""

from statistics import mean, stdev

import pytest

from ftsheet.lab.allotment import CandidateTarget, Gun, allot_guns
from tests.lab.test_captain import matchup
from tests.support.ships import design_file

BEAM_DIE = 0.8
"""A 4 or 5 scores 1, and a 6 scores 2 and rolls again: m = 4/6 + m/6."""


def fire_once(*systems, hull=4, shields=(), places=None):
    """Return the volleys of a ship's first turn against three unarmed ships, and its record of fire controls."""
    target = design_file(*shields, file="target.yaml", hull=hull)
    battle = matchup(design_file(*systems, mass=200), f"3x {target}", distance=None if places else 6)
    table = battle._set_up(0, keeps_log=True)
    for ship, (x, y) in zip(table.ships, places or (), strict=False):
        ship.x, ship.y = x, y
    battle._gunnery.play_fire(table, 0)
    volleys = [entry.title.partition(" fires ")[2].partition(" at ")[0] for entry in table.log]
    return [volley for volley in volleys if volley], table.ships[0].state.fire_controls


@pytest.mark.parametrize(("firecons", "shares"), [(1, [24]), (2, [15, 9]), (3, [9, 9, 6])])
def test_each_target_gets_enough_while_fire_controls_last(firecons, shares):
    # Four boxes call for a mean of 4 + 1.25 × 2, which is nine dice.
    volleys, controls = fire_once(f"{firecons}x firecon", "24x beam-1")
    assert volleys == [f"{share}× Class-1 beam" for share in shares]
    assert len(controls) == firecons


def test_nothing_is_held_back_from_a_ship_that_may_survive():
    assert fire_once("3x firecon", "24x beam-1", hull=20)[0] == ["24× Class-1 beam"]


def test_more_is_spent_on_a_shielded_ship():
    # A die's mean against a level-2 screen is 2/6 + 0.8/6, so 14 dice make 6.5.
    assert fire_once("3x firecon", "24x beam-1", shields=["screen-2"])[0][0] == "14× Class-1 beam"
    assert fire_once("3x firecon", "24x beam-1", shields=["damage-shield-5"])[0] == ["24× Class-1 beam"]


def test_a_fire_control_is_kept_for_torpedoes():
    volleys, controls = fire_once("3x firecon", "30x beam-1", "pulse-torpedo F")
    assert "torpedo" in " ".join(volleys)
    assert sum(map(len, controls.values())) == 3


@pytest.mark.parametrize(("firecons", "expected"), [(1, ["Class-3 beam"]), (2, ["Class-3 beam", "Class-2 beam"])])
def test_a_gun_that_bears_only_on_another_ship_fires_at_it(firecons, expected):
    places = [(0, 0), (0, 6), (1, 6), (6, -3)]
    guns = ("beam-3 F", "beam-2 FS AS A")
    assert fire_once(f"{firecons}x firecon", *guns, hull=20, places=places)[0] == expected


def test_the_first_target_gets_the_guns_that_cannot_reach_the_second():
    long, short = Gun("long", 2, "shared"), Gun("short", 2, "shared")
    assert allot_guns([CandidateTarget([long, short], 2), CandidateTarget([long], 2)], 2) == [{"short"}, {"long"}]


@pytest.mark.parametrize(
    ("ship", "distance", "expected"),
    [
        ("nsl/markgraf", 9, 12 * BEAM_DIE),
        # Two class-3 K-guns double on 1-3, and two class-1 on a 1. They hit on 3+ at 9 mu, and on 2+ at 6.
        ("kravak/si-tek", 9, 4 / 6 * (2 * 4.5 + 2 * 7 / 6)),
        ("kravak/si-tek", 6, 5 / 6 * (2 * 4.5 + 2 * 7 / 6) + 5 * 4 / 6),
        (("firecon", "3x mkp F"), 9, 3 * 4 * 4 / 6),
        # Five pulsers of six dice, and a class-3 plasma bolt.
        ("phalon/keraph", 9, 30 * BEAM_DIE + 3 * 3.5),
        ("savasku/var-arr-sha", 9, 12 * BEAM_DIE),
    ],
)
def test_a_first_turn_does_the_damage_that_the_rules_give(ship, distance, expected):
    firer = ship if isinstance(ship, str) else design_file(*ship)
    duel = matchup(firer, design_file(file="hulk.yaml", mass=800, hull=300), distance=distance, turns=1)
    damage = [300 - duel.play(number).hull_by_turn[1][1] for number in range(300)]
    assert mean(damage) == pytest.approx(expected, abs=3 * stdev(damage) / 300**0.5)
