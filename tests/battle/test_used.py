"""A weapon, a fire control or a group is used once a turn, and the default is the shot that is still legal."""

import pytest


def codes(answer):
    return [each["code"] for each in answer["not_fired"]]


class TestWeapons:
    def test_like_beams_split_between_two_targets(self, game):
        game.start(a=["2x firecon", "3x beam-1"], b=[], c=[])
        game.resolve("2xB1 --from a --target b --range 5 --dice 1,1")
        rest = game.resolve("--from a --target c --range 5")
        assert (rest["dice"], codes(rest)) == (1, ["already-fired"])
        game.resolve("--from a --target c --range 5 --dice 1")
        assert game.resolve("--from a --target c --range 5")["dice"] == 0
        assert game.resolve("--from a --target c --range 5 --again")["dice"] == 3
        game.do("undo")
        assert game.resolve("--from a --target c --range 5")["dice"] == 1
        game.do("end-turn")
        assert game.resolve("--from a --target c --range 5")["dice"] == 3

    def test_a_named_weapon_is_one_that_has_not_fired(self, game):
        game.start(a=["firecon", "beam-2 AP FP F", "beam-2 F FS AS"], b=[])
        for _ in range(2):
            assert game.resolve("1xB2 --from a --target b --range 5 --dice 4,4")["damage"] == 2
        assert codes(game.resolve("1xB2 --from a --target b --range 5")) == ["already-fired"]

    def test_point_defence_fires_once(self, game):
        game.start(a=["firecon", "2x pds", "beam-1"])
        assert game.resolve("point-defence B1 --from a --dice 4,4,1")["kills"] == 2
        again = game.resolve("point-defence B1 --from a --roll")
        assert (again["rolls"], codes(again)) == ([], ["already-fired"] * 2)
        assert game.resolve("--from a --range 5")["dice"] == 0
        assert game.resolve("point-defence --from a --again --dice 4,4")["kills"] == 2

    def test_a_living_ship_spends_its_power_once(self, game):
        game.start("savasku/shyy-tha-var", b=[])
        game.resolve("--from shyy --target b --range 5 --power 1 --dice 1")
        assert "23 power left" in game.refuses("resolve --from shyy --target b --range 5 --power 24")
        assert game.resolve("--from shyy --target b --range 5")["dice"] == 23


class TestFireControls:
    def test_one_serves_one_target_however_many_volleys(self, game):
        game.start(a=["firecon", "3x beam-1"], b=[], c=[])
        game.resolve("1xB1 --from a --target b --range 5 --dice 1")
        other = game.resolve("--from a --target c --range 5")
        assert other["dice"] == 0 and "no-firecon" in codes(other)
        assert game.resolve("--from a --target b --range 5")["dice"] == 2

    def test_guns_at_craft_take_one(self, game):
        game.start("craft/wasp", a=["firecon", "2x beam-2 all"], b=[])
        game.resolve("1xB2 --from a --target wasp --range 20 --dice 1")
        assert "no-firecon" in codes(game.resolve("--from a --target b --range 5"))


@pytest.mark.parametrize("first", ["--from cv:1 --target b --roll", "dogfight cv:1 fighters --dice " + "1," * 11 + "1"])
def test_a_group_fights_once_a_turn(game, first):
    game.start(cv=["fighter-bay", {"craft": ["fighters"]}], b=[{"hull": 60}]).resolve(first)
    second = game.resolve("--from cv:1 --target b --roll")
    assert (second["damage"], codes(second)) == (0, ["already-fired"])
    assert game.resolve("--from cv:1 --target b --again")["dice"] == 6


def test_the_fighters_of_a_lost_carrier_attack_once_in_every_turn(game):
    game.start("nac/inflexible", b=[])
    game.do("launch", "CVL1")
    game.do("mark", "CVL1 destroyed")
    for _ in range(2):
        assert game.resolve("--from CVL1:1 --target b --range 3 --dice 1,1,1,1,1,1")["dice"] == 6
        assert codes(game.resolve("--from CVL1:1 --target b --range 3")) == ["already-fired"]
        game.do("end-turn")
    assert game.do("log").count("is destroyed") == 1


def test_a_hull_box_with_several_stars_has_a_party_for_each(game):
    """Mass 100 has five parties, one for each 20."""
    assert game.start("--force", a=[{"mass": 100, "hull": 2}]).ship("a")["parties"] == 5
