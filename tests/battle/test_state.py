"""What each procedure leaves on the record, and what the record then changes."""

import random
from pathlib import Path

import pytest
from pytest import approx

from ftsheet.battle.ships.entry import boxes_of
from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import Vessel
from ftsheet.design.stock import find_stock_group
from ftsheet.rules.catalogue import EDITIONS
from tests.support.geometry import marks
from tests.support.ships import load, random_ship

CONTINUUM = {"rules": "continuum"}


def test_the_game_knows_just_the_boxes_that_the_sheet_draws():
    stock = [name for group in ("craft", "ground", "hardpoint", "savasku") for name in find_stock_group(group)]
    chooser, press = random.Random(1), PrintContext(print_options({}))
    for ship in [*map(load, stock), *(random_ship(chooser, (), rules) for rules in EDITIONS for _ in range(25))]:
        assert set(boxes_of(ship)) == {placed.drawable.mark.id for placed in marks(*press.maker.sheets(Vessel(ship)))}


def test_odds_and_loose_rolls_change_nothing(game):
    game.start(a=["firecon", "smr FP F FS"], b=["damage-shield-3", "reflex-field"])
    game.do("mark", "b 8xhull 2xpoint")
    before = Path("g.game").read_bytes()
    for line in ["--from a --one-shot --range 5 --target b", "threshold --target b", "regenerate --target b"]:
        assert "mean" in game.resolve(line)
    assert "rolls" not in game.resolve("damage 4 --target b --active reflex")
    assert "step" not in game.resolve("B3 --range 5 --roll")
    assert Path("g.game").read_bytes() == before


def test_a_ship_is_named_by_id_name_or_prefix(game, monkeypatch):
    game.start("examples/home-fleet", "esu/rostov", Valiant=[], Valkyrie=[])
    monkeypatch.setenv("FTSHEET_GAME", "g.game")
    for typed in ("valiant", "VALI", game.ship("valiant")["id"].lower()):
        game.run(f"resolve damage 1 --target {typed}")
    assert game.run("game status valiant --json").json["ships"][0]["hull_left"] == 27
    assert "fits several" in game.refuses("resolve damage 1 --target val")
    assert "did you mean `Rostov`" in game.refuses("resolve damage 1 --target rosstov")
    assert game.run("resolve damage 1 --target nac/huron --game=").status == 0


class TestAmmunition:
    def test_salvos_come_from_a_working_magazine(self, game):
        game.start(a=["firecon", "2x sml FP F FS", "magazine-7 er_salvos=1"])
        game.resolve("'1x sml er' --from a --range 30 --dice 1,1")
        assert game.marks("a") == ["magazine.1.ammo.3"]
        assert game.resolve("'sml er' --from a --range 30")["fired"] == []
        game.resolve("1xsml --from a --range 20 --dice 1,1")
        game.do("end-turn")
        odds = game.resolve("sml --from a --range 20")
        assert (odds["mean"], odds["not_fired"][0]["reason"]) == (12.25, "no ammunition")
        game.do("mark", "a magazine")
        assert game.resolve("sml --from a --range 20")["mean"] == 0

    def test_a_spent_weapon_does_not_roll_at_a_threshold(self, game):
        game.start(a=["firecon", "2x submunition F"])
        game.resolve("1xsubmunition --from a --range 18 --dice 1")
        assert game.marks("a") == ["submunition.1.ammo.1"]
        assert len(game.resolve("threshold --target a --row 1")["systems"]) == 2

    def test_nothing_is_spent_out_of_range(self, game):
        game.start(a=["firecon", "submunition F"]).resolve("submunition --from a --range 19 --roll")
        assert game.marks("a") == []

    def test_scatterguns_are_spent_in_defence(self, game):
        game.start(a=["2x scattergun"])
        game.resolve("point-defence scattergun --from a --dice 3")
        game.resolve("sml --target a --defence scattergun --dice 2,5")
        assert game.marks("a") == ["scattergun.1.ammo.1", "scattergun.2.ammo.1"]
        assert "no `scattergun` left" in game.refuses("resolve point-defence scattergun --from a --roll")

    def test_a_pod_costs_biomass_and_a_leech_burns_from_the_next_turn(self, game):
        game.start(a=["power-8", "cortex", "pod-launcher F"], b=[])
        game.resolve("'pod leech' --from a --range 3 --target b --dice 6")
        assert (game.marks("a"), game.ship("b")["hull_left"]) == (["hull.30"], 28)
        left = [game.do("end-turn") and game.ship("b")["hull_left"] for _ in range(2)]
        game.do("assign", "b leech=3")
        left += [game.do("end-turn", words) and game.ship("b")["hull_left"] for words in ("--dice 4", "")]
        assert left == [28, 26, 24, 24]


