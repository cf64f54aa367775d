"""What a game keeps of a shield that costs its ship something, and of gunboats on a rack."""

import pytest

GLOBULAR = ["globular-shield-6", "pds", {"thrust": 4, "ftl": True}]


@pytest.fixture
def globe(game):
    game.start(a=GLOBULAR).do("active", "a globular-shield")
    return game


def test_a_turns_overload_calls_for_one_check(globe):
    globe.resolve("damage 7 --target a")
    globe.resolve("damage 1 --target a")
    assert len(globe.ship("a")["checks_due"]) == 1
    globe.resolve("threshold --target a --dice 1")
    globe.resolve("damage 1 --target a")
    assert not globe.ship("a")["checks_due"]
    globe.do("end-turn")
    globe.resolve("damage 7 --target a")
    globe.do("undo")
    globe.resolve("damage 7 --target a")
    assert [check.get("parts") for check in globe.ship("a")["checks_due"]].count(["globular-shield.1"]) == 1


def test_no_check_outlives_its_shield(globe):
    globe.resolve("damage 7 --target a")
    globe.do("end-turn")
    globe.resolve("damage 7 --target a")
    assert len(globe.ship("a")["checks_due"]) == 2
    globe.resolve("threshold --target a --dice 6")
    assert not globe.ship("a")["checks_due"]


def test_the_original_damage_shields_generator_checks_once_a_turn(game):
    game.start(a=["damage-shield-1 original"])
    game.resolve("damage 2 --target a")
    game.resolve("damage 1 --target a")
    assert len(game.ship("a")["checks_due"]) == 1


@pytest.mark.parametrize(
    ("shield", "thrust"),
    [
        ("globular-shield-2", 0),
        ("gravitic-shield-2 penalty=thrust", 2),
        ("gravitic-shield-1 penalty=quarters", 3),
        ("gravitic-shield-2 penalty=thirds", 1),
        ("gravitic-shield-2", 4),
    ],
)
def test_the_status_has_the_thrust_that_the_active_shield_leaves(game, shield, thrust):
    game.start(a=[shield, {"thrust": 4}])
    assert game.ship("a")["thrust"] == 4
    game.do("active", f"a {game.ship('a')['shields'][0]}")
    assert game.ship("a")["thrust"] == thrust


def test_a_ship_fires_no_point_defence_through_its_globular_shield(globe):
    assert "Globular Shield" in globe.refuses("resolve point-defence --from a --dice 6")


def test_lowering_a_globular_shield_rolls_an_ftl_delay_that_runs_down(globe):
    assert "cannot use FTL for 2 turns" in globe.do("active", "a none --dice 1,1")
    assert "Nothing changes" in globe.do("active", "a none")
    globe.do("end-turn")
    assert globe.ship("a")["alerts"] == ["no FTL for 1 turn"]
    assert "may use FTL again" in globe.do("end-turn")
    for _ in range(3):
        globe.do("undo")
    assert (globe.ship("a")["active"], globe.ship("a")["alerts"]) == ("globular-shield", [])
    globe.do("active", "a none")
    globe.do("clear", "a ftl-delay")
    assert not globe.ship("a")["alerts"]


def test_a_globular_shield_that_is_lost_delays_ftl_from_the_end_of_the_turn(globe):
    globe.do("mark", "a globular-shield")
    globe.do("end-turn", "--dice 3,4")
    assert globe.ship("a")["alerts"] == ["no FTL for 7 turns"]


def test_a_ship_with_no_ftl_drive_rolls_no_delay(game):
    game.start(a=["globular-shield-2", {"ftl": False}]).do("active", "a globular-shield")
    assert "FTL" not in game.do("active", "a none")


def fail_rack(game, rack, face):
    """Make a check in which only one of the Hive's racks fails, and return what its loss does."""
    names = [each["name"] for each in game.resolve("threshold --target hive --row 1")["systems"]]
    faces = [1] * len(names)
    faces[names.index("Small-craft rack") + rack] = 6
    (lost,) = game.resolve(f"threshold --target hive --row 1 --dice {','.join(map(str, [*faces, face]))}")["lost"]
    return lost["effect"]


def test_a_rack_that_fails_loses_the_gunboats_on_its_damaged_connectors(game):
    game.start("craft/hive")
    assert fail_rack(game, 0, 4).startswith("2 connectors lost, with 2 gunboats")
    assert (len(game.marks("wasp")), game.marks("picket"), game.marks("hornet")) == (2, [], [])
    game.do("undo")
    assert not game.marks("wasp")
    fail_rack(game, 1, 6)
    assert game.ship("picket")["destroyed"] and not game.marks("wasp")


@pytest.mark.parametrize("sign", ["launched", "endurance"])
def test_gunboats_that_have_left_their_rack_are_safe(game, sign):
    game.start("craft/hive").do("mark", f"wasp {sign}")
    game.do("end-turn")
    assert fail_rack(game, 0, 6) == "3 connectors lost, with no gunboat attached."
    assert "not small craft" in game.refuses("game mark g.game hive launched")
