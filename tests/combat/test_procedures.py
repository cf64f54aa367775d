"""Every expected figure is from the rules, or from their worked examples."""

import pytest
from pytest import approx

from tests.support.ships import design_file


@pytest.mark.parametrize(
    ("line", "threshold", "destroyed"),
    [
        ("7", 4, False),
        ("3 --hull-damage 7", 4, False),
        ("2 --hull-damage 10", None, True),
        ("9", 2, False),
        ("3", 6, False),
        ("2", None, False),
        ("6 --hull-damage 3", 3, False),
        ("3 --hull-damage 8 --hull-rows 5", 3, False),
        ("3 --internal", 6, False),
        ("2 --internal --hull-damage 2 --option internal-from-end", None, False),
        ("3 --internal --hull-damage 3 --option internal-from-end", 5, False),
        ("3 --internal --option internal-from-end-harsh", 4, False),
        ("4 --internal --hull-damage 8 --option internal-from-end", None, True),
        ("4 --consume", None, False),
        ("3 --lost-from-end 4", 6, False),
        ("5 --lost-from-end 4 --hull-damage 3", None, True),
    ],
)
def test_the_check_that_is_due_on_twelve_boxes(resolve, line, threshold, destroyed):
    result = resolve(f"damage {line} --hull 12")
    assert (result["threshold"], result["destroyed"]) == (threshold, destroyed)


def test_consumed_biomass_costs_no_power_but_damage_does(cli):
    design_file("power-9", hull=12, thrust="node")
    assert "It has 9 power" in cli("resolve damage 4 --consume --target ship.yaml").out
    assert "It has 7 power" in cli("resolve damage 3 --lost-from-end 4 --target ship.yaml").out


def test_a_threshold_names_what_is_lost(resolve):
    design_file("firecon", "screen-2", "cargo-10", thrust=5)
    # Drive, firecon, two generators; bridge, life support, power core; how long the bridge is out.
    result = resolve("threshold --target ship.yaml --row 1,2 --dice 4,3,1,6,5,4,4,2")
    assert [lost["id"] for lost in result["lost"]] == ["drive.1", "screen.2", "bridge.1", "cargo.1.1", "cargo.1.2"]
    assert [lost["effect"] for lost in result["lost"]][::2] == [
        "Thrust is now 2.",
        "Out of control for 2 turns unless repaired.",
        "",
    ]


def test_the_second_hit_stops_the_drive_and_lost_systems_do_not_roll(resolve):
    design_file("2x firecon", thrust=5)
    result = resolve("threshold --target ship.yaml --lost drive --lost 2xFC --dice 6")
    assert [lost["effect"] for lost in result["lost"]] == ["Thrust is now 0."]


@pytest.mark.parametrize(
    ("option", "key", "each", "cumulative"),
    [
        ("", "p_other_core", [42, 70, 88], [42, 83, 98]),
        ("--option core-one-check", "p_other_core", [17, 33, 50], [17, 44, 72]),
        ("", "p_core", [0, 42, 70], [0, 42, 83]),
        ("--option core-one-check", "p_core", [0, 17, 33], [0, 17, 44]),
    ],
)
def test_the_published_odds_of_a_core_hit(resolve, option, key, each, cumulative):
    line = f"threshold --target nac/furious --option extra-core-systems {option}"
    safe = 1
    for row in range(3):
        chance = resolve(f"{line} --row {row + 1}")[key]
        safe *= 1 - chance
        assert (round(100 * chance + 1e-6), round(100 * (1 - safe))) == (each[row], cumulative[row])


def test_one_check_picks_a_core_system_by_pairs(resolve):
    design_file(options=["core-one-check"])
    assert [lost["id"] for lost in resolve("threshold --target ship.yaml --row 2 --dice 6,5")["lost"]] == [
        "power-core.1"
    ]


