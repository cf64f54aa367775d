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


def test_6_4_a_group_loses_fighters_to_the_missiles_that_it_kills(game):
    game.start(a=["fighter-bay", CONTINUUM | {"craft": [{"fighters": "standard"}]}])
    game.resolve("point-defence --from a:1 --at salvo --dice 5,5,1,1,1,1,6,2")
    group = game.ship("a")["groups"][0]
    assert (group["left"], group["endurance"]) == (5, 5)


class TestSittingOut:
    AT_B = "--from a --target b --range 4"

    def start(self, game, *weapons, rules="continuum"):
        game.start(a=["firecon", *weapons, {"rules": rules}], b=[{"rules": rules, "mass": 900, "hull": 600}])

    def fires(self, game, weapon):
        return game.resolve(f"{weapon} {self.AT_B}")["dice"] > 0

    @pytest.mark.parametrize(
        ("weapon", "rules", "rests"),
        [
            pytest.param("spinal-beam", "continuum", True, id="5.23"),
            pytest.param("plasma-bolt-1", "continuum", True, id="6.8"),
            ("plasma-bolt-1", "fleet-book", False),
        ],
    )
    def test_every_other_turn(self, game, weapon, rules, rests):
        self.start(game, f"{weapon} FP F FS" if "bolt" in weapon else weapon, rules=rules)
        game.resolve(f"{weapon} {self.AT_B} --roll")
        game.do("end-turn", "--roll")
        assert self.fires(game, weapon) != rests
        assert any("cannot fire this turn" in alert for alert in game.ship("a")["alerts"]) == rests
        game.do("end-turn", "--roll")
        assert self.fires(game, weapon)

    def test_5_23_two_mounts_take_turns(self, game):
        self.start(game, "2x spinal-beam")
        for _ in range(3):
            assert game.resolve(f"1xspinal-beam {self.AT_B} --roll")["dice"] == 12
            game.do("end-turn", "--roll")
            assert game.resolve(f"spinal-beam {self.AT_B}")["dice"] == 12
        assert "no thrust, turn or FTL after its spinal shot" in game.ship("a")["alerts"]

    def test_5_14_only_a_rested_tube_is_overloaded_and_it_is_the_one_lost(self, game):
        self.start(game, "2x pulse-torpedo F overload")
        game.resolve(f"1xpulse-torpedo {self.AT_B} --dice 1")
        game.do("end-turn", "--roll")
        assert game.resolve(f'"pulse-torpedo overloaded" {self.AT_B}')["dice"] == 1
        game.resolve(f'1xpulse-torpedo "1x pulse-torpedo overloaded" {self.AT_B} --dice 1,1,1')
        assert game.marks("a") == ["pulse-torpedo.2"] and not game.ship("a")["mendable"]

    def test_5_19_a_fusion_array_takes_a_turn_off_to_change_mode(self, game):
        self.start(game, "fusion-array F")
        game.resolve(f"--set flare {self.AT_B} --roll")
        game.do("end-turn", "--roll")
        assert self.fires(game, "--set flare") and not self.fires(game, "--set torpedo")
        game.do("end-turn", "--roll")
        assert self.fires(game, "--set torpedo")


@pytest.mark.parametrize("by_order", [True, False])
def test_7_4_going_active_costs_a_level_of_stealth_for_the_turn(game, by_order):
    game.start(a=["firecon", "beam-3 F", "stealth-hull-2", CONTINUUM], b=[CONTINUUM])
    assert "stealth 0" in game.refuses("game go-active g.game b")
    game.resolve("--from a --target b --range 24 --dice 1,1")
    assert game.resolve("B3 --range 30 --target a")["dice"] == 0
    if by_order:
        game.do("go-active", "a")
    else:
        game.resolve("--from a --target b --range 25 --again --dice 1")
    assert game.resolve("B3 --range 30 --target a")["dice"] == 1
    game.do("end-turn", "--roll")
    assert game.resolve("B3 --range 30 --target a")["dice"] == 0