class TestCraft:
    @pytest.fixture
    def carrier(self, game):
        return game.start(cv=["2x fighter-bay", {"craft": [{"fighters": "torpedo"}, "fighters"]}], b=["pds"])

    def test_a_strike_costs_fighters_endurance_and_torpedoes(self, carrier):
        assert carrier.resolve("--from cv:1 --target b --dice 5,4,5,6,1,1")["damage"] == 15
        assert [(group["left"], group["endurance"]) for group in carrier.ship("cv")["groups"]] == [(5, 5), (6, 6)]
        assert carrier.resolve("--from cv:1 --target b --pds 0 --again")["mean"] == approx(5 / 6)

    def test_dogfights_and_point_defence(self, carrier):
        carrier.resolve("dogfight cv:2 '2 fighters' --dice 1,1,1,1,1,1,4,4")
        carrier.resolve("point-defence --from b --target cv:2 --dice 4")
        assert carrier.ship("cv")["groups"][1]["left"] == 3
        assert carrier.resolve("morale cv:2")["p_attacks"] == 0.5
        carrier.do("mark", "cv 5xfighter-bay.2.endurance")
        assert carrier.resolve("--from cv:2 --target b")["mean"] == 0
        assert "`fighter-bay.1.craft`" in carrier.refuses("game mark g.game cv fighter")

    def test_gunboats_lose_their_weapons_with_their_boats(self, game):
        game.start(cv=["gunboat-rack", CONTINUUM | {"craft": ["gunboats beam=3"]}], b=["firecon", "B1", CONTINUUM])
        game.resolve("--from b --range 5 --target cv:1 --dice 4")
        assert game.resolve("--from cv:1 --range 5 --target b")["dice"] == 4

    def test_one_shot_loads_of_gunboats_run_out(self, game):
        game.start(cv=["gunboat-rack", CONTINUUM | {"craft": ["gunboats submunition=2"]}], b=[CONTINUUM])
        game.resolve("3xsubmunition --from cv:1 --range 12 --target b --dice 1,1,1,1,1,1")
        shot = "--from cv:1 --one-shot --range 12 --target b --again"
        assert [game.resolve(shot)["dice"], game.do("clear", "cv loads") and game.resolve(shot)["dice"]] == [2, 8]

    def test_small_craft(self, game):
        game.start("craft/wasp", b=["firecon", "B1", "pds"])
        game.resolve("B1 --from b --range 5 --target wasp --evasion 1 --dice 5")
        # Evasion lasts the turn, and is paid for once.
        assert game.resolve("B1 --from b --range 5 --target wasp --dice 4")["kills"] == 0
        assert game.resolve("--from wasp --range 5 --target b --dice 1,1,1,4")["damage"] == 1
        assert game.marks("wasp") == ["craft.1", "craft.1.hit.1", "craft.1.hit.2", "endurance.1", "endurance.2"]
        game.do("mark", "wasp 4xendurance")
        game.do("end-turn")
        assert game.resolve("--from wasp --range 5 --target b")["not_fired"][0]["reason"] == "no endurance"


