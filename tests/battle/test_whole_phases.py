"""A phase in one command: all the shots, all the checks, and all the repairs."""

from pathlib import Path

import pytest

from ftsheet.battle.repair_priority import choose_repairs
from ftsheet.gamefile.play import open_game
from tests.support.ships import write

FRAIL = {"hull": 4, "mass": 40}
GUNSHIP = ["2x firecon", "3x beam-1", {"hull": 40}]


def fire(game, words):
    return game.run(f"game fire g.game {words} --json").json


def status(game):
    return game.run("game status g.game --json").json


class TestShots:
    def test_a_shot_rolls_its_check_before_the_next(self, game):
        game.start(a=GUNSHIP, b=["firecon", "beam-1", FRAIL])
        # One hit takes the first row, and the check takes the fire control.
        first, second = fire(game, "'a b 5' 'b a 5' --dice 4,1,1,6,1")["shots"]
        assert (first["damage"], [part["id"] for part in first["checks_made"][0]["lost"]]) == (1, ["firecon.1"])
        assert (second["fired"], status(game)["to_do"]["checks"]) == ([], [])

    def test_a_shot_at_a_wreck_is_passed_over_and_keeps_its_weapons(self, game):
        game.start(a=GUNSHIP, b=[{"hull": 1, "mass": 10}], c=GUNSHIP)
        shots = fire(game, "'a b 5 F 1xB1' 'c b 5' 'c a 5' --dice 4,4,4,4")["shots"]
        assert [shot["skipped"] and shot["skipped"]["code"] for shot in shots] == [None, "destroyed", None]
        assert game.ship("a")["hull_left"] == 37
        assert fire(game, "'a b 5' 'a c 5' --dice 4,4")["shots"][1]["damage"] == 2

    @pytest.mark.parametrize("bad", ["'a nobody 5'", "'a a 5'", "'a b far'", "'a b 5 F B3'", "a", "'b a 5 aim=pds'"])
    def test_a_bad_shot_stops_them_all(self, game, bad):
        game.start(a=GUNSHIP, b=GUNSHIP)
        assert "in the shot" in game.refuses(f"game fire g.game 'b a 5' {bad}")
        assert status(game)["steps"] == 0

    @pytest.mark.parametrize("dice", ["4,4,4,4", "4,4,4,4,4,4,4"])
    def test_the_wrong_number_of_dice_records_nothing(self, game, dice):
        game.start(a=GUNSHIP, b=GUNSHIP).refuses(f"game fire g.game 'a b 5' 'b a 5' --dice {dice}")
        assert status(game)["steps"] == 0

    def test_undo_takes_back_the_command(self, game):
        before = status(game.start("nac/victoria", "esu/rostov"))["ships"]
        fire(game, "'victoria rostov 3' 'rostov victoria 3' --seed 1")
        after = status(game)["ships"]
        game.do("undo")
        assert status(game)["ships"] == before != after
        game.do("redo")
        assert status(game)["ships"] == after

    def test_a_shot_adds_ordnance_and_sets_pulsers(self, game):
        game.start(a=["firecon", "pulser all", "sml FP F FS", "magazine-4"], b=GUNSHIP)
        assert len(fire(game, "'a b 20 F +sml set=M' --seed 1")["shots"][0]["fired"]) == 2

    def test_continuum_checks_wait_for_all_fire(self, game):
        rules = {"rules": "continuum"}
        game.start(a=["firecon", "beam-1", rules], b=["firecon", "beam-1", FRAIL | rules])
        assert fire(game, "'a b 5' 'b a 5' --dice 4,1")["shots"][0]["checks_made"] == []
        assert len(status(game)["to_do"]["checks"]) == 1


def test_all_checks_are_one_step(game):
    game.start(a=["firecon", FRAIL], b=["firecon", FRAIL])
    for name in "ab":
        game.resolve(f"damage 1 --target {name}")
    assert len(game.resolve("threshold --all")["checks"]) == 2
    made = game.resolve("threshold --all --dice 1,6")
    assert ([len(check["lost"]) for check in made["checks"]], made["step"]) == ([0, 1], 3)
    assert game.resolve("threshold --all --roll")["checks"] == []


