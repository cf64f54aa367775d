"""Raids, worked by hand from the Fleet Books' tables of point defence."""

import pytest

from tests.support.ships import design_file


def allotted(answer):
    return {each["key"]: each["allotted"] for each in answer["defences"]}


@pytest.fixture
def raid(resolve):
    """Raids a ship that has just the systems given."""

    def call(systems, line):
        design_file(*systems, file="target.yaml", name="Target")
        return resolve(f"raid target.yaml {line}")

    return call


@pytest.mark.parametrize(("pds", "mean"), [(0, 49 / 4), (1, 25277 / 2592), (2, 1463 / 192)])
def test_mean_of_a_salvo(raid, pds, mean):
    assert raid(["2x pds"], f"SML --allot pds={pds}")["mean"] == pytest.approx(mean)


def test_pds_go_where_they_save_the_most(raid):
    # A missile does 3.5 and a fighter 0.8, so even the second PDS at a salvo saves 2.1, and one at the fighters 0.64.
    assert allotted(raid(["4x pds"], '"6 fighters" 2xSML')) == {"A": [0, 2, 2]}


def test_a_class_1_beam_is_spent_on_a_salvo_and_not_on_fighters(raid):
    # Its 0.4 kills save 0.32 of the fighters' damage, and over 1 of a salvo's.
    assert allotted(raid(["beam-1"], '"6 fighters"')) == {"A": [0]}
    assert allotted(raid(["beam-1"], "SML")) == {"A": [1]}


def test_scatterguns_are_spent_while_each_saves_a_point(resolve):
    # Of six fighters the first kills 3.5, the second 1.94 and the third 0.49, at 0.8 damage each.
    assert allotted(resolve('raid kravak/vo-bok "6 fighters"')) == {"A": [2], "B": [0]}


def test_the_default_fills_in_round_the_players_choice(raid):
    assert allotted(raid(["2x pds", "beam-1"], "2xSML --allot pds=2")) == {"A": [2, 0], "B": [0, 1]}
    assert allotted(raid(["2x pds", "beam-1"], "2xSML --allot a=0,1 --allot none")) == {"A": [0, 1], "B": [0, 0]}


def test_entered_dice(raid):
    # Five on target, less 1 + 2 kills, do 3 + 6. Then the other PDS kills one of two fighters, and the last scores 1.
    answer = raid(["3x pds"], 'SML "2 fighters" --allot pds=2,1 --dice 5,4,6,2,3,6,4,5')
    assert (answer["damage"], [each["lost"] for each in answer["attacks"]]) == (10, [3, 1])


def test_one_bolt_is_weakened_by_every_ship_in_its_burst(raid):
    design_file("2x pds", "screen-1", file="near.yaml", name="Near")
    # Class 4 meets 6, 5 and 2. At strength 3, the dice 6, 5 and 3 do 14, or 8 behind a screen.
    answer = raid(["pds", "beam-1"], "PBL4 --burst near.yaml --dice 5,6,2,6,5,3,6,5,3")
    assert (allotted(answer), answer["damage"], answer["burst"][0]["damage"]) == ({"A": [1], "B": [2]}, 14, 8)
    odds = raid(["pds"], "PBL4 --burst near.yaml")
    assert (odds["mean"], odds["burst"][0]["mean"]) == pytest.approx((3.5 * 3.5, 3.5 * 2.5))


def test_a_ship_in_the_burst_fires_only_at_the_bolt(raid):
    design_file("2x pds", file="near.yaml", name="Near")
    assert allotted(raid([], "SML PBL4 --burst near.yaml")) == {"A": [0, 2]}


def test_an_escort_lends_its_pds_and_never_its_beams(raid):
    assert allotted(raid([], "SML --escort nac/furious")) == {"A": [3]}


def test_an_escorts_scattergun_needs_no_adfc_and_hits_its_friend_on_a_1(raid):
    design_file("scattergun", file="friend.yaml", name="Friend")
    assert raid([], "SML --escort friend.yaml --dice 2,1,4")["damage"] == 4 + 1
    assert raid(["scattergun"], "SML --dice 2,1,4")["damage"] == 4