class TestShields:
    def test_a_globular_shield_is_off_until_ordered_checks_when_overloaded_and_returns_at_half(self, game):
        game.start(a=["firecon", "B1", "globular-shield-7"])
        assert game.resolve("damage 1 --target a")["absorbed"] == 0
        game.do("active", "a globular")
        assert game.resolve("--from a --range 1")["fired"] == []
        assert [game.resolve(f"damage {n} --target a")["damage"] for n in (4, 5)] == [0, 2]
        assert game.resolve("threshold --target a --dice 6")["lost"][0]["id"] == "globular-shield.1"
        game.do("assign", "a globular=3")
        absorbed = []
        for dice in ("--dice 4", ""):
            game.do("end-turn", dice)
            absorbed.append(game.resolve("damage 7 --target a")["absorbed"])
        assert absorbed == [4, 7]

    def test_the_original_damage_shield_is_fresh_each_turn_but_for_points_that_burn_out(self, game):
        game.start(a=["damage-shield-4 original"]).resolve("damage 3 --target a")
        game.resolve("threshold --target a --dice 6,5,1")
        game.do("end-turn")
        assert game.marks("a") == ["damage-shield.1.shield-point.1"]
        game.resolve("repair shield-point=3 --target a --dice 4")
        assert game.marks("a") == []

    def test_a_pinpoint_shield_counts_its_tries_until_the_turn_ends(self, game):
        game.start(a=["pinpoint-shield-5"])
        # 3 + 2 beats a 4; 3 + 1 does not.
        assert [game.resolve("B1 --range 1 --target a --dice 4,3")["damage"] for _ in range(2)] == [0, 1]
        game.do("end-turn", "--dice 1")
        assert game.marks("a") == ["hull.1"]
        assert game.resolve("B1 --range 1 --target a --dice 4,3")["damage"] == 0

    def test_the_emitter_on_the_arc_struck_fails(self, game):
        game.start(a=["me-shield-2", "me-emitter FP F FS", "me-emitter AS A AP"])
        game.resolve("PT --range 1 --target a --target-arc A --dice 6,5,6")
        assert game.marks("a", "me-") == ["me-emitter.2"]
        means = [game.resolve(f"B1 --range 1 --target a --target-arc {arc}")["mean"] for arc in "AF"]
        game.do("mark", "a me-emitter")
        assert [*means, game.resolve("B1 --range 1 --target a")["mean"]] == approx([4 / 5, 19 / 30, 4 / 5])

    def test_a_ranged_shield_kills_fighters_and_strikes_a_crossing_ship(self, game):
        game.start(a=["ranged-damage-shield-6"], cv=["fighter-bay", {"craft": ["fighters"]}])
        game.do("active", "a rds --projected 2")
        game.do("mark", "cv 5xfighters")
        game.resolve("--from cv:1 --target a --roll")
        assert game.ship("cv")["groups"][0]["left"] == 0
        assert game.resolve("crossing --from a --target cv")["damage"] == 3
        assert (len(game.marks("a")), game.ship("a")["lost"]) == (4, [])

    def test_reflected_damage_lands_on_the_firer(self, game):
        game.start(a=["firecon", "B2 FP F FS"], b=["reflex-field"]).do("active", "b reflex")
        game.resolve("--from a --range 1 --target b --dice 4,5,6")
        assert (game.ship("a")["hull_left"], game.ship("b")["hull_left"]) == (28, 30)

    def test_boxes_that_regenerate_do_so_once_a_turn(self, game):
        game.start(a=["void-shield-1 self-repair", "regenerative-armour-2", CONTINUUM | {"armour": 1}])
        game.resolve("damage 3 --target a")
        game.resolve("regenerate --target a --dice 6,1,5")
        game.do("end-turn")
        assert game.marks("a") == ["armour.1.2"]
        assert "too many dice" in game.refuses("game end-turn g.game --dice 6")


