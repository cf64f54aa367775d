"""Orders, moves and geometry. The numbered examples are worked by hand from the books' procedures."""

import pytest

from ftsheet.combat.movement import cinematic, geometry
from ftsheet.combat.movement.drive import Drive
from ftsheet.combat.movement.orders import format_order
from ftsheet.combat.movement.reading import read_order
from ftsheet.messages.problems import InputError
from ftsheet.rules import arcs

FB1 = "--option vector --option separate-thrusters"
FB2 = "--option vector"

# The order and any options; thrust, course and velocity; the legs; and the shift, course and velocity at the end.
CINEMATIC = {
    "C1": ("+4", 4, 12, 8, [(6, 12), (6, 12)], (0, 12, 12, 12)),
    "C2": ("P3", 6, 3, 10, [(5, 2), (5, 12)], (4.330, 7.5, 12, 10)),
    "C3": ("S1+5", 6, 7, 6, [(5, 7), (6, 8)], (-7.696, -7.330, 8, 11)),
    "C4": ("8P2+4: 12", 6, 12, 8, [(6, 11), (6, 10)], (-8.196, 8.196, 10, 12)),
    "C5": ("S3", 6, 10, 8, [(4, 11), (4, 1)], (0, 6.928, 1, 8)),
    "C6": ("S6", "6A", 12, 8, [(4, 3), (4, 6)], (4, -4, 6, 8)),
    "C7": ("P1 S1", 4, 12, 10, [(5, 11), (5, 12)], (-2.5, 9.330, 12, 10)),
    "C8": ("P2+6", 4, 12, 8, [(4, 12), (4, 12)], (0, 8, 12, 8)),
    "C9": ("S2 --rules continuum", 4, 12, 0, [(0, 1), (0, 2)], (0, 0, 2, 0)),
    "C10": ("S6", 2, 12, 0, [(0, 3), (0, 6)], (0, 0, 6, 0)),
    "C11": ("Roll, P1, +2", 4, 12, 6, [(4, 12), (4, 11)], (-2, 7.464, 11, 8)),
    "C12": ("P3+3 ET --dice 1,5", 4, 12, 6, [(4, 11), (5, 9)], (-7, 3.464, 9, 9)),
    "C13": ("S1-2 --drive-hits 1", 6, 9, 7, [(2, 9), (3, 10)], (5.402 - 10, 21.5 - 20, 10, 5)),
    "C14": ("+3,S3", 6, 12, 8, [(5, 1), (6, 3)], (8.5, 4.330, 3, 11)),
    "C15": ("+3,S3 --option exact-halves", 6, 12, 8, [(5.5, 1), (5.5, 3)], (8.25, 4.763, 3, 11)),
}

# The order; thrust, course and velocity; the rules that allow it; and the shift, facing, degrees and velocity.
VECTOR = {
    "V1": ("TP3, MD6", 6, 12, 10, [FB1], (-6, 10, 9, 329.036, 12)),
    "V2": ("PS2", 4, 12, 6, [FB1], (2, 6, 12, 18.435, 6)),
    "V3": ("MD4", 4, 12, 6, [FB1, FB2], (0, 10, 12, 0, 10)),
    "V4": ("TP2, MD6", 6, 12, 10, [FB1], (-5.196, 13, 10, 338.213, 14)),
    "V5": ("MD6, TP2", 6, 12, 10, [FB1], (0, 16, 10, 0, 16)),
    "V6": ("MD3", 4, 12, 2, [FB1, FB2], (0, 5, 12, 0, 5)),
    "V7": ("TS1, MD6, PS2", 6, 12, 8, [FB1], (4.732, 12.196, 1, 21.206, 13)),
    "V8": ("TS6, MD4", 6, 12, 4, [FB1, FB2], (0, 0, 6, 0, 0)),
    "V9": ("TS3, MD2, TP3", 4, "270deg", 6, [FB2], (-6, 2, 9, 288.435, 6)),
}


@pytest.mark.parametrize("name", CINEMATIC)
def test_cinematic_examples(resolve, name):
    order, thrust, course, velocity, legs, end = CINEMATIC[name]
    move = resolve(f"move {order} --thrust {thrust} --course {course} --velocity {velocity}")
    assert [(leg["distance"], leg["course"]) for leg in move["legs"]] == legs
    assert (move["dx"], move["dy"], move["course"], move["velocity"]) == pytest.approx(end, abs=1e-3)
    assert (move["legal"], move["rolled"]) == (name != "C8", name == "C11")


@pytest.mark.parametrize("rules", [FB1, FB2])
@pytest.mark.parametrize("name", VECTOR)
def test_vector_examples(resolve, name, rules):
    order, thrust, course, velocity, allowed_by, end = VECTOR[name]
    move = resolve(f"move {order} --thrust {thrust} --course {course} --velocity {velocity} {rules}")
    assert move["legal"] == (rules in allowed_by)
    if move["legal"]:
        found = (move["dx"], move["dy"], move["facing"], move["course"] % 12 * 30, move["velocity"])
        assert found == pytest.approx(end, abs=1e-3)


