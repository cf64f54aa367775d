"""Prices and limits where a rounding or a least value decides. Every expected figure is from the rules."""

import pytest

from tests.support.ships import codes, cost, ship_with, write


@pytest.mark.parametrize(
    ("system", "ship_mass", "price"),
    [
        # Three more arcs weigh 1, so a weak one weighs a sixth; the total rounds up.
        ("beam-2 FP F FS weak AS", 100, (3, 9)),
        # 5 mass at 2.4 points a mass becomes 3 mass at 7.2, and 21.6 rounds to 22.
        ("minelayer-3 mini", 100, (3, 22)),
        # A resized system costs at least half a point a mass.
        ("cargo-4 maxi", 100, (8, 4)),
        # 8% of 30 is 2, but a box weighs at least 1.
        ("void-shield-4 percent", 30, (4, 16)),
    ],
)
def test_price(system, ship_mass, price):
    assert cost(system, mass=ship_mass) == price


def test_a_small_mass_or_price_never_rounds_to_nothing():
    write("club.yaml", "{kind: rules, systems: {beacon: {mass: ship_mass / 500, points: mass / 4}}}")
    assert cost("beacon", include=["club.yaml"]) == (1, 1)


def test_the_smallest_basic_hull_costs_one_combat_point():
    assert ship_with(mass=7, hull=1).lines[0].cpv == 1


@pytest.mark.parametrize(("mass", "is_too_small"), [(5, True), (6, False)])
def test_two_extended_range_salvos_need_a_magazine_of_six(mass, is_too_small):
    assert ("over-load" in codes(ship_with("sml FP F FS", f"magazine-{mass} er_salvos=2"))) == is_too_small
