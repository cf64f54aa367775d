"""Where two rules of a turn meet: launches and orders, cover and fire controls, rolling and arcs."""

from pathlib import Path

import pytest

from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.gamefile.play import open_game

CARRIER = ["fighter-bay", {"thrust": 4, "craft": ["fighters"]}]


def order_code(game, words):
    return game.run(f"game order g.game {words} --json").json["code"]


class TestLaunches:
    @pytest.mark.parametrize("launch", ["game launch g.game cv", "resolve --game g.game --from cv:1 --target b --roll"])
    def test_a_launch_bars_thrust_for_that_turn(self, game, launch):
        game.start(cv=CARRIER, b=[{"hull": 60}]).run(launch)
        assert order_code(game, "cv +1") == "launching"
        game.do("end-turn", "--seed 1")
        game.resolve("--from cv:1 --target b --roll")
        assert order_code(game, "cv +1") is None

    def test_thrust_bars_a_launch_until_the_order_is_rewritten(self, game):
        game.start(cv=CARRIER, b=[]).do("order", "cv +1")
        assert "cannot launch" in game.refuses("game launch g.game cv")
        assert "launched in an earlier turn" in " ".join(game.resolve("--from cv:1 --target b")["notes"])
        game.do("order", "cv -")
        game.do("launch", "cv")
        assert game.ship("cv")["groups"][0]["launched"]

    @pytest.mark.parametrize(
        "sortie",
        [
            "resolve --game g.game --from cv:1 --target b",
            "resolve raid b cv:1 --game g.game",
            "resolve dogfight cv:1 fighters --game g.game",
            "resolve point-defence --from cv:1 --game g.game",
            "game launch g.game cv:1",
        ],
    )
    def test_a_group_that_lands_must_rearm(self, game, sortie):
        # On a re-arming die of 6 it may launch in the next turn, and on 2 to 5 in the turn after that.
        game.start(cv=["2x fighter-bay", {"craft": ["2x fighters"]}], b=[]).do("launch", "cv:1")
        game.do("launch", "cv:1 --recover")
        assert not game.resolve("--from cv:2 --target b")["notes"]
        for warning in ("landed in this turn", "only if it rolled a 6", None):
            words = " ".join(game.run(sortie).out.split())
            assert warning in words if warning else "re-arm" not in words
            if sortie.startswith("game"):
                game.do("undo")
            game.do("end-turn")

    def test_small_craft_bind_their_carrier_too(self, game):
        game.start("craft/hive").do("launch", "wasp")
        assert order_code(game, "hive +1") == "launching"

    def test_a_catapult_lifts_it_for_launches_only(self, game):
        game.start(
            cv=["launch-tube catapult", "fighter-bay", {"thrust": 4, "craft": ["fighters"], "rules": "continuum"}]
        )
        assert order_code(game, "cv Launch +1") is None
        game.do("launch", "cv")
        assert order_code(game, "cv +2") is None
        assert "cannot recover" in game.refuses("game launch g.game cv --recover")
        game.do("end-turn")
        game.do("launch", "cv --recover")
        assert order_code(game, "cv +1") == "recovering"


def test_a_dogfight_needs_two_groups_and_says_which_has_fought(game):
    game.start(cv=CARRIER)
    assert "both sides" in game.refuses("resolve dogfight cv:1 cv:1")
    game.resolve("dogfight cv:1 fighters --dice " + "1," * 11 + "1")
    assert "already fought" in game.run("resolve dogfight cv:1 fighters --game g.game").out


class TestCover:
    def test_covering_takes_the_adfc(self, game):
        game.start(escort=["adfc", "2x pds"], b=[])
        game.resolve("point-defence --from escort --covering --dice 1,1")
        assert "no ADFC left" in game.refuses("resolve raid b SML --escort escort")

    def test_a_raid_takes_the_adfc(self, game):
        game.start(escort=["adfc", "2x pds"], b=[{"hull": 60}])
        game.resolve("raid b SML --escort escort --allot A=1 --roll")
        assert "no ADFC left" in game.refuses("resolve point-defence --from escort --covering")

    def test_a_raid_may_be_made_again(self, game):
        game.start(cv=CARRIER, b=["2x pds", {"hull": 60}]).resolve("raid b cv:1 --dice " + "1," * 7 + "1")
        assert "already fired" in game.refuses("resolve raid b cv:1")
        again = game.resolve("raid b cv:1 --again")
        assert (len(again["attacks"]), again["defences"][0]["ready"]) == (1, 2)


def test_a_weapon_that_fires_alone_excludes_other_shots_whichever_is_first(game):
    game.start(a=["2x firecon", "beam-1", "wave-gun"], b=[{"hull": 90}])
    lone = "wave-gun --from a --target b --range 5"
    game.resolve(f"{lone} --roll")
    assert "fires-alone" in [each["code"] for each in game.resolve("B1 --from a --target b --range 5")["not_fired"]]
    game.do("undo")
    game.resolve("B1 --from a --target b --range 5 --dice 1")
    assert [each["code"] for each in game.resolve(lone)["not_fired"]] == ["fires-alone"]


def test_a_rolled_ship_tracks_with_its_other_side(game):
    game.start(a=["firecon", "beam-2 AP FP F", {"thrust": 4}])
    port, starboard = (game.resolve(f"track --from a --arc {arc}")["weapons"] for arc in ("AP", "AS"))
    game.do("order", "a roll")
    assert game.resolve("track --from a --arc AS")["weapons"] == port != starboard


@pytest.mark.parametrize("hazard", ["meteors --density 4", "debris --mass 120"])
def test_a_hazard_reads_the_velocity(game, hazard):
    game.start("nac/furious", "--velocity 11").do("order", "furious +2")
    assert game.resolve(f"{hazard} --target furious") == game.resolve(f"{hazard} --target furious --velocity 13")


def test_a_living_ship_has_the_thrust_that_it_can_pay_for(game):
    """Each point costs 2% of its mass, of the power that its generators give."""
    game.start("savasku/shyy-tha-var")
    assert order_code(game, "shyy +12") is None
    assert order_code(game, "shyy +13") == "too-much-thrust"


def test_a_rolled_target_is_struck_on_its_other_side(game):
    game.start(b=[{"thrust": 4}])
    game.do("order", "b roll")
    battle = open_game(Path("g.game"))
    assert battle.as_target(TargetQuestion("b", target_arc="FP")).target_arc == "FS"
