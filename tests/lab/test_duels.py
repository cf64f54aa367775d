"""Small duels at a fixed range, against chances that are worked out here from the rule books.

Each ship has one class-1 beam and one row of hull, so it makes no threshold check and fires the same until it dies.
"""

from collections import Counter
from math import sqrt

import pytest

import ftsheet
from tests.support.ships import design_file

BATTLES = 500
TURNS = 6
BEAM_DIE = {0: 3 / 6, 1: 2 / 6, 2: 1 / 6}
THREE_PARTIES = 3 / 6


def duellist(file, *systems, **keys):
    """A ship of mass 60, which has three damage control parties, and dies with its one hull box."""
    keys = {"hull": {"boxes": 1, "rows": 1}, "options": ["no-core-systems", "no-rerolls"], **keys}
    return design_file("firecon", "beam-1", *systems, file=file, mass=60, **keys)


def deaths_by_turn(start, take_hit, recover):
    """The chance of dying in each turn. `take_hit` gives the next state, or None for death."""
    states, deaths = {start: 1.0}, []
    for _ in range(TURNS):
        after, dead = Counter(), 0
        for state, chance in states.items():
            for damage, p_damage in BEAM_DIE.items():
                hit = take_hit(state, damage)
                if hit is None:
                    dead += chance * p_damage
                    continue
                for mended, p_mended in recover(hit):
                    after[mended] += chance * p_damage * p_mended
        states = after
        deaths.append(dead)
    return deaths


def lose_boxes(left, damage):
    return left - damage if damage <= left else None


def armour_deaths(boxes):
    return deaths_by_turn(boxes, lose_boxes, lambda left: [(left, 1)])


def void_deaths(boxes):
    def repair(left):
        return [(left + 1, THREE_PARTIES), (left, 1 - THREE_PARTIES)] if left < boxes else [(left, 1)]

    return deaths_by_turn(boxes, lose_boxes, repair)


def damage_shield_deaths(points):
    def regenerate(left):
        marks = points - left
        return [(left + min(marks, max(0, face - marks)), 1 / 6) for face in range(1, 7)]

    return deaths_by_turn(points, lose_boxes, regenerate)


def chance_to_win(own_deaths, enemy_deaths, share_of_ties):
    return sum(
        kill * (1 - sum(own_deaths[: turn + 1]) + share_of_ties * own_deaths[turn])
        for turn, kill in enumerate(enemy_deaths)
    )


def assert_chances(first, second, first_deaths, second_deaths, share_of_ties=0.5):
    result = ftsheet.simulate(first, second, battles=BATTLES, seed=1, turns=TURNS, range=6)
    deaths = [first_deaths, second_deaths]
    for side, own, enemy in zip(result["sides"], deaths, reversed(deaths), strict=True):
        chance = chance_to_win(own, enemy, share_of_ties)
        assert side["p_win"] == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / BATTLES))


@pytest.mark.parametrize(
    ("systems", "armour", "deaths"),
    [
        ((), 2, armour_deaths(2)),
        (("void-shield-2",), 0, void_deaths(2)),
        (("damage-shield-2",), 0, damage_shield_deaths(2)),
    ],
)
def test_a_defence_against_two_boxes_of_armour(systems, armour, deaths):
    assert_chances(duellist("a.yaml", *systems, armour=armour), duellist("b.yaml", armour=2), deaths, armour_deaths(2))


def test_under_simultaneous_fire_a_ship_that_dies_fires_back():
    ship = duellist("a.yaml", rules="continuum")
    assert_chances(ship, ship, armour_deaths(0), armour_deaths(0), share_of_ties=0)


def test_armour_is_worth_itself_void_boxes_more_and_an_idle_system_nothing():
    ship, enemy = duellist("a.yaml"), duellist("b.yaml", "beam-1", hull={"boxes": 9, "rows": 1})
    found = ftsheet.worth("armour-4", "void-shield-4", "pds", on=ship, against=enemy, battles=60, seed=1, range=6)
    armour, void, pds = found["results"]
    assert (armour["armour_equivalent"], armour["mass"], armour["points"]) == (4, 4, 8)
    assert void["armour_equivalent"] - void["margin"] > 4
    assert (void["mass"], void["points"]) == (4, 16)
    assert (pds["armour_equivalent"], pds["margin"], pds["verdict"]) == (0, 0, "dear")
