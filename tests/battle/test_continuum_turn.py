"""What a Project Continuum battle carries from shot to shot and turn to turn. Section numbers are of version 1.1.4."""

import pytest

CONTINUUM = {"rules": "continuum"}
FRAIL = CONTINUUM | {"hull": 4, "mass": 40}
SALVO_ALONE = 3.5 * 3.5


class TestBridge:
    def test_10_3_point_defence_is_silent(self, game):
        game.start(a=["3x pds", CONTINUUM | {"hull": 60}])
        assert game.resolve("SML --target a")["mean"] < SALVO_ALONE / 2
        game.do("mark", "a bridge")
        assert game.resolve("SML --target a")["mean"] == pytest.approx(SALVO_ALONE)
        assert "out of control" in game.refuses("resolve point-defence --from a --roll")

    @pytest.mark.parametrize(
        ("rules", "turns", "turn_ends"), [("continuum", 1, 1), ("continuum", 2, 2), ("fleet-book", 1, 2)]
    )
    def test_10_3_the_rest_of_the_turn_counts(self, game, rules, turns, turn_ends):
        game.start(a=[{"rules": rules}]).resolve(f"threshold --target a --row 2 --dice 6,1,1,{turns}")
        for _ in range(turn_ends):
            assert game.ship("a")["lost"] == ["Command bridge"]
            game.do("end-turn", "--roll")
        assert game.ship("a")["lost"] == []

    def test_10_3_a_timer_set_by_hand_counts_alike(self, game):
        game.start(a=[CONTINUUM]).do("mark", "a bridge --turns 1")
        game.do("end-turn", "--roll")
        assert game.ship("a")["lost"] == []


class TestSimultaneousFire:
    @pytest.mark.parametrize("hit", ["B3 --range 1 --dice 5,5,6,1", "damage 4"])
    def test_2_6_a_destroyed_ship_fires_back_in_that_turn_only(self, game, hit):
        game.start(a=["firecon", "beam-1", FRAIL], b=[CONTINUUM]).resolve(f"{hit} --target a")
        assert game.ship("a")["fate"] == "destroyed"
        assert "destroyed" in game.refuses("resolve B1 --target a --roll")
        assert game.resolve("--from a --target b --range 1 --dice 4")["damage"] == 1
        game.do("end-turn", "--roll")
        assert "destroyed" in game.refuses("resolve --from a --target b --range 1 --roll")

    def test_2_6_a_missile_strikes_before_ships_fire(self, game):
        game.start(a=["firecon", "beam-1", FRAIL], b=[CONTINUUM]).resolve("SML --target a --dice 1,6")
        assert "destroyed" in game.refuses("resolve --from a --target b --range 1 --roll")

    @pytest.mark.parametrize(("rules", "dice"), [("continuum", 1), ("fleet-book", 0)])
    def test_2_6_a_weapon_that_a_needle_takes_still_fires(self, game, rules, dice):
        game.start(a=["firecon", "beam-1", {"rules": rules}], b=[{"rules": rules}])
        game.resolve("needle --range 1 --target a --aim beam-1 --dice 6")
        assert game.resolve("--from a --target b --range 1")["dice"] == dice
        game.do("end-turn", "--roll")
        assert game.resolve("--from a --target b --range 1")["dice"] == 0

    @pytest.mark.parametrize(("hit", "dice"), [("B1 --range 1 --dice 4", 1), ("SML --dice 1,1", 0)])
    def test_2_6_only_the_check_for_ordnance_comes_before_fire(self, game, hit, dice):
        game.start(a=["firecon", "beam-1", FRAIL], b=[CONTINUUM]).resolve(f"{hit} --target a")
        game.resolve("threshold --target a --dice 6,6")
        assert game.resolve("--from a --target b --range 1")["dice"] == dice


def test_7_25_a_group_loses_the_fighters_that_a_reflex_field_strikes(game):
    game.start(a=["reflex-field", CONTINUUM], b=["fighter-bay", CONTINUUM | {"craft": [{"fighters": "standard"}]}])
    game.do("active", "a reflex-field")
    game.resolve("--from b:1 --target a --dice 4,5,1,1,1,1,6")
    assert (game.ship("b")["groups"][0]["left"], game.ship("b")["hull_left"], game.ship("a")["hull_left"]) == (
        4,
        30,
        30,
    )