def test_a_shroud_silences_its_own_ship_only(resolve):
    answer = resolve("raid phalon/keraph SML --active vapour-shroud --escort nac/furious")
    assert [each["ship"] for each in answer["defences"]] == ["nac/furious"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("raid nac/furious SML --escort nac/ticonderoga", "no working ADFC"),
        ("raid nac/furious SML --allot pds=4", "only 3 can fire"),
        ("raid nac/furious SML --allot pds=1,1", "2 numbers"),
        ("raid nac/furious SML --allot pds", "no allotment"),
        ("raid nac/furious SML --allot scattergun=1", "there is no"),
        ("raid nac/furious SML PBL2 --allot B1=0,1", "more than can fire at attack 2"),
        ("raid nac/furious SML --burst nac/victoria", "only a plasma bolt"),
        ("raid nac/furious 2xB3", "resolve fire"),
        ("raid nac/furious nac/ticonderoga", "no missiles"),
        ("point-defence --from nac/ticonderoga --covering", "no ADFC"),
        ("point-defence K1 --from kravak/vo-bok --covering", "no ADFC"),
    ],
)
def test_refusals(cli, line, cause):
    result = cli(f"resolve {line}")
    assert result.status and cause in result.err


def test_plain_fire_meets_an_aliens_defences(cli, resolve):
    line = '"6 fighters" --target kravak/vo-bok'
    assert "defends itself with 2× Scattergun" in cli(f"resolve {line}").out
    # Two dice leave a mean of 20/36 fighters.
    assert resolve(line)["mean"] == pytest.approx(20 / 36 * 0.8)
    assert resolve(f"{line} --pds 0")["mean"] == pytest.approx(6 * 0.8)
    assert resolve(f"{line} --defence scattergun")["mean"] == pytest.approx(2.5 * 0.8)


@pytest.fixture
def battle(game):
    return game.start(
        Carrier=["2x fighter-bay", {"craft": [{"fighters": "standard", "count": 2}]}],
        Archer=["firecon", "sml AP FP F", "sml F FS AS", "magazine 3 salvos"],
        Victim=["pds", "scattergun"],
        Other=[],
        Escort=["2x pds", "adfc"],
    )


def test_a_game_records_the_whole_raid_as_one_step(battle):
    allot = "--allot pds=1 --allot scattergun=0,1 --allot 'Escort pds=0,0,1,1'"
    escort_id = battle.ship("Escort")["id"]
    # Group 1 loses one and scores 1; group 2 is wiped out; one salvo is stopped, and one missile of the other does 2.
    dice = "4,1,1,1,1,4,6,1,4,1,1,2"
    line = f"raid Victim Carrier:1,2 Archer 2 SML --escort Escort {allot.replace('Escort', escort_id)}"
    answer = battle.resolve(f"{line} --dice {dice}")
    assert (answer["damage"], answer["step"]) == (3, 1)
    assert len(battle.marks("Victim", "hull")) == 3
    assert sum(".craft" in mark for mark in battle.marks("Carrier")) == 7
    assert sum(".endurance" in mark for mark in battle.marks("Carrier")) == 1
    assert sum(".ammo" in mark for mark in battle.marks("Archer")) == 2
    assert battle.resolve("raid Victim SML")["defences"] == []
    assert "already fired" in battle.refuses("resolve raid Other Archer Carrier:1")


def test_an_adfc_covers_one_ship_a_turn(battle):
    battle.resolve("raid Victim SML --escort Escort --allot none --allot C=1 --dice 1,4")
    assert allotted(battle.resolve("raid Victim SML --escort Escort"))["C"] == [1]
    assert "no ADFC left" in battle.refuses("resolve raid Other SML --escort Escort")
    battle.do("end-turn")
    assert allotted(battle.resolve("raid Other SML --escort Escort")) == {"A": [2]}
    battle.do("mark", "Escort adfc")
    assert "no working ADFC" in battle.refuses("resolve raid Other SML --escort Escort")


def test_nothing_takes_part_twice(battle):
    assert "twice" in battle.refuses("resolve raid Victim Carrier:1 Carrier:1")
    assert "twice" in battle.refuses("resolve raid Escort SML --escort Escort")


def test_gunboats_are_sent_to_another_procedure(says):
    design_file(file="target.yaml", rules="continuum")
    assert "gunboats are no part of a raid" in says("raid target.yaml 'gunboats beam=6'")