def test_repair(resolve, cli):
    assert [resolve(f"repair --parties {n}")["mean"] for n in (1, 2, 3)] == approx([1 / 6, 1 / 3, 1 / 2])
    result = resolve("repair firecon=2 drive leech=1 --target nac/furious --dice 5,5,6")
    assert [repair["repaired"] for repair in result["repairs"]] == [True, False, True]
    assert "has 3" in cli("resolve repair firecon=3 drive --target nac/furious --hull-damage 5").err
    assert resolve("repair stinger --target savasku/sa-an-tha")["mean"] == approx(1 / 2)


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("PDS --at salvo", 4 / 5),
        ("B1 --at salvo", 2 / 5),
        ("K1", 1 / 3),
        ("PDS --at heavy", 19 / 30),
        ("scattergun", 7 / 2),
        ("scattergun --at heavy", 2),
        ("scattergun --at bolt", 2 / 3),
        ("'interceptor pod' --at missile", 1 / 2),
        ("pulser spicule --at bolt", 1 / 3),
        ("'5 fighters' --at salvo", 2),
        ("scattergun --strength 2", 11 / 6),
        ("--from nac/victoria", 12 / 5),
    ],
)
def test_mean_kills(resolve, line, mean):
    assert resolve(f"point-defence {line}")["mean"] == approx(mean)


def test_what_point_defence_cannot_do(cli, resolve):
    assert "cannot fire at a plasma bolt" in cli("resolve point-defence B1 --at bolt").err
    assert "cannot cover" in cli("resolve point-defence B1 --covering").err
    assert resolve("point-defence scattergun --covering --dice 1")["friend_damage"] == 1


@pytest.mark.parametrize(
    ("first", "second", "kills"),
    [("standard", "standard", 4), ("standard", "heavy", 3), ("interceptors", "fighters", 5), ("spent", "fast", 1)],
)
def test_dogfight(resolve, first, second, kills):
    dice = "1,2,4,5,6,1,1,1,1,1,1" + ",3" * (first != "spent")
    assert resolve(f"dogfight '5 {first}' '6 {second}' --dice {dice}")["kills"] == [kills, 0]


def test_morale(resolve):
    assert [resolve(f"morale {left}")["p_attacks"] for left in (2, 6)] == approx([1 / 3, 1])
    assert [resolve(f"morale 4 --dice {face}")["attacks"] for face in (4, 5)] == [True, False]


def test_meteors(resolve):
    result = resolve("meteors --density 4 --velocity 13 --dice 4,5,6,1 --armour 9 --screen 2")
    assert (result["damage"], result["armour"]) == (8, 4)
    assert resolve("meteors --density 4 --velocity 5")["mean"] == 0
    assert resolve("meteors --density 1 --velocity 6 --option meteor-rerolls")["mean"] == approx(4 / 5)
    assert resolve("meteors --density 3 --at-craft 6")["mean"] == approx(1 / 2)


def test_debris(resolve):
    assert [resolve(f"debris --mass 61 --turn {turn}") for turn in (1, 3)] == [
        {"density": 4, "diameter": 2},
        {"density": 2, "diameter": 6},
    ]
    assert [resolve(f"debris --mass 61 --turn {turn} --velocity 12")["mean"] for turn in (2, 5)] == approx([4, 0])


@pytest.mark.parametrize(
    ("line", "sixths"),
    [
        ("--arc F", 4),
        ("--arc FS", 1),
        ("--arc FS --tracking 2", 3),
        ("--arc AS --tracking 3", 1),
        ("--arc A --tracking 2", 0),
        ("--arc F --turned 2 --evasive 1", 1),
    ],
)
def test_tracking(resolve, line, sixths):
    assert resolve(f"track 'B3 F' {line}")["weapons"][0]["p_fires"] == approx(sixths / 6)


def test_the_integrated_range_is_the_mean_of_the_two_smallest(resolve):
    assert resolve("track B1 --arc F --range 20 --range 9 --range 14")["range"] == 11.5


def test_one_die_tables(resolve):
    assert resolve("roll power-core")["results"]["the ship explodes"] == approx(1 / 3)
    assert resolve("roll ftl-delay --dice 3,4")["result"].startswith("7 turns")


def test_the_command_that_is_suggested_next_runs(cli):
    out = cli("resolve damage 5 --internal --target nac/furious --option internal-from-end-harsh").out
    assert "fail on 4+" in cli(out.partition("Next: ftsheet ")[2]).out


def test_a_ship_cannot_do_what_it_is_not_built_for(cli):
    assert "no ADFC" in cli("resolve point-defence --from nac/victoria --covering").err
    assert "at most 2" in cli("resolve track --from nac/victoria --arc A --tracking 3").err


def test_kravak_fighters_never_reroll(resolve):
    assert resolve("dogfight '2 kravak' '3 heavy' --dice 4,6,1,1,1")["kills"] == [3, 0]