class TestChecks:
    def test_checks_wait_in_order_and_outlast_the_turn(self, game):
        game.start(a=["firecon", "cargo-8"])
        assert "owes no" in game.refuses("resolve threshold --target a --roll")
        game.resolve("damage 8 --target a")
        game.resolve("damage 15 --target a")
        assert "still owes" in game.do("end-turn")
        assert game.marks("a", "cargo") == ["cargo.1.1", "cargo.1.2", "cargo.1.3"]
        assert [game.resolve(f"threshold --target a --dice {d}")["threshold"] for d in ("1", "1,1,1,1")] == [6, 3]

    def test_under_continuum_they_are_made_together(self, game):
        game.start(a=[CONTINUUM])
        for _ in range(2):
            game.resolve("damage 8 --target a")
        assert game.ship("a")["checks_due"] == [{"fails_on": 4, "rows": [1, 2]}]

    def test_marks_by_hand_bring_a_check_and_take_it_back(self, game):
        game.start(a=[]).do("mark", "a hull=16")
        assert game.ship("a")["checks_due"] == [{"fails_on": 4, "rows": [1, 2]}]
        game.do("clear", "a hull")
        assert game.ship("a")["checks_due"] == [{"fails_on": 6, "rows": [1]}]
        game.do("clear", "a check")
        assert game.ship("a")["checks_due"] == []

    def test_the_bridge_comes_back_and_life_support_runs_out(self, game):
        game.start(a=["firecon", "B1"]).resolve("threshold --target a --row 2 --dice 1,1,6,6,1,1,2")
        seen = []
        for _ in range(3):
            seen.append(game.resolve("--from a --range 1")["dice"])
            game.do("end-turn")
        assert (seen, game.ship("a")["fate"]) == ([0, 0, 1], "abandoned")

    def test_a_dumped_core_does_not_explode(self, game):
        game.start(a=["firecon", "B1"]).do("mark", "a power-core --for-good")
        assert "too many dice" in game.refuses("game end-turn g.game --dice 5")
        assert game.resolve("--from a --range 1")["dice"] == 0

    def test_the_drive_goes_and_returns_in_two_steps(self, game):
        game.start(a=[{"thrust": 5}])
        lines = ["threshold --target a --row 1 --dice 6"] * 2 + ["repair drive=2 --target a --dice 5"] * 2
        assert [game.resolve(line) and game.ship("a")["thrust"] for line in lines] == [2, 0, 2, 5]
        game.do("mark", "a drive")
        assert "has 1 free" in game.refuses("resolve repair drive=2 --target a --roll")

    def test_what_a_needle_takes_is_beyond_repair(self, game):
        game.start(a=["firecon", "B1"]).resolve("needle --range 5 --target a --aim firecon --dice 6")
        assert game.resolve("--from a --range 1")["not_fired"][0]["reason"] == "no fire control"
        assert "can be repaired" in game.refuses("game assign g.game a firecon")
        assert "core system" in game.refuses("resolve needle --range 5 --target a --aim bridge --dice 6")

    def test_a_living_ship_loses_power_with_its_row_and_regrows_it(self, game):
        game.start(a=["power-9", "cortex", "stinger FP F FS", {"hull": 12}]).resolve("damage 3 --target a")
        assert game.resolve("--from a --range 1")["dice"] == 7
        game.resolve("repair power --target a --dice 4")
        assert (game.resolve("--from a --range 1")["dice"], game.ship("a")["hull_left"]) == (9, 8)

    def test_continuum_repairs_on_a_low_roll_and_spends_grapeshot(self, game):
        game.start(a=["firecon", "grapeshot", CONTINUUM]).do("mark", "a firecon")
        game.resolve("repair firecon=2 --target a --dice 2")
        game.resolve("point-defence grapeshot --from a --dice 1,1,1,1")
        assert game.marks("a") == ["grapeshot.1.ammo.1"]
        assert "no `grapeshot` left" in game.refuses("resolve point-defence grapeshot --from a --roll")

    def test_emp_and_boarders(self, game):
        game.start(a=["firecon", "marines", CONTINUUM | {"mass": 20, "hull": 2}])
        game.resolve("emp-hits firecon --target a --dice 6")
        game.resolve("board 3 --target a --dice 1,4")
        assert (game.ship("a")["fate"], game.ship("a")["lost"]) == ("captured", ["Fire control", "Marine party"])


def test_a_settlement_loses_strength(game):
    game.start("ground/landfall").resolve("bombard 1 --target landfall --dice 3,4")
    game.do("mark", "landfall strength=57")
    assert game.ship("landfall")["hull_left"] == 464 - 64