class TestRepairs:
    @pytest.fixture
    def damaged(self, game):
        game.start(a=["2x firecon", "beam-1", "beam-3 F", "pds", {"mass": 100, "hull": 30}])
        game.do("mark", "a pds beam-1 beam-3 2xfirecon")
        return game

    def test_the_order_of_priority(self, damaged):
        (ship,) = open_game(Path("g.game")).everyone()
        assert choose_repairs(ship) == [("firecon.1", 3), ("beam.2", 2)]
        assert ship.unrecorded_change() is None

    def test_orders_stand_and_the_rest_are_assigned(self, damaged):
        damaged.do("assign", "a pds=3")
        assert damaged.ship("a")["idle_parties"] == 2
        damaged.do("end-turn", "--auto-repair --dice 4,5")
        assert damaged.marks("a") == ["beam.1", "beam.2", "firecon.2"]

    def test_idle_parties_are_named(self, damaged):
        assert "idle" in damaged.do("end-turn")


class TestCorrections:
    def test_a_rows_generator_follows_the_row_and_its_check_is_made_once(self, game):
        game.start("savasku/shyy-tha-var").do("mark", "shyy 7xhull")
        game.do("clear", "shyy check")
        assert game.marks("shyy", "power") == ["power.1"]
        game.do("clear", "shyy hull")
        assert game.marks("shyy", "power") == []
        game.do("mark", "shyy hull")
        assert (game.marks("shyy", "power"), game.ship("shyy")["checks_due"]) == (["power.1"], [])

    def test_life_support_marked_by_hand_gets_its_die(self, game):
        assert "needs a die" in game.start(a=[]).do("mark", "a life-support")
        assert len(status(game)["to_do"]["timers"]) == 1
        game.do("end-turn", "--dice 1")
        game.do("end-turn")
        assert game.ship("a")["fate"] == "abandoned"


def test_who_is_launched_and_who_has_yet_to_fire(game):
    game.start(cv=["2x fighter-bay", {"craft": ["2x fighters"]}], b=GUNSHIP)
    carrier, gunship = (game.ship(name)["id"] for name in ("cv", "b"))
    game.do("launch", "cv:2")
    assert status(game)["to_do"]["to_fire"] == [f"{carrier}:2", gunship]
    fire(game, "'cv:1 b' 'b cv 5' --seed 1")
    assert status(game)["to_do"]["to_fire"] == [f"{carrier}:2"]
    assert [group["launched"] for group in game.ship("cv")["groups"]] == [True, True]
    game.do("launch", "cv --recover")
    assert "aboard already" in game.refuses("game launch g.game cv:1 --recover")


def test_craft_start_the_next_battle_aboard(game):
    game.start("nac/inflexible").do("launch", "inflexible")
    game.run("game new next.game g.game")
    (carrier,) = game.run("game status next.game --json").json["ships"]
    assert {group["launched"] for group in carrier["groups"]} == {False}


def test_a_turn_of_forty_ships_is_quick_to_type(game):
    game.start(*["nac/furious"] * 19, "nac/inflexible", *["esu/tibet"] * 20)
    ids = [ship["id"] for ship in status(game)["ships"]]
    shots = " ".join(f'"{firer} {target} 9 F"' for firer, target in zip(ids[:15], ids[20:], strict=False))
    commands = [
        f"resolve raid {ids[-1]} {ids[19]}:1,2 --game g.game --roll --seed 1",
        f"game fire g.game {shots} --seed 1",
        "resolve threshold --game g.game --all --roll --seed 1",
        "game end-turn g.game --auto-repair --seed 1",
    ]
    assert len(commands) <= 6 and sum(len(f"ftsheet {line}") for line in commands) <= 600
    raid, fire, _, _ = (game.run(f"{line} --json").json for line in commands)
    assert len(raid["attacks"]) == 2
    assert len({shot["firer"] for shot in fire["shots"] if shot["rolls"] and not shot["skipped"]}) == 15
    assert any(shot["checks_made"] for shot in fire["shots"])
    assert "regains" in game.do("log")
    after = status(game)
    assert (after["turn"], after["to_do"]["checks"]) == (2, [])
    assert sum(ship["hull_left"] < ship["hull"] for ship in after["ships"]) >= 10


def test_a_shot_that_is_passed_over_gives_all_of_its_cause_and_no_advice(game):
    write("f.yaml", "kind: fleet\nships: [{design: nac/harrison, name: 'Hit; Run', id: T}]\n")
    game.start("f.yaml", a=["firecon", "beam-1"]).do("mark", "T destroyed")
    (shot,) = game.run('game fire g.game "a T 3" --json').json["shots"]
    assert shot["skipped"] == {"code": "destroyed", "reason": "T Hit; Run is destroyed"}
