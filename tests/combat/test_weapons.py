"""The Fleet Books' weapons. Every expected figure is from the rules, or from their worked examples."""

import pytest
from pytest import approx

from tests.support.ships import design_file

VOLLEY = "6xB1 --range 5 --dice 1,3,4,5,6,6,6,2,4"


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("B1 --range 5", 4 / 5),
        ("B1 --range 5 --screen 1", 19 / 30),
        ("B1 --range 5 --screen 2", 7 / 15),
        ("B1 --range 5 --shield vapour-shroud", 7 / 15),
        ("B1 --range 5 --option no-rerolls", 2 / 3),
        ("B1 --range 5 --option no-rerolls --screen 1", 1 / 2),
        ("B1 --range 5 --option no-rerolls --screen 2", 1 / 3),
        ("60xB1 --range 5 --armour 10 --hull 66", 48),
        ("PT --range 14 --screen 2", 7 / 4),
        ("needle --range 12", 1 / 3),
        ("SMP --range 7 --screen 2", 8 / 5),
        *((f"K{n} --range 6", 5 / 6 * each) for n, each in enumerate([7 / 6, 8 / 3, 9 / 2, 20 / 3, 55 / 6, 11], 1)),
        ("MKP --range 12", 8 / 3),
        ("scattergun --range 6 --screen 1", 2 / 3),
        ("SML --range 24", 49 / 4),
        ("SML --pds 1", 25277 / 2592),
        ("SMR --pds 2", 1463 / 192),
        ("'SMR er' --range 36", 49 / 4),
        ("mt-missile --pds 1", 35 / 6),
        ("PBL1", 7 / 2),
        ("PBL1 --screen 1", 5 / 2),
        ("PBL1 --screen 2", 5 / 3),
        ("nova --range 30", 14),
        ("wave-gun --range 25", 7),
        ("mine --screen 1", 19 / 15),
        ("PDS --range 6", 1 / 6),
        ("PDS --range 6 --armour 1", 0),
        ("'pulser L' --range 36", 4 / 5),
        ("pulser --set C --range 12", 24 / 5),
        ("'lance pod' --range 13", 7 / 6),
        ("'leech pod' --range 6", 4 / 3),
        ("fighters", 24 / 5),
        ("'1 attack fighter'", 1 + 2 / 15),
        ("'2 torpedo fighters' --screen 2", 5),
        ("'3 kravak fighters' --screen 2", 2),
        ("'3 fighters' --option fighter-morale", 6 / 5),
        ("ortillery --range 6 --screen 2", 1.6),
        ("2xB3 3xB2 --range 16 --focused", 5.6),
        ("B1 --range 5 --shield reflex-field --option no-rerolls", 1 / 3 * 2 / 6 + 1 / 6 * 3 / 6),
    ],
)
def test_mean_damage(resolve, line, mean):
    assert resolve(line)["mean"] == approx(mean, abs=1e-6)


def test_the_distribution_of_one_beam_die(resolve):
    distribution = resolve("B1 --range 1")["distribution"]
    assert [distribution[str(n)] for n in range(5)] == approx([1 / 2, 1 / 3, 1 / 12, 1 / 18, 1 / 72])


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        *((f"B3 --range {at}", dice) for at, dice in [(12, 3), (12.1, 2), ("12,1", 2), (36, 1), (36.1, 0), (0, 3)]),
        *((f"stinger --power 9 --range {at}", dice) for at, dice in [(12, 9), (20, 4), (30, 2)]),
        ("B3 --range 12 --sensors-damaged", 2),
        ("B3 --range 30 --sensors-damaged", 0),
        ("B1 --range 6 --sensors-damaged", 1),
        ("B1 --range 7 --sensors-damaged", 0),
    ],
)
def test_dice_by_range(resolve, line, dice):
    assert resolve(line)["dice"] == dice