def test_a_hardpoint_ship_keeps_heat_and_ammunition(game):
    game.start("hardpoint/kestrel", "hardpoint/ember")
    shot = "hardpoint fire railgun --from kestrel --target ember"
    assert "step" not in game.resolve(shot)
    result = game.resolve(f"{shot} --successes 1")
    # 8 damage, Piercing 2, against Armour 3.
    assert (game.marks("kestrel"), game.ship("ember")["hull_left"], result["step"]) == (
        ["heat.1", "railgun.ammo.1"],
        23,
        1,
    )
    game.do("end-turn")
    assert game.marks("kestrel") == ["railgun.ammo.1"]
    assert "resolve hardpoint" in game.refuses("resolve damage 3 --target ember")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("resolve B1 --range 1 --target a --hull-damage 3", "the game knows"),
        ("resolve B1 --range 1 --target a --option no-rerolls", "holds its own rules"),
        ("resolve B1 --range 1 --target a --dice 6", "too few dice"),
        ("resolve B1 --range 1 --target a --dice 4,4", "too many dice"),
        ("resolve --from a:1 --target a", "carries none"),
        ("game mark g.game a 31xhull", "has 30 `hull` left to mark"),
        ("game mark g.game a hull.31", "has no `hull.31`"),
        ("game mark g.game a hull B2", "`beam.1` (Class-2 beam AP FP F) or `beam.2`"),
        ("game clear g.game a armour", "has no `armour` marked"),
        ("game active g.game a screen", "it has no shields"),
        ("game undo g.game", "no step to undo"),
        ("game new g.game nac/huron", "never replaces"),
        ("game status a.yaml", "not a game file"),
        ("game status missing.game", "cannot read"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(game, line, words):
    game.start(a=["B2 AP FP F", "B2 F FS AS"])
    before = Path("g.game").read_bytes()
    assert words in game.refuses(line)
    assert Path("g.game").read_bytes() == before


def test_undo_goes_back_step_by_step(game):
    game.start(a=["damage-shield-3"])
    states = []
    for command in ("resolve damage 2 --target a --game g.game", "game end-turn g.game", "game mark g.game a 9xhull"):
        states.append(game.run("game status g.game --json").json | {"steps": 0})
        game.run(command)
    for state in reversed(states):
        game.do("undo")
        assert game.run("game status g.game --json").json | {"steps": 0} == state
    assert game.do("log").count("(undone)") == 3


class TestAtTheTable:
    def test_each_leech_that_hits_stays(self, game):
        game.start(a=["power-8", "cortex", "2x pod-launcher F"], b=[])
        game.resolve("'pod leech' --from a --range 3 --target b --dice 6,6")
        assert game.ship("b")["alerts"] == ["2 leeches"]

    def test_point_defence_fires_once_a_turn(self, game):
        game.start(a=["3x pds"]).resolve("sml --target a --pds 2 --dice 1,4,4")
        game.resolve("sml --target a --dice 1,4")
        assert game.resolve("sml --target a")["mean"] == 12.25
        game.do("end-turn")
        game.resolve("sml --target a --dice 3,4,4,4")

    def test_pulsers_keep_their_setting_and_defend_without_one(self, game):
        game.start(a=["firecon", "2x pulser all"], cv=["fighter-bay", {"craft": ["fighters"]}])
        assert game.resolve("point-defence --from a --target cv:1")["distribution"]["0"] == 0.25
        assert "defends itself with 2× Pulser" in game.resolve("--from cv:1 --target a")["notes"][-1]
        game.resolve("--from a --range 5 --set M --target cv --dice 1,1,1,1")
        assert game.resolve("--from a --range 5 --again")["dice"] == 4

    def test_words_as_they_are_typed_in_a_hurry(self, game):
        game.start(
            a=["firecon", "damage-shield-2", "B3 F", "B3 A", "fighter-bay", {"craft": ["fighters"], "thrust": 4}]
        )
        game.do("mark", "a 3 hull 2hull B3 A thrust shield")
        game.do("mark", "a:1 2 fighters")
        assert game.ship("a")["lost"] == ["half the main drive", "Damage Shield (2 points)", "Class-3 beam A"]
        assert (game.ship("a")["hull_left"], game.ship("a")["groups"][0]["left"]) == (25, 4)
        game.do("assign", "a drive 2")
        assert "replaces the order for half the main drive with 2 parties" in game.do("assign", "a shield=3")
        assert "both the firer and the target" in game.refuses("resolve --from a --target a -r 5 --roll")
        game.do("clear", "a all")
        assert game.marks("a") == []


def test_a_hardpoint_ship_is_not_its_own_target_or_ally(game):
    game.start("hardpoint/kestrel", "hardpoint/wraith")
    assert "both" in game.refuses("resolve hardpoint fire railgun --from kestrel --target PC1 --successes 1")
    assert "both" in game.refuses("resolve hardpoint break-lock --from wraith --ally wraith --successes 1")


@pytest.mark.parametrize("gone", ["bastion", "kestrel"])
def test_a_hardpoint_ship_that_has_left_neither_fires_nor_is_fired_at(game, gone):
    game.start("hardpoint/bastion", "hardpoint/kestrel").do("mark", f"{gone} withdrawn")
    for procedure in ("fire", "lock"):
        assert "is withdrawn" in game.refuses(f"resolve hardpoint {procedure} salvo --from bastion --target kestrel")