@pytest.mark.parametrize(
    ("shift", "facing", "distance", "bearing", "upright", "rolled"),
    [
        ((5, 12), 12, 13, 22.62, "F", "F"),
        ((10, 0), 12, 10, 90, "FS AS", "AP FP"),
        ((0, 12), 3, 12, 270, "AP FP", "FS AS"),
        ((-6, -8), 7, 10, 6.87, "F", "F"),
        ((1, -9), 12, 9.055, 173.66, "A", "A"),
        ((-9, 12), 2, 15, 263.13, "AP", "AS"),
    ],
)
def test_range_and_arc(shift, facing, distance, bearing, upright, rolled):
    assert geometry.measure_range(*shift) == pytest.approx(distance, abs=1e-3)
    assert geometry.measure_bearing(*shift, facing) == pytest.approx(bearing, abs=1e-2)
    assert " ".join(find_arcs(geometry.measure_bearing(*shift, facing))) == upright
    assert " ".join(find_arcs(geometry.measure_bearing(*shift, facing, is_rolled=True))) == rolled


def find_arcs(bearing, names=arcs.STANDARD):
    """Return the arc of a set that a bearing is in; or, on a dividing line, the two that a die must choose between."""
    index, beyond_line = divmod(bearing - arcs.CENTRE[names[0]] + arcs.HALF_WIDTH, 2 * arcs.HALF_WIDTH)
    arc = names[int(index) % len(names)]
    if beyond_line < 1e-9:
        return names[int(index - 1) % len(names)], arc
    return (arc,)


def test_edges_survive_floating_point():
    for course in range(1, 13):
        shift = geometry.shift_along(course, 12)
        assert geometry.measure_range(*shift) == 12
        assert find_arcs(geometry.measure_bearing(*shift, geometry.turn_clock(course, 1))) == ("FP", "F")
    assert find_arcs(0, arcs.BROADSIDE) == ("PF", "SF")
    assert geometry.measure_bearing(0, 0) is None


@pytest.mark.parametrize(
    ("usual", "spellings"),
    [
        ("P2+4", ["+4,P2", "p2 +4", "8P2+4: 12", "8 P 2 + 4 = 12", "2P +4", "port 2, accelerate 4", "v8 +4/2p -> 12"]),
        ("-2", ["-2", "−2", "8-2:6", "decel 2", "P0-2"]),
        ("P2 S1", ["2P+S", "2P1S", "8P2S1", "P2, S", "left 2 then right 1"]),
        ("-", ["", "-", "0", "8: 8", "+0", "carry on"]),
        ("P1+2 Roll ET", ["Roll, P1, +2 ET", "emergency thrust roll over P+2"]),
        ("TP3 MD2 PR1 R9", ["RP3,MD2,PA1,R9", "tp3md2pr1 face 9"]),
    ],
)
def test_spellings(usual, spellings):
    assert {format_order(read_order(each)) for each in spellings} == {usual}


@pytest.mark.parametrize(
    "typed",
    ["4", "12", "P2 4", "P2x", "+2+3", "+2.5", "P1S1P1", "MD4 P1", "R13", "roll roll", "P2-", "+", "MD", "+99999"],
)
def test_every_token_must_mean_something(typed):
    with pytest.raises(InputError, match="is not an order"):
        read_order(typed)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("-2 --thrust 2", None),
        ("-2,P1 --thrust 2", "too-much-thrust"),
        ("-5 --thrust 6", "below-zero"),
        ("S2 --thrust 5", None),
        ("S3 --thrust 5", "too-much-turning"),
        ("S2 Roll --thrust 4", "too-much-turning"),
        ("S1 --thrust 1", None),
        ("S1 --thrust 1 --just-turned", "just-turned"),
        ("Roll --thrust 1 --just-turned", None),
        ("S1 --thrust 6 --drive-hits 2", "no-thrust"),
        ("Launch --thrust 4", None),
        ("Launch +1 --thrust 4", "launching"),
        ("FTL S1 --from nac/furious", "ftl"),
        ("FTL --from nac/furious", None),
        ("Nova --from nac/furious", "not-fitted"),
        ("+6 ET --thrust 4", None),
        ("+7 ET --thrust 4", "too-much-thrust"),
        ("S5 ET --thrust 4", "too-much-turning"),
        ("PS3 --thrust 4A", None),
        ("PS1 PP1 --thrust 4", None),
        ("PS1 PS1 --thrust 4", "too-much-pushing"),
    ],
)
def test_limits(resolve, words, code):
    assert resolve(f"move {words} --velocity 4")["code"] == code


def test_continuum_has_no_free_pivot(resolve):
    assert resolve("move S6 --thrust 2 --velocity 0 --rules continuum")["code"] == "too-much-thrust"


@pytest.mark.parametrize(
    ("dice", "stands", "hits"), [("1,3", True, 0), ("1,5", True, 1), ("4,6", False, 1), ("6,6", False, 2)]
)
def test_emergency_thrust(resolve, dice, stands, hits):
    move = resolve(f"move P3+3 ET --thrust 4 --velocity 6 --dice {dice}")
    assert (move["legal"], move["drive_hits"], move["velocity"]) == (stands, hits, 9 if stands else 6)


def test_emergency_odds(resolve):
    move = resolve("move +5 ET --thrust 4 --velocity 6 --emergency-uses 1")
    assert (move["emergency_dice"], move["p_stands"], move["p_hit"]) == pytest.approx((2, 21 / 36, 27 / 36), abs=1e-4)


def test_the_list_of_legal_orders():
    # Thrust 4 has 9 orders with no turn, 7 for each single step and 5 for each double step.
    assert len(cinematic.list_legal_orders(Drive(4), 10)) == 9 + 2 * 7 + 2 * 5
    assert [format_order(each) for each in cinematic.list_legal_orders(Drive(0), 0)] == ["-"]
    assert min(each.change for each in cinematic.list_legal_orders(Drive(4), 1)) == -1
    assert cinematic.apply_order(read_order("S1+5"), 7, 6) == pytest.approx((-7.696, -7.330, 8, 11), abs=1e-3)