@pytest.mark.parametrize(
    ("line", "armour", "hull"),
    [
        (f"{VOLLEY} --armour 4", [0], 5),
        (f"{VOLLEY} --armour 4 --screen 1", [0], 4),
        (f"{VOLLEY} --armour 4 --screen 2", [1], 3),
        (f"{VOLLEY} --armour 8/4/4", [7, 0, 0], 0),
        ("PT --range 14 --dice 4,5 --armour 4", [1], 2),
        ("PT --range 14 --dice 4,5 --armour 1", [0], 4),
        ("PT --range 14 --dice 4,5 --armour 8,4,4", [8, 2, 1], 0),
        ("PT --range 14 --dice 3 --armour 4", [4], 0),
        ("K3 --range 10 --dice 3,2 --armour 5", [4], 5),
        ("K3 --range 10 --dice 3,2 --armour 8,4,4", [7, 3, 3], 3),
        ("K6 --range 10 --dice 3,6", [], 6),
        ("MKP --range 1 --dice 6 --armour 3", [1], 6),
        ("MKP --range 1 --dice 6 --armour 1", [0], 7),
        ("SML --pds 2 --armour 10 --dice 5,4,6,2,3,6", [5], 4),
        ("PBL4 --pds 3 --dice 6,5,2,6,5,3", [], 14),
        ("PBL4 --pds 3 --dice 6,5,2,6,5,3 --screen 1", [], 8),
        ("PBL4 --pds 3 --dice 6,5,2,6,5,3 --shield shroud", [], 3),
        ("needle --range 5 --armour 4 --dice 5", [4], 1),
        ("2xB3 3xB2 --range 16 --focused --dice 4", [], 7),
        # Both first dice, then the beam's re-roll and the torpedo's damage. The beam lands first.
        ("B1 PT --range 5 --armour 3 --dice 6,2,4,5", [0], 5),
        ("PT B1 --range 5 --armour 3 --dice 2,6,5,4", [0], 5),
        ("2xSML --armour 9 --dice 1,2,5,3,3", [3], 5),
    ],
)
def test_entered_dice(resolve, line, armour, hull):
    result = resolve(line)
    assert (result["armour_left"], result["hull"]) == (armour, hull)


def test_the_json_contract(resolve):
    expected = {"rolls": [6, 4, 2, 5, 3], "damage": 4, "absorbed": 0, "void": 0, "armour": 4, "hull": 0}
    assert (
        resolve("2xB3 --range 14 --armour 9 --dice 6,4,2,5,3").items()
        >= (expected | {"threshold": None, "destroyed": False}).items()
    )


def test_odds_of_a_threshold_and_a_kill(resolve):
    # Four boxes in four rows: a torpedo that hits (5 in 6) kills on 4 to 6, and otherwise forces a check.
    result = resolve("PT --range 6 --hull 4")
    assert (result["p_destroyed"], result["p_threshold"], result["hull_mean"]) == approx((5 / 12, 5 / 12, 35 / 12))


def test_a_needles_six_knocks_out_a_system(resolve):
    assert resolve("2xneedle --range 9")["p_knocked_out"] == approx(11 / 36)
    assert resolve("needle --range 9 --dice 6")["knocked_out"] == 1


@pytest.mark.parametrize(
    ("die", "taken", "sent_back"), [(1, 7, 0), (2, 4, 0), (3, 0, 0), (4, 0, 0), (5, 0, 4), (6, 0, 7)]
)
def test_reflex_field(resolve, die, taken, sent_back):
    result = resolve(f"7xB1 --range 1 --shield reflex-field --dice 4,4,4,4,4,4,4,{die}")
    assert (result["damage"], result["notes"]) == (taken, [f"The firer takes {sent_back} damage."] * bool(sent_back))


def test_each_salvo_is_an_attack_of_its_own(resolve):
    assert [check["fails_on"] for check in resolve("2xSML --hull 12 --dice 1,1,3,3")["checks"]] == [6, 5]


def test_a_table_over_all_ranges(resolve):
    assert [(band["over"], band["to"], band["dice"]) for band in resolve("B3 B1")["bands"]] == [
        (0, 12, 4),
        (12, 24, 2),
        (24, 36, 1),
    ]


