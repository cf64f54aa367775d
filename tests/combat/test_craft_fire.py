"""Fire by and at small craft. A beam die's mean is 0.8, of which 0.8 / 6 comes from its re-roll."""

from collections import Counter

import pytest

from ftsheet.combat.craft.fire_at_craft import aim_at_craft, craft_odds, make_flight, roll_at_craft
from ftsheet.combat.fire.battery import battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import EnteredDice, RandomDice
from tests.support.ships import write

BEAM, REROLL = 0.8, 0.8 / 6
WASP, HORNET = "--target craft/wasp", "--target craft/hornet"


def close(figure):
    return pytest.approx(figure, abs=1e-4)


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("craft-beam -r 12", BEAM),
        ("craft-beam -r 12.5", 0),
        ("craft-beam -r 12 --screen 1", 3 / 6 + REROLL),
        ("craft-pds -r 6", 1 / 5),
        ("craft-pds -r 7", 0),
        ("craft-area-defence-array -r 6", 2 / 5),
        ("craft-area-defence-array -r 12", 1 / 5),
        ("craft-graser -r 12", BEAM * 3.5),
        ("craft-k-gun -r 4 --screen 2", 5 / 6 * 8 / 3),
        ("craft-k-gun -r 8", 4 / 6 * 8 / 3),
        ("craft-k-gun -r 12", 3 / 6 * 8 / 3),
        ("craft-mkp -r 12 --screen 2", 4 / 6 * 3),
        ("craft-pulse-torpedo -r 4 --screen 2", 5 / 6 * 3.5),
        ("craft-pulse-torpedo -r 8", 4 / 6 * 3.5),
        ("craft-pulse-torpedo -r 12", 3 / 6 * 3.5),
        ("craft-rocket-pod -r 6 --screen 2", 3 * 4 / 6 * 2),
        ("craft-rocket-pod-1 -r 12", 3 / 6 * 2),
        ("craft-salvo-missiles -r 12 --screen 2", (1 + 2 + 3 + 4) / 6 * 3.5),
        ("craft-submunition -r 4 --screen 2", 3 * BEAM),
        ("craft-submunition -r 8", 2 * BEAM),
        ("craft-submunition -r 12", BEAM),
        ("craft-plasma-bomb -r 6", 3.5),
        ("--from craft/wasp -r 12", 6 * BEAM),
        ("--from craft/wasp 4xbeam -r 12", 4 * BEAM),
        ("--from craft/wasp -r 12 --arc FP", 0),
        ("--from craft/hornet -r 12 --one-shot", 3 * 3 / 6 * 3.5),
    ],
)
def test_their_fire_at_ships(resolve, line, mean):
    assert resolve(line)["mean"] == close(mean)


def test_a_k_gun_pierces_a_needle_knocks_out_and_emp_only_counts_hits(resolve):
    assert [resolve("craft-k-gun -r 4 --armour 5 --dice 2,2")[key] for key in ("armour", "hull")] == [1, 3]
    assert resolve("craft-needle-beam -r 12")["p_knocked_out"] == close(1 / 6)
    emp = resolve("craft-emp -r 12 --dice 6,4")
    assert (emp["damage"], emp["tallies"]) == (0, {"EMP hit": 3})


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("craft-pds --at fighters", BEAM),
        ("craft-area-defence-array -r 6 --at fighters", 2 * BEAM),
        ("craft-area-defence-array -r 12 --at fighters", BEAM),
        ("craft-scattergun --at fighters", BEAM),
        ("craft-scattergun --at heavy", 2),
        ('"craft-scattergun fleet-book" --at fighters', 3.5),
        ('"craft-scattergun fleet-book" --at heavy', 2),
        ("craft-beam -r 12 --at fighters", 2 / 6 + REROLL),
        ("craft-k-gun -r 4 --at fighters", 4 / 6),
        ("craft-plasma-bomb --at fighters", 3.5),
        ("B3 -r 6 --at fighters", 0),
    ],
)
def test_their_fire_at_fighters(resolve, line, mean):
    assert resolve(f"{line} --strength 50")["mean"] == close(mean)


def test_their_point_defence_covers_a_friend(resolve):
    assert resolve("point-defence --from craft/mantis --at salvo --covering")["mean"] == close(2 * BEAM)


