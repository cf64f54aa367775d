import pytest

from ftsheet.combat.movement.cinematic import list_legal_orders
from ftsheet.construction.loader import Loader
from ftsheet.lab.limits import read_settings
from ftsheet.lab.matchup import Matchup
from ftsheet.lab.sides import load_side
from ftsheet.lab.steering import CARRY_ON, steer_for_advantage
from ftsheet.lab.streams import DiceUse
from ftsheet.lab.wording import describe_log
from tests.support.ships import design_file

CRUISER = "nac/vandenburg"


def steer_straight(situation):
    """Keep course and velocity. It is a yardstick for the real captain."""
    return CARRY_ON


def steer_at_random(situation):
    """Return any legal order. It is a yardstick for the real captain."""
    orders = list_legal_orders(situation.limits.drive, situation.ship.velocity, situation.limits.rules)
    situation.dice.start_stream(DiceUse.ORDER, situation.ship.place, situation.turn)
    return orders[int(len(orders) * situation.dice.draw_fraction())]


def matchup(first, second, enemy_captain=steer_for_advantage, **settings):
    sides = [load_side(side, Loader()) for side in (first, second)]
    return Matchup(sides, read_settings(seed=1, **settings), (steer_for_advantage, enemy_captain))


def titles(first, second, **settings):
    return [entry.title for entry in matchup(first, second, **settings).replay(0).log]


@pytest.mark.parametrize("yardstick", [steer_straight, steer_at_random])
@pytest.mark.parametrize("design", [CRUISER, "kravak/ko-tek"])
def test_the_captain_wins_three_times_in_four(design, yardstick):
    duel = matchup(design, design, yardstick)
    assert sum(duel.play(number).winner == 0 for number in range(28)) >= 21


def test_a_mirror_match_is_even():
    duel = matchup("nac/minerva", "nac/minerva")
    winners = [duel.play(number).winner for number in range(120)]
    # Three standard deviations of the difference.
    assert abs(winners.count(0) - winners.count(1)) < 3 * 120**0.5
    assert winners.count(None) < 12


def test_an_order_does_not_depend_on_the_enemys():
    captains = (steer_straight, steer_at_random, steer_for_advantage)
    for number in range(3):
        replays = [matchup(CRUISER, CRUISER, captain, turns=1).replay(number) for captain in captains]
        assert len({replay.tracks[0].positions[1][:5] for replay in replays}) == 1


def test_a_fast_ship_with_long_guns_keeps_out_of_reach():
    sniper = design_file("firecon", "beam-3 FP F FS AS A AP", file="a.yaml", thrust=8, hull=6)
    brawler = design_file("firecon", "8x beam-1", file="b.yaml", thrust=2, hull=6)
    duel = matchup(sniper, brawler)
    assert [duel.play(number).winner for number in range(10)].count(0) >= 9


def test_a_side_concentrates_its_fire():
    shots = [
        title
        for title in titles("3x nac/minerva", "2x merchant/bulk-carrier", distance=12, turns=1)
        if "FF" in title[:2]
    ]
    assert len(shots) == 3
    assert len({shot.partition(" at ")[2].partition(",")[0] for shot in shots}) == 1


@pytest.mark.parametrize(("enemy", "shield"), [("kravak/si-tek", "kinetic"), (CRUISER, "screen")])
def test_the_shield_that_suits_the_enemy_is_raised(enemy, shield):
    ship = design_file("firecon", "beam-2 FP F FS", "screen-2", "kinetic-shield-2")
    duel = matchup(ship, enemy, distance=12, turns=1)
    table = duel._set_up(0, keeps_log=False)
    duel._orders.write_orders(table)
    assert table.ships[0].state.active_shield.startswith(shield)


def test_a_shroud_is_raised_only_by_a_ship_that_cannot_fire_back():
    def hull_left(*systems, distance):
        ship = design_file("firecon", "beam-1", *systems, hull=60)
        return sum(
            matchup(ship, "nac/victoria", distance=distance, turns=4).play(n).hull_by_turn[-1][0] for n in range(3)
        )

    assert hull_left("vapour-shroud", distance=20) > hull_left(distance=20)
    assert any(
        " fires Class-1 beam at" in title
        for title in titles(design_file("firecon", "beam-1", "vapour-shroud"), CRUISER, distance=6, turns=1)
    )


def test_a_launcher_fires_only_what_its_magazine_holds():
    ship = design_file("firecon", "sml FP F FS", "magazine-4")
    log = titles(ship, design_file(file="hulk.yaml", mass=400, hull=150), distance=18, turns=6)
    assert sum(" launches " in title for title in log) == sum(title.startswith("Raid") for title in log) == 2


def test_fighters_attack_until_their_endurance_is_spent():
    carrier = design_file("fighter-bay", craft=[{"fighters": "standard"}])
    log = titles(carrier, design_file(file="hulk.yaml", mass=400, hull=150), distance=12, turns=12)
    assert sum(title.startswith("Raid") for title in log) == 6


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("savasku/var-arr-sha", "phalon/keraph"),
        ("2x kravak/di-tok", "showcase/prism"),
        ("continuum/nightjar", "continuum/rookery"),
        ("fse/jerez", "examples/stormcrow"),
    ],
)
def test_a_battle_is_the_same_whatever_was_played_before_it_and_when_replayed(first, second):
    used = matchup(first, second)
    results = [used.play(number) for number in range(4)]
    replay = matchup(first, second).replay(3)
    assert replay.result == results[3]
    assert describe_log(replay.log)[0] == "Turn 1"
    assert sum(replay.result.hull_by_turn[-1]) < sum(replay.result.hull_by_turn[0])