class TestWholeShips:
    def reasons(self, result):
        return {unfired["weapon"]: unfired["reason"] for unfired in result["not_fired"]}

    def test_all_that_bears_and_reaches(self, resolve):
        result = resolve("--from nac/victoria --arc FP --range 14 --target esu/rostov")
        assert (result["dice"], result["mean"]) == (5, approx(5 * 19 / 30))
        reasons = self.reasons(result)
        assert reasons["2× Pulse torpedo F"] == "does not bear"
        assert reasons["2× Class-1 beam"].startswith("out of range")

    def test_the_aft_arc(self, resolve):
        assert resolve("--from nac/harrison --arc A --range 5")["mean"] == 0
        assert resolve("--from nac/harrison --arc A --range 5 --option aft-fire")["mean"] == approx(0.8)

    def test_one_shot_weapons_wait_to_be_asked(self, resolve):
        line = "--from fse/ibiza --arc F --range 5"
        asked = ["", "--one-shot", "--also 1xSMP", "SMP"]
        assert [resolve(f"{line} {words}")["dice"] for words in asked] == [2, 8, 5, 6]

    def test_torpedoes_need_a_fire_control_of_their_own(self, resolve):
        design_file("firecon", "beam-1", "pulse-torpedo F")
        result = resolve("--from ship.yaml --arc F --range 5")
        assert (result["fired"], self.reasons(result)) == (
            ["Pulse torpedo F"],
            {"Class-1 beam": "no fire control is left for it"},
        )
        assert resolve("--from ship.yaml --arc F --range 5 --firecons 0")["mean"] == 0

    def test_weak_fixed_and_broadside_arcs(self, resolve, cli):
        design_file("firecon", "beam-4 F weak FP FS", "beam-3 F fixed")
        assert [resolve(f"--from ship.yaml --arc {arc} --range 5")["dice"] for arc in ("F", "FS", "AS", 20, 10)] == [
            7,
            3,
            0,
            4,
            7,
        ]
        design_file("firecon", "beam-2 PA P PF")
        assert [resolve(f"--from ship.yaml --arc {arc} --range 5")["dice"] for arc in ("P", "S", 200, 215)] == [
            2,
            0,
            0,
            2,
        ]
        assert "SF S SA PA P PF" in cli("resolve --from ship.yaml --arc F --range 5").err

    def test_power_pays_for_pods_and_then_for_stingers(self, resolve):
        line = "--from savasku/fo-vur-ath --arc F --range 10"
        assert [resolve(f"{line} {words}")["dice"] for words in ("", "--power 4", "--also 'lance pod'")] == [9, 4, 7]

    def test_a_targets_point_defence_meets_a_salvo(self, resolve):
        assert resolve("SML --target nac/ticonderoga")["mean"] == approx(1463 / 192)

    def test_an_active_shield_stops_its_own_ships_fire(self, resolve):
        design_file("2x firecon", "beam-1", "pulse-torpedo F", "gravitic-shield-1", "globular-shield-1")
        line = "--from ship.yaml --arc F --range 5 --from-active"
        assert [resolve(f"{line} {kind}")["fired"] for kind in ("gravitic", "globular")] == [["Class-1 beam"], []]
        design_file("2x firecon", "pulse-torpedo F", "gravitic-shield-2 thirds", thrust=7)
        result = resolve(f"{line} gravitic")
        assert (result["dice"], result["notes"][0][-9:]) == (1, "thrust 2.")

    def test_a_spinal_weapon_fires_alone(self, resolve):
        design_file("firecon", "beam-3 F", "wave-gun")
        assert resolve("--from ship.yaml --arc F --range 9 --also wave")["mean"] == approx(14)

    def test_a_ships_direct_fire_is_one_attack_even_round_a_salvo(self, resolve):
        assert resolve("B3 SML PT --range 9 --hull 16 --dice 5,5,6,1,3,1,1,4")["threshold"] == 4

    def test_a_shrouded_target_has_no_point_defence(self, resolve):
        assert resolve("SML --target nac/victoria --shield shroud --active shroud")["mean"] == approx(49 / 4)