@pytest.mark.parametrize(
    ("line", "hits_left"),
    [
        (f"B1 -r 6 {WASP} --dice 4", [0, 2, 2]),
        (f"B2 -r 18 {WASP} --dice 6,1", [0, 0, 2]),
        (f"B2 -r 18 {WASP} --dice 6,5", [0, 0, 0]),
        (f"B1 -r 6 {HORNET} --dice 4", [0, 2, 2]),
        (f"pulse-torpedo -r 6 {WASP} --dice 2", [0, 2, 2]),
        (f"craft-graser -r 6 {WASP} --dice 4", [0, 2, 2]),
        (f"B1 -r 6 {WASP} --evasion 1 --dice 4", [2, 2, 2]),
        (f"B1 -r 6 {WASP} --evasion 1 --dice 6,4", [0, 0, 2]),
        (f"pulse-torpedo -r 6 {WASP} --evasion 2 --dice 3", [2, 2, 2]),
        (f"pds {WASP} --evasion 6 --dice 4", [1, 2, 2]),
        (f'"1 fighters" {WASP} --evasion 6 --dice 4', [1, 2, 2]),
        (f"pds {HORNET} --dice 4", [2, 2, 2]),
        (f"pds {HORNET} --dice 6,1", [1, 2, 2]),
        (f"2xpds {WASP} --dice 4,4,2", [0, 2, 2]),
        (f"2xpds {WASP} --dice 4,4,6", [1, 2, 1]),
        (f"pds {WASP} --hits 2,1,0 --dice 5,3", [0, 0, 2]),
        (f"pds {WASP} --hits 2,2,1 --dice 6,1", [0, 0, 0]),
        ("pds --target craft/mantis --dice 6,1,3", [1, 3]),
        ("pds --target craft/picket --dice 4,5", [2, 2, 1]),
        ("3xB1 -r 6 --target craft/picket --dice 4,4,4", [0, 0, 0]),
        (f"point-defence B1 {WASP} --dice 5", [1, 2, 2]),
        (f"craft-plasma-bomb {WASP} --dice 6", [0, 0, 0]),
        (f"B1 -r 13 {WASP} --dice 6", [2, 2, 2]),
    ],
)
def test_fire_at_them(resolve, line, hits_left):
    assert resolve(line)["hits_left"] == hits_left


def test_a_weapon_whose_damage_depends_on_the_target_needs_no_figures(resolve):
    write("boat.yaml", "kind: small-craft\nclass: Boat\nrules: continuum\nslots: 2\n")
    assert resolve("gravitic-gun-1 -r 6 --target boat.yaml")["mean"] == close(3 / 6)


def test_two_hits_fall_on_one_craft_a_third_of_the_time(resolve):
    assert resolve(f"2xpds {WASP} --option no-rerolls")["distribution"]["0"] == close(
        # By the hits: none or one; two; three, each on a different craft; four must kill.
        (9 + 12 + 10 * 2 / 3 + 4 * 2 / 9) / 36
    )


@pytest.mark.parametrize("line", [f"SML {WASP}", f"craft-emp {WASP}", f"point-defence --from craft/wasp {HORNET}"])
def test_what_cannot_be_aimed_at_them_is_held(resolve, line):
    found = resolve(line)
    assert (found["mean"], len(found["not_fired"])) == (0, 1)


@pytest.mark.parametrize(
    ("dice", "harm"),
    [
        ("4,3", []),
        ("4,4,3", ["loses a weapon: beam"]),
        ("4,6", ["half its full movement"]),
        ("6,1,1,6,6", ["half its full movement"]),
        ("6,1,1,5,1,5,6", ["loses a weapon: rocket pod", "loses a weapon: point defence"]),
        ("6,4,1,1", []),
    ],
)
def test_optional_damage_is_a_die_for_each_hit_on_a_survivor(resolve, dice, harm):
    notes = resolve(f"pds --target craft/mantis --option small-craft-damage --dice {dice}")["notes"]
    assert len(notes) == len(harm)
    assert all(words in note for words, note in zip(harm, notes, strict=True))


@pytest.mark.parametrize(("face", "lost"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_rack_damage(resolve, face, lost):
    assert resolve(f"roll rack --dice {face}")["result"].startswith(f"{lost} connector")


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        (f"B1 {WASP} --evasion 7", "lower --evasion"),
        (f"B1 {WASP} --hits 3", "one number for each"),
        (f"B1 {WASP} --hits 2,2,2", "already destroyed"),
        (f"B1 {WASP} --pds 2", "no use for --pds;"),
        (f"B1 {WASP} --strength 2", "give --hits"),
        (f"B2 {WASP}", "give --range"),
        ("B1 --evasion 1", "--target"),
    ],
)
def test_a_wrong_question_is_told_the_fix(cli, line, fix):
    status, _, err = cli(f"resolve {line}")
    assert status
    assert fix in err


@pytest.mark.parametrize("target", ["craft/wasp", "craft/mantis", "craft/picket"])
def test_rolled_entered_and_exact_agree(target):
    table, trials = ShipSource(), 1500
    battery = battery_for(FireQuestion(["3xpds", "B2", "K1"]), TargetQuestion(target), table, at_craft=True)
    flight = make_flight(table.ship(target), 2, [1], 6)
    volley, kills = aim_at_craft(battery, 5, flight), Counter()
    for seed in range(trials):
        result = roll_at_craft(volley, flight, dice := RandomDice(seed), mishaps=True)
        assert roll_at_craft(volley, flight, EnteredDice([roll.face for roll in dice.log]), mishaps=True) == result
        kills[result[0].count(0)] += 1
    exact = craft_odds(volley, flight)
    assert {count: kills[count] / trials for count in exact} == pytest.approx(exact, abs=0.04)
