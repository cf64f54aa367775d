"""Movement orders in a game."""

import pytest

from tests.support.ships import write


@pytest.fixture
def moving(game):
    return game.start("nac/furious", "esu/tibet", "--velocity 8 --course 12,6")


def motion(game, name):
    ship = game.ship(name)
    return ship["course"], ship["velocity"]


def order(game, words):
    return game.run(f"game order g.game {words} --json").json


def test_an_order_is_kept_rewritten_and_undone(moving):
    order(moving, "furious P2 +2 tibet -2")
    assert (motion(moving, "furious"), motion(moving, "tibet")) == ((10, 10), (6, 6))
    order(moving, "'furious S1'")
    assert motion(moving, "furious") == (1, 8)
    moving.do("undo")
    moving.do("end-turn")
    order(moving, "furious tibet -1")
    assert (motion(moving, "furious"), motion(moving, "tibet")) == ((10, 9), (6, 5))
    assert "course 10, velocity 9" in moving.do("status", "furious")


def test_a_start_may_be_set_later(game):
    game.start("nac/furious", "esu/tibet")
    assert motion(game, "furious") == (12, 0)
    order(game, "all --velocity 6 --course 3")
    order(game, "tibet +1 --course 9")
    assert (motion(game, "furious"), motion(game, "tibet")) == ((3, 6), (9, 7))


@pytest.mark.parametrize(("lost", "code"), [("drive", "too-much-thrust"), ("bridge", "out-of-control")])
def test_damage_binds_an_order(moving, lost, code):
    moving.do("mark", f"furious {lost}")
    assert order(moving, "furious +3")["code"] == code
    assert moving.resolve("move +3 --from furious")["code"] == code
    assert motion(moving, "furious") == (12, 8)


def test_a_globular_shield_binds_an_order(game):
    game.start(a=["globular-shield-6", {"thrust": 4}]).do("active", "a globular-shield")
    assert order(game, "a +1")["code"] == "shield"


def test_a_spinal_shot_binds_the_next_order(game):
    game.start("esu/tibet", a=["spinal-beam-short", "firecon", {"thrust": 4, "rules": "continuum"}])
    game.resolve("fire spinal-beam-short --from a --target tibet --range 20 --roll --seed 1")
    game.do("end-turn")
    assert order(game, "a +1")["code"] == "spinal-mount"
    game.do("end-turn")
    assert order(game, "a +1")["legal"]


def test_thrust_1_turns_every_other_turn(game):
    game.start("--velocity 4", a=[{"thrust": 1}])
    verdicts = []
    for _ in range(3):
        verdicts.append(order(game, "a P1")["legal"])
        game.do("end-turn")
    assert verdicts == [True, False, True]


def test_emergency_thrust_marks_the_drive_and_is_remembered(moving):
    assert order(moving, "furious P3+3 ET --dice 1,5")["legal"]
    assert moving.ship("furious")["thrust"] == 2
    assert order(moving, "furious +3 ET")["code"] == "emergency-used"
    moving.do("end-turn")
    assert order(moving, "furious +3 ET --dice 6,1")["code"] == "emergency-failed"
    assert moving.ship("furious")["thrust"] == 0


def test_a_rolled_ship_fires_to_the_other_side(game):
    game.start("esu/tibet", a=["B2 AP FP F", "firecon", {"thrust": 4}])
    order(game, "a roll")
    dice = {
        arc: game.resolve(f"fire --from a --target tibet --range 5 --arc {arc}")["dice"] for arc in ("FP", "AS", "60")
    }
    assert dice == {"FP": 0, "AS": 2, "60": 2}


def test_a_squadron_keeps_to_its_weakest_drive(game):
    write("f.yaml", "kind: fleet\nname: Blue\nsquadrons:\n- {name: Van, ships: [nac/furious, nac/minerva]}\n")
    game.start("f.yaml --velocity 8")
    assert [move["legal"] for move in order(game, "van +5")["moves"]] == [False, False]
    assert [move["legal"] for move in order(game, "blue +5")["moves"]] == [False, True]


def test_a_vector_course_is_kept_between_turns(game):
    game.start("nac/furious --option vector --velocity 4")
    order(game, "furious TS3 MD3")
    game.do("end-turn")
    move = order(game, "furious -")
    assert (move["dx"], move["dy"], move["facing"]) == pytest.approx((3, 4, 3))


def test_a_rematch_starts_afresh(moving):
    order(moving, "furious roll")
    ships = moving.run("game new next.game g.game --json").json["ships"]
    assert [(ship["velocity"], ship["rolled"]) for ship in ships] == [(0, False)] * 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("furious", "has no order"),
        ("furious P2x", "neither an order nor a ship"),
        ("furious 2", "needs a sign"),
        ("furious +1 tibet MD2", "is a vector order"),
        ("furious +1 furious +2", "named twice"),
        ("furious 6+2", "the ship has 8"),
        ("furious 8+2:11", "not to 11"),
        ("furious --course 13", "1 to 12"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(moving, words, message):
    assert message in moving.refuses(f"game order g.game {words}")
    assert motion(moving, "furious") == (12, 8)
